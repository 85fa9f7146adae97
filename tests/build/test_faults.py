"""After each fault the last good output is whole, and the next build succeeds."""

import errno
import os
import resource
import signal
import subprocess

import pytest

from lessonreel.build import finishing
from tests.build.looking import edit, stored, timeline_of, wait_for
from tests.conftest import COMMAND

SECOND_CUE = "    def total(self):\n"


@pytest.fixture
def survives(course, lessonreel):
    """Builds, and edits a value. The test then injects its fault and calls this."""
    folder = course / "renders/01-apples"
    lessonreel("build", "01")
    good, scene = stored(folder), (course / "scenes/till.py").read_text()
    edit(course / "lessons/01-apples.md", "count: 7", "count: 8")

    def check():
        assert stored(folder) == good
        (course / "scenes/till.py").write_text(scene)
        assert lessonreel("build", "01").status == 0
        assert timeline_of(folder)["questions"][0]["answer"] == 24
        assert [path.name for path in folder.parent.glob("*/")] == ["01-apples"]

    return check


def in_second_cue(course, statement):
    edit(course / "scenes/till.py", SECOND_CUE, f"{SECOND_CUE}        {statement}\n")


def test_a_scene_that_raises(course, lessonreel, survives):
    in_second_cue(course, "1 / 0")
    ran = lessonreel("build", "01")
    assert (ran.status, ran.err) == (
        1,
        "scenes/till.py:22: ZeroDivisionError: division by zero "
        "(while drawing lessons/01-apples.md:13)\n",
    )
    survives()


def test_a_crashed_worker(course, lessonreel, survives):
    in_second_cue(course, "import os; os.kill(os.getpid(), 9)")
    ran = lessonreel("build", "01")
    assert ran.status == 1 and ran.err.startswith("lessons/01-apples.md:12: Till: the process")
    survives()


def test_a_worker_that_crashes_once_is_given_another_try(course, lessonreel):
    in_second_cue(course, "import os; os.path.exists('t') or (os.mkdir('t'), os._exit(3))")
    assert lessonreel("build", "01").status == 0 and (course / "t").exists()


def test_a_kill_while_drawing(course, survives):
    in_second_cue(course, "import os, time; os.mkdir(f'pid-{os.getpid()}'); time.sleep(100)")
    with subprocess.Popen([COMMAND, "build", "01"]) as build:
        marker = wait_for(lambda: next(course.glob("pid-*"), None))
        build.send_signal(signal.SIGKILL)
    wait_for(lambda: not is_running(int(marker.name.removeprefix("pid-"))))
    survives()


def test_a_kill_while_writing(course, survives):
    program = (
        "import os; from lessonreel.build import finishing; from lessonreel.cli import main\n"
        "finishing.text_files = lambda *_: os.kill(os.getpid(), 9)\n"
        "main()"
    )
    python = COMMAND.removesuffix("lessonreel") + "python"
    assert subprocess.run([python, "-P", "-c", program, "build", "01"]).returncode == -9
    assert list(course.glob("renders/.*writing/video.mp4"))
    survives()


def test_a_disk_that_fills_while_the_cache_is_written(survives):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

    ran = subprocess.run([COMMAND, "build", "01"], preexec_fn=limit, capture_output=True, text=True)
    assert ran.returncode == 1 and "File too large" in ran.stderr and "Traceback" not in ran.stderr
    survives()


def test_a_disk_that_fills_while_the_video_is_written(lessonreel, monkeypatch, survives):
    write_lesson_video = finishing.write_lesson_video

    def onto_a_full_disk(path, *rest):
        path.symlink_to("/dev/full")
        write_lesson_video(path, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(finishing, "write_lesson_video", onto_a_full_disk)
        ran = lessonreel("build", "01")
    assert ran.status == 1 and os.strerror(errno.ENOSPC) in ran.err
    survives()


def test_damaged_cache_entries(course, lessonreel, scratch_cache):
    lessonreel("build", "01")
    for number, entry in enumerate(sorted(scratch_cache.iterdir())):
        data = entry.read_bytes()
        entry.write_bytes([data, b"", data[:-1], data[:-1] + bytes([data[-1] ^ 1])][number % 4])
    assert lessonreel("build", "01", "--out", "again").status == 0
    assert stored(course / "again/01-apples") == stored(course / "renders/01-apples")


def test_two_builds_at_once(course, lessonreel):
    counts = (8, 9)
    builds = [subprocess.Popen([COMMAND, "build", "01", "--set", f"count={n}"]) for n in counts]
    assert [build.wait() for build in builds] == [0, 0]
    for count in counts:
        lessonreel("build", "01", "--set", f"count={count}", "--out", count)
    alone = [stored(course / f"{count}/01-apples") for count in counts]
    assert stored(course / "renders/01-apples") in alone


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("core/_tax.py", "* 1.5", "* * 1.5", "core/_tax.py:2: SyntaxError"),
        ("scenes/till.py", "import Bill", "import Bills", "scenes/till.py:5: ImportError"),
        ("core/checkout.py", "Bill(price *", "Bill(count < 5 or prize *", "core/checkout.py:13"),
    ],
)
def test_broken_python_is_shown_at_its_line(course, lessonreel, file, old, new, expected):
    edit(course / file, old, new)
    ran = lessonreel("check", "01")
    assert ran.status == 1 and expected in ran.err and "Traceback" not in ran.err


def is_running(process):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(process)], capture_output=True).stdout
    return bool(state) and not state.startswith(b"Z")
