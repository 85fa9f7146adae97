"""A command leaves the machine as it found it, whatever lies around."""

import os
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tests.build.looking import edit, wait_for
from tests.conftest import COMMAND


@pytest.fixture
def scratch():
    """With a short path, since the fork server's socket goes in it."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def _hear_ctrl_c():
    """A test run that was started in the background would pass on that it ignores Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def started(*arguments, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        [COMMAND, *arguments],
        env=environment,
        text=True,
        process_group=0,
        preexec_fn=_hear_ctrl_c,
        **pipes,
    )


def test_a_build_runs_no_stray_python_and_leaves_no_trace(course, scratch):
    (course / "random.py").write_text("raise SystemExit('an exercise for the students')")
    with started("build", "01", "--voice", "en_US-john-medium", TMPDIR=scratch) as build:
        assert (build.communicate()[1], build.returncode) == ("", 0)
    assert not list(scratch.iterdir())  # where ONNX Runtime's telemetry would keep its session
    assert '"/' not in (course / "renders/01-apples/.lessonreel.json").read_text()


@pytest.mark.parametrize("command", [["build", "01"], ["preview", "--no-browser"]])
def test_a_terminated_command_leaves_no_temporary_files(course, tmp_path, scratch, command):
    waiting = f"import os, time; os.mkdir({str(tmp_path / 'drawing')!r}); time.sleep(100)"
    edit(course / "scenes/till.py", "        sign = ", f"        {waiting}\n        sign = ")
    with started(*command, TMPDIR=scratch) as process:
        wait_for((tmp_path / "drawing").exists)
        process.send_signal(signal.SIGTERM)
        assert "Traceback" not in process.communicate()[1]
    assert not list(scratch.iterdir())


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_while_manim_loads_leaves_no_traceback_and_no_files(course, scratch, presses):
    with started("build", "01", TMPDIR=scratch) as build:
        wait_for(lambda: list(scratch.glob("pymp-*/listener*")))
        time.sleep(0.2)
        for _ in range(presses):
            os.killpg(build.pid, signal.SIGINT)  # as a terminal does
            time.sleep(0.005)
        assert "Traceback" not in build.communicate()[1]
    assert build.returncode == 130 and not list(scratch.iterdir())


def test_a_hub_out_of_reach_gives_one_line(course, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        hub = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        places = {"HF_ENDPOINT": hub, "HF_HUB_CACHE": tmp_path, "LESSONREEL_MODELS": tmp_path}
        with started("build", "--voice", "en_US-amy-low", **places) as build:
            (line,) = build.communicate()[1].splitlines()
    assert build.returncode == 1 and "--voice none" in line


@pytest.mark.parametrize(
    ("file", "out", "expected"),
    [
        ("mine", "mine", "mine: a file is in the way"),
        ("mine", "mine/below", "below: a file is in the way"),
        ("02-pears", ".", "02-pears was not written by lessonreel"),
    ],
)
def test_a_file_where_the_output_would_go(course, lessonreel, file, out, expected):
    (course / file).write_text("mine")
    ran = lessonreel("build", "02", "--out", out)
    assert ran.status == 1 and expected in ran.err
    assert (course / file).read_text() == "mine"


def test_a_port_or_a_voice_that_cannot_be(course, lessonreel):
    with pytest.raises(SystemExit):
        lessonreel("preview", "--port", 99999)
    assert "cannot read" in lessonreel("build", "--voice", "~my voice.onnx").err
