"""The Dask executor. Workers share no disk with the author, so the course travels with the work."""

import logging
import multiprocessing
import re
import sys
import tempfile
from collections.abc import Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path
from typing import Any

import msgpack

from lessonreel.base.findings import Problem
from lessonreel.build.fingerprints import drawing_fingerprint
from lessonreel.build.installation import installed_packages
from lessonreel.build.workers.processes import Processes
from lessonreel.build.workers.task import Outcome, Task
from lessonreel.course.code import CourseCode

SENT_FOLDERS = ("lessons", "core", "scenes", "assets")
MAX_SENT_BYTES = 500_000_000
PATIENCE_SECONDS = 30
_MUST_AGREE = {
    *("Python", "lessonreel"),
    *("av", "fontpkg_inter", "fontpkg_jetbrains_mono", "manim", "manimpango", "numpy"),
    *("pillow", "pint", "pycairo", "pygments", "pygraphviz", "scipy", "typst"),
}


class Cluster:
    def __init__(self, code: CourseCode, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise Problem(
                "--scheduler needs Dask: install lessonreel with its extra 'dask'"
            ) from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        self._address, self._versions, self._root = address, versions(), str(code.root)
        files = _course_files(code)
        try:
            self._client = distributed.Client(address, timeout=10, set_as_default=False)
        except (OSError, ValueError) as error:
            raise Problem(f"cannot reach a Dask scheduler at {address}: {error}") from None
        self._require_workers()
        # Submitted, not scattered, so that the scheduler can give it again if a worker is lost.
        self._files = self._client.submit(bytes, msgpack.packb(files), pure=False)
        self._waiters = ThreadPoolExecutor(64)

    def warm(self) -> None:
        """Workers keep their own fork servers."""

    def submit(self, task: Task) -> Future[bytes]:
        remote = self._client.submit(
            _run, task.kind, task.payload, self._files, self._root, self._versions, pure=False
        )
        return self._waiters.submit(self._result, remote)

    def close(self) -> None:
        self._waiters.shutdown(wait=False, cancel_futures=True)
        self._client.close()

    def _result(self, remote: Any) -> bytes:
        while True:
            try:
                return bytes(remote.result(timeout=PATIENCE_SECONDS))
            except TimeoutError:
                self._require_workers()
            except Problem:
                raise
            except Exception as error:
                raise Problem(f"the cluster at {self._address} failed: {error!r}") from None

    def _require_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except (TimeoutError, OSError):
            raise Problem(f"the scheduler at {self._address} has no workers") from None


def versions() -> dict[str, str]:
    """Returns the version of Python, of the engine and of each installed package."""
    packages = (name.lower().partition("-") for name in installed_packages())
    return {
        **{name: version for name, _, version in packages},
        "Python": f"{sys.version_info.major}.{sys.version_info.minor}",
        "lessonreel": drawing_fingerprint()[:12],
    }


def _course_files(code: CourseCode) -> dict[str, bytes]:
    """Returns the code and data to send, without hidden files, recordings or lesson texts."""
    found = (path for folder in SENT_FOLDERS for path in (code.root / folder).rglob("*"))
    paths = {path.relative_to(code.root).as_posix(): path for path in found if path.is_file()}
    wanted = {
        name: path
        for name, path in paths.items()
        if code.sources
        and "/." not in name
        and path.suffix not in (".md", ".pyc")
        and not name.startswith("lessons/recordings/")
    }
    if sum(path.stat().st_size for path in wanted.values()) > MAX_SENT_BYTES:
        raise Problem(f"the course is past the limit of {MAX_SENT_BYTES // 10**6} MB for a cluster")
    return {name: path.read_bytes() for name, path in wanted.items()} | dict(code.sources)


def _run(kind: Any, payload: bytes, files: bytes, place: str, expected: Mapping[str, str]) -> bytes:
    """Runs on a worker."""
    _require_same(_MUST_AGREE, expected)
    multiprocessing.current_process().daemon = False  # a daemon may not start children
    with tempfile.TemporaryDirectory(prefix="lessonreel-") as folder:
        root = Path(folder).resolve() / place.lstrip("/")  # a scene may go by its folders' names
        root.mkdir(parents=True, exist_ok=True)
        for name, data in msgpack.unpackb(files).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        outcome = Processes(CourseCode.read(root), jobs=1).run(Task(kind, payload))
    libraries = Outcome.from_bytes(outcome).libraries
    _require_same((name for each in libraries for name in _packages().get(each, ())), expected)
    return outcome


@cache
def _packages() -> dict[str, list[str]]:
    """Returns the packages that provide each library, named as `versions` names them."""
    return {
        library: [re.sub(r"[-_.]+", "_", name).lower() for name in names]
        for library, names in packages_distributions().items()
    }


def _require_same(names: Iterable[str], expected: Mapping[str, str]) -> None:
    own = versions()
    for name in sorted(names):
        if own.get(name) != expected.get(name):
            raise Problem(
                f"a worker has {name} {own.get(name, 'missing')} and this machine has "
                f"{expected.get(name, 'none')}; install the same versions on both"
            )
