import re
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from lessonreel.base.findings import Problem
from lessonreel.base.pictures import (
    Bullets,
    Card,
    Formulas,
    Heading,
    Illustration,
    Item,
    Listing,
)
from lessonreel.stage import formula
from lessonreel.stage.builtin.morph import matches, terms_of
from lessonreel.stage.builtin.prose import portions, prose
from lessonreel.stage.images import open_image
from lessonreel.stage.testing import assert_matches, contact_sheet, rehearse
from tests.stage import gallery
from tests.stage.gallery import THEMES, TYPICAL, plot, rich, table

FRAMES = Path(__file__).parent / "frames"
HARD = gallery.hard((gallery.WORLD + (gallery.CJK if gallery.HAS_CJK else gallery.LATIN))[::2])
ODD = {
    "bare heading": Heading(()),
    "empty list": Bullets((), (Item(()),)),
    "no formulas": Formulas((), ()),
    "matrix": Formulas(
        (), (r"\begin{pmatrix} a & b \\ c & d \end{pmatrix}", "a &= b & c &= d"), True
    ),
    "header only": table("", ["a", "b"], [], ["left"] * 2),
    "no header": table("", ["", ""], [["1", ""], ["", ""]], ["left"] * 2),
    "no code": Listing((), "", "no-such-language"),
    "flat curve": plot("A", "from=0 to=1 curve=0*x")[0],
    "one point": plot("A", "points=[[5,5]]")[0],
    "long curve": plot("A", 'from=0 to=9000 curve="sin(x * 1 rad)"')[0],
    "cloud": plot("A", "points=table(a=sin(n),b=cos(n*n/7/pi))", n="=range(900) * 1 rad")[0],
    "many bars": plot("A", "bars=range(100)")[0],
    "zero bars": plot("A", "bars=[0,0]")[0],
    "open question": Card(rich("Why?"), explanation=rich(r"\textcolor{blue}{Because}".join("$$"))),
}


def everything_drawn(picture, cues=()):
    return [text for take in rehearse(picture, cues=cues, size=None) for text in take.drawn]


@pytest.mark.parametrize("base", THEMES)
@pytest.mark.parametrize("name", TYPICAL)
def test_looks_as_it_did(name, base):
    picture, cues = TYPICAL[name]
    takes = rehearse(picture, cues=cues, theme=THEMES[base], size=(480, 270))
    assert not any(take.layout_faults or take.typed_numbers for take in takes)
    first = takes[0] if takes[0].drawn or len(takes) == 1 else takes[1]
    assert_matches(contact_sheet([first, takes[-1]][-len(takes) :]), FRAMES / f"{name}-{base}.png")


@pytest.mark.parametrize("name", HARD)
def test_too_much_content_still_fits(name):
    picture, cues = HARD[name]
    takes = rehearse(picture, cues=cues, theme=THEMES["light"], size=None)
    assert [fault for take in takes for fault in take.layout_faults] == []


@pytest.mark.parametrize("name", ODD)
def test_odd_content_still_fits(name):
    assert [fault for take in rehearse(ODD[name], size=None) for fault in take.layout_faults] == []


def test_parts_that_the_lesson_leaves_over_are_added():
    picture = Bullets((), tuple(Item(rich(word)) for word in ("a", "b", "c")))
    takes = rehearse(picture, cues=["next"], size=None)
    assert [(take.kind, take.drawn) for take in takes] == [
        ("opening", ()),
        ("cue", ("a",)),
        ("added", ("a", "b")),
        ("added", ("a", "b", "c")),
    ]


def test_divided_text_loses_nothing():
    words = " ".join(f"word{n}" for n in range(300))
    labels = list(portions(rich(words), (30,), 4, 1))
    assert " ".join(label.text for label in labels) == words
    assert all(label.height <= 1 and label.size == pytest.approx(30) for label in labels)


def test_paging_shows_every_cell_of_a_table():
    rows = [[f"r{row}c{column}" for column in range(14)] for row in range(15)]
    shown = everything_drawn(table("", [f"h{n}" for n in range(14)], rows, ["left"] * 14))
    assert {cell for row in rows for cell in row} <= set(shown)


def test_a_lit_line_brings_its_page_and_no_page_is_skipped():
    picture = Listing((), "\n".join(f"x{n} = {n}" for n in range(40)), "python")
    takes = rehearse(picture, cues=[("line", {"at": "x39"})], size=None)
    assert "x39 = 39" in takes[1].drawn
    assert {text for take in takes for text in take.drawn} == set(picture.code.split("\n"))


