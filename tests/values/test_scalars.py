import numpy as np
import pytest

from lessonreel.base.findings import Problem
from lessonreel.values import quantity
from lessonreel.values.scalars import parse_value
from lessonreel.values.units.names import UNITS
from lessonreel.values.units.quantities import powers_of, registry


@pytest.mark.parametrize(
    ("text", "number"),
    [("2", 2), ("−2", -2), ("-0.1", -0.1), ("1e-3", 0.001), (".5", 0.5), ("1,000,000", 10**6)],
)
def test_numbers(text, number):
    assert parse_value(text) == number and type(parse_value(text)) is type(number)


def test_a_percentage_is_a_plain_number():
    assert 200 * parse_value("5%") == 10
    assert list(200 * parse_value("[5%, 50 %]")) == [10, 100]


@pytest.mark.parametrize(
    ("text", "number", "powers"),
    [
        ("5km", 5, {"kilometer": 1}),
        ("−2\u00a0KM", -2, {"kilometer": 1}),
        ("$2/km", 2, {"USD": 1, "kilometer": -1}),
        ("-€1,200.50", -1200.5, {"EUR": 1}),
        ("9.81 m s⁻²", 9.81, {"meter": 1, "second": -2}),
        ("60 miles per hour", 60, {"mile": 1, "hour": -1}),
        ("3 µm", 3, {"micrometer": 1}),
        ("20 degrees Celsius", 20, {"degree_Celsius": 1}),
        *((f"20{unit}", 20, {"degree_Celsius": 1}) for unit in (" degrees C", "° C", " deg. C")),
        ("68 degrees fahrenheit", 68, {"degree_Fahrenheit": 1}),
        ("300 °K", 300, {"kelvin": 1}),
        ("5 N m", 5, {"newton": 1, "meter": 1}),
        ("8.3 J mol^-1 K^-1", 8.3, {"joule": 1, "mole": -1, "kelvin": -1}),
        ("2 °C/min", 2, {"delta_degree_Celsius": 1, "minute": -1}),
    ],
)
def test_quantities(text, number, powers):
    value = parse_value(text)
    assert (value.magnitude, powers_of(value)) == (number, powers)


@pytest.mark.parametrize(
    "text",
    [
        "no",
        "nan",
        "3rd",
        "5 pm",
        "10:30",
        "2024-01-05",
        "1.2.3",
        "3 cats",
        "$5 M",
        "[a] b c",
        "5 Mg",
        *("51° N", "3 km W", "2 mol H2", "12 g C", "25 meV", "1 mPa"),
    ],
)
def test_anything_else_is_text(text):
    assert parse_value(text) == text


@pytest.mark.parametrize(
    "text",
    [
        *(
            "1,5 km",
            "1,000",
            "1.000,5",
            "1 000",
            "007",
            "9.8 ms^-2",
            "3 ms⁻¹",
            "01/02",
            "1 3/2",
            "5m",
            "1990s",
            "20 C",
            "1.000.000",
        ),
        *("[1,000, 2,500]", "[1,5, 2,5]", "[1,500]", "[1,000,2]", "[1,5; 2,5]"),
    ],
)
def test_what_could_be_read_two_ways_is_refused(text):
    with pytest.raises(Problem, match="could be"):
        parse_value(text)


def test_lists():
    assert np.array_equal(parse_value("[1,2,3]"), [1, 2, 3])
    assert np.array_equal(parse_value("[[1, 7], [2, 9]]"), [[1, 7], [2, 9]])
    assert list(parse_value("[2 km, 500 m]").magnitude) == [2, 0.5]
    assert parse_value('[Ann, "Lee, Bo", "5"]') == ("Ann", "Lee, Bo", "5")


def test_a_food_calorie_is_a_thousand_of_the_others():
    assert (
        quantity("250 Cal").m_as("kJ") == quantity("250 Calories").m_as("kJ") == pytest.approx(1046)
    )
    assert quantity("250 cal").m_as("kJ") == pytest.approx(1.046)


def test_a_misspelt_unit_gets_the_nearest():
    with pytest.raises(Problem, match="did you mean 'minutes'"):
        quantity("5 minuts")


def test_every_unit_has_the_size_that_pint_gives_it():
    import pint

    assert quantity("640 acre").m_as("mile**2") == pytest.approx(1)  # Pint has the survey acre
    oracle = pint.UnitRegistry()
    ours_only = {
        "acre",
        "food_calorie",
        "either_calorie",
        "either_pound",
        "person",
        "item",
        "pixel",
        "ppb",
        *(name for name in UNITS if name.endswith("spoon") and "_" in name),
        "metric_cup",
        *(name for name, u in UNITS.items() if u.is_money),
    }
    for name in UNITS.keys() - ours_only:
        ours = registry().Quantity(3, name).to_root_units()
        root = oracle.Unit(oracle.UnitsContainer(powers_of(ours)))
        expected = oracle.Quantity(3, name).m_as(root)
        assert ours.magnitude == pytest.approx(expected, rel=1e-8, abs=0), name
