from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from lessonreel.base.findings import Problem
from lessonreel.formulas import to_text, to_typst
from lessonreel.language.english.values import say_value
from lessonreel.language.english.writing import WRITING
from lessonreel.values import Table, format_unit, format_value
from lessonreel.values import quantity as q
from lessonreel.values.format.formatter import format_typed
from lessonreel.values.units.names import UNITS
from lessonreel.values.units.quantities import with_unit


def written(value, spec=""):
    return format_value(value, spec, WRITING.notation)


EXACT = [
    (0.6399999999999997, "0.64", "zero point six four"),
    (1000.1 - 1000, "0.1", "zero point one"),
    (-0.0, "0", "zero"),
    (-4, "−4", "negative four"),
    (np.float64(2.6), "2.6", "two point six"),
    (0.6875, "0.6875", "zero point six eight seven five"),
    (0.00025, "0.00025", "zero point zero zero zero two five"),
    (105.0, "105", "one hundred five"),
    (6161, "6,161", "six thousand one hundred sixty-one"),
    (601601, "601,601", "six hundred one thousand six hundred one"),
    (10**9, "1,000,000,000", "one billion"),
    (10**10, "10¹⁰", "ten to the power of ten"),
    (1e20, "10²⁰", "ten to the power of twenty"),
    (10**100, "10¹⁰⁰", "ten to the power of one hundred"),
    (6.022e23, "6.022 × 10²³", "six point zero two two times ten to the power of twenty-three"),
    (4.5e-10, "4.5 × 10⁻¹⁰", "four point five times ten to the power of negative ten"),
    (Decimal("1.50"), "1.5", "one point five"),
    (Fraction(1, 2), "1/2", "one half"),
    (Fraction(-3, 4), "−3/4", "negative three quarters"),
    (Fraction(222, 73), "222/73", "two hundred twenty-two over seventy-three"),
    (np.True_, "true", "true"),
    ("not spam", "not spam", "not spam"),
    (np.array([5, 6, 4, 6]), "5, 6, 4 and 6", "five, six, four and six"),
    (("Ann", "Bo"), "Ann and Bo", "Ann and Bo"),
    ([200, 5], "200 and 5", "two hundred, and five"),
]
QUANTITIES = [
    ("13 USD", "$13", "thirteen dollars"),
    ("1 USD", "$1", "one dollar"),
    ("12.5 USD", "$12.50", "twelve dollars and fifty cents"),
    ("-0.01 GBP", "−£0.01", "negative one penny"),
    ("1200 JPY", "¥1,200", "one thousand two hundred yen"),
    ("2.5 CHF", "2.50 CHF", "two Swiss francs and fifty centimes"),
    ("2 USD/km", "$2/km", "two dollars per kilometer"),
    ("0.125 EUR/kWh", "€0.125/kWh", "zero point one two five euros per kilowatt hour"),
    ("7%", "7%", "seven percent"),
    ("5 %/year", "5%/year", "five percent per year"),
    ("1 km", "1 km", "one kilometer"),
    ("5 mile", "5 miles", "five miles"),
    ("2 ft", "2 ft", "two feet"),
    ("51.3 min", "51.3 min", "fifty-one point three minutes"),
    ("3 min/km", "3 min/km", "three minutes per kilometer"),
    ("16 min^2", "16 min²", "sixteen minutes squared"),
    ("4 m^2", "4 m²", "four square meters"),
    ("9.81 m/s^2", "9.81 m/s²", "nine point eight one meters per second squared"),
    ("4 J/(g*°C)", "4 J/(g·°C)", "four joules per gram per degree Celsius"),
    ("2 N*m", "2 N·m", "two newton meters"),
    ("5 mg/kg", "5 mg/kg", "five milligrams per kilogram"),
    ("60 mph", "60 mph", "sixty miles per hour"),
    ("-1 °C", "−1 °C", "negative one degree Celsius"),
    ("30 deg", "30°", "thirty degrees"),
    ("[2, 5] km", "2 and 5 km", "two and five kilometers"),
    ("[$13, $19]", "$13 and $19", "thirteen dollars and nineteen dollars"),
]


@pytest.mark.parametrize(("value", "shown", "spoken"), EXACT)
def test_a_value_is_written_and_said_as_a_teacher_would(value, shown, spoken):
    result = written(value)
    assert (result.shown, say_value(result), result.approximate) == (shown, spoken, False)
    assert to_typst(result.tex)


