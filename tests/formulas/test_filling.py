from dataclasses import replace
from fractions import Fraction

import pytest

from lessonreel.base.findings import Problem
from lessonreel.formulas import FilledValue, check_drawable, fill, to_text, to_typst
from lessonreel.values import format_value
from tests.formulas.helpers import filled, words_of

SHOWN = [
    ("@^2", [-4], "(−4)²"),
    ("@^2", [4], "4²"),
    ("2 - @", [-4], "2 − (−4)"),
    (r"2 \times @", [-4], "2 × (−4)"),
    ("-@", [-4], "−(−4)"),
    ("x @", [-4], "x(−4)"),
    ("@ - 2 = @", [-4, -6], "−4 − 2 = −6"),
    ("(@)^2", [-4], "(−4)²"),
    ("f(@, @)", [-1, -2], "f(−1, −2)"),
    (r"\frac{@}{@}", [-1, 2], "(−1)/2"),
    (r"@\frac{1}{2}", [2], "(2)(1/2)"),
    ("10^@", [-3], "10⁻³"),
    ("10^@", [12], "10¹²"),
    ("@^2", ["5.25 min"], "(5.25 min)²"),
    ("@^2", [Fraction(1, 3)], "(1/3)²"),
    ("@^2", [3e-9], "(3 × 10⁻⁹)²"),
    ("@ / @", ["6 km", "2 km/h"], "6 km/(2 km/h)"),
    (r"@ \times @", ["2 USD/km", "5 km"], "$2/km × 5 km"),
    ("@@", [2, 3], "2(3)"),
    (r"2\,@", [3], "2 (3)"),
    ("@ 2", [3], "(3)2"),
    ("@x + @", [2, 3], "2x + 3"),
    (r"2 - \textcolor{red}{@}^2", [-4], "2 − (−4)²"),
    (r"a &= 1 \\ &- @", [-4], "a = 1 − (−4)"),
    (r"\text{cost of @ rides}", [1200], "cost of 1,200 rides"),
    ("x = @", [1 / 3], "x ≈ 0.333"),
    ("x &= @", [1 / 3], "x ≈ 0.333"),
    (r"x = \frac{1}{3} = @", [1 / 3], "x = 1/3 ≈ 0.333"),
    (r"@ \times 3 = @", [1 / 3, 1], "0.333 × 3 ≈ 1"),
    ("x = @, y = @", [1 / 3, 2], "x ≈ 0.333, y = 2"),
    (r"x = @ \quad y = @", [2, 1 / 3], "x = 2, y ≈ 0.333"),
    ("@ % + x", [5], "5% + x"),
    ("x < @", [1 / 3], "x < 0.333"),
]


@pytest.mark.parametrize(("template", "values", "shown"), SHOWN)
def test_caption_picture_and_timed_words_agree(template, values, shown):
    formula = filled(template, *values)
    assert formula.shown == shown
    assert to_text(formula.tex) == shown
    assert " ".join(text for text, _ in words_of(formula)) == shown


def test_every_filled_formula_compiles():
    assert check_drawable(filled(template, *values).tex for template, values, _ in SHOWN) == {}


def test_words_pair_each_number_with_its_own_speech():
    assert words_of(filled(r"@ \times @ = @.", "2 USD/km", "5 km", "10 USD")) == [
        ("$2/km", "two dollars per kilometer"),
        ("×", "times"),
        ("5 km", "five kilometers"),
        ("=", "equals"),
        ("$10.", "ten dollars"),
    ]


def test_a_typed_currency_sign_or_unit_is_said_with_the_value():
    assert words_of(filled(r"\$@", 12.5)) == [("$12.5", "twelve dollars and fifty cents")]
    assert words_of(filled(r"@\,\text{km}", 1)) == [("1", "one"), ("km", "kilometer")]


def test_a_long_bracket_can_break_across_caption_lines():
    words = words_of(fill(["(" + " + ".join("x" * 30) + ")^2"]))
    assert max(len(shown) for shown, _ in words) < 10
    assert " ".join(spoken for _, spoken in words).split().count("plus") == 29


def test_a_coloured_reference_keeps_its_colour_and_brackets():
    formatted = replace(format_value(-4), tex=r"\textcolor{#010002}{-4}")
    formula = fill([FilledValue(-4, formatted), "^2"])
    assert to_text(formula.tex) == "(−4)²"
    assert '"#010002"' in to_typst(formula.tex)


def test_a_text_value_stays_text():
    value = r'50% of $x_1 & "y" #z \input{a}'
    formula = fill(["c = ", FilledValue(value, format_value(value))])
    assert formula.shown == f"c = {value}"
    assert check_drawable([formula.tex]) == {}


def test_an_unspeakable_formula_is_still_shown():
    formula = fill([r"a \bowtie b"])
    assert formula.shown == "a⋈b"
    with pytest.raises(Problem, match="no words for '⋈'"):
        words_of(formula)


@pytest.mark.parametrize(
    ("tex", "numbers"),
    [
        ("w = 2.6", ("2.6",)),
        ("w = 1", ("1",)),
        (r"\hat y_1 \approx -1{,}200.50", ("-1200.50",)),
        (r"\text{loss} = 16", ("16",)),
        (r"d = 5\,\text{km}", ("5",)),
        (r"\frac{dL}{dw} = -16", ("-16",)),
        (r"2 \times 5 = 10", ("2", "5", "10")),
        ("(-4)^2", ("-4",)),
        ("x = 2, y = 6", ("2", "6")),
        ("d = 5 km", ("5",)),
        (r"w = \text{2.6}", ("2.6",)),
        (r"\text{the L2 loss is 16}", ("16",)),
        (r"x_{\text{day 2}}", ()),
        ("w > 2.5", ("2.5",)),
        ("y = 2x + 3", ()),
        (r"L = \frac{1}{2}(y - \hat y)^2", ()),
        (r"\frac{dL}{dw} = 0", ()),
        (r"\sum_{i=1}^n p_i = 1", ()),
        (r"0 \le p \le 1", ()),
        (r"y \in \{0, 1\}", ()),
        (r"i = 1, \dots, n", ()),
        (r"i = 1, 2, \dots, n", ()),
        ("2x + 3 = 7", ()),
        ("x_1^2", ()),
        (r"\pi \approx 3.14", ()),
        (r"\pi = 0.5", ("0.5",)),
    ],
)
def test_typed_numbers(tex, numbers):
    assert fill([tex]).typed_numbers == numbers


def test_constants_beside_references_are_not_typed_results():
    assert filled(r"2 \times @^2 = @", -4, 32).typed_numbers == ()
    assert filled("@^2 = 16", -4).typed_numbers == ("16",)
