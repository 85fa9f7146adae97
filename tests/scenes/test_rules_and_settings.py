"""The scenes of lessons 1 and 2."""

from random import Random

import pytest

from core import classify
from lessonreel.values import quantity
from scenes.model_as_rule import ModelAsRule
from scenes.parts.filter_settings import NAMES
from scenes.spam_weighted_sum import SpamWeightedSum
from scenes.units_cancel import UnitsCancel
from tests.scenes.rehearsal import SMALL, assert_clean, assert_frames, play

SCALES = [-1, 0, 1e-4, 100, 1]
RESULTS = {
    ModelAsRule: ["$10", "$16", "$13", "$19"],
    SpamWeightedSum: ["4.5", "3.3", "spam", "−0.9", "not spam"],
    UnitsCancel: ["$10", "8.04672", "$16.09"],
}


def drawn(takes):
    return {" ".join(text.split()) for take in takes for text in take.drawn}


def draws(random, scale, count):
    return [round(random.uniform(0.5, 9), 1) * scale for _ in range(count)]


@pytest.mark.parametrize("scene", RESULTS, ids=lambda scene: scene.__name__)
def test_each_scene_plays_alone_and_looks_as_saved(scene):
    takes = play(scene, size=SMALL)
    assert_clean(takes)
    assert set(RESULTS[scene]) <= drawn(takes)
    assert_frames([takes[len(takes) // 2], takes[-1]], scene.__module__.removeprefix("scenes."))


@pytest.mark.parametrize(("lanes", "scale"), list(enumerate(SCALES, 1)))
def test_model_as_rule_fits_any_values(lanes, scale):
    random = Random(lanes)
    w, b = draws(random, scale, 2)
    arguments = {
        "w": w * quantity("1 USD/km"),
        "b": b * quantity("1 USD"),
        "distances": draws(random, scale, lanes) * quantity("1 km"),
    }
    assert_clean(play(ModelAsRule, arguments, ["mark_parameter", "add_charge", "finish"]))


@pytest.mark.parametrize(("count", "scale"), list(enumerate(SCALES, 2)))
def test_spam_weighted_sum_fits_any_values(count, scale):
    random = Random(count)
    signals = [random.randrange(12) for _ in range(count)]
    first, second = (classify(signals, draws(random, s, count), 2 * s) for s in (scale, -scale))
    arguments = {"verdict": first, "names": [*NAMES, "capitals", "images", "replies"]}
    takes = play(SpamWeightedSum, arguments, ["decide", ("retune", {"to": second})])
    assert_clean(takes)
    assert ("spam" if second.is_spam else "not spam") in takes[-1].drawn


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize(
    ("rate", "amount", "plus"),
    [("USD/km", "mile", None), ("min/km", "km", "min"), ("m/s^2", "s", "m/s")],
)
def test_units_cancel_fits_any_values(rate, amount, plus, scale):
    named = {"rate": rate, "amount": amount, "plus": plus}
    numbers = iter(draws(Random(rate), scale, 3))
    arguments = {name: next(numbers) * quantity(f"1 {u}") for name, u in named.items() if u}
    assert_clean(play(UnitsCancel, arguments, ["wrong_answer", "clash", "leave", "compare"]))


def test_pointing_at_the_threshold_does_not_give_the_verdict_away():
    *_, pointed = play(SpamWeightedSum, cues=["total", ("point", {"at": "threshold"})])
    assert "threshold" in pointed.drawn and "spam" not in pointed.drawn


def test_the_score_waits_until_the_products_are_gathered():
    _, gathered, totalled = play(SpamWeightedSum, cues=["gather", "total"])
    assert set(totalled.drawn) - set(gathered.drawn) == {"3.3"}


def test_a_misread_answer_is_denied_until_the_units_are_converted():
    *_, clashed, converted = play(UnitsCancel, cues=["wrong_answer", "clash", "convert"])
    assert {"≠", "$10"} <= set(clashed.drawn) and "=" not in clashed.drawn
    assert "=" in converted.drawn and not {"≠", "$10"} & set(converted.drawn)
