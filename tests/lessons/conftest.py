import os
import shutil

import pytest
from filelock import FileLock

from lessonreel.cli import run
from tests.conftest import REPOSITORY


@pytest.fixture(scope="session")
def built_course(tmp_path_factory):
    """Gives a copy of the five-lesson course with that lesson built, small and without a voice."""
    root = tmp_path_factory.mktemp("five-lessons")
    for part in ("lessons", "core", "scenes"):
        shutil.copytree(REPOSITORY / part, root / part)
    (root / "manim.cfg").write_text(
        "[CLI]\npixel_width = 256\npixel_height = 144\nframe_rate = 4\n"
    )
    # The workers of one parallel run share a cache, so that only one of them draws each lesson.
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    built = set()

    def with_lesson(lesson):
        os.environ["LESSONREEL_CACHE"] = str(shared / "five-lessons-cache")
        if lesson not in built:
            with FileLock(shared / f"{lesson}.lock"):
                assert run(["build", str(root / f"lessons/{lesson}.md"), "--voice", "none"]) == 0
            built.add(lesson)
        return root

    return with_lesson
