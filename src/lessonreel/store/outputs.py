"""An output folder that is replaced whole, and in which only our own files are ever deleted."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.store.atomic import exchange, naming, write_atomically

MANIFEST = ".lessonreel.json"


class OutputFolder:
    """A folder of output.

    Its manifest lists the files that we wrote, with a note of what they were made from.
    """

    def __init__(self, path: Path) -> None:
        self.path = path = Path(os.path.realpath(path))
        self._writing = path.with_name(f".{path.name}.lessonreel-writing")
        self._swapping = path.with_name(f".{path.name}.lessonreel-swapping")
        self._replaced = path.with_name(f".{path.name}.lessonreel-replaced")

    def note(self) -> dict[str, Any]:
        return _read_manifest(self.path).get("note", {})

    def is_intact(self) -> bool:
        files = _read_manifest(self.path).get("files")
        return (
            files is not None
            and not (self._swapping.exists() or self._replaced.exists())
            and all(_signature(self.path / name) == seen for name, seen in files.items())
        )

    @contextmanager
    def replacing(self, note: Mapping[str, object]) -> Iterator[Path]:
        """Gives an empty folder, whose files become the output if the block succeeds."""
        if self.path.exists() and not self.path.is_dir():
            raise _in_the_way(self.path)
        self._tidy()
        self._writing.mkdir(parents=True)
        try:
            with naming(self.path):
                yield self._writing
            # Without a note nobody asks whether it is intact, so the manifest need hold no times.
            names = _files(self._writing)
            files = {name: _signature(self._writing / name) if note else None for name in names}
            self._refuse_to_overwrite(files)
            manifest = json.dumps({"files": files, "note": note})
            write_atomically(self._writing / MANIFEST, manifest.encode())
            self._writing.rename(self._swapping)
            if not self.path.exists():
                self._swapping.rename(self.path)
            elif not exchange(self._swapping, self.path):
                self.path.rename(self._replaced)
                self._swapping.rename(self.path)
        finally:
            self._tidy()

    def remove(self) -> None:
        self._tidy()
        _delete_own_files(self.path)

    def _refuse_to_overwrite(self, names: Mapping[str, object]) -> None:
        own = _read_manifest(self.path).get("files", {})
        for name in names:
            if name not in own and (self.path / name).exists():
                raise _in_the_way(self.path / name)

    def _tidy(self) -> None:
        """Finishes a swap of folders, even one that a killed build began.

        The author's own files go back where they were.
        """
        shutil.rmtree(self._writing, ignore_errors=True)
        if self._replaced.exists() and not self.path.exists():
            self._replaced.rename(self.path)
        for leftover in (self._swapping, self._replaced):
            if leftover.exists():
                _delete_own_files(leftover)
            if leftover.exists():
                _move_into(leftover, self.path)


def _in_the_way(path: Path) -> Problem:
    return Problem(
        f"{path} was not written by lessonreel, and would be replaced; "
        "move it away, or choose another folder with --out"
    )


def _read_manifest(folder: Path) -> dict[str, dict[str, Any]]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        return {"files": dict(manifest["files"]), "note": dict(manifest["note"])}
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _files(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def _signature(path: Path) -> list[int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return [status.st_size, status.st_mtime_ns]


def _delete_own_files(folder: Path) -> None:
    own = _read_manifest(folder).get("files", {})
    # Only names that are really in the folder, whatever a manifest claims.
    paths = [folder / name for name in _files(folder) if name in own]
    for path in paths:
        path.unlink()
    (folder / MANIFEST).unlink(missing_ok=True)
    emptied = {parent for path in paths for parent in path.parents if folder in parent.parents}
    for parent in sorted({folder, *emptied}, reverse=True):
        with suppress(OSError):
            parent.rmdir()


def _move_into(source: Path, target: Path) -> None:
    for entry in source.iterdir():
        place = target / entry.name
        if not place.exists():
            entry.rename(place)
        elif entry.is_dir() and not entry.is_symlink():
            _move_into(entry, place)
    source.rmdir()
