import numpy as np
import pytest

from lessonreel.base.findings import Problem
from lessonreel.language.english.writing import WRITING
from lessonreel.values import format_value, quantity, same
from tests.values.support import sample_scope


@pytest.fixture(scope="module")
def scope():
    return sample_scope()


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("w * route", "$16.09"),
        ('route.to("km").magnitude', "8.05"),
        ("near / route", "0.621"),
        ('near + 500 * unit("m")', "5.5 km"),
        ('60 * unit("mph") * wait', "30 miles"),
        ('0.2 * unit("USD/kWh") * unit("kW") * wait', "$0.10"),
        ('w * near * 0.9 * unit("EUR/USD")', "€9"),
        ("w * near * rate", "$0.50"),
        ('5 * unit("%/year") * unit("year") * w * near', "$0.50"),
        ("1000 * (1 + rate)**2", "1,102.5"),
        ("rate / 4 + rate", "6.25%"),
        ("1 - rate", "95%"),
        ("rate * (1 - rate)", "4.75%"),
        ("1000 * (1 - rate)", "950"),
        ("1 + rate", "1.05"),
        ("1 + rate + 2%", "1.07"),
        ("2 * rate + 1%", "0.11"),
        ("[10%, 20%] + 0.5 * [20%, 0]", "0.2 and 0.2"),
        ("5 pounds * 2", "10 pounds"),
        ('unit("UK pint").to("mL")', "568 mL"),
        ("rate * 1000", "50"),
        ('(rate * 2).to("%")', "10%"),
        ('(1 / 4).to("%")', "25%"),
        ('room.to("°F")', "68 °F"),
        ('room.to("K")', "293.15 K"),
        ('room + 0.5 * unit("°C/min") * wait', "35 °C"),
        ('(room - unit("°C")).to("°F")', "34.2 °F"),
        ("sin(angle)", "0.5"),
        ('20 * unit("°C") - room', "0 °C"),
        ('rate / unit("year")', "5%/year"),
        ("cos(3 * angle)", "0"),
        ("near * angle * 6 / pi", "5 km"),
        ("sqrt(near**2)", "5 km"),
        ("log(8, 2) + exp(0)", "4"),
        ("0.1 + 0.2 - 0.3", "0"),
        ("1000000.1 - 1000000", "0.1"),
        ("0.3 // 0.1", "3"),
        ("0.5**50", "8.88 × 10⁻¹⁶"),
        ("2 × 3 − 1", "5"),
        ("round(2.5)", "3"),
        ("round(2.675, 2)", "2.68"),
        ("round([2.675, -0.125], 2)", "2.68 and −0.13"),
        ("round(w * route)", "$16"),
        ("xs * 2", "4, 10 and 16"),
        ("xs + xs", "4, 10 and 16"),
        ("([10, 20]**30)[0]", "10³⁰"),
        ("xs[xs > 2]", "5 and 8"),
        ("grid[:, 1]", "7 and 9"),
        ("sum(trips)", "2.5 km"),
        ("mean(abs(xs - 6))", "2.33"),
        ("max(near, route)", "8.05 km"),
        ("min(xs) + len(names)", "5"),
        ("t[t.x > 2].name", "Bo and Cy"),
        ('t.x[t.name == "Bo"]', "5"),
        ("t[-1].x", "8"),
        ('"not " + word if near < 0 else word.upper()', "SPAM"),
        ("+".join(["1"] * 300), "300"),
    ],
)
def test_results(scope, expression, shown):
    assert format_value(scope.evaluate(expression), "", WRITING.notation).shown == shown


@pytest.mark.parametrize(
    ("claim", "holds"),
    [
        ("0.1 + 0.2 == 0.3", True),
        ("0.1 + 0.2 > 0.3", False),
        ("0.1 * 3 <= 0.3", True),
        ("1e-20 < 2e-20", True),
        ("1e12 + 1 > 1e12", True),
        ("10**30 + 1 > 10**30", True),
        ("near < route < 2 * route", True),
        ('near == 5000 * unit("m")', True),
        ("rate == 0.05 and not 5 in [1, 2]", True),
        ("all(xs > 2)", False),
        ('word in ["spam", "ham"]', True),
    ],
)
def test_comparisons_ignore_noise_and_nothing_else(scope, claim, holds):
    assert scope.evaluate(claim) is holds


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("near + wait", "cannot add km and min"),
        ("near - wait", "cannot subtract min from km"),
        ("near > 3", "cannot compare km and a plain number"),
        ("angle + 1", "unit mismatch"),
        ('w * near + unit("EUR")', "exchange rate"),
        ('near.to("kg")', "cannot convert km to kg"),
        ("exp(near)", "unit mismatch"),
        ("2 * room", "temperature"),
        ('unit("rpm").to("Hz")', "turns or radians"),
        ("word * 3", "is text"),
        ("1 if word else 2", "not a condition"),
        ("naer", "did you mean 'near'"),
        ("sqr(4)", "did you mean 'sqrt'"),
        ("t.nme", "did you mean 'name'"),
        ("xs[3]", "no item 3"),
        ("xs + [1, 2]", "differ in length"),
        ("1 / 0", "division by zero"),
        ("xs / 0", "infinite"),
        ("1e308 * 10", "infinite"),
        ("sqrt(-1)", "negative"),
        ("5 kilometrs", "unit"),
        ("1,000 * 2", "two ways"),
        ("200 + rate", r"two ways: write 200 \* \(1 \+ rate\)"),
        ("0.8 - 10%", "two ways"),
        ("xs + rate", "two ways"),
        ("w * near + rate", "two ways"),
        ('"$5k" + "$2k"', "is text"),
        ("asin(0.5) * 180 / pi", "already has a unit"),
        ("sin(angle * pi / 180)", "already has a unit"),
        ('(250 calories).to("kJ")', "Cal or kcal"),
        ("arctan(1)", "did you mean 'atan'"),
        ("factorail(3)", "did you mean 'factorial'"),
        ("sinh(1)", "'sinh'$"),
        ("cosec(1)", "'cosec'$"),
        ("2(3)", "multiply"),
        ("1 # + 2", "#"),
    ],
)
def test_mistakes_name_their_cause(scope, expression, cause):
    with pytest.raises(Problem, match=cause):
        scope.evaluate(expression)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("100 * (1 + rate)**x", [100, 105, 110.25]),
        ("max(1, x)", [1, 1, 2]),
        ("x if 0 < x < 2 else -1", [-1, 1, -1]),
        ("5 if x == 0 or not x < 2 else 0", [5, 0, 5]),
        ("sqrt(x - 1)", [np.nan, 0, 1]),
    ],
)
def test_curves_are_elementwise_and_may_have_gaps(scope, expression, expected):
    np.testing.assert_allclose(scope.evaluate(expression, {"x": np.arange(3.0)}), expected)


def test_curves_keep_their_units(scope):
    cost = scope.evaluate("w * x if x > near else 0", {"x": quantity("[1, 5] mile")})
    assert same(cost, quantity("[0, 16.09344] USD"))


def test_same():
    assert same(0.1 + 0.2 - 0.3, 0) and same([1, 2], np.array([1.0, 2.0]))
    assert not any(same(5, other) for other in (5.000001, "5", quantity("5 km"), [5], None))
    assert not same(quantity("5 km"), quantity("5 min"))
    assert not same(1.6e-19, 0)
