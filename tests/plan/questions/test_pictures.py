"""The picture beside a question: what a learner is asked with, and what the answer adds."""

import math

import pytest

from lessonreel.base.richtext import plain_text
from lessonreel.course.model import ThemeSettings
from lessonreel.stage.inset.paper import printed
from lessonreel.stage.testing import rehearse
from tests.plan.lessons import plan_of, read

SIDES = """\
---
values:
  a: 3 cm
  b: 4 cm
  c: =sqrt(a**2 + b**2)
  twin: =a
  half: =b / 2
  wide: 12 cm
---
"""
TRIANGLE = """\
```parts
up: line from=[0, a] to=[0, 0] label="{{ a }}"
base: line from=[0, 0] to=[b, 0] label="{{ b }}"
long: line from=[b, 0] to=[0, a] label="{{ c }}"
```
"""
FIGURE = f'::: figure\n{TRIANGLE}\nThe base [grows]{{set="b=wide"}}.\n:::\n\n'


def question(arguments, body):
    return f"::: question {arguments}\n{body}\n:::\n\n"


def played(block):
    """The resting pictures by their cues' names, each with no fault in its layout."""
    snapshots = rehearse(block.picture, cues=[(c.name, c.arguments) for c in block.cues], size=None)
    assert [fault for each in snapshots for fault in each.layout_faults] == []
    return {each.name: set(each.drawn) for each in snapshots}


def texts(variant):
    return set(printed(variant.still.replay, ThemeSettings()).texts)


def test_the_answer_is_in_the_picture_only_from_the_reveal_on(tmp_path):
    hint = '```parts\nhint: text at=[b, a] label="Pythagoras"\n```\n'
    body = f"{TRIANGLE}{hint}How long?\n\n> Use [the theorem]{{show=hint}}."
    (block,) = plan_of(tmp_path, question("answer=c", body), front=SIDES).blocks
    seen = played(block)
    assert {"3 cm", "4 cm", "?"} <= seen["think"] and not {"5 cm", "Pythagoras"} & seen["think"]
    assert "?" not in seen["reveal"] and "Pythagoras" in seen["show"]
    assert texts(block.question) == {"3 cm", "4 cm", "?"}


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ('"sqrt(a**2+b**2)"', {"3 cm", "4 cm", "?"}),
        ("\"c.to('mm')\"", {"3 cm", "4 cm", "?"}),
        ("twin", {"3 cm", "4 cm", "5 cm"}),
        ('"max(a, b, c)"', {"3 cm", "4 cm", "5 cm"}),
    ],
)
def test_a_label_is_masked_by_its_name_and_not_its_number(tmp_path, answer, left):
    plan = plan_of(tmp_path, question(f"answer={answer}", f"{TRIANGLE}How long?"), front=SIDES)
    assert texts(plan.questions[0]) == left


def test_the_explanation_has_no_say_in_the_picture_that_asks(tmp_path):
    def asked(explanation):
        text = question("answer=c", f"{TRIANGLE}How long?\n\n> {explanation}")
        (found,) = plan_of(tmp_path, text, front=SIDES).questions
        return found.answer, printed(found.still.replay, ThemeSettings()).data

    assert asked("It is so.") == asked('It [could grow]{set="b=wide" zoom=long hide=up}.')


def test_each_variant_is_drawn_and_marked_as_the_prompt_leaves_its_values(tmp_path):
    body = f'{TRIANGLE}[Halve the base]{{set="b=half"}}. How long is the third side?'
    arguments = 'answer=c vary="a=[5, 9] cm" vary="b=[24, 80] cm"'
    (asked,) = plan_of(tmp_path, question(arguments, body), front=SIDES).questions
    assert [(texts(each), each.answer) for each in asked.variants] == [
        ({f"{a} cm", f"{b} cm", "?"}, pytest.approx(math.hypot(a, b)))
        for a in (5, 9)
        for b in (12, 40)
    ]


