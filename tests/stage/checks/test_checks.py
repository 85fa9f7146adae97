import numpy as np
import pytest
from manim import (
    BLACK,
    DOWN,
    RIGHT,
    UP,
    WHITE,
    Annulus,
    FadeOut,
    ImageMobject,
    Indicate,
    MathTypst,
    MovingCameraScene,
    Scene,
    Square,
    Text,
    Transform,
    ValueTracker,
    always_redraw,
)

import lessonreel.render.speedups  # noqa: F401  (the checks must survive its patches to Manim)
from lessonreel.stage import Graph, LessonScene, formula, literal, live_number, number, text, title
from lessonreel.stage.testing import rehearse
from lessonreel.values import quantity

TYPED_ONCE = 0.64
GIVEN = np.mean([0.64])


def rest_after(construct, base=LessonScene, **arguments):
    return rehearse(type("Trial", (base,), {"construct": construct}), arguments, size=None)[0]


def showing(make, base=LessonScene, **arguments):
    return rest_after(lambda scene: scene.add(*make()), base, **arguments)


def white_card():
    return Square(3, color=WHITE, fill_opacity=1)


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: [text("one"), text("two")], "'one' overlaps 'two'"),
        (lambda: [Text("one"), MathTypst("x+y")], "'one' overlaps 'x+y'"),
        (lambda: [text("far out").shift(RIGHT * 7)], "'far out' leaves the frame"),
        (lambda: [text("low").shift(DOWN * 3)], "'low' enters the caption strip"),
        (lambda: [text("tiny", size=40).scale(0.5)], "'tiny' is too small: 20 px"),
        (lambda: [Text("tiny", font_size=12)], "'tiny' is too small: 22 px"),
        (lambda: [text("dim").set_opacity(0.3)], "'dim' lacks contrast"),
        (lambda: [white_card(), text("pale")], "'pale' lacks contrast: 1.1:1"),
        (lambda: [text("pale").set_z_index(1), white_card()], "'pale' lacks contrast"),
        (lambda: [text("veiled"), white_card().set_opacity(0.8)], "'veiled' lacks contrast"),
        (
            lambda: [ImageMobject(np.full((400, 400, 3), 250, np.uint8)), text("pale")],
            "'pale' lacks contrast",
        ),
    ],
)
def test_each_fault_is_found(make, fault):
    (found,) = showing(make).layout_faults
    assert found.startswith(fault)


@pytest.mark.parametrize(
    "make",
    [
        lambda: [text("smallest", size=28), text("above").shift(UP * 0.3)],
        lambda: [white_card(), text("dark", color=BLACK)],
        lambda: [Annulus(1.5, 2, color=WHITE), text("in the hole")],
        lambda: [text("hidden"), white_card(), text("dark", color=BLACK)],
        lambda: [text("gone").set_opacity(0), text("here")],
        lambda: [text("twin"), text("twin")],
        lambda: [text("a long first line\nand"), text("beside").shift(RIGHT * 0.5 + DOWN * 0.2)],
        lambda: [formula("x^{2^n}", size=28)],
    ],
)
def test_sound_layouts_pass(make):
    assert showing(make).layout_faults == ()


def test_faults_are_judged_through_a_moving_camera():
    def construct(scene):
        scene.add(text("near", size=14).shift(RIGHT * 20), text("left behind"))
        scene.camera.frame.scale(0.5).shift(RIGHT * 20)

    assert rest_after(construct, MovingCameraScene).layout_faults == (
        "'left behind' leaves the frame",
    )


def test_drawn_lists_text_but_not_ticks():
    rest = showing(lambda: [Graph([0, 9], [0, 9], x_label="days"), number(2.6), Text("hi")])
    assert rest.drawn == ("days", "2.6", "hi")


@pytest.mark.parametrize("write", [text, Text])
def test_drawn_follows_a_transform(write):
    def construct(scene):
        old, gone = write("1"), write("9").shift(UP)
        scene.play(Transform(old, write("2.6")), FadeOut(gone))
        scene.play(Indicate(old))

    assert rest_after(construct).drawn == ("2.6",)


@pytest.mark.parametrize(
    "follow",
    [
        live_number,
        lambda tracker: always_redraw(lambda: number(tracker)),
        lambda tracker: always_redraw(lambda: Text(f"{tracker.get_value():g}")),
    ],
)
def test_drawn_follows_a_tracker(follow):
    def construct(scene):
        tracker = ValueTracker(16)
        scene.add(follow(tracker)).play(tracker.animate.set_value(0.64))

    assert rest_after(construct).drawn == ("0.64",)


