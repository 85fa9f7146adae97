"""Notices which files have been saved."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from lessonreel.course.code import PACKAGES


class Watcher:
    """One thread may add folders while another asks for the changes."""

    def __init__(self) -> None:
        self._seen: dict[Path, dict[str, tuple[int, int]]] = {}

    def watch(self, folders: Iterable[Path]) -> bool:
        """Says whether any of them is new."""
        new = set(folders) - self._seen.keys()
        self._seen.update({folder: _signatures(folder) for folder in new})
        return bool(new)

    def changes(self) -> set[Path]:
        """Returns what was written, made or removed since the last call."""
        changed = set()
        for folder, before in self._seen.copy().items():
            now = self._seen[folder] = _signatures(folder)
            changed |= {folder / name for name, _ in now.items() ^ before.items()}
        return changed - self._seen.keys()  # an editor's hidden files change a folder's date


def course_folders(root: Path) -> list[Path]:
    """Lists folders to watch.

    A failed build does not say which files it read, and the save that mends it may be in any of
    these.
    """
    tops = ("lessons", "assets", *PACKAGES)
    folders = (folder for top in tops for folder in (root / top).glob("**/"))
    return [root, *(one for one in folders if "/." not in one.relative_to(root).as_posix())]


def _signatures(folder: Path) -> dict[str, tuple[int, int]]:
    found = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.name.startswith("."):
                with suppress(OSError):
                    status = entry.stat()
                    found[entry.name] = status.st_mtime_ns, status.st_size
    return found
