import copy
import pickle

import pytest

from lessonreel.base.findings import Problem
from lessonreel.language.english.values import say_value
from lessonreel.language.english.writing import WRITING
from lessonreel.values import format_value
from lessonreel.values.canonical import decode, encode
from tests.values.support import scope_of

VALUES = {
    "a": "2/3",
    "b": "1/4",
    "c": "1 1/2",
    "flour": "¾ cup",
    "parts": "[1/2, 1/3, 1/6]",
    "m": "2.0 kg",
    "conc": "0.100 M",
    "rate": "5.0%",
    "rates": "[5.0%, 0, 7.25%]",
    "readings": "[1.0, 1.50, 2] s",
    "fee": "$5.0",
    "avogadro": "6.020 × 10^23",
    "g": "9.81 m/s^2",
    "volts": "12 V",
    "ohms": "4 Ω",
    "force": "10 N",
    "d": "3 m",
}


@pytest.fixture(scope="module")
def scope():
    return scope_of(VALUES)


def written(scope, reference):
    expression, _, spec = reference.partition(":")
    return format_value(scope.evaluate(expression), spec, WRITING.notation)


@pytest.mark.parametrize(
    ("reference", "shown", "said"),
    [
        ("a + b", "11/12", "eleven twelfths"),
        ("1/4 + a", "11/12", "eleven twelfths"),
        ("a * (1/2 + 1/4)", "1/2", "one half"),
        ("2/3", "0.667", "zero point six six seven"),
        ("a * 0.3", "0.2", "zero point two"),
        ("a * c", "1", "one"),
        ("-c", "−3/2", "negative three halves"),
        ("-c:mixed", "−1 1/2", "negative one and a half"),
        ("2 + b / 2:mixed", "2 1/8", "two and an eighth"),
        ("7 / 3:mixed", "2 1/3", "two and a third"),
        ("a:mixed", "2/3", "two thirds"),
        ("fraction(6, 8)", "3/4", "three quarters"),
        ("fraction(1, 6)**4", "1/1,296", "one over one thousand two hundred ninety-six"),
        ("sqrt(a * a)", "2/3", "two thirds"),
        ("flour", "3/4 cup", "three quarters of a cup"),
        ("2 * flour", "1 1/2 cups", "one and a half cups"),
        ("a * 1 h + 5 min", "0.75 h", "zero point seven five hours"),
        ("a * $10", "$6.67", "six dollars and sixty-seven cents"),
        ("parts[parts < 0.5] * 2", "2/3 and 1/3", "two thirds and one third"),
        ("mean(parts) + min(parts)", "1/2", "one half"),
        ("m", "2.0 kg", "two point zero kilograms"),
        ("conc", "0.100 M", "zero point one zero zero molar"),
        ("rate", "5.0%", "five point zero percent"),
        ("fee", "$5.00", "five dollars"),
        ("m * 2", "4 kg", "four kilograms"),
    ],
)
def test_fractions_and_typed_zeros(scope, reference, shown, said):
    formatted = written(scope, reference)
    assert (formatted.shown, say_value(formatted)) == (shown, said)


def test_fractions_in_tex(scope):
    assert written(scope, "c:mixed").tex == r"1\frac{1}{2}"
    assert written(scope, "-flour").tex == r"-\frac{3}{4}\,\text{cup}"


def test_only_a_fraction_has_a_mixed_number(scope):
    with pytest.raises(Problem, match="for a fraction"):
        written(scope, "pi:mixed")


@pytest.mark.parametrize(
    ("reference", "shown"),
    [
        ("readings", "1.0, 1.50 and 2 s"),
        ("rates", "5.0%, 0% and 7.25%"),
        ("avogadro", "6.020 × 10²³"),
        ("1.5:3sf", "1.50"),
        ("9.996:3sf", "10.0"),
        ("249.5:3sf", "250"),
        ("-1234.5:2sf", "−1,200"),
        ("0:3sf", "0.00"),
        ("0.00104999:2sf", "0.0010"),
        ("1e-7:2sf", "1.0 × 10⁻⁷"),
        ("a:2sf", "0.67"),
        ("rate:3sf", "5.00%"),
        ("[3, 5]**40 % 7", "4 and 2"),
        ("m * g", "19.62 N"),
        ("500 grams * g", "4.905 N"),
        ("volts / ohms", "3 A"),
        ("volts * 2 mA", "0.024 W"),
        ("volts**2 / ohms", "36 W"),
        ("conc * 25.0 mL", "0.0025 mol"),
        ("0.05 mol / conc", "0.5 L"),
        ("force * d", "30 N·m"),
        ("force * d / 3 s", "10 W"),
        ("force / m", "5 m/s²"),
        ("force / d**2 * 9", "10 Pa"),
        ("force / 2 cm^2", "5 N/cm²"),
        ("m * (d / 1 s)**2 / 2", "9 J"),
        ("sqrt(9 J / 1 kg)", "3 m/s"),
        ("1 / (50 Hz)", "0.02 s"),
        ("50 Hz * d", "150 m/s"),
        ("2 kW * 3 h", "6 kWh"),
        ("6 kWh / 2 days", "3 kWh/day"),
        ('(m * g).to("kg*m/s^2")', "19.62 kg·m/s²"),
    ],
)
def test_significant_figures_and_named_units(scope, reference, shown):
    assert written(scope, reference).shown == shown


@pytest.mark.parametrize("name", VALUES)
def test_a_scene_shows_a_value_as_the_narration_does(scope, name):
    value = scope.values[name]
    assert format_value(decode(encode(value))) == format_value(value)


def test_typed_zeros_survive_copying(scope):
    rate = scope.values["rate"]
    copies = copy.deepcopy(rate), pickle.loads(pickle.dumps(rate))
    assert [format_value(each).shown for each in copies] == ["5.0%", "5.0%"]
