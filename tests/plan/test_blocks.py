"""Which pictures a lesson gets, and on which words their cues fall."""

import pytest

from lessonreel.base.richtext import plain_text
from lessonreel.values import quantity, same
from tests.plan.lessons import FRONT, plan_of, read


def cued_words(block):
    return [(c.name, block.sentences[c.sentence].words[c.word].shown) for c in block.cues]


def outline(plan):
    return [(block.scene, [s.shown for s in block.sentences]) for block in plan.blocks]


def test_a_named_scene(tmp_path):
    lesson = """\
        # Downhill

        ::: GradientStep step=step caption="At {{ w }}"
        With $w$ at {{ w }}, it [predicts {{ step.prediction }}]{cue=predict}.
        It is [{{ third }}]{cue=show what=[x,y] note="of {{ trip }}"}, or
        [far]{cue=show what="5 km"}. []{cue=move}
        :::
        """
    (block,) = plan_of(tmp_path, lesson).blocks
    assert block.chapter == plain_text(block.title.heading) == "Downhill"
    assert plain_text(block.title.kicker) == "One update"
    assert block.arguments["step"].gradient == -16
    assert block.arguments["caption"] == "At 1"
    assert [(cue.name, cue.sentence, cue.word) for cue in block.cues] == [
        ("predict", 0, 5),
        ("show", 1, 3),
        ("show", 1, 5),
        ("move", 2, 0),
    ]
    assert list(block.cues[1].arguments["what"]) == [2, 6]
    assert block.cues[1].arguments["note"] == "of 8 km"
    assert same(block.cues[2].arguments["what"], quantity("5000 m"))


def test_a_list_inside_a_scene_is_narrated_with_a_warning(tmp_path):
    checked = read(tmp_path, "::: GradientStep step=step\n- Up\n- Down\n:::", front=FRONT)
    assert [finding.severity for finding in checked.findings] == ["warning"]
    assert outline(checked.plan) == [("GradientStep", ["Up", "Down"])]


def test_a_list_builds_item_by_item(tmp_path):
    block, _ = plan_of(
        tmp_path, "# A\n\nDo this:\n\n3. Look. Think.\n   - Closely\n4. Go\n\nDone."
    ).blocks
    items = [(plain_text(i.text), i.depth, i.marker) for i in block.picture.items]
    assert items == [("Look. Think.", 0, "3."), ("Closely", 1, ""), ("Go", 0, "4.")]
    assert cued_words(block) == [("next", "Look."), ("next", "Closely"), ("next", "Go")]


def test_paragraphs_are_narrated_over_the_picture_they_are_about(tmp_path):
    lesson = """\
        # A

        Intro.

        The loss is
        $$\\begin{align} L &= e^2 \\\\ &= f \\end{align}$$
        where $e$ is the error.

        Here is the code:

        ```python
        print(1)
        ```

        Then the data:

        {{ rides }}

        It grows.

        A **term** stays on it.
        """
    plan = plan_of(tmp_path, lesson)
    assert outline(plan) == [
        ("formulas", ["Intro.", "The loss is", "L = e²", "= f", "where e is the error."]),
        ("code", ["Here is the code:"]),
        ("table", ["Then the data:", "It grows.", "A term stays on it."]),
    ]
    grid = plan.blocks[2].picture
    assert [plain_text(cell) for cell in grid.header] == ["distance (km)", "minutes"]
    assert [plain_text(cell) for cell in grid.rows[2]] == ["8", "28"]


def test_rewording_changes_no_picture_and_no_cue(tmp_path):
    def drawn(words):
        lesson = (
            f"# A\n\n{words} **b**\n\n{words}\n\n$$x$$\n\n{words}\n\n```\nc\n```\n\n{words}\n\n- d"
        )
        blocks = plan_of(tmp_path, lesson).blocks
        return [(b.picture, [(cue.name, cue.arguments) for cue in b.cues]) for b in blocks]

    assert drawn("Look at this:") == drawn("where it ends. And more.") == drawn("So.")


@pytest.mark.parametrize(
    ("body", "places"),
    [
        ("$$a$$\n$$b$$\n\nOne. Two.", []),
        ("$$a$$\n\nOne. More.\n\n$$b$$\n\nLast.", [(0, 0), (2, 0)]),
        ("Intro. More.\n\n$$a$$\n\nOne.\n\n$$b$$", [(0, 0), (2, 0)]),
        ("$$a \\\\ b$$\n\n[One]{cue=next} then [more]{cue=next}.", [(0, 0), (0, 2)]),
    ],
)
def test_steps(tmp_path, body, places):
    [block] = plan_of(tmp_path, f"::: steps\n{body}\n:::").blocks
    assert (block.picture.lines, block.picture.morph) == (("a", "b"), True)
    assert [(cue.sentence, cue.word) for cue in block.cues] == places


def test_code_shows_the_real_source(tmp_path):
    lesson = '::: code of=gradient_step\nThe [update]{cue=line at="new_w ="}.\n:::'
    [block] = plan_of(tmp_path, lesson).blocks
    lines = block.picture.code.splitlines()
    assert lines[0] == "def gradient_step(x, y, w, rate):"
    assert (
        lines[block.picture.line_with(block.cues[0].arguments["at"])]
        .strip()
        .startswith("new_w = w - rate")
    )


def test_no_long_stretch_is_narrated_over_an_empty_picture(tmp_path):
    lesson = "# A\n\nA first thought.\n\n- b\n\n# C\n\nA second thought.\n\n$$d$$"
    plan = plan_of(tmp_path, lesson)
    assert outline(plan) == [
        ("heading", ["A first thought."]),
        ("list", ["b"]),
        ("formulas", ["A second thought.", "d"]),
    ]
    assert cued_words(plan.blocks[2]) == [("next", "A")]


def test_a_span_around_a_display_formula_keeps_it_displayed(tmp_path):
    [block] = plan_of(tmp_path, '[$$w = 2.6$$]{.literal say="the new weight"}').blocks
    assert block.picture.lines == ("w = 2.6",)
    assert [sentence.spoken for sentence in block.sentences] == ["the new weight."]


def test_a_line_too_long_to_say_appears_before_its_pause(tmp_path):
    [block] = plan_of(tmp_path, f"$$a$$\n$${' + b' * 30}$$\n\nSo it is.").blocks
    assert [(s.shown, s.pause_before) for s in block.sentences] == [("a", 0), ("So it is.", 2.5)]
    assert [(cue.sentence, cue.word) for cue in block.cues] == [(0, 0), (0, 1)]


def test_a_card_moves_on_with_its_paragraphs_whatever_their_words(tmp_path):
    [card] = plan_of(tmp_path, "Up. Down.\n\nA slope tilts.\n\nDone.").blocks
    [reworded] = plan_of(tmp_path, "Flat.\n\nHere. The slope.\n\nSo we stop.").blocks
    assert (card.picture.paragraphs, card.picture) == (3, reworded.picture)
    assert [(c.name, c.sentence) for c in card.cues] == [("paragraph", 2), ("paragraph", 3)]
    assert [c.name for c in reworded.cues] == [c.name for c in card.cues]


def test_a_table_too_long_for_any_lesson_is_refused(tmp_path):
    (tmp_path / "long.csv").write_text("n\n" + "1\n" * 50_000)
    checked = read(tmp_path, '---\nvalues:\n  t: =table("long.csv")\n---\n\n{{ t }}\n')
    (finding,) = checked.findings
    assert finding.line == 6
    assert "50,000 rows" in finding.message and "3 hours" in finding.message
