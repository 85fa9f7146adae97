"""One writer at a time in an output folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from lessonreel.base.findings import Problem


@contextmanager
def locked(folder: Path, report: Callable[[str], None]) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        raise Problem(f"cannot make the folder {folder}: a file is in the way") from None
    lock = FileLock(folder / ".lessonreel.lock", is_singleton=True)  # so that it nests
    try:
        lock.acquire(blocking=False)
    except Timeout:
        report(f"Waiting for another build in {folder}")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
