import pytest
from PIL import Image

from lessonreel.base.richtext import plain_text
from tests.plan.lessons import plan_of, read

SCENE = "::: GradientStep step=step\nIt [moves]{cue=move}.\n:::"


def notes_of(block):
    return [plain_text(cue.arguments["text"]) for cue in block.cues if cue.name == "note"]


def over(folder, text, **options):
    """Gives what each block shows, with the first word of each of its sentences."""
    for name, colour in (("a.png", "red"), ("b.png", "blue")):
        Image.new("RGB", (8, 8), colour).save(folder / name)
    names = {(folder / name).read_bytes(): name for name in ("a.png", "b.png")}
    return [
        (
            names.get(getattr(block.picture, "data", None), block.scene),
            " ".join(each.words[0].shown.rstrip(".") for each in block.sentences),
        )
        for block in plan_of(folder, text, **{"front": "", **options}).blocks
    ]


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("The **loss**, a **step size:** so. **Loss** again.", ["loss", "step size"]),
        ("**Note:** **F**irsts are **not** a **vector** **v**, *very* so.", ["vector"]),
        ("Call `np.sum` on the *residuals*.", ["np.sum", "residuals"]),
        ("Here $x$ is small, and $E = mc^2$ holds.", ["E = mc²"]),
        ("In 1905, 3 of them left Figure 2 in a box.", []),
        ("It weighs 12 kg, or (about 26 lb).", ["12 kg", "about 26 lb"]),
        ("We walk 5 km an hour and pay $3 per person.", ["5 km an hour", "$3 per person"]),
        ("It costs $2.5 million, up 3 to 5% at most.", ["$2.5 million", "3 to 5%"]),
        ("It is minus 5 °C, or 20 degrees Celsius.", ["minus 5 °C", "20 degrees Celsius"]),
        ("Take less than 2 square meters—no more.", ["less than 2 square meters"]),
        ("Light goes 3 × 10⁸ m/s, and **4 kg** is bold.", ["3 × 10⁸ m/s", "4 kg"]),
        (r"Light goes 3 $\times 10^8$ m/s.", ["3 ×10⁸ m/s"]),
        ("So $y$ = 4 m here.", ["y = 4 m"]),
    ],
)
def test_what_a_paragraph_shows(tmp_path, text, notes):
    [block] = plan_of(tmp_path, text, front="").blocks
    assert notes_of(block) == notes


def test_each_note_comes_on_its_own_word(tmp_path):
    text = "So. The **loss** is $L = e^2 + 1$ for {{ trip }}, and the share is {{ third }}."
    [block] = plan_of(tmp_path, text.replace(" + 1", " + b")).blocks
    assert notes_of(block) == ["loss", "L = e² + b", "8 km", "about 0.333"]
    words = [block.sentences[cue.sentence].words[cue.word].shown for cue in block.cues]
    assert words[1:] == ["L", "8 km,", "0.333."]


def test_notes_under_a_picture_go_with_their_paragraph(tmp_path):
    text = "```\ncode\n```\n\n**Venus** has 96%.\n\nSo.\n\nNothing.\n\nBut **Venus** is hot."
    [block] = plan_of(tmp_path, text, front="").blocks
    assert notes_of(block) == ["Venus", "96%", "", "Venus"]
    assert [cue.sentence for cue in block.cues] == [0, 0, 1, 3]