def test_a_kept_figure_keeps_its_values_until_it_leaves(tmp_path):
    text = (
        FIGURE
        + question('picture=keep answer=c vary="a=[5, 9] cm"', "The base is {{ b }}. How long?")
        + question("picture=keep answer=b", '[Halve it]{set="b=half"}. How long is it?')
        + question("picture=keep video=False answer=b", "And now?")
        + question("answer=b", "And at first?")
    )
    plan = plan_of(tmp_path, text, front=SIDES)
    first, halved, own, practice = plan.questions
    assert plain_text(first.prompt) == "The base is 12 cm. How long?"
    assert [each.answer for each in first.variants] == [13, 15]
    assert [each.answer for each in (halved, practice, own)] == [6, 6, 4]
    assert {"3 cm", "12 cm", "?"} <= played(plan.blocks[1])["opening"]
    assert "6 cm" in played(plan.blocks[2])["reveal"]


def test_a_kept_table_follows_each_variant_past_other_text(tmp_path):
    table = "| Side | Length |\n|---|---|\n| base | {{ b }} |\n\n# Later\n\n- A point\n\n"
    text = table + question('picture=keep answer=half vary="b=[6, 10] cm"', "What is half?")
    plan = plan_of(tmp_path, text, front=SIDES)
    assert {"4 cm", "What is half?"} <= played(plan.blocks[-1])["think"]
    assert [
        (texts(each) - {"Side", "Length", "base"}, each.answer)
        for each in plan.questions[0].variants
    ] == [
        ({"6 cm"}, 3),
        ({"10 cm"}, 5),
    ]


def test_a_kept_scene_is_planned_again_for_each_variant_without_its_narration(tmp_path):
    scene = """\
::: GradientStep step=step.prediction
[It is low]{check="step.error < 0"}, and [this]{cue=show what=step.error} shows it.
:::

"""
    body = "Take [a step]{cue=move}. Where to?\n\n> See [the slope]{cue=tangent}."
    text = scene + question('picture=keep answer=step.new_w vary="w=[0, 5]"', body)
    replays = [each.still.replay for each in plan_of(tmp_path, text).questions[0].variants]
    assert [(r.arguments["step"], r.cues, r.later) for r in replays] == [
        (2 * w, (("show", {"what": 2 * w - 6}),), (("move", {}),)) for w in (0, 5)
    ]


@pytest.mark.parametrize(("width", "height", "is_below"), [(9, 1, True), (3, 4, False)])
def test_the_card_stands_where_it_leaves_the_picture_largest(tmp_path, width, height, is_below):
    parts = f"```parts\nbox at=[0, 0] width={width} height={height} color=#ff0000\n```\n"
    (block,) = plan_of(tmp_path, question("", f"{parts}Is it wide?\n\n- [x] Yes\n- [ ] No")).blocks
    frame = rehearse(block.picture, size=(320, 180))[-1].frame
    red = frame.split()[0].point(lambda level: level > 100 and 255)
    red.paste(0, mask=frame.split()[2].point(lambda level: level > 60 and 255))
    left, top, right, bottom = red.getbbox()
    assert (right - left > 270, bottom - top > 130) == (is_below, not is_below)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Words.\n\n- A list\n\n" + question("picture=keep", "Why?"), 5, "nothing to keep"),
        (question("picture=a.png", "Why?"), 1, "takes only 'keep'"),
        (question("alt=Something", "Why?"), 1, "has none"),
        (question("", TRIANGLE + "Why [that]{point=lung}?"), 7, "unknown part 'lung'"),
        (question("", TRIANGLE + "Which?\n\n- [x] [A]{point=up}\n- [ ] B"), 9, "does nothing here"),
        (FIGURE + question("picture=keep", "Why?\n\n> [So]{show=long}."), 14, "on show already"),
        ("$$a$$\n\n" + question("picture=keep", TRIANGLE + "Why?"), 4, "can be added to"),
        (
            question('vary="a=[0, 1] cm"', "```parts\ndot at=[b * b / a, b]\n```\nWhy?"),
            3,
            "(when a is 0 cm)",
        ),
        (
            question('answer=wide vary="wide=[1, 2] cm"', TRIANGLE + "How wide?"),
            1,
            "two variants read the same",
        ),
    ],
)
def test_faults_are_named_at_their_line(tmp_path, text, line, cause):
    (finding,) = read(tmp_path, text, front=SIDES).findings
    assert finding.line - SIDES.count("\n") == line and cause in finding.message
