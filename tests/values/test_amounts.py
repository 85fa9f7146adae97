import numpy as np
import pytest

from lessonreel.base.findings import Problem
from lessonreel.values import format_value, quantity, same
from tests.values.support import scope_of


@pytest.fixture(scope="module")
def scope():
    return scope_of({"x": "3 m", "t": "4 s", "g": "9.8 m/s^2", "n": "7", "a": "30", "b": "22.5"})


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("sin(30°)", "0.5"),
        ("0°", "0°"),
        ("[27%, 47%]", "27%, 47%"),
        ("[0, 47%]", "0%, 47%"),
        ("3s", "3 s"),
        ("3 g", "3 g"),
        ("-2 t", "−2 t"),
        ("9.81 m s^-2", "9.81 m/s²"),
        ("x + 2 cm", "3.02 m"),
        ("[3 km, 400 m]", "3, 0.4 km"),
        ("[0, g * t**2 / 2]", "0, 78.4 m"),
        ("[0, 0] + [1 m, 2 m]", "1, 2 m"),
        ("[[0, 0], [1 m, 2 m]][0]", "0, 0 m"),
        ("2 m/s**2 * t", "8 m/s"),
        ("12 m / t", "3 m/s"),
        ("3 * 10**8 m/s * t", "1,200,000,000 m"),
        ("4.2 J/(kg·K) * 2 kg", "8.4 J/K"),
        ("60 miles per hour * 30 min", "30 miles"),
        ("$2/km * 3 km + $0.50", "$6.50"),
        ("20 °C + 5 Δ°C", "25 °C"),
        ("5 in + 2 in", "7 in"),
        ("5 in [1, 5]", "true"),
        ("[7 % 2, 7%n, 7 % -2, 7 % (n - 3)]", "1, 0, −1, 3"),
        ("5% - 1%", "4%"),
        ('"5 km"', "5 km"),
        ("+".join(["1 m"] * 1500), "1,500 m"),
    ],
    ids=lambda text: text[:30],
)
def test_quantities_inside_expressions(scope, expression, shown):
    assert format_value(scope.evaluate(expression)).shown == shown


@pytest.mark.parametrize(
    ("expression", "readings"),
    [
        ("1 kg + 2 g", ("2 * g", "2 grams")),
        ("2 * 10 m/t", ("10 m / t", "10 m/tonnes")),
        ("1/2 km", ("1 / (2 km)", "1 / 2 * 1 km")),
        ("3 m ** 2", ("brackets", "m^2")),
        ("max(1,500 km, x)", ("1500", "space")),
        ("20 C", ("°C", "coulomb")),
        ("sin(30)", ("sin(30°)", "sin(30 rad)")),
        ("tan(5)", ("tan(5°)", "tan(5 rad)")),
        ("cos(a)", ("cos(a * 1°)", "cos(a * 1 rad)")),
        ("sin(2 * b)", ("°", "rad")),
        ("sin([0, 30, 60])", ("°", "rad")),
        ("log(100)", ("ln", "log10")),
    ],
)
def test_two_readings_are_both_given(scope, expression, readings):
    with pytest.raises(Problem, match="two ways") as refusal:
        scope.evaluate(expression)
    assert all(reading in str(refusal.value) for reading in readings)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("sin(pi / 2)", "1"),
        ("sin(a * pi / 180)", "0.5"),
        ("sin(2 * pi * 50 Hz * 5 ms)", "1"),
        ("log(8, 2) + ln(exp(2)) + log10(1000)", "8"),
        ("[asin(0.5), acos(0.5), atan(1), atan2(1 m, -100 cm)]", "[30, 60, 45, 135]°"),
        ("floor([0.3 / 0.1, -1.5])", "[3, -2]"),
        ("[floor(0.3 / 0.1), ceil(0.1 * 3 / 0.3), ceil(-1.5)]", "[3, 1, -1]"),
        ("ceil(2.1 km)", "3 km"),
        ("[gcd(12, 18), lcm([4, 6]), factorial(5)]", "[6, 12, 120]"),
        ("gcd(12 cm, 18 cm)", "6 cm"),
        ("comb(4, range(5))", "[1, 4, 6, 4, 1]"),
        ("range(0, 0.3, 0.1)", "[0, 0.1, 0.2]"),
        ("range(3, 0, -1)", "[3, 2, 1]"),
        ("range(0, 1 m, 50 cm)", "[0, 0.5] m"),
        ("median([9 kg, 1 kg, 2 kg, 4 kg])", "3 kg"),
        ("stdev([1 °C, 3 °C, 5 °C])", "2 Δ°C"),
        ("pstdev([2, 4, 4, 4, 5, 5, 7, 9])", "2"),
        ("round(normal_cdf([0, 1.96, -1]), 4)", "[0.5, 0.975, 0.1587]"),
        ("round(normal_cdf(22 °C, 20 °C, 2 °C), 4)", "0.8413"),
        ("round(normal_pdf(180 cm, 1.7 m, 10 cm), 4)", "0.0242 /cm"),
    ],
)
def test_school_functions(scope, expression, expected):
    assert same(scope.evaluate(expression), quantity(expected))


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("asin(2)", "from -1 to 1"),
        ("factorial(2.5)", "whole"),
        ("factorial(10**9)", "1,000 digits"),
        ("comb(10**9, 10**8)", "1,000 digits"),
        ("range(10**9)", "1,000,000 items"),
        ("range(3 m)", "step"),
        ("range(0 m, 3 s, 1 m)", "differ in unit"),
        ("range([1, 5])", "max"),
        ("normal_pdf(x, 0, 1)", "unit mismatch"),
    ],
)
def test_school_functions_name_a_mistake(scope, expression, cause):
    with pytest.raises(Problem, match=cause):
        scope.evaluate(expression)


def test_a_curve_is_in_radians_over_a_few_turns_and_in_doubt_up_to_360(scope):
    xs = np.linspace(0, 20, 41)
    np.testing.assert_allclose(scope.evaluate("sin(10 * u)", {"u": xs}), np.sin(10 * xs))
    assert scope.evaluate("sin(u)", {"u": 15.0}) == pytest.approx(0.6502878)
    with pytest.raises(Problem, match="two ways"):
        scope.evaluate("sin(u)", {"u": 18 * xs})


def test_a_curves_variable_counts_as_a_value(scope):
    with pytest.raises(Problem, match="s is a value and a unit"):
        scope.evaluate("t + 2 s", {"s": quantity("[1, 2] s")})
