"""Training the line w·x + b by gradient descent, with every row in each batch."""

from dataclasses import dataclass

import numpy as np

from core.amounts import Amount, Column, count_in, magnitude, mean, unit

MOST_EPOCHS = 1_000_000


@dataclass(frozen=True)
class Rows:
    x: Column
    y: Column


@dataclass(frozen=True)
class Line:
    w: float
    b: float


@dataclass(frozen=True)
class Update:
    """The loss and gradients of the old line, and the `w` and `b` that they lead to."""

    loss: float
    gradient_w: float
    gradient_b: float
    w: float
    b: float


def training_step(rows: Rows, line: Line, rate: float) -> Update:
    prediction = line.w * rows.x + line.b
    error = prediction - rows.y
    loss = mean(error**2)
    gradient_w = 2 * mean(rows.x * error)
    gradient_b = 2 * mean(error)
    w = line.w - rate * gradient_w
    b = line.b - rate * gradient_b
    return Update(loss, gradient_w, gradient_b, w, b)


@dataclass(frozen=True)
class Run:
    """The history and the result of training.

    `ws[n]`, `bs[n]` and `losses[n]` are the values after n epochs, and `w`, `b` and `loss` are
    those after the last. These keep the rows' units. The rate has no unit, so the `first` update is
    in plain numbers.
    """

    x: Column
    y: Column
    rate: float
    epochs: int
    first: Update
    ws: Column
    bs: Column
    losses: Column
    w: Amount
    b: Amount
    loss: Amount


def train(x: Column, y: Column, w: Amount, b: Amount, rate: float, epochs: int) -> Run:
    """Repeat the training step from the line (w, b). Plain w and b are in the rows' units."""
    if not 1 <= epochs == int(epochs) <= MOST_EPOCHS:
        raise ValueError(f"epochs must be a whole number from 1 to {MOST_EPOCHS:,}")
    w_unit, b_unit = unit(y) / unit(x), unit(y)
    rows = Rows(np.asarray(magnitude(x), float), np.asarray(magnitude(y), float))
    start = line = Line(count_in(w, w_unit), count_in(b, b_unit))
    history = []
    with np.errstate(over="ignore", invalid="ignore"):
        for epoch in range(int(epochs) + 1):
            update = training_step(rows, line, rate)
            if not update.loss < np.inf:
                raise ValueError(f"the loss overflows at epoch {epoch:,}; lower the rate")
            history.append((line.w, line.b, update.loss))
            line = Line(update.w, update.b)
    ws, bs, losses = np.transpose(history)
    ws, bs, losses = ws * w_unit, bs * b_unit, losses * b_unit**2
    first = training_step(rows, start, rate)
    return Run(x, y, rate, int(epochs), first, ws, bs, losses, ws[-1], bs[-1], losses[-1])


def stable_rate(x: Column) -> float:
    """Give the rate under which training converges: 2 over the loss's steepest curvature."""
    x = np.asarray(magnitude(x), float)
    curvature = 2 * np.array([[mean(x**2), mean(x)], [mean(x), 1]])
    return float(2 / np.linalg.eigvalsh(curvature).max())
