"""A content-addressed cache with a size bound. A damaged entry is a miss."""

import errno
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
_OUT_OF_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_OWN_NAME = re.compile(rf"([0-9a-f]{{64}}|{re.escape(PARTIAL_PREFIX)}[0-9a-f]{{16}})\.entry")


class Cache:
    """With `refill`, nothing is taken from the cache, and what is made replaces what it held."""

    def __init__(self, folder: Path, max_bytes: int, *, refill: bool = False) -> None:
        self.folder = folder
        self.max_bytes = max_bytes
        self.refill = refill
        self.is_read_only = False

    @classmethod
    def from_environment(cls, *, refill: bool = False) -> "Cache":
        folder = os.environ.get("LESSONREEL_CACHE") or user_cache_path("lessonreel") / "build"
        megabytes = os.environ.get("LESSONREEL_CACHE_MB", str(DEFAULT_MEGABYTES))
        if not megabytes.isdecimal():
            raise Problem(f"LESSONREEL_CACHE_MB must be a whole number, not '{megabytes}'")
        return cls(Path(folder).absolute(), int(megabytes) * 1_000_000, refill=refill)

    def get(self, key: str) -> bytes | None:
        if self.refill:
            return None
        path = self._path(key)
        try:
            with path.open("rb") as file:
                checksum, data = file.read(4), file.read()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)
        return data if checksum == _checksum(key, data) else None

    def put(self, key: str, data: bytes) -> None:
        """A cache that cannot be written costs only time, but a full disk needs attention."""
        try:
            write_atomically(self._path(key), _checksum(key, data) + data)
        except OSError as error:
            if error.errno in _OUT_OF_ROOM:
                raise Problem(
                    f"cannot write to the cache, {self.folder}: {error.strerror}; "
                    "make room there, or set LESSONREEL_CACHE to another folder"
                ) from None
            self.is_read_only = True

    def remember(self, key: str, compute: Callable[[], bytes]) -> bytes:
        data = self.get(key)
        if data is None:
            self.put(key, data := compute())
        return data

    def trim(self) -> None:
        """Drops the entries used longest ago, until the rest fit."""
        entries = []
        with suppress(OSError), os.scandir(self.folder) as listing:
            for entry in listing:
                if _OWN_NAME.fullmatch(entry.name):
                    with suppress(FileNotFoundError):  # another build may be trimming too
                        status = entry.stat()
                        entries.append((status.st_mtime_ns, status.st_size, entry.path))
        kept = 0
        for _, size, path in sorted(entries, reverse=True):
            kept += size
            if kept > self.max_bytes:
                with suppress(OSError):
                    Path(path).unlink()

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.entry"


def _checksum(key: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode())).to_bytes(4)
