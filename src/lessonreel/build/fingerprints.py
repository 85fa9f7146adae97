"""Fingerprints of the engine and what it runs on, found without importing any of it."""

import os
import sys
from functools import cache
from pathlib import Path

from lessonreel.store.keys import digest

_ENGINE = Path(__file__).parents[1]
_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/Library/Fonts",
    "~/.fonts",
    "~/.local/share/fonts",
    "~/Library/Fonts",
)


@cache
def source_digest(*parts: str) -> str:
    """Returns a digest of the Python in those parts of the engine, or in all of it."""
    # Every build pays for this, and `os.walk` is quicker than `Path.rglob`.
    files = sorted(
        f"{folder}/{name}"
        for part in parts or [""]
        for folder, _, names in os.walk(_ENGINE / part)
        for name in names
        if name.endswith(".py")
    )
    return digest(*(Path(file).read_bytes() for file in files))


@cache
def installed_packages() -> tuple[str, ...]:
    """Each installed package with its version, such as "manim-0.22.0"."""
    folders = [Path(entry) for entry in sys.path if entry.endswith("-packages")]
    return tuple(sorted(info.stem for folder in folders for info in folder.glob("*.dist-info")))


@cache
def fingerprint(*parts: str) -> str:
    """Returns a digest of the engine's code and of everything installed.

    Every package and font counts, because a course may use any of them.
    """
    fonts = [sorted(map(str, Path(folder).expanduser().rglob("*.?t?"))) for folder in _FONT_FOLDERS]
    return digest(source_digest(*parts), sys.version, installed_packages(), fonts)