@pytest.mark.parametrize(("text", "shown", "spoken"), QUANTITIES)
def test_a_quantity_is_written_and_said_as_a_teacher_would(text, shown, spoken):
    result = written(q(text))
    assert (result.shown, say_value(result), result.approximate) == (shown, spoken, False)
    assert result.compound
    assert "".join(to_text(result.tex).replace("⋅", "·").split()) == shown.replace(
        " and", ","
    ).replace(" ", "")


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (73.60875, "73.6"),
        (1.37451, "1.37"),
        (0.00622607, "0.00623"),
        (9.574e-11, "9.57 × 10⁻¹¹"),
        (9.9999e-7, "10⁻⁶"),
        (1193.381234, "1,193"),
        (10**12 / 3, "3.33 × 10¹¹"),
        (4.999976, "5"),
        (2**64, "1.84 × 10¹⁹"),
        (3.1 * 2 + 4.9 - 11.1, "0"),
        ("16.09344 USD", "$16.09"),
        ("1157.625 USD", "$1,157.63"),
        ("0.00123456 USD", "$0.00123"),
        ("8.04672 km", "8.05 km"),
    ],
)
def test_a_rounded_number_says_so(value, shown):
    result = written(q(value) if isinstance(value, str) else value)
    assert (result.shown, result.approximate) == (shown, True)


@pytest.mark.parametrize(
    ("value", "spec", "shown"),
    [
        (1193.381234, ",.2f", "1,193.38"),
        (2.000008123, ".6f", "2.000008"),
        (0.575, ".2f", "0.58"),
        (-0.001, ".2f", "0.00"),
        (1 / 3, ".14f", "0.33333333333333"),
        (9.57412e-11, ".3e", "9.574 × 10⁻¹¹"),
        (0.006226071, ".6g", "0.00622607"),
        (0.256, ".1%", "25.6%"),
        (3, "+d", "+3"),
        (7, "03d", "007"),
        (2**64, ",", "18,446,744,073,709,551,616"),
        ("19.00003 min", ".2f", "19.00 min"),
        ("4.828032 min/mile", ".2f", "4.83 min/mile"),
        ("5%", ".1f", "5.0%"),
        ("5%", ".1%", "5.0%"),
    ],
)
def test_a_python_format_adds_nothing(value, spec, shown):
    result = written(q(value) if isinstance(value, str) else value, spec)
    assert (result.shown, result.approximate) == (shown, False)


@pytest.mark.parametrize(
    ("text", "spec", "shown", "spoken"),
    [
        ("15 km", "adj", "15 km", "fifteen-kilometer"),
        ("5 miles", "adj", "5-mile", "five-mile"),
        ("3 USD", "adj", "$3", "three-dollar"),
        ("0.5 USD", "adj", "$0.50", "fifty-cent"),
        ("1959", "year", "1959", "nineteen fifty-nine"),
    ],
)
def test_named_formats(text, spec, shown, spoken):
    result = written(q(text), spec)
    assert (result.shown, say_value(result)) == (shown, spoken)


def test_like_units_cancel_in_what_core_returns():
    assert written(q("2 USD/km") * q("5 mile")).shown == "$16.09"


def test_only_a_number_that_shows_its_minus_is_negative():
    assert written(-4).negative
    assert not written(-0.001, ".1f").negative


def test_a_unit_alone():
    unit = format_unit(q("3 min/km"))
    assert (unit.shown, say_value(unit)) == ("min/km", "minutes per kilometer")
    assert [format_unit(q(text)).shown for text in ("2 USD", "[5%]", "7")] == ["$", "%", ""]


def test_typed_amounts_keep_their_digits():
    assert (
        say_value(format_typed("1,200.50 km"))
        == "one thousand two hundred point five zero kilometers"
    )


def test_every_unit_can_be_drawn_and_is_said_in_words():
    for name in UNITS:
        result = written(with_unit(2, {name: 1}))
        assert say_value(result).replace(" ", "").isalpha() and say_value(result).isascii()
        assert to_typst(result.tex)


def test_text_stays_text_in_a_formula():
    assert to_text(written("5% {off} #1 & $x_y$").tex).split() == [
        *("5%", "{off}", "#1", "&", "$x_y$")
    ]


@pytest.mark.parametrize(
    ("value", "spec", "cause"),
    [
        (float("nan"), "", "NaN"),
        ([1, float("inf")], "", "infinite"),
        pytest.param(10**1000, "", "1,000 digits", id="huge"),
        (None, "", "None"),
        ([], "", "empty"),
        (np.zeros(1001), "", "limit"),
        ({"low": 1, "high": 2}, "", "low, high"),
        (Table({"x": np.zeros(2)}), "", "alone in its paragraph"),
        (1.5, "d", "whole numbers"),
        (1.5, ".999999999f", "unknown format"),
        ("word", ".2f", "is text"),
    ],
)
def test_what_cannot_be_shown_is_refused(value, spec, cause):
    with pytest.raises(Problem, match=cause):
        written(value, spec)
