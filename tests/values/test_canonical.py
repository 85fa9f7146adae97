import os
from fractions import Fraction

import numpy as np
import pytest

from lessonreel.base.findings import Finding, Problem
from lessonreel.values import Table, format_value, quantity, same
from lessonreel.values.canonical import decode, encode


def test_course_types_come_back_as_themselves(core):
    value = [core.Step(2.6, core.Pair(1, Fraction(1, 3))), core.Verdict.SPAM, core.ratio]
    value += [Finding("a.md", 1, "m"), {"k": (b"\0", None, True)}, 10**999, {3, 1}]
    back = decode(encode(value))
    assert back == value and list(map(type, back)) == list(map(type, value))
    assert type(back[0].span) is core.Pair


@pytest.mark.parametrize("text", ["2 USD/km", "20 °C", "2 °C/min", "5%", "[5%, 6%]", "[1, 2] km"])
def test_quantities_come_back_usable(text):
    back = decode(encode(quantity(text)))
    assert same(back, quantity(text)) and format_value(back) == format_value(quantity(text))


def test_a_table_comes_back():
    back = decode(encode(Table({"who": ("a", "b"), "x": quantity("[1, 2] km")})))
    assert back.names == ("who", "x") and back.who == ("a", "b")
    assert same(back.x, quantity("[1000, 2000] m"))


def test_bytes_ignore_sharing_and_layout():
    row, grid = [1, 2], np.arange(6.0).reshape(2, 3)
    assert encode([row, row]) == encode([[1, 2], [1, 2]])
    assert encode(np.asfortranarray(grid)) == encode(grid) == encode(grid.astype(">f8"))
    assert encode((np.float64(-0.0), np.int64(3))) == encode((0.0, 3))
    assert encode({8, 0}) == encode({0, 8})


def test_whatever_could_be_drawn_differently_has_other_bytes():
    values = [1, 1.0, True, "1", b"1", [1], (1,), np.array([1]), np.array([[1]]), np.array([1.0])]
    values += [*map(quantity, ("100%", "1 km", "1 m")), {"a": 1, "b": 2}, {"b": 2, "a": 1}]
    assert len(set(map(encode, values))) == len(values)


def test_what_cannot_travel_is_refused():
    loop = []
    loop.append(loop)
    for value in (lambda: 1, os.path.join, object(), loop):
        with pytest.raises(Problem, match="cannot be given to a scene"):
            encode(value)


@pytest.mark.parametrize(
    "data",
    [b"", b"{}", b'["name","os:getcwd"]', b'["name","lessonreel.base.findings:get_close_matches"]'],
)
def test_damaged_or_foreign_bytes_are_refused(data):
    with pytest.raises(Problem):
        decode(data)
