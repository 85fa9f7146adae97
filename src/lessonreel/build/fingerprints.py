"""Digests of the engine's code, each as narrow as the results that it is a key for."""

import re
import sys
from functools import cache
from pathlib import Path

from lessonreel.base.patching import patches_are_on
from lessonreel.build.installation import (
    Libraries,
    files_under,
    fonts_digest,
    libraries_digest,
    stamps,
)
from lessonreel.store.keys import digest

_ENGINE = Path(__file__).parents[1]
NOT_DRAWING = ("cli/", "package/", "plan/", "preview/", "publish/", "script/", "starter/", "voice/")
SPEAKING = ("voice/", "language/", "media/pcm.py", "media/sound.py", "build/narrator.py")
_ONLY_FETCH_OR_STORE = {"huggingface_hub", "lessonreel", "platformdirs"}
_IMPORT = re.compile(rb"^ *(?:import (\w+)|from (\w+)[\w.]* import )", re.M)


@cache
def machine_fingerprint() -> str:
    """Changes with the engine, any package or any font, and is cheap enough for every build.

    It only sends a lesson to be read again. The narrower keys decide what is drawn and spoken.
    """
    engine = (stamps(files_under(_ENGINE)), patches_are_on())
    return digest(sys.version, engine, libraries_digest(), fonts_digest())


@cache
def drawing_fingerprint() -> str:
    """Covers the parts of the engine that a worker may run. A worker reports its own libraries."""
    sources = (_source(name) for name in _files() if not name.startswith(NOT_DRAWING))
    return digest(*sources, patches_are_on())


def fingerprint(parts: tuple[str, ...], libraries: Libraries) -> str:
    """Covers those folders or files of the engine, and the libraries that they import."""
    sources = [_source(name) for name in _files() if name.startswith(parts)]
    imported = {b"".join(found).decode() for text in sources for found in _IMPORT.findall(text)}
    names = sorted(imported - sys.stdlib_module_names - _ONLY_FETCH_OR_STORE)
    return digest(*sources, sys.version, [libraries.digest_of(name) for name in names])


@cache
def _files() -> list[str]:
    names = (file.removeprefix(f"{_ENGINE}/") for file in files_under(_ENGINE))
    return sorted(name for name in names if "/." not in f"/{name}")


@cache
def _source(name: str) -> bytes:
    return (_ENGINE / name).read_bytes()
