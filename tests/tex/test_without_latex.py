import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from manim import (
    BLUE,
    PURE_RED,
    RED,
    WHITE,
    Axes,
    Brace,
    DecimalNumber,
    MathTex,
    Square,
    Tex,
    TexTemplate,
    TransformMatchingTex,
)

from lessonreel.base.findings import Problem
from lessonreel.tex.document import set_document
from tests.tex.measuring import cases, measure


@pytest.mark.parametrize("case", cases(), ids=lambda case: str(case["arguments"])[:40])
def test_parts_order_and_size_are_those_of_latex(case):
    ours = measure(case)
    assert (ours["parts"], ours["groups"]) == (case["parts"], case["groups"])
    assert ours["size"] == pytest.approx(case["size"], rel=0.1, abs=45 * ("\\begin" in str(case)))
    assert ours["centres"] == pytest.approx(case["centres"], abs=25)


def colours(mobject):
    return [glyph.get_fill_color() for glyph in mobject.family_members_with_points()]


def outlines(mobject):
    return mobject.get_all_points().round(6).tolist()


def test_substrings_parts_and_tex_colours_paint_their_own_glyphs():
    formula = MathTex(r"\frac{x}{y} + x", "= z", tex_to_color_map={"x": RED})
    formula.set_color_by_tex("= z", BLUE)
    assert colours(formula) == [RED, WHITE, WHITE, WHITE, RED, BLUE, BLUE]
    assert colours(MathTex(r"a {\color{red} b} c", color=BLUE)) == [BLUE, PURE_RED, BLUE]


def test_a_part_may_start_where_latex_would_refuse_it():
    assert colours(MathTex("e^x + 1", tex_to_color_map={"x": RED})) == [WHITE, RED, WHITE, WHITE]


def test_matching_parts_travel_to_their_new_places():
    before, after = MathTex("{{a}} + {{b^2}}"), MathTex("{{b^2}} + {{a}}")
    start, end = before[0].get_x(), after[2].get_x()
    moving = TransformMatchingTex(before, after).animations[0]
    moving.begin()
    moving.interpolate(0.5)
    assert end > start + 0.5
    assert before[0].get_x() == pytest.approx((start + end) / 2)


def test_changing_one_formula_leaves_the_next_as_it_was():
    first = MathTex("x^2")
    expected = outlines(first)
    first[0][0].points[:] = 0
    first.set_color(RED)
    second = MathTex("x^2")
    assert (outlines(second), colours(second)) == (expected, [WHITE, WHITE])


@pytest.mark.parametrize(
    ("chemistry", "by_hand"),
    [
        ("2H2O", r"2\,\text{H}_2\text{O}"),
        ("SO4^{2-}", r"\text{SO}_4^{2-}"),
        ("^{14}_{6}C", r"{}^{14}_{\phantom{1}6}\text{C}"),
        ("C ->[heat] CO2", r"\text{C} \xrightarrow{\text{heat}} \text{CO}_2"),
    ],
)
def test_chemistry_looks_as_if_it_were_written_out(chemistry, by_hand):
    ours, expected = (
        [glyph.get_center() for glyph in MathTex(source)[0]]
        for source in (rf"\ce{{{chemistry}}}", by_hand)
    )
    np.testing.assert_allclose(ours, expected, atol=0.06)


def test_what_is_made_of_tex_works_too():
    number = DecimalNumber(1).set_value(-1234.5)
    axes = Axes([0, 3], [0, 13, 6]).add_coordinates()
    label = Brace(Square()).get_text("side")
    assert len(number) == len("-1,234.50")
    assert [len(tick) for tick in axes.y_axis.numbers] == [1, 2]
    assert len(label[0]) == 4


