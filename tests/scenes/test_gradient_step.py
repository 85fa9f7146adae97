import random

import pytest

from core import gradient_step, nudge
from lessonreel.stage.testing import rehearse
from lessonreel.values import quantity
from scenes.gradient_step import GradientStep
from tests.scenes.rehearsal import SMALL, THEME, assert_clean, assert_frames, play

EVERY_CUE = ["trace", "nudge", "tangent", "downhill", "scale", "move", "measure_again", "compare"]
EXAMPLE = {"x": 2, "y": 6, "w": 1, "rate": 0.1}


def swept():
    """Each input alone, then all of them together: negative, zero, tiny and 100 times larger."""
    factors = (-1, 0, 1e-4, 100)
    yield from (EXAMPLE | {name: value * f} for name, value in EXAMPLE.items() for f in factors)
    yield from ({name: value * f for name, value in EXAMPLE.items()} for f in factors)
    yield EXAMPLE | {"w": 3}
    draw = random.Random(4)
    for _ in range(12):
        yield {
            name: round(draw.uniform(0.2, 3) * value, 3) * draw.choice((1, 1, -1, 1e-3, 100))
            for name, value in EXAMPLE.items()
        }


def test_frames():
    takes = play(GradientStep, size=SMALL)
    assert_clean(takes)
    chosen = [take for take in takes if take.name in ("fog", "nudge", "scale", "compare")]
    assert_frames(chosen, "gradient_step")


def test_the_axes_follow_an_overshoot():
    takes = play(GradientStep, {"step": gradient_step(2, 6, 1, 1)}, ["move", "compare"], SMALL)
    assert {"17", "34", "28", "784"} <= set(takes[-1].drawn)
    assert_frames(takes[-1:], "gradient_step_overshoot")


def test_each_result_waits_for_its_cue_and_then_stays():
    step = gradient_step(2, 6, 1, 0.05)
    takes = play(GradientStep, {"step": step}, ["predict", "tangent", "move", "measure_again"])
    _, predicted, sloped, moved, measured = (set(take.drawn) for take in takes)
    assert "2" in predicted and "16" not in predicted
    assert "gradient = −16" in sloped and "1.8" not in sloped
    assert "1.8" in moved and "5.76" not in moved
    assert sloped | {"1.8", "3.6", "−2.4", "5.76"} <= measured


def test_quantities_keep_their_units():
    step = gradient_step(*map(quantity, ("2 km", "6 min", "1 min/km", "0.1 km^-2")))
    assert "2.6 min/km" in play(GradientStep, {"step": step}, ["tangent", "move"])[-1].drawn


@pytest.mark.parametrize("values", list(swept()), ids=str)
def test_any_values_are_laid_out_cleanly(values):
    nudged = {"to": nudge(values["x"], values["y"], values["w"], by=0.25)}
    cues = [(name, nudged if name == "nudge" else {}) for name in EVERY_CUE]
    assert_clean(play(GradientStep, {"step": gradient_step(**values)}, cues))


def test_a_nudge_may_run_off_the_axes():
    arguments, cues = (
        {"step": gradient_step(3, 11, 4.7, 0.07)},
        [("nudge", {"to": nudge(3, 11, 4.7, 1)})],
    )
    assert_clean(rehearse(GradientStep, arguments, [*cues, "move"], theme=THEME, size=None, fps=5))


def test_a_resumed_step_opens_on_its_gradient():
    [opening, _] = play(GradientStep, {"resume": True}, ["fill"])
    assert {"16", "gradient = −16"} <= set(opening.drawn)
