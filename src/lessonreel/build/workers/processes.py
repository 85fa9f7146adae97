"""The local executor: one fresh child of a warm fork server for each task."""

import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from multiprocessing import forkserver, resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from multiprocessing.util import get_temp_dir

from lessonreel.base.findings import Finding
from lessonreel.build.limits import out_of_patience
from lessonreel.build.workers.task import Outcome, Task
from lessonreel.course.code import CourseCode

ATTEMPTS = 2
_SERVERS_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",
    # With these, glibc keeps one frame's memory for the next, so the system need not clear it.
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(256 << 20),
}

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["lessonreel.build.workers.preload"])
_starting = threading.Lock()


class Processes:
    def __init__(self, code: CourseCode, jobs: int) -> None:
        self.code = code
        self._pool = ThreadPoolExecutor(jobs)
        self._children: set[BaseProcess] = set()
        self._launching = threading.Lock()
        self._closed = False
        self._environment = dict(os.environ)

    def warm(self) -> None:
        """Starts the fork server, with the working folder kept off its import path.

        Otherwise a random.py of the author's would be imported in place of the library's. Ctrl-C
        is blocked for it and its children, which this process ends in good order.
        """
        with _starting:
            before = {name: os.environ.get(name) for name in _SERVERS_ENVIRONMENT}
            os.environ.update(_SERVERS_ENVIRONMENT)
            resource_tracker.ensure_running()  # first, because starting it unblocks Ctrl-C
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            try:
                forkserver.ensure_running()
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)
                for name, value in before.items():
                    if value is None:
                        del os.environ[name]
                    else:
                        os.environ[name] = value

    def submit(self, task: Task) -> Future[bytes]:
        return self._pool.submit(self.run, task)

    def run(self, task: Task) -> bytes:
        """A child that dies is given another try, since the cause may lie outside the task."""
        for _ in range(ATTEMPTS):
            receiver, sender = _context.Pipe(duplex=False)
            given = (task, self.code, self._environment, sender)
            child = _context.Process(target=_work, args=given, daemon=True)
            with receiver:
                with sender, self._launching:
                    if self._closed:
                        raise CancelledError
                    self.warm()
                    child.start()
                    self._children.add(child)
                try:
                    return receiver.recv_bytes()
                except (EOFError, OSError):
                    child.join()
                finally:
                    self._children.discard(child)
            if child.exitcode == -signal.SIGALRM:
                message = out_of_patience("it has drawn no frame")
                return Outcome(failure=Finding("", 0, message)).to_bytes()
        status = child.exitcode or 0
        cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return Outcome(
            failure=Finding("", 0, f"the process drawing this crashed ({cause})")
        ).to_bytes()

    def close(self) -> None:
        with self._launching:  # a child that is left half started prints a traceback
            self._closed = True
        self._pool.shutdown(wait=False, cancel_futures=True)
        for child in list(self._children):
            child.kill()


def tidy_up() -> None:
    """Removes the temporary folder, as an ordinary exit would, once no child can write to it."""
    children = multiprocessing.active_children()
    for child in children:
        child.kill()
    for child in children:
        child.join(1)
    shutil.rmtree(get_temp_dir(), ignore_errors=True)


def _work(task: Task, code: CourseCode, environment: dict[str, str], sender: Connection) -> None:
    from lessonreel.build.workers.worker import run_task

    # The fork server has the environment of the first build that this process ran.
    for name in os.environ.keys() - environment.keys() - {"OPENBLAS_NUM_THREADS"}:
        del os.environ[name]
    os.environ.update(environment)
    tempfile.tempdir = get_temp_dir()  # the parent removes it, even if this child is killed
    watcher = threading.Thread(target=_exit_with_parent, daemon=True)
    watcher.start()
    try:
        sender.send_bytes(run_task(task, code).to_bytes())
    except OSError:
        watcher.join(2)  # no traceback if the cause is only that the parent is leaving
        raise


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(get_temp_dir(), ignore_errors=True)  # a parent that was killed could not
        os._exit(1)
