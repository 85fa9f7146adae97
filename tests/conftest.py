import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

REPOSITORY = Path(__file__).parents[1]
COMMAND = str(Path(sys.executable).with_name("lessonreel"))


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def scratch_cache(tmp_path_factory):
    """No test reads or fills the user's build cache, or that of another test."""
    folder = tmp_path_factory.mktemp("cache")
    os.environ["LESSONREEL_CACHE"] = str(folder)
    os.environ.pop("LESSONREEL_VOICES", None)
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def lessonreel(capsys):
    """The command line, run in this process so that one fork server serves every test."""
    from lessonreel.cli import run

    def command(*arguments):
        capsys.readouterr()
        status = run([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return command


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A copy of the small course in tests/sample_course, as the working folder."""
    from PIL import Image

    root = shutil.copytree(REPOSITORY / "tests/sample_course", tmp_path / "course")
    Image.new("RGB", (120, 80), "teal").save(root / "lessons/stall.png")
    monkeypatch.chdir(root)
    return root
