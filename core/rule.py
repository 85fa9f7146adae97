"""A model as a rule from input to output: prediction = w·x + b."""

from dataclasses import dataclass

from core.amounts import Amount, difference, magnitude, unit


def predict(x: Amount, w: Amount, b: Amount = 0) -> Amount:
    """Work out w·x + b, for one input or a column of them.

    >>> predict(5, w=2, b=3)
    13
    """
    return difference(w * x, -b)


@dataclass(frozen=True)
class Estimate:
    """One use of the rule, with its working."""

    x: Amount
    w: Amount
    b: Amount
    product: Amount
    prediction: Amount


def estimate(x: Amount, w: Amount, b: Amount = 0) -> Estimate:
    return Estimate(x, w, b, product=w * x, prediction=predict(x, w, b))


@dataclass(frozen=True)
class Rise:
    """What going a little further adds to the prediction."""

    start: Estimate
    end: Estimate
    run: Amount
    added: Amount


def rise(x: Amount, run: Amount, w: Amount, b: Amount = 0) -> Rise:
    start, end = estimate(x, w, b), estimate(x + run, w, b)
    return Rise(start, end, run, added=difference(end.prediction, start.prediction))


@dataclass(frozen=True)
class MixUp:
    """A number entered without its unit, into a rule that expects another."""

    actual: Amount
    entered: Amount
    converted: Amount
    wrong: Amount
    right: Amount


def unit_mix_up(actual: Amount, expected: Amount, w: Amount) -> MixUp:
    """Show what happens when 5 miles is typed as 5, and the rule expects another unit.

    The rule expects distances in the unit of `expected`.
    """
    entered = magnitude(actual) * unit(expected)
    converted = actual.to(expected.units)
    return MixUp(actual, entered, converted, predict(entered, w), predict(converted, w))
