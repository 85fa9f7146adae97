import math

import numpy as np
import pytest

from lessonreel.values import same
from tests.values.support import scope_of


def result(function, argument="xs"):
    values = {"xs": "[100, 200]", "ns": "=range(1, 26)", "t": "=table(x=xs)"}
    scope = scope_of({**values, "y": f"=f({argument})"}, functions={"f": function})
    assert not scope.findings
    return scope.values["y"]


@pytest.mark.parametrize(
    ("function", "argument", "expected"),
    [
        (lambda xs: xs**10, "xs", [100**10, 200**10]),
        (lambda xs: np.asarray(xs) ** 10 % 7, "xs", [100**10 % 7, 200**10 % 7]),
        (lambda xs: np.sqrt(xs**10), "xs", [100**5, 200**5]),
        (lambda xs: [x**10 for x in xs], "xs", [100**10, 200**10]),
        (lambda xs: {"power": xs**10}["power"].magnitude, "xs * 1 m", [100**10, 200**10]),
        (lambda t: t.x**10, "t", [100**10, 200**10]),
        (lambda ns: ns.prod(), "ns", math.factorial(25)),
        (lambda ns: ns[ns[:2]], "ns", [2, 3]),
    ],
)
def test_whole_numbers_do_not_wrap_around_in_core(function, argument, expected):
    assert same(result(function, argument), expected)


def test_the_parts_of_a_result_are_checked_too():
    assert same(result(lambda xs: {"power": xs**10})["power"], [1e20, 1.024e23])


def test_core_still_gets_whole_numbers():
    assert result(lambda xs: f"{xs[0]}") == "100"


def test_a_random_result_is_that_of_the_first_call():
    draws = iter(range(9))
    assert result(lambda xs: next(draws)) == 0
