"""Whatever is typed is refused with a cause, or comes out whole in every form."""

import random
import re
from contextlib import suppress
from xml.etree.ElementTree import fromstring

import pytest

from lessonreel.base.findings import Problem
from lessonreel.formulas import check_drawable, split_lines, to_mathml
from lessonreel.formulas.algebra import Equations, false_steps
from tests.formulas.helpers import filled, words_of

ATOMS = [*"xadfeT0129+-=<,.;:!|/()[]'@@@%$#\"&~²ŷ°≈ \n", "10", "3.14", "1,000", "{}", "\\\\"]
ATOMS += ["\\" + name for name in ("pi", "times", "sum", "lim", "log", "circ", "quad", "%", "$")]
ATOMS += ["\\" + name for name in ("partial", "nabla", "over", "arg", "min", "hline", "{", " ")]
ATOMS += [r"\text{km}", r"\text{}", r"\color{red}", r"\rm ", r"\not", r"\big", r"\right", "^", "}"]
FORMS = ["{?}", "?^{?}", "?_{?}", "(?)", "|?|", "? = ?", r"\frac{?}{?}", r"\sqrt[?]{?}", r"\hat{?}"]
FORMS += [r"\text{?}", r"\text{a $?$}", r"\mathrm{?}", r"\mathbb{?}", r"\left.?\right|", r"\{?\}"]
FORMS += [r"x \\ = ?", r"\sin ? = ?", r"\log_{?} ? < ?", r"\sum_{k=1}^{?} ? = ?"]
FORMS += [r"\boxed{?}", r"\underbrace{?}_{?}", r"\binom{?}{?}", r"\overset{?}{?}", r"\phantom{?}"]
FORMS += [r"\operatorname{?}", r"\begin{cases}?&?\end{cases}", r"\begin{align}?\\?\end{align}"]
FORMS += [r"\begin{array}{|l|}?\end{array}", r"\textcolor{blue}{?}", r"\label{?}"]
FORMS += [r"\ce{?}", r"\ce{H2O ->[?] ?Fe^{?}}", r"{}^{?}_{?}\mathrm{C}", r"0.\overline{?}"]
VALUES = [-4, 0, 1 / 3, 10**400, 1e-300, "5 km", "-2 USD/km", "20 °C", "5%", [1, 2], True]


def formula(chance, depth=3):
    if depth and chance.random() < 0.6:
        text = re.sub(r"\?", lambda _: formula(chance, depth - 1), chance.choice(FORMS))
    else:
        text = chance.choice(ATOMS)
        text += " " * text[-1].isalpha()
    return text + (formula(chance, depth) if chance.random() < 0.35 else "")


def exercise(template, values):
    """The TeX that must compile; none if the formula is refused."""
    try:
        result = filled(template, *values)
    except Problem:
        return []
    fromstring(to_mathml(result.tex))
    assert all(re.fullmatch(r"-?\d*\.?\d+", number) for number in result.typed_numbers)
    assert all("does not hold" in claim for claim in result.false_claims)
    assert all(
        "does not hold" in step for step in false_steps(result.claimed, Equations([result.claimed]))
    )
    with suppress(Problem):
        words = words_of(result)
        assert " ".join(shown for shown, _ in words).split() == result.shown.split()
        assert not re.search(r"[\d\\^_{}$%=<]", " ".join(spoken for _, spoken in words))
    return [result.tex, *split_lines(result.tex)]


@pytest.mark.parametrize("form", [*FORMS, r"\sin^{?}", "x^{?}", "[?, 1)", r"\frac{1}{?} = 1"])
def test_deep_nesting_does_not_multiply_the_work(form):
    template = "2"
    for _ in range(19):
        template = form.replace("?", template, 1).replace("?", "x")
    assert all(len(tex) < 2000 for tex in exercise(template, []))


def test_seeded_random_formulas():
    chance = random.Random(1)
    accepted = []
    for _ in range(1000):
        template = formula(chance)
        accepted += exercise(template, chance.choices(VALUES, k=template.count("@")))
    assert len(accepted) > 500
    assert check_drawable(accepted) == {}
