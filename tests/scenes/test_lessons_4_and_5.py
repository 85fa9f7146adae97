"""What the two lessons say, with the curriculum's figures and after edits."""

from importlib import import_module

import pytest

import core
from lessonreel.course.settings import load_course
from lessonreel.plan import read_lesson
from lessonreel.stage.catalogue import describe
from tests.conftest import REPOSITORY

ONE_UPDATE, TRAINING = "04-one-update", "05-train-from-scratch"
SCENES = [import_module(f"scenes.{path.stem}") for path in sorted(REPOSITORY.glob("scenes/*.py"))]


def read(lesson, **overrides):
    return read_lesson(
        REPOSITORY / "lessons" / f"{lesson}.md",
        file=lesson,
        course=load_course(REPOSITORY),
        functions={name: getattr(core, name) for name in core.__all__},
        catalogue=lambda: describe(SCENES),
        overrides=overrides,
    )


@pytest.mark.parametrize(
    ("lesson", "overrides", "said", "unsaid"),
    [
        (
            ONE_UPDATE,
            {},
            [
                "drives 2 kilometers",
                "cost 6 dollars",
                "on −16",
                "is −1.6",
                "rises from 1 to 2.6",
                "cut the loss from 16 to 0.64",
                "to 17",
                "is 34",
                "is 28",
                "to 784",
            ],
            [],
        ),
        (
            ONE_UPDATE,
            {"rate": "0.05"},
            ["from 1 to 1.8", "from 16 to 5.76"],
            ["2.6", "0.64", "5.2"],
        ),
        (ONE_UPDATE, {"w": "5"}, ["too high", "falls from 5 to 3.4"], ["rises", "negative"]),
        (ONE_UPDATE, {"rate": "0.3"}, ["raised the loss from 16 to 31.36"], ["cut the loss"]),
        (
            TRAINING,
            {},
            [
                "is 105",
                "is −55",
                "is −20",
                "to 0.55",
                "to 0.2",
                "next step is only 0.46",
                "73.60875",
                "1.37451",
                "0.00622607",
                "9.574 × 10⁻¹¹",
                "2.000008",
                "4.999976",
                "says 10 min",
                "37 min²",
                "4.5 × 10⁻¹⁰",
                "19.00 min",
                "205 min",
                "234.47",
                "528.05",
                "1,193.38",
                "0.1198",
            ],
            [],
        ),
        (TRAINING, {"rate": "0.05", "epochs": "400"}, ["to 2.75", "after 400"], ["0.55", "73.6"]),
    ],
)
def test_the_narration_follows_the_values(lesson, overrides, said, unsaid):
    checked = read(lesson, **overrides)
    assert checked.findings == []
    narration = " ".join(sentence.shown for sentence in checked.plan.sentences)
    assert [words for words in said if words not in narration] == []
    assert [words for words in unsaid if words in narration] == []


@pytest.mark.parametrize(
    ("lesson", "overrides", "claim"),
    [
        (ONE_UPDATE, {"w": "3"}, "step.error != 0"),
        (ONE_UPDATE, {"x": "-2"}, "x > 0"),
        (ONE_UPDATE, {"big_rate": "0.2"}, "leap.new_loss > leap.loss"),
        (TRAINING, {"big_rate": "0.1"}, "'raise' no longer holds"),
        (TRAINING, {"noise": "0 min"}, "noisy.loss"),
    ],
)
def test_values_that_would_make_the_story_false_are_refused(lesson, overrides, claim):
    checked = read(lesson, **overrides)
    assert checked.plan is None
    assert any(claim in finding.message for finding in checked.findings)
