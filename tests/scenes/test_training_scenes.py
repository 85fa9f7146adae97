"""The scenes of lesson 5."""

import numpy as np
import pytest

from core import baseline, first_batch, train
from scenes.batch_update import BatchUpdate
from scenes.delivery_log import DeliveryLog
from scenes.parts.deliveries import KM, MINUTE
from scenes.squared_errors import SquaredErrors
from scenes.training_run import TrainingRun
from tests.scenes.rehearsal import SMALL, assert_clean, assert_frames, play


@pytest.mark.parametrize(
    ("scene", "name", "chosen"),
    [
        (DeliveryLog, "delivery_log", [2, -1]),
        (BatchUpdate, "batch_update", [-1]),
        (TrainingRun, "training_run", [0, -1]),
        (SquaredErrors, "squared_errors", [1, 7]),
    ],
)
def test_frames(scene, name, chosen):
    takes = play(scene, size=SMALL)
    assert_clean(takes)
    assert_frames([takes[index] for index in chosen], name)


def test_the_readouts_rest_on_the_epoch_that_was_asked_for():
    cues = [("advance", {"to": 1, "digits": 7}), ("advance", {"to": 100, "digits": 6})]
    start, first, later = (set(take.drawn) for take in play(TrainingRun, cues=cues))
    assert "105 min²" in start
    assert {"1", "0.55 min/km", "0.20 min", "73.60875 min²"} <= first
    assert {"100", "1.37451 min²"} <= later and "73.60875 min²" not in later


def test_the_test_rows_leave_the_picture_once_they_are_locked_away():
    *_, shown, locked = (set(take.drawn) for take in play(DeliveryLog))
    assert {"13 min", "17 min"} <= shown
    assert "13 min" in locked and "17 min" not in locked


def test_an_epoch_past_the_run_is_refused():
    with pytest.raises(ValueError, match="epoch 401"):
        play(TrainingRun, cues=[("advance", {"to": 401})])


@pytest.mark.parametrize(("rows", "scale"), [(2, 1), (30, 1), (4, 10), (5, 0.01)])
def test_other_rows_are_laid_out_cleanly(rows, scale):
    random = np.random.default_rng(rows)
    distances = random.uniform(0.5, 6, rows).round(1)
    times = (5 + 2 * distances + random.normal(0, 1, rows)).round(1) * scale
    x, y = distances * KM, times * MINUTE
    run, flat = train(x, y, 1, -1, 0.01, 200), baseline(x, y)
    assert_clean(play(BatchUpdate, {"batch": first_batch(run)}))
    assert_clean(play(DeliveryLog, {"x": x, "y": y, "test_x": x, "test_y": y}))
    assert_clean(play(TrainingRun, {"run": run}, ["advance", "read", ("read", {"knob": "b"})]))
    assert_clean(play(SquaredErrors, {"fit": flat}))


@pytest.mark.parametrize("rows", [7, 12, 300])
def test_every_error_has_a_bar_and_the_chain_of_them_ends_at_zero(rows):
    class Chained(SquaredErrors):
        def cancel(self):
            super().cancel()
            assert len(self.boxes) == rows
            assert self.boxes[-1].bottom == pytest.approx(self.level)

    x = np.arange(1, rows + 1)
    assert_clean(play(Chained, {"fit": baseline(x * KM, x**2 * MINUTE)}))