def test_an_amount_that_may_go_on_is_not_shown_in_a_language_with_no_list_of_words(tmp_path):
    [block] = read(tmp_path, "Jedzie 5 km na godzinę. Waży 3 kg.", language="pl").plan.blocks
    assert notes_of(block) == ["3 kg"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "# T\n\nThis is a **triangle**.\n\n![](a.png)\n\nThese are squares.\n\n![](b.png)",
            [("a.png", "This"), ("b.png", "These")],
        ),
        (
            'Look.\n\n<div>\n<img src="a.png">\n<div class="figcaption">Side <b>s</b>.</div>\n'
            "</div>\n\n![](b.png)",
            [("a.png", "Look Side"), ("b.png", "")],
        ),
        ("Look.\n\n![](a.png)\n\n*Red.*\n\n![](b.png)", [("a.png", "Look Red"), ("b.png", "")]),
        (
            "![](a.png)\n\nOne.\n\nTwo.\n\nThree.\n\nFour.\n\nFive.\n\n![](b.png)",
            [("a.png", "One Two Three"), ("b.png", "Four Five")],
        ),
        (
            "# A\n\nPears ripen.\n\n# B\n\n![Apples](a.png)\n\n![Pears](b.png)\n\n"
            "# C\n\nApples keep.\n\n# D\n\nThanks.",
            [
                ("b.png", "Pears"),
                ("a.png", ""),
                ("b.png", ""),
                ("a.png", "Apples"),
                ("heading", "Thanks"),
            ],
        ),
        ("```\nx = 1\n```\n\n# B\n\nThanks.", [("code", ""), ("heading", "Thanks")]),
        (
            "# A\n\nFirst.\n\n- b\n\n![](a.png)",
            [("a.png", "First"), ("list", "b"), ("a.png", "")],
        ),
        (f"![](a.png)\n\nLong {'so ' * 80}is\n\n$$a$$", [("a.png", "Long"), ("formulas", "a")]),
        ("![](a.png)\n\nShort is\n\n$$a$$", [("a.png", ""), ("formulas", "Short a")]),
        (
            "Look.\n\n![](a.png)\n\nFigure 2-1: Red\n\n![](b.png)",
            [("a.png", "Look Figure"), ("b.png", "")],
        ),
        (
            "![](a.png)\n\n# B\n\nTake $a = b$, $b = c$ and $c = d$.",
            [("a.png", ""), ("notes", "Take")],
        ),
        ("$$a$$\n\n# B\n\nWords.", [("formulas", "a"), ("heading", "Words")]),
        ("- b\n\n$$a$$\n\n# B\n\nWords.", [("list", "b"), ("formulas", "a"), ("held", "Words")]),
    ],
)
def test_paragraphs_are_narrated_over_the_nearest_picture(tmp_path, text, expected):
    assert over(tmp_path, text) == expected


def test_words_around_a_scene_are_said_over_it(tmp_path):
    scene, held = plan_of(tmp_path, f"# A\n\nFirst. Second.\n\n{SCENE}\n\nAfter.").blocks
    assert [each.shown for each in scene.sentences] == ["First.", "Second.", "It moves."]
    assert [(cue.name, cue.sentence, cue.word) for cue in scene.cues] == [("move", 2, 1)]
    assert (scene.chapter, plain_text(scene.title.heading), held.scene) == ("A", "A", "held")


def test_only_a_chapters_first_picture_has_its_title(tmp_path):
    lesson = "# One update\n\n## Part\n\n### Detail\n\n- a\n\n$$b$$\n\n# Next\n\n" + SCENE
    first, second, third = plan_of(tmp_path, lesson).blocks
    assert (first.chapter, plain_text(first.picture.heading)) == ("Detail", "Detail")
    assert plain_text(first.title.heading) == "Part"
    assert (second.picture.heading, second.title) == ((), None)
    assert (plain_text(third.title.heading), third.title.kicker) == ("Next", ())


def test_long_prose_with_nothing_to_show_lists_its_paragraphs_openings(tmp_path):
    rest = "And so it goes on and on. " * 5
    text = f"# Tides\n\nThe sea rises twice daily. {rest}\n\nWhy? The moon pulls at it. {rest}"
    [block] = plan_of(tmp_path, text, front="").blocks
    items = [plain_text(item.text) for item in block.picture.items]
    assert items == ["The sea rises twice daily.", "The moon pulls at it."]
    assert [(cue.name, cue.sentence) for cue in block.cues] == [("next", 0), ("next", 7)]
    assert (block.chapter, plain_text(block.picture.heading)) == ("Tides", "Tides")
    assert [each.scene for each in plan_of(tmp_path, text).blocks] == ["heading"]
