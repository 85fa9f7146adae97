import pytest

from core import screen
from core.cancelling import Factor, cancel_units
from tests.core.units import USD, assert_amount, km, mile, registry

METER, SECOND, LITER = (1 * registry.Unit(name) for name in ("m", "s", "liter"))


def test_miles_cancel_only_once_converted():
    working = cancel_units(2 * USD / km, 5 * mile)
    assert working.clashing == {"mile", "kilometer"}
    assert working.given.factors == (Factor("mile", 1, cancels=False),)
    assert working.converted.factors == (Factor("kilometer", 1, cancels=True),)
    assert_amount(working.misread, 10, USD)
    assert_amount(working.product, 16.09344, USD)


def test_a_power_that_partly_cancels_is_split():
    factors = cancel_units(10 * METER / SECOND**2, 3 * SECOND).rate.factors
    assert factors[1:] == (Factor("second", -1, False), Factor("second", -1, True))


def test_an_amount_is_converted_as_a_whole():
    assert_amount(cancel_units(2 * USD / LITER, 3 * METER**3).product, 6000, USD)


def test_screening_counts_the_right_verdicts():
    result = screen([[4, 2, 1], [0, 1, 0]], [1, 1, 0], [1.5, -2], threshold=2)
    assert (result.correct, result.right) == ((True, False, True), 2)
    assert list(result.margins) == [4, -1, -0.5]
    with pytest.raises(ValueError, match="a label is 1 for spam"):
        screen([[4]], [2], [1.5], threshold=2)