@pytest.mark.parametrize(
    ("preamble", "short", "long"),
    [
        (r"\newcommand{\R}{\mathbb{R}}", r"\R^2", r"\mathbb{R}^2"),
        (r"\newcommand*\pd[2][x]{\frac{#2}{#1}}", r"\pd{f} \pd[y]g", r"\frac fx \frac gy"),
        (r"\def\pair#1#2{(#1,#2)} \let\p=\pair", r"\p a{bc}", "(a,bc)"),
        (r"\renewcommand{\vec}{\mathbf} \providecommand{\neq}{x}", r"\vec v \neq", r"\mathbf v\ne"),
        (r"\DeclareMathOperator*{\best}{best}", r"\best_x", r"\operatorname*{best}_x"),
        (r"\newenvironment{twice}{[[}{]]}", r"\begin{twice}a\end{twice}", "[[a]]"),
        ("\\usepackage{tikz} \\def\\odd#1.{} % \\def\\pi{3}\n", "\\pi % 3\n", r"\pi"),
    ],
)
def test_a_templates_macros_apply(preamble, short, long):
    template = TexTemplate().add_to_preamble(preamble)
    assert outlines(MathTex(short, tex_template=template)) == outlines(MathTex(long))


@pytest.mark.parametrize(
    ("make", "source", "cause"),
    [
        (MathTex, r"\fraq{a}{b}", r"unknown command \fraq; did you mean '\frac'?"),
        (Tex, r"a \includegraphics{b}", r"unknown command \includegraphics"),
        (Tex, r"\begin{tikzpicture}\end{tikzpicture}", "unknown environment {tikzpicture}"),
        (MathTex, r"\begin{matrix} a \end{pmatrix}", r"\begin{matrix} is closed by \end{pmatrix}"),
        (MathTex, r"\begin{array}{p{1cm}} a \end{array}", "a table's columns may be"),
        (MathTex, r"\left\pi x \right)", r"\left must be followed by a bracket"),
        (MathTex, "x^a^b", "two ^ in a row"),
        (MathTex, "$x$", "a $ or the like ends a formula"),
        (MathTex, r"a \hspace{far} b", "'far' is not a length"),
        (MathTex, r"\def\a{\a x}\a", "macros expand to more than the limit"),
        (MathTex, "{ " * 50 + "x" + " }" * 50, "nested deeper than the limit"),
        (MathTex, r"\overrightarrow{\kern999em\kern999em}", "is too long"),
        (MathTex, r"\special{ps: 1}", r"\special is not supported"),
        (Tex, "$x", "a $ is never closed"),
        (Tex, "x^2", "^ can stand only in a formula"),
        (Tex, "R & D", r"write \& for the sign"),
        (Tex, "\U000e0100\U00013460", "U+13460"),
    ],
)
def test_tex_that_cannot_be_set_is_refused_with_its_cause(make, source, cause):
    with pytest.raises(Problem, match=f"without LaTeX.*{re.escape(cause)}"):
        make(source)


def test_text_cannot_run_as_typsts_code():
    source = '#panic("x")/*$'
    assert len(Tex(rf"\verb|{source}|")[0]) == len(source)


PIECES = r"""
    x 12 é + - = ( ] . ' ^ _ & $ $$ { } { } [ # ~ % \\ \\[1em] \, \! \' \( \) \[ \] \frac \over
    \sqrt \left( \right) \middle| \big \sum \limits \nolimits \hat \widehat \overbrace
    \overrightarrow \xrightarrow \text \textbf \mathrm \rm \Huge \color{red} \phantom \cancel \boxed
    \hline \cline{1-2} \item \hfill \vspace{1em} \tag \kern \char \rule \parbox{1em} \scalebox{0}
    \begin{cases} \end{cases} \begin{array}{l|r} \end{array} \begin{itemize} \end{itemize} \def
    \not \dots \par
    \newcommand \special{dvisvgm:raw</g>} \halign \list \operatorname \substack \overset \ce
""".split()  # noqa: SIM905


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, " "]), max_size=7), st.booleans())
def test_any_source_is_drawn_or_refused(pieces, is_formula):
    source = "".join(f"{piece} " if piece[-1].isalpha() else piece for piece in pieces)
    try:
        drawing = set_document(f"\\[{source}\\]" if is_formula else source)
    except Problem:
        return
    assert all(len(ink.curves) and np.isfinite(ink.curves).all() for ink in drawing.inks)
