"""A content-addressed cache with a size bound. A damaged entry is a miss."""

import os
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from lessonreel.base.findings import Problem
from lessonreel.store.atomic import PARTIAL_PREFIX, write_atomically

DEFAULT_MEGABYTES = 4000
_OWN_NAME = re.compile(rf"([0-9a-f]{{64}}|{re.escape(PARTIAL_PREFIX)}[0-9a-f]{{16}})\.entry")


class Cache:
    def __init__(self, folder: Path, max_bytes: int) -> None:
        self.folder = folder
        self.max_bytes = max_bytes

    @classmethod
    def from_environment(cls) -> "Cache":
        folder = os.environ.get("LESSONREEL_CACHE") or user_cache_path("lessonreel") / "build"
        megabytes = os.environ.get("LESSONREEL_CACHE_MB", str(DEFAULT_MEGABYTES))
        if not megabytes.isdecimal():
            raise Problem(f"LESSONREEL_CACHE_MB must be a whole number, not '{megabytes}'")
        return cls(Path(folder).absolute(), int(megabytes) * 1_000_000)

    def get(self, key: str) -> bytes | None:
        path = self._path(key)
        try:
            with path.open("rb") as file:
                checksum, data = file.read(4), file.read()
            os.utime(path)
        except OSError:
            return None
        return data if checksum == _checksum(key, data) else None

    def put(self, key: str, data: bytes) -> None:
        write_atomically(self._path(key), _checksum(key, data) + data)

    def remember(self, key: str, compute: Callable[[], bytes]) -> bytes:
        data = self.get(key)
        if data is None:
            self.put(key, data := compute())
        return data

    def trim(self) -> None:
        """Drops the entries used longest ago, until the rest fit."""
        entries = []
        with suppress(FileNotFoundError), os.scandir(self.folder) as listing:
            for entry in listing:
                if _OWN_NAME.fullmatch(entry.name):
                    with suppress(FileNotFoundError):  # another build may be trimming too
                        status = entry.stat()
                        entries.append((status.st_mtime_ns, status.st_size, entry.path))
        kept = 0
        for _, size, path in sorted(entries, reverse=True):
            kept += size
            if kept > self.max_bytes:
                Path(path).unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.entry"


def _checksum(key: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode())).to_bytes(4)
