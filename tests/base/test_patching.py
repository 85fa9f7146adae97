import os
import runpy
import subprocess
import sys
from functools import wraps

import pytest

from lessonreel.base import patching
from lessonreel.base.patching import SWITCH, replaces, source_digest

STUDIED = """
class Shape:
    def area(self):
        return self.scaled(
            1,
        )

    def scaled(self, size):
        return size

    def name(self):
        return "shape"
"""


@pytest.fixture
def shape_class(tmp_path, monkeypatch):
    monkeypatch.setattr(patching, "ORIGINALS", {})
    monkeypatch.setattr(patching, "DECLINED", {})

    def load(source):
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.py"
        file.write_text(source)
        return runpy.run_path(file)["Shape"]

    return load


def is_patched(shape, studied):
    digest = source_digest([(studied, "area"), (studied, "scaled")])
    replaces(shape, "area", digest, [(shape, "scaled")])(lambda self: "ours")
    return hasattr(shape, "area") and shape().area() == "ours"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("class", "# The lines have moved.\nclass", True),
        ('"shape"', '"form"', True),
        ("1,", "2,", False),
        ("        )", "        ) * 2", False),
        ("return size", "return -size", False),
        ("def area", "def surface", False),
    ],
)
def test_a_function_is_replaced_only_if_it_and_what_it_relies_on_are_as_studied(
    shape_class, old, new, expected
):
    assert is_patched(shape_class(STUDIED.replace(old, new)), shape_class(STUDIED)) is expected


def test_a_plugins_wrapper_stays(shape_class):
    shape = shape_class(STUDIED)
    shape.area = wraps(shape.area)(lambda self: "the plugin's")
    assert not is_patched(shape, shape_class(STUDIED))
    assert shape().area() == "the plugin's"


def run_after_warming(check, switch):
    script = f"""
import sys
from lessonreel.render import warm
warm()
from lessonreel.base.patching import DECLINED, ORIGINALS
from manim import Mobject
{check}"""
    environment = os.environ | {SWITCH: switch}
    run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()


def test_every_patch_fits_the_installed_manim():
    """On a failure, study each function that is named, and then write down its new digest."""
    run_after_warming("assert ORIGINALS and not DECLINED, DECLINED", switch="")


def test_the_switch_leaves_manim_as_it_is():
    run_after_warming(
        "assert not ORIGINALS and Mobject.get_family.__module__ == 'manim.mobject.mobject'\n"
        "assert 'scipy.spatial' in sys.modules",
        switch="1",
    )
