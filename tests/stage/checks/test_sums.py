import pytest
from manim import FadeIn, FadeOut

from lessonreel.stage import formula, literal, number, text
from tests.stage.checks.test_checks import rest_after, showing

TWO, FOUR, SIX = range(2, 7, 2)  # typed figures would be a fault of their own


@pytest.mark.parametrize(
    ("make", "claim"),
    [
        (lambda: formula("{{ a }} + {{ a }} = {{ b }}", a=TWO, b=SIX), "2 + 2 = 6 does not hold"),
        (lambda: formula(r"y = \part{p}{ {{ a }}^2 } = {{ b }}", a=TWO, b=SIX), "2² = 6 does not"),
        (lambda: formula("{{ a }} > {{ b }}", a=TWO, b=SIX), "2 > 6 does not hold"),
        (lambda: text("so ${{ a }} + {{ a }} = {{ b }}$", a=TWO, b=SIX), "2 + 2 = 6 does not"),
        (lambda: text("{{ a }} × {{ a }} = **{{ b }}**", a=TWO, b=SIX), "2 × 2 = 6 does not"),
        (lambda: text("{{ a }} plus {{ a }} is {{ b }}", a=TWO, b=SIX), "2 + 2 = 6 does not"),
        (lambda: text("{{ a }}² = {{ b }}", a=-TWO, b=FOUR), "−2² = 4 should read (−2)² = 4"),
        (
            lambda: text("{{ a:.0f }} + {{ a:.0f }} = {{ b:.0f }}", a=TWO * 0.7, b=FOUR * 0.7),
            "1 + 1 = 3 should read 1 + 1 ≈ 3",
        ),
    ],
)
def test_a_false_sum_is_found(make, claim):
    (found,) = showing(lambda: [make()]).false_claims
    assert found.startswith(claim)


@pytest.mark.parametrize(
    "make",
    [
        lambda: formula("{{ a }} + {{ a }} = {{ b }}", a=TWO, b=FOUR),
        lambda: formula("{{ a }}^2 = {{ b }}", a=-TWO, b=FOUR),
        lambda: formula("{{ a }} + {{ a }} = {{ b }}", a=TWO / 3, b=FOUR / 3),
        lambda: formula("{{ a }} x = {{ b }}", a=TWO, b=SIX),
        lambda: text("{{ a }} + {{ a }} = {{ b }}", a=TWO / 3, b=FOUR / 3),
        lambda: text("the cost at {{ a }} is {{ b }}", a=TWO, b=SIX),
        lambda: literal(formula("{{ a }} + {{ a }} = {{ b }}", a=TWO, b=SIX)),
        lambda: formula("{{ a }} + {{ a }} = {{ b }}", a=TWO, b=SIX).set_opacity(0),
    ],
)
def test_other_labels_pass(make):
    assert showing(lambda: [make()]).false_claims == ()


def test_what_is_gone_by_the_end_of_a_cue_is_checked_too():
    def construct(scene):
        wrong, typed = formula("{{ a }} + {{ a }} = {{ b }}", a=TWO, b=SIX), number(2.6)
        scene.play(FadeIn(wrong))
        scene.add(typed).play(FadeOut(wrong, typed))

    rest = rest_after(construct)
    assert (rest.drawn, rest.typed_numbers, len(rest.false_claims)) == ((), ("2.6",), 1)
