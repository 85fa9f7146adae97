"""Writes that happen whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PARTIAL_PREFIX = ".partial-"
_AT_WORKING_FOLDER = -100
_RENAME_EXCHANGE = 2


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Gives the path to an error that names none, as that of a full disk does not."""
    try:
        yield
    except OSError as error:
        if error.filename or not error.errno:
            raise
        raise OSError(error.errno, error.strerror, str(path)) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a path to write to, which becomes `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{PARTIAL_PREFIX}{os.urandom(8).hex()}{path.suffix}")
    try:
        with naming(path):
            yield partial
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(data)


def exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step. Returns False if the system cannot do that."""
    import ctypes  # only a build that writes needs it

    rename = getattr(ctypes.CDLL(None), "renameat2", None)
    here = _AT_WORKING_FOLDER
    return rename is not None and not rename(
        here, os.fsencode(first), here, os.fsencode(second), _RENAME_EXCHANGE
    )