@pytest.mark.parametrize(("body", "rows"), [("return a", 2), ("return " + "a + " * 13 + "a", 1)])
def test_a_long_signature_wraps_only_if_that_makes_the_rest_larger(body, rows):
    signature = "def search(first: Column, second: Column, third: Column) -> Search:"
    drawn = everything_drawn(Listing((), f"{signature}\n    a = 1\n    {body}", "python"))
    assert len([text for text in set(drawn) if text in signature]) == rows


def test_a_mark_shows_its_values_with_their_units():
    picture, cues = TYPICAL["plot"]
    assert {"20", "≈ $3,869.68", "$2,400"} <= set(everything_drawn(picture, cues))


def test_a_rounded_mark_says_so():
    assert "≈ 0.333" in everything_drawn(*plot("A", "from=0 to=2 curve=x/3", "[A]{cue=mark x=1}."))


@pytest.mark.parametrize(("unit", "blank"), [("$/km", "$?/km"), ("%", "?%"), ("km", "? km")])
def test_the_blank_is_written_as_its_answer_will_be(unit, blank):
    assert blank in everything_drawn(Card(rich("How much"), answer=rich("2"), unit=unit))


def test_an_answer_stays_hidden_until_the_reveal():
    picture, cues = TYPICAL["numeric"]
    *before, after = rehearse(picture, cues=cues, size=None)
    assert not any("31" in text for take in before for text in take.drawn)
    assert "31 min" in after.drawn


def test_steps_move_whole_terms_even_across_the_equals_sign():
    old, new = (terms_of(formula(tex)) for tex in ("2.6 + b = 25", "b = 25 - 2"))
    assert matches(old, new) == {0: 2, 1: 3, 2: 4}


def test_a_photograph_is_turned_upright():
    file, tags = BytesIO(), Image.Exif()
    tags[0x0112] = 6
    Image.new("RGB", (40, 20)).save(file, "JPEG", exif=tags)
    assert open_image(file.getvalue(), ".jpg", 100, 100).size == (50, 100)


def huge_png():
    file = BytesIO()
    Image.new("1", (10_001, 10_000)).save(file, "PNG", compress_level=1)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "suffix", "cause"),
    [
        (lambda: b"not an image", ".png", "damaged"),
        (lambda: gallery.png(50, 50, "red")[:90], ".png", "damaged"),
        (lambda: b"<svg", ".svg", "SVG image cannot be drawn"),
        (huge_png, ".png", "100 megapixels"),
    ],
)
def test_a_bad_image_is_refused(data, suffix, cause):
    with pytest.raises(Problem, match=re.escape(cause)):
        rehearse(Illustration(data(), suffix), size=None)


def test_an_svg_cannot_pull_in_a_file(tmp_path):
    (tmp_path / "private.png").write_bytes(gallery.png(9, 9, "red"))
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">
        <image href="{tmp_path}/private.png" width="9" height="9"/></svg>"""
    with pytest.raises(Problem, match="SVG image cannot be drawn"):
        open_image(svg.encode(), ".svg", 9, 9)


@pytest.mark.parametrize("count", [2, 20])
def test_each_paragraph_lights_more_of_a_cards_rule(count):
    card = Heading(rich("Prose"), paragraphs=count)
    takes = rehearse(card, cues=["paragraph"] * (count - 1), size=(480, 270))
    blueness = [np.asarray(take.frame, int)[..., 2].sum() for take in takes[:count]]
    assert all(np.diff(blueness) > 0)
    assert not any(take.layout_faults for take in takes)


def test_a_quantity_stays_on_one_line():
    room = prose(rich("b is at 6"), 40).width + 0.2
    assert prose(rich("b is at 6 min"), 40, room).width < prose(rich("b is at"), 40).width + 0.1
    assert prose(rich("b is at 6 now"), 40, room).width > room - 0.3


@pytest.mark.parametrize(
    "picture",
    [
        Bullets((), tuple(Item(rich(f"Item {letter}")) for letter in "ABCDEFGHIJKL")),
        Formulas((), tuple(f"{letter} = x + y" for letter in "ABCDEFGHIJKL")),
        Formulas((), tuple(f"{letter} = x + y" for letter in "ABCDEFGHIJKL"), morph=True),
    ],
)
def test_rows_start_large_and_centred_and_make_room(picture):
    _, *takes = rehearse(picture, size=(480, 270))
    inks = [np.argwhere(np.asarray(take.frame.convert("L")) > 60) for take in takes]
    for ink in inks:
        assert (ink.min(0) + ink.max(0)) / 2 == pytest.approx((122, 240), abs=9)
    assert np.ptp(inks[0][:, 1]) > 1.5 * np.ptp(inks[-1][:, 1])
    assert np.ptp(inks[-1][:, 0]) > 0.7 * 270
    assert takes[0].drawn[0] not in takes[-1].drawn and len(takes[-1].drawn) > 6
    assert not any(take.layout_faults for take in takes)
