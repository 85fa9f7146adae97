"""The other scenes of lesson 3."""

import numpy as np
import pytest

from core import knob_values
from scenes.best_intercept import BestIntercept
from scenes.brute_force import BruteForce
from scenes.error_squares import ErrorSquares
from scenes.grid_search import GridSearch
from scenes.knobbed_function import KnobbedFunction
from scenes.loss_landscape import LossLandscape
from scenes.parts.landscape import outline
from scenes.parts.rides import BS, PACE, SHALLOW_FIT, TRIP, WS
from tests.scenes.rehearsal import SMALL, assert_clean, assert_frames, play
from tests.scenes.rides import rides_of


@pytest.mark.parametrize(
    ("scene", "name", "rests", "figures"),
    [
        (KnobbedFunction, "knobbed_function", (6, 9), ["next word"]),
        (LossLandscape, "loss_landscape", (1, 3), ["0.75 min", "3.5 min"]),
        (ErrorSquares, "error_squares", (1, 4), ["36", "15.5 min²"]),
        (BestIntercept, "best_intercept", (1, 4), ["5.25 min", "28.25", "0.6875"]),
        (GridSearch, "grid_search", (3, 7), ["6,161", "3.1", "4.8", "0.575 min", "51.3 min"]),
        (BruteForce, "brute_force", (1, 2), ["= 100", "100 knobs"]),
    ],
)
def test_frames_and_figures(scene, name, rests, figures):
    takes = play(scene, size=SMALL)
    assert_clean(takes)
    drawn = " | ".join(text for take in takes for text in take.drawn)
    assert [figure for figure in figures if figure not in drawn] == []
    assert_frames([takes[at] for at in rests], name)


@pytest.mark.parametrize(
    "kind", ["negative times", "zero times", "all tiny", "large knobs", "many rows"]
)
def test_any_sensible_values(kind):
    fit, other = rides_of(kind)
    rides = {"x": fit.x, "y": fit.y, "trip": 1.2 * fit.x.max()}
    assert_clean(play(GridSearch, rides))
    tour = ["place", ("move", {"to": other}), "shade", "wander"]
    assert_clean(play(LossLandscape, {"fit": fit, "visits": (other,)}, tour))
    assert_clean(play(BestIntercept, {"fit": fit}))
    squares = play(ErrorSquares, {"fit": other})
    assert_clean(squares)
    assert ("the largest misses" in squares[-1].drawn) == (kind == "many rows")


@pytest.mark.parametrize(
    ("ws", "bs", "winner"),
    [(WS, BS[:1], "1.875 min"), (knob_values(0, 6 * PACE, 1), BS[::10], "0.75 min")],
)
def test_other_grids(ws, bs, winner):
    takes = play(GridSearch, {"ws": ws, "bs": bs}, ["count", "fill", "crown"])
    assert_clean(takes)
    assert winner in takes[-1].drawn


def test_a_short_trip_keeps_its_labels_apart():
    takes = play(GridSearch, {"trip": TRIP / 15}, ["ask", "tell"])
    assert_clean(takes)
    assert {"1 km", "7.9 min"} <= set(takes[-1].drawn)


def test_walking_downhill_ends_in_the_valley():
    opening, end = play(LossLandscape, {"fit": SHALLOW_FIT, "shaded": True}, ["descend"])
    assert "18.75 min" in opening.drawn
    (score,) = (text for text in end.drawn if text.endswith(" min"))
    assert float(score.removesuffix(" min")) < 1


def test_a_contour_follows_its_level():
    axis = np.linspace(-2, 2, 41)
    ws, bs = outline(axis, axis, abs(axis[:, None]) + abs(axis) - 1.05)
    assert abs(ws) + abs(bs) == pytest.approx(1.05)
    assert (ws.min(), ws.max()) == pytest.approx((-1.05, 1.05))


@pytest.mark.parametrize("values", [1, 2, 11, 1000])
def test_brute_force_of_any_size(values):
    cues = [("grow", {"knobs": knobs}) for knobs in (0, 2, 3, 7, 300)]
    assert_clean(play(BruteForce, {"values": values}, cues))


def test_the_count_is_written_out_in_full():
    *_, take = play(BruteForce, {"values": 7}, [("grow", {"knobs": 40})])
    assert f"{7**40:,}" in "".join(take.drawn)
