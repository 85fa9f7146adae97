import numpy as np
import pytest

from core import fit_line
from scenes.parts.rides import CLOSE_FIT, STEEP_FIT
from scenes.straight_line_fit import StraightLineFit
from tests.scenes.rehearsal import SMALL, assert_clean, assert_frames, play
from tests.scenes.rides import KINDS, rides_of

SCORING = ["predict", "miss", "add_up", "score"]


def test_frames():
    cues = [*SCORING, ("turn", {"to": STEEP_FIT}), "score", "turn", "add_up", "magnify"]
    takes = play(StraightLineFit, cues=cues, size=SMALL)
    assert_clean(takes)
    assert_frames([takes[at] for at in (0, 4, 6, 9)], "straight_line_fit")


def test_each_number_waits_for_its_cue():
    opening, predicted, missed, added, scored = play(StraightLineFit, cues=SCORING)
    assert "30" not in predicted.drawn
    assert {"9", "16", "20", "30"} <= set(missed.drawn) - set(opening.drawn)
    assert "18.75 min" in set(scored.drawn) - set(added.drawn)


def test_a_turn_leaves_no_old_number():
    *_, before, after = play(StraightLineFit, cues=[*SCORING, ("turn", {"to": CLOSE_FIT})])
    assert "9 + 16" in " ".join(before.drawn)
    assert {"20", "29", "41", "0.75 min"} <= set(after.drawn)
    assert not any(old in text for text in after.drawn for old in ("16", "30", "18.75"))


def test_a_wiggle_ends_where_it_began():
    *_, before, wiggled = play(StraightLineFit, {"fit": CLOSE_FIT}, ["predict", "score", "wiggle"])
    assert set(wiggled.drawn) == set(before.drawn)


def test_only_a_small_miss_is_magnified():
    assert "1 min" in play(StraightLineFit, {"fit": CLOSE_FIT}, ["magnify"])[-1].drawn
    assert "6 min" not in play(StraightLineFit, {"fit": STEEP_FIT}, ["magnify"])[-1].drawn


def test_plain_numbers():
    fit = fit_line(np.array([1, 2]), np.array([3, 4]), 2, 1)
    takes = play(StraightLineFit, {"fit": fit}, [*SCORING, "magnify"])
    assert_clean(takes)
    assert "0.5" in takes[-1].drawn


def test_a_rounded_score_says_so():
    fit = fit_line(np.array([1, 2, 3]), np.array([1, 2, 4]), 1, 0)
    _, scored = play(StraightLineFit, {"fit": fit}, ["score"])
    assert {"≈", "0.333"} <= set(scored.drawn)


@pytest.mark.parametrize(("seed", "kind"), list(enumerate(KINDS)))
def test_any_sensible_values(kind, seed):
    fit, other = rides_of(kind, seed)
    cues = [*SCORING, "magnify", ("turn", {"to": other}), "add_up", "miss"]
    assert_clean(play(StraightLineFit, {"fit": fit}, cues))
