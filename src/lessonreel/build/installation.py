"""What is installed on this machine, found without importing any of it."""

import json
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from lessonreel.store.cache import Cache
from lessonreel.store.keys import MISSING, digest

_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/Library/Fonts",
    "~/.fonts",
    "~/Library/Fonts",
)
# A line of a wheel's RECORD, unless it is for a script, a .pyc or the package's description.
_RECORDED_FILE = re.compile(r"^(\w+)(?:\.py|\.[\w.-]+\.so|(?:\.libs)?/.*),\w+=.*", re.M)


def files_under(folder: str | Path) -> Iterator[str]:
    """Every build pays for this, and `os.walk` is quicker than `Path.rglob`."""
    for parent, _, names in os.walk(folder):
        if not parent.endswith("__pycache__"):
            yield from (f"{parent}/{name}" for name in names)


def stamps(paths: Iterator[str]) -> list[tuple[str, int, int]]:
    """Returns each path with its size and date, which cost far less to get than its content."""
    found = []
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116
            found.append((path, status.st_size, status.st_mtime_ns))
    return sorted(found)


@cache
def fonts_digest() -> str:
    own = f"{os.environ.get('XDG_DATA_HOME') or '~/.local/share'}/fonts"
    folders = (Path(folder).expanduser() for folder in (*_FONT_FOLDERS, own))
    files = (file for folder in folders for file in files_under(folder) if "/.uuid" not in file)
    return digest([(file, size) for file, size, _ in stamps(files)])


@cache
def _library_entries() -> list[str]:
    folders = [Path(entry) for entry in sys.path if entry.endswith("-packages")]
    entries = (entry for folder in folders if folder.is_dir() for entry in os.scandir(folder))
    return sorted(entry.path for entry in entries if entry.name != "__pycache__")


@cache
def libraries_digest() -> str:
    """Changes whenever any package is installed or removed, even at the same version."""
    described = (entry for entry in _library_entries() if entry.endswith(("-info", ".py", ".pth")))
    return digest(_library_entries(), stamps(described), os.environ.get("PYTHONPATH"))


def installed_packages() -> list[str]:
    """Lists each installed package with its version, such as "manim-0.22.0"."""
    return [Path(entry).stem for entry in _library_entries() if entry.endswith(".dist-info")]


class Libraries:
    """Gives a digest of a library's content, by the name under which it is imported.

    The same release has the same digest in any environment, whatever else is installed there.
    """

    def __init__(self, cache: Cache) -> None:
        kept = cache.remember(digest("libraries", libraries_digest()), _digests_from_records)
        self._digests: dict[str, str] = json.loads(kept)

    def digest_of(self, name: str) -> str:
        if name not in self._digests:
            # Nothing lists the files of this one, so any installation may have changed it.
            is_there = name in sys.modules or find_spec(name)
            self._digests[name] = libraries_digest() if is_there else MISSING
        return self._digests[name]


def _digests_from_records() -> bytes:
    files = defaultdict(list)
    for entry in _library_entries():
        if entry.endswith(".dist-info"):
            with suppress(OSError):
                record = Path(entry, "RECORD").read_text("utf-8", "replace")
                for line in _RECORDED_FILE.finditer(record):
                    files[line[1]].append(line[0])
    return json.dumps({name: digest(sorted(lines)) for name, lines in files.items()}).encode()
