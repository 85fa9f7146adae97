"""One step of gradient descent, for the model w·x with squared error."""

from dataclasses import dataclass

from core.amounts import Amount, difference


@dataclass(frozen=True)
class Step:
    """Every number of one update. `scaled_gradient` is rate · gradient, which is taken from w."""

    x: Amount
    y: Amount
    w: Amount
    rate: Amount
    prediction: Amount
    error: Amount
    loss: Amount
    gradient: Amount
    scaled_gradient: Amount
    new_w: Amount
    new_prediction: Amount
    new_error: Amount
    new_loss: Amount


def squared_loss(x: Amount, y: Amount, w: Amount) -> Amount:
    """Give the height of the loss curve at w, which may be a column of weights."""
    return difference(w * x, y) ** 2


def gradient_step(x: Amount, y: Amount, w: Amount, rate: Amount) -> Step:
    """Move w against the slope of the loss.

    >>> gradient_step(x=2, y=6, w=1, rate=0.1).new_w
    2.6
    """
    error = difference(w * x, y)
    gradient = 2 * error * x
    new_w = difference(w, rate * gradient)
    return Step(
        x,
        y,
        w,
        rate,
        prediction=w * x,
        error=error,
        loss=squared_loss(x, y, w),
        gradient=gradient,
        scaled_gradient=rate * gradient,
        new_w=new_w,
        new_prediction=new_w * x,
        new_error=difference(new_w * x, y),
        new_loss=squared_loss(x, y, new_w),
    )


def gradient_steps(x: Amount, y: Amount, w: Amount, rate: Amount, count: int) -> tuple[Step, ...]:
    """Make `count` updates, each starting where the last one ended."""
    if not 1 <= count == int(count) <= 1000:
        raise ValueError("the count of steps must be a whole number from 1 to 1,000")
    steps = [gradient_step(x, y, w, rate)]
    while len(steps) < count:
        steps.append(gradient_step(x, y, steps[-1].new_w, rate))
    return tuple(steps)


@dataclass(frozen=True)
class Nudge:
    """The slope measured without calculus: what moving w `by` a little does to the loss."""

    by: Amount
    change: Amount
    slope: Amount


def nudge(x: Amount, y: Amount, w: Amount, by: Amount) -> Nudge:
    if by == 0:
        raise ValueError("a nudge of zero measures no slope")
    change = difference(squared_loss(x, y, w + by), squared_loss(x, y, w))
    return Nudge(by, change, slope=change / by)


def perfect_weight(x: Amount, y: Amount) -> Amount:
    """Find the w at the bottom of the loss curve, where w·x is exactly y."""
    if x == 0:
        raise ValueError("with x at zero, no weight changes the prediction")
    return y / x
