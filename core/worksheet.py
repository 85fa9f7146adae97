"""A run's first update with all of its working, as one would do it on paper."""

from dataclasses import dataclass

from core.amounts import Column, magnitude, mean
from core.fit import Fit, fit_line
from core.training import Run, Update


@dataclass(frozen=True)
class Batch:
    """The working of one update on all the rows, in plain numbers.

    `fit` scores the starting line, and `x_errors` holds x · error for each row.
    """

    fit: Fit
    x_errors: Column
    mean_x_error: float
    rate: float
    update: Update


def first_batch(run: Run) -> Batch:
    fit = fit_line(*map(magnitude, (run.x, run.y, run.ws[0], run.bs[0])))
    x_errors = fit.x * fit.errors
    return Batch(fit, x_errors, mean(x_errors), run.rate, run.first)
