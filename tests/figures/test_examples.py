"""The README's figure, and the examples under other values."""

import random
import re

import pytest

from lessonreel.course.model import Course
from lessonreel.figures.model import Figure
from lessonreel.plan import read_lesson
from lessonreel.stage.testing import assert_matches, contact_sheet, rehearse
from tests.conftest import REPOSITORY
from tests.figures.blocks import cues_of

SWEEPS = {
    "pythagoras": lambda r: {"a": f"{r.uniform(3, 7):.1f} cm", "b": f"{r.uniform(2, 6):.1f} cm"},
    "adding-fractions": lambda r: dict(
        zip(
            ("first", "second"),
            r.choice([("2/3", "1/4"), ("3/4", "1/5"), ("4/5", "1/6")]),
            strict=True,
        )
    ),
    "block-on-a-slope": lambda r: {
        "mass": f"{r.uniform(1, 90):.1f} kg",
        "grip": f"{r.uniform(0.55, 1):.2f}",
        "tilt": f"{r.randint(10, 27)}°",
    },
    "normal-curve": lambda r: {"bin": f"{r.randint(2, 8)} cm", "cut": f"{r.randint(160, 185)} cm"},
    "binary-search": lambda r: {
        "numbers": str(
            [*sorted(r.sample(range(-900, 42), 6)), 42, *sorted(r.sample(range(43, 999), 4))]
        ),
        "size": str(r.randint(20, 5000)),
    },
    "water-cycle": lambda r: {
        "from_sea": f"{r.randint(380_000, 990_000)} km^3",
        "in_air": f"{r.randint(9000, 20_000)} km^3",
    },
    "seasons": lambda r: {"latitude": f"{r.randint(30, 55)}°"},
    "blind-spot": lambda r: {"offset": f"{r.uniform(12, 18):.1f}°"},
    "projectile-motion": lambda r: {
        "speed": f"{r.randint(4, 90)} m/s",
        "angle": f"{r.randint(15, 75)}°",
    },
}


def figures_of(path, overrides):
    course = Course(path.parent, path.parent, "examples", "Examples")
    checked = read_lesson(
        path, file=path.name, course=course, functions={}, catalogue=dict, overrides=overrides
    )
    assert checked.findings == []
    return [block for block in checked.plan.blocks if isinstance(block.picture, Figure)]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", SWEEPS)
def test_other_values_give_no_layout_fault(name, seed):
    overrides = SWEEPS[name](random.Random(seed))
    for block in figures_of(REPOSITORY / f"examples/{name}.md", overrides):
        rests = rehearse(block.picture, cues=cues_of(block), size=None)
        assert [fault for rest in rests for fault in rest.layout_faults] == [], overrides


def test_the_readme_shows_what_its_lesson_draws(tmp_path):
    source = re.search(r"````markdown\n(.*?)````", (REPOSITORY / "README.md").read_text(), re.S)
    (path := tmp_path / "triangle.md").write_text(source[1])
    [block] = figures_of(path, {})
    rests = rehearse(block.picture, cues=cues_of(block), size=(480, 270))
    assert [rest.drawn[0] for rest in rests] == ["9 cm²", "9 cm²", "15 cm²"]
    assert_matches(contact_sheet(rests, 3), REPOSITORY / "docs/images/triangle.png")