def test_a_value_is_not_drawn_before_it_shows():
    def square():
        return formula("{{ e }}^2 = {{ loss }}", e=4, loss=16)

    assert showing(lambda: [square().without("loss")]).drawn == ("4² = …",)
    assert showing(lambda: [square()["loss"]]).drawn == ("16",)


@pytest.mark.parametrize(
    ("make", "typed"),
    [
        (lambda: text(f"loss {0.8**2:.2f}"), "loss 0.64"),
        (lambda: text("{{ said }}", said=f"{2.6}"), "2.6"),
        (lambda: number("16"), "16"),
        (lambda: number(2.6), "2.6"),
        (lambda: LessonScene.number(value=-2 * 8, size=50), "−16"),
        (lambda: number(TYPED_ONCE), "0.64"),
        (lambda: number(quantity("3 km")), "3 km"),
        (lambda: title("loss {{ n }}", n=16), "loss 16"),
        (lambda: text("{{ a }}", a=[2, 3]), "2 and 3"),
        (lambda: formula(f"y = {GIVEN:.1f} x"), "y = 0.6x"),
        (lambda: text("so $y = " + str(GIVEN) + "x$"), "so y = 0.64x"),
        (lambda: formula("y = %.1f x" % GIVEN), "y = 0.6x"),  # noqa: UP031
        (lambda: formula("y = {} x".format(GIVEN)), "y = 0.64x"),  # noqa: UP032
        (lambda: formula("w = 2.6"), "w = 2.6"),
        (lambda: text("so $w = 2.6$"), "so w = 2.6"),
        (lambda: Text("13 dollars"), "13 dollars"),
        (lambda: MathTypst("w = 2.6"), "w = 2.6"),
        (lambda: text("a 15 km ride, 3 stops"), "a 15 km ride, 3 stops"),
        (lambda: text("5 km"), "5 km"),
    ],
)
def test_a_typed_number_is_found(make, typed):
    assert showing(lambda: [make()], caption="a 15 km ride").typed_numbers == (typed,)


@pytest.mark.parametrize(
    "make",
    [
        lambda: text("loss {{ loss }}", loss=GIVEN, size=40, width=6),
        lambda: number(2 * GIVEN, f".{len('ab')}f", size=40),
        lambda: text(f"{{{{ v:{str(GIVEN)[1:3]}f }}}}", v=GIVEN),
        lambda: formula(f"2 w_{len('ab')} {'x'}^{{{len('abc')}}}"),
        lambda: literal(number(1959)),
        lambda: number(0),
        lambda: formula(r"L = \frac{1}{2}(w x - y)^2"),
        lambda: MathTypst("y = x^2 + 1"),
        lambda: text("CO2 in m²"),
        lambda: literal(text("Step 1")),
        lambda: literal(Text("1959")).copy(),
        lambda: text("Take a 15 km ride!"),
        lambda: Text("15 km"),
        lambda: Graph([0, 10], [0, 10]),
    ],
)
def test_other_numbers_pass(make):
    assert showing(lambda: [make()], caption="a 15 km ride").typed_numbers == ()


def test_an_ordinary_scene_may_type_numbers():
    rest = showing(lambda: [Text("42")], Scene)
    assert (rest.drawn, rest.typed_numbers) == (("42",), ())


def test_a_name_counts_as_typed_only_if_it_never_changes():
    def construct(scene):
        fixed, total = 3, 1
        total += GIVEN
        once = 4
        scene.add(number(total * fixed), number(total), number(once), number(scene.given))

    assert rest_after(construct, given=7).typed_numbers == ("4",)


@pytest.mark.parametrize(
    ("make", "drawn"),
    [
        (lambda v: number(v), "≈ 0.333"),
        (lambda v: text("loss **{{ v }}**", v=v), "loss ≈ 0.333"),
        (lambda v: text("loss = {{ v }}", v=v), "loss ≈ 0.333"),
        (lambda v: text("loss = **{{ v }}**", v=v), "loss ≈ 0.333"),
        (lambda v: text("about **{{ v }}**", v=v), "about 0.333"),
        (lambda v: formula("{{ v }}", v=v), "≈ 0.333"),
        (lambda v: number(v, hedged=True), "0.333"),
        (lambda v: number(v, ".2f"), "0.33"),
        (lambda v: number(v * 3), "1"),
    ],
)
def test_a_rounded_value_says_so_once(make, drawn):
    assert showing(lambda: [make(1 / 3)]).drawn == (drawn,)
