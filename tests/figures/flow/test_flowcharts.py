"""Flowcharts in lessons: what is planned, and what is drawn."""

import pytest

from lessonreel.stage import Flowchart, LessonScene, cue
from lessonreel.stage.testing import rehearse
from tests.figures.blocks import block_of, cues_of, error_of, motion_of
from tests.plan.lessons import read

TEA = "flowchart LR\n  a[Boil] -->|then| b[Steep] --> c[Pour]"


def fence(source):
    return f"```mermaid\n{source}\n```\n"


def figure(source, words):
    return f"::: figure\n{fence(source)}\n{words}\n:::\n"


def drawn(block):
    rests = rehearse(block.picture, cues=cues_of(block), size=None)
    assert [fault for rest in rests for fault in rest.layout_faults] == []
    return [set(rest.drawn) for rest in rests]


def on_show(block):
    motion = motion_of(block)
    shown = (motion.shown(rest) for rest in range(len(motion.rests)))
    return [{name for name in names if name[0] != "#"} for names in shown]


@pytest.mark.parametrize("opening", ["mermaid", "{mermaid}"])
def test_in_plain_notes_nodes_arrive_in_order_with_their_edges(tmp_path, opening):
    checked = read(tmp_path, f"Tea takes three steps.\n\n```{opening}\n{TEA}\n```\n")
    assert checked.findings == []
    [block] = checked.plan.blocks
    assert drawn(block) == [
        set(),
        {"Boil"},
        {"Boil", "then", "Steep"},
        {"Boil", "then", "Steep", "Pour"},
    ]


def test_an_edge_is_there_while_both_its_nodes_are_unless_it_has_a_cue():
    words = "[One]{show=b}, [two]{hide=a}, [three]{show=c}, [four]{show=b-c}."
    assert on_show(block_of(figure(TEA, words))) == [
        {"a"},
        {"a", "a-b", "b"},
        {"b"},
        {"b", "c"},
        {"b", "b-c", "c"},
    ]


def test_a_subgraph_stands_for_its_nodes():
    block = block_of(figure(f"{TEA}\nsubgraph pot\na\nb\nend", "[In]{show=pot} [it]{point=pot}."))
    assert on_show(block)[:2] == [{"c"}, {"pot", "a", "b", "c", "a-b", "b-c"}]
    assert set(motion_of(block).rests[2].pointed) == {"pot", "a", "b", "a-b"}


def test_labels_hold_live_values_maths_and_line_breaks():
    source = 'graph TD\na["{{ n }} cups<br>of tea"] --> b[$2 n = {{ 2 * n }}$]'
    first, last = drawn(block_of(figure(source, '[More]{set="n=15"}.'), n=4))
    assert "4 cups of tea" in first
    assert "15 cups of tea" in last
    assert any(text.endswith("= 30") for text in last)


@pytest.mark.parametrize(
    ("source", "words", "line", "cause"),
    [
        ("graph TD\n\na[Wait 17 minutes]", "Look.", 5, "17"),
        ("graph TD\na --> b\nb[{{ cups }}]", "Look.", 5, "cups"),
        ("graph TD\na -> b", "Look.", 4, "expected a link"),
        ("graph TD\nsteep", "[Look]{show=step}.", 7, "did you mean 'steep'"),
    ],
)
def test_faults_have_their_line(source, words, line, cause):
    found = error_of(figure(source, words))
    assert found[0] == line
    assert cause in found[1]


@pytest.mark.parametrize("wrapped", ["{}\nLook.\n", "::: figure\n{}\nLook.\n:::\n"])
@pytest.mark.parametrize("source", ["pie\n  'Tea': 3", "graph TD\na -> b"])
def test_plain_notes_build_without_a_chart_that_cannot_be_drawn(tmp_path, wrapped, source):
    checked = read(tmp_path, wrapped.format(fence(source)))
    assert [finding.severity for finding in checked.findings] == ["warning"]
    assert [block.scene for block in checked.plan.blocks] == ["heading"]


@pytest.mark.parametrize("label", ["{{ user.name }}", r"$\nosuch{x}$"])
def test_a_label_for_another_tool_does_not_stop_plain_notes(tmp_path, label):
    checked = read(tmp_path, "Look.\n\n" + fence(f'graph TD\na["{label}"]'))
    assert checked.plan
    assert {finding.line for finding in checked.findings} == {5}


def test_the_camera_follows_the_nodes_of_a_chart_that_is_too_large():
    steps = [f"q{n}{{Is it this?}} -->|no| q{n + 1}\nq{n} -->|yes| a{n}[Found]" for n in range(8)]
    source = "graph TD\n" + "\n".join(steps).replace("q8", "last[Give up]")
    rests = drawn(block_of(f"Look.\n\n{fence(source)}"))
    assert "Is it this?" in rests[1]
    assert "Give up" in rests[-2]


def test_a_question_keeps_a_flowchart():
    question = "::: question picture=keep\nWhat is [last]{show=c}?\n\n- [x] Pour\n- [ ] Boil\n:::\n"
    block = block_of(figure(TEA, "[Not yet]{hide=c}.") + question.replace("{show=c}", "{point=b}"))
    rests = rehearse(block.picture, cues=cues_of(block), size=(160, 90))
    assert {"Boil", "then", "Steep"} <= set(rests[0].drawn)


def test_a_python_scene_draws_the_same_chart():
    class Tea(LessonScene):
        cups: int

        def construct(self):
            self.chart = Flowchart(TEA.replace("Pour", "Pour {{ cups }}"), cups=self.cups)
            self.play(self.chart.reveal("a"))

        @cue
        def rest(self):
            self.play(self.chart.reveal())

    first, last = rehearse(Tea, {"cups": 3}, ["rest"], size=None)
    assert (first.drawn, set(last.drawn)) == (("Boil",), {"Boil", "then", "Steep", "Pour 3"})
    assert last.layout_faults == last.typed_numbers == ()
