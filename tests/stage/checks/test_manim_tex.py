"""Manim's TeX classes in a lesson's scene, with no LaTeX."""

import pytest
from manim import (
    DOWN,
    UP,
    Axes,
    BulletedList,
    DecimalNumber,
    FadeIn,
    MathTable,
    MathTex,
    Matrix,
    NumberLine,
    SingleStringMathTex,
    Tex,
    Text,
    TexTemplate,
    Title,
    Transform,
    TransformMatchingTex,
    Variable,
    Write,
)

from lessonreel.stage import LessonScene, literal
from lessonreel.stage.testing import rehearse

GIVEN = float("2.6")
SPEED = TexTemplate().add_to_preamble(r"\newcommand{\speed}{12} \newcommand{\R}{\mathbb{R}}")


@pytest.fixture(autouse=True)
def no_latex(monkeypatch):
    monkeypatch.setenv("PATH", "")


def rest_after(construct, **arguments):
    scene = type("Trial", (LessonScene,), {"construct": construct})
    return rehearse(scene, arguments, size=None)[0]


def showing(make):
    return rest_after(lambda scene: scene.add(make()), caption="a 15 km ride")


@pytest.mark.parametrize(
    "make",
    [
        lambda: MathTex("w = 2.6"),
        lambda: MathTex("w", "=", "2.6")[2],
        lambda: MathTex("{{ w }} = {{ 2.6 }}")[2][0].copy(),
        lambda: MathTex(r"v = 12\,\text{m/s}"),
        lambda: MathTex(r"v \le 12"),
        lambda: MathTex(r"a &= b \\ c &= 12"),
        lambda: MathTex(r"x \text{ for 12 days}"),
        lambda: MathTex(r"v = \speed", tex_template=SPEED),
        lambda: MathTex(r"\overleftrightarrow{AB} = \mathchoice{12}{}{}{}"),
        lambda: MathTex(f"y = {GIVEN} x"),
        lambda: MathTex("{{ y }} =", f"{GIVEN:.1f}", "x"),
        lambda: MathTex("x").add(Text("13").shift(DOWN)),
        lambda: SingleStringMathTex("13"),
        lambda: Tex("a speed of 12"),
        lambda: Tex(r"$x$ is $12$"),
        lambda: Tex(r"it costs \$12, or \$x"),
        lambda: Tex(r"x\quad12"),
        lambda: Title(r"A \textbf{12} m drop"),
        lambda: BulletedList("x first", "then 12")[1],
        lambda: Matrix([["x", 12]]),
        lambda: MathTable([["x", 12]]),
        lambda: DecimalNumber(GIVEN),
        lambda: DecimalNumber(GIVEN)[0],
        lambda: Variable(GIVEN, "x"),
    ],
)
def test_a_typed_number_is_found(make):
    assert showing(make).typed_numbers


@pytest.mark.parametrize(
    "make",
    [
        lambda: MathTex("y", "=", "x^2", "+", "1"),
        lambda: MathTex(r"L = \frac{1}{2}(w x - y)^2 \\[2em] \kern3pt x_1 \hspace{2cm} x_2"),
        lambda: MathTex(r"x \in \R^2", tex_template=SPEED),
        lambda: MathTex(f"x_{len('ab')}"),
        lambda: Tex(r"\fontsize{12}{14}\selectfont The area \\[3mm] is $\pi r^2$ in CO$_2$"),
        lambda: Tex(r"\textbf{a 15 km ride}"),
        lambda: literal(Tex("Step 1"))[0],
        lambda: Axes([0, 5], [0, 5]).add_coordinates(),
        lambda: NumberLine([0, 2]).add_labels({1: MathTex(r"\frac{3}{2}")}),
    ],
)
def test_other_numbers_pass(make):
    assert showing(make).typed_numbers == ()


@pytest.mark.parametrize("entrance", [FadeIn, Write])
def test_ticks_pass_however_they_come_in(entrance):
    rest = rest_after(lambda scene: scene.play(entrance(Axes([0, 5], [0, 5]).add_coordinates())))
    assert (rest.drawn, rest.typed_numbers) == ((), ())


@pytest.mark.parametrize("change", [Transform, TransformMatchingTex])
@pytest.mark.parametrize(("old", "new"), [("13", "y"), ("y", "13")])
def test_only_what_a_transform_leaves_is_read(change, old, new):
    rest = rest_after(lambda scene: scene.play(change(MathTex("x =", old), MathTex("x =", new))))
    assert rest.drawn == (f"x = {new}",)
    assert bool(rest.typed_numbers) == (new == "13")


def test_a_number_is_read_whole_and_its_size_is_checked():
    rest = rest_after(
        lambda scene: scene.add(DecimalNumber(12.5), Tex("tiny").scale(0.3).shift(UP))
    )
    assert rest.drawn == ("12.50", "tiny")
    # An em is half a unit, and a unit is 135 pixels.
    assert rest.layout_faults[0].startswith("'tiny' is too small: 20 px")
