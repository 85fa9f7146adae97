"""Seeded random input: the outcome is a value or a message in the author's terms."""

import os
import random
import re
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessonreel.base.findings import Problem
from lessonreel.formulas import to_typst
from lessonreel.language.english.values import say_value
from lessonreel.values import format_value, same
from lessonreel.values.canonical import decode, encode
from lessonreel.values.scalars import parse_value
from lessonreel.values.tables.rows import read_csv
from tests.values.support import sample_scope

EFFORT = int(os.environ.get("FUZZ_EFFORT", "1"))
seeded = settings(derandomize=True, deadline=None, max_examples=100 * EFFORT, database=None)
pytestmark = pytest.mark.filterwarnings("error")

SPECS = ["", "", "adj", "year", ".2f", ",d", ".0%", "+.3g", ".1e", "08.2f", ".0", "x"]
ATOMS = [
    "0",
    "1",
    "2",
    "-3",
    "0.1",
    "1e308",
    "1e-300",
    "10**400",
    "True",
    "None",
    "[]",
    "'km'",
    "pi",
]
FORMS = [
    *(f"(@ {op} @)" for op in "+ - * / // % ** < == != >= in and or".split()),  # noqa: SIM905
    *(f"{name}(@)" for name in "abs round min sum len mean sqrt exp log sin tan unit all".split()),  # noqa: SIM905
    *("-@", "(not @)", "[@, @]", "(@, @)", "(@)[@]", "(@)[@:@]", "(@)[@, @]", "(@ if @ else @)"),
    *("(@).to(@)", "(@).magnitude", "(@).x", "max(@, @)", "round(@, @)", "table(x=@, y=@)"),
]


def jumble(rng, pieces, most):
    return "".join(rng.choices(pieces.split("~"), k=rng.randint(1, most)))


def use(value, spec):
    """All that the rest of the product does with a value."""
    formatted = format_value(value, spec)
    assert format_value(decode(encode(value)), spec) == formatted
    if formatted.tex:
        to_typst(formatted.tex)


def test_expressions():
    rng, scope = random.Random(1), sample_scope()

    def expression(depth):
        if depth == 0 or rng.random() < 0.2:
            return rng.choice([*ATOMS, *scope.values])
        return re.sub("@", lambda _: expression(depth - 1), rng.choice(FORMS))

    for _ in range(3000 * EFFORT):
        text = expression(rng.randint(1, 3))
        try:
            use(scope.evaluate(text), rng.choice(SPECS))
        except Problem as problem:
            assert not re.search(r"[a-z](Error|Warning)\b", str(problem)), text


def test_scalars_and_broken_expressions():
    rng, scope = random.Random(2), sample_scope()
    pieces = "0~1~25~000~.~,~, ~ ~-~−~e~%~$~km~°C~/~^~²~*~(~)~[~]~'~\"~:~_~\n~\0~\\~٣~{~&a~xs"
    for _ in range(4000 * EFFORT):
        text = jumble(rng, pieces, 7)
        with suppress(Problem):
            value = parse_value(text)
            assert value == text.strip() if isinstance(value, str) else text.strip()
            use(value, rng.choice(SPECS))
        with suppress(Problem):
            scope.evaluate(text)


def test_tables():
    rng = random.Random(3)
    pieces = 'x~y~1~2~000~.~,~,~;~\t~\n~\n~\r\n~"~ ~-~$~%~ [km]~(~)~e9~é~Total~sep=~ °C'
    for _ in range(3000 * EFFORT):
        with suppress(Problem):
            table = read_csv(
                (rng.choice(["", "a,b\n", "a;b\n"]) + jumble(rng, pieces, 14)).encode(),
                "t.csv",
                all_rows=False,
            )
            assert len(table) > 0
            assert decode(encode(table)).names == table.names


@seeded
@given(
    st.floats(allow_nan=False, allow_infinity=False, allow_subnormal=False)
    | st.integers()
    | st.fractions()
)
def test_what_is_shown_is_the_number(number):
    result = format_value(number)
    text = result.shown.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--", ","))
    if result.compound and "/" not in text:
        text = text.replace(" × 10", "e") if "×" in text else text.replace("10", "1e", 1)
    slack = Fraction(5, 1000) if result.approximate else Fraction(1, 10**11)
    residue = result.approximate and abs(number) < 1e-12
    assert residue or abs(Fraction(text) - Fraction(number)) <= slack * abs(Fraction(number))
    assert re.fullmatch("[a-z -]+", say_value(result))


@seeded
@given(st.lists(st.integers(-(10**5), 10**5), min_size=3, max_size=3))
def test_decimal_arithmetic_shows_no_noise(hundredths):
    a, b, c = (Fraction(n, 100) for n in hundredths)
    result = sample_scope().evaluate(f"{float(a)} * {float(b)} + {float(c)}")
    formatted = format_value(result)
    assert Fraction(formatted.shown.replace(",", "").replace("−", "-")) == a * b + c
    assert not formatted.approximate and same(result, float(a * b + c))


@seeded
@given(
    st.recursive(
        st.none() | st.integers() | st.floats(allow_nan=False) | st.text() | st.binary(),
        lambda inner: st.lists(inner) | st.tuples(inner) | st.dictionaries(st.text(), inner),
        max_leaves=8,
    )
)
def test_canonical_round_trips(value):
    assert decode(encode(value)) == value
