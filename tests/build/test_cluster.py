"""A real Dask scheduler and workers, on loopback."""

import os
import signal
import socket
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from lessonreel.build.workers import cluster
from tests.build.looking import edit, stored, timeline_of, wait_for
from tests.build.test_staleness import READ_SIGN
from tests.conftest import COMMAND

DASK = str(Path(COMMAND).with_name("dask"))


@pytest.fixture
def dask(tmp_path):
    """The scheduler's address, and its two workers."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address, quiet = f"tcp://127.0.0.1:{port}", ["--host", "127.0.0.1", "--no-dashboard"]
    quiet += ["--dashboard-address", "127.0.0.1:0"]

    def start(name, *arguments):
        (folder := tmp_path / name).mkdir()
        command = [DASK, *arguments, *quiet]
        process = subprocess.Popen(command, cwd=folder, start_new_session=True)
        running.callback(kill, process)
        return process

    with ExitStack() as running:
        start("scheduler", "scheduler", "--port", str(port))
        yield address, [start(f"worker{n}", "worker", address, "--nthreads", "1") for n in (1, 2)]


def kill(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def test_a_lost_workers_task_is_redone_and_a_mismatch_refused(
    course, lessonreel, dask, tmp_path, monkeypatch
):
    address, workers = dask
    # The first process to draw this scene says which worker it belongs to, then hangs.
    marker = tmp_path / "drawing"
    hang = f"m = {str(marker)!r}; "
    hang += "os.path.lexists(m) or (os.symlink(str(os.getpgrp()), m), time.sleep(99))"
    edit(
        course / "scenes/till.py",
        "total(self):\n",
        f"total(self):\n        import os, time; {hang}\n",
    )
    command = [COMMAND, "build", "01", "--scheduler", address, "--out", "remote"]
    with subprocess.Popen(command) as build:
        wait_for(marker.is_symlink)
        (busy,) = (worker for worker in workers if worker.pid == int(marker.readlink().name))
        kill(busy)
    assert build.returncode == 0

    monkeypatch.setenv("LESSONREEL_CACHE", str(tmp_path / "another-cache"))
    assert "reused 0 of" in lessonreel("build", "01", "--out", "local").out
    assert stored(course / "remote/01-apples") == stored(course / "local/01-apples")

    # A worker is sent no hidden file, so the block that looks for one is drawn here.
    (course / ".sale").touch()
    sale = "import rich; sign = 'Sale' if Path('.sale').exists() else 'Closed'"
    edit(course / "scenes/till.py", READ_SIGN, sale)
    assert lessonreel("build", "01", "--scheduler", address).status == 0
    assert "Sale" in {each["text"] for each in timeline_of(course / "renders/01-apples")["drawn"]}

    ours = cluster.versions() | {"rich": "1.0"}
    monkeypatch.setattr(cluster, "versions", lambda: ours)
    assert "a worker has rich" in lessonreel("build", "01", "--scheduler", address, "--force").err

    ours["manim"] = "0.19.0"
    ran = lessonreel("build", "02", "--scheduler", address)
    assert ran.status == 1 and "a worker has manim 0.22" in ran.err
