from io import BytesIO

import numpy as np
import pytest
from manim import DOWN, LEFT, ORIGIN, RIGHT, Camera, ValueTracker
from PIL import Image, ImageFont
from scipy.ndimage import binary_dilation

from lessonreel.base.findings import Problem
from lessonreel.base.fonts import MONO
from lessonreel.course.model import Asset, ThemeSettings
from lessonreel.formulas import to_typst
from lessonreel.stage import color, formula, live, live_number, number, text
from lessonreel.stage.theme import Theme, use_theme
from lessonreel.stage.toolkit.layout import PIXEL
from lessonreel.stage.typeset.compiler import typesetter
from lessonreel.values import quantity
from tests.stage.gallery import HAS_CJK

needs_cjk = pytest.mark.skipif(not HAS_CJK, reason="no CJK font is installed")


def colors_of(group):
    return {ink.get_fill_color().to_hex() for ink in group.family_members_with_points()}


def glyph_count(label):
    return len(list(label.glyphs()))


def cropped(mask):
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    return mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def test_outlines_match_typsts_own_rasteriser():
    label = formula(tex := r"\frac{\sqrt{a+g}}{\cancel{8}} \boxed{Q}", size=160)
    camera = Camera(pixel_width=1920, pixel_height=1080, frame_height=8, frame_width=128 / 9)
    camera.capture_mobjects([label])
    ours = cropped(camera.pixel_array[:, :, 0] > 120)
    engine = typesetter(None, False)
    source = f"#set page(margin: 20pt, fill: white)\n$display({to_typst(tex)})$"
    png = engine._compiler.compile((engine._preamble + source).encode(), format="png", ppi=720)
    theirs = cropped(np.array(Image.open(BytesIO(png)).convert("L")) < 128)
    assert ours.shape == pytest.approx(theirs.shape, abs=2)
    theirs = np.array(Image.fromarray(theirs).resize(ours.shape[::-1]))
    for one, other in ((ours, theirs), (theirs, ours)):
        assert not (one & ~binary_dilation(other, iterations=3)).any()


def test_size_is_the_em_in_pixels():
    inter_cap_height = 1490 / 2048
    assert text("H", size=100).height == pytest.approx(100 * inter_cap_height * PIXEL, rel=0.01)
    assert text("Hg", size=40).scale(1.5).size == pytest.approx(60)


def test_labels_share_a_baseline_whatever_their_descenders():
    flat = text("L").place((0, 1, 0))
    hanging = text("gyp").after(flat)
    assert flat.get_bottom()[1] == pytest.approx(1)
    assert hanging.get_bottom()[1] < 0.96
    assert hanging.anchor()[1] == pytest.approx(1)
    assert hanging.get_left()[0] > flat.get_right()[0]


@pytest.mark.parametrize(
    "words",
    ["many small words " * 12, "W" * 90, pytest.param("中文没有空格" * 12, marks=needs_cjk)],
)
@pytest.mark.parametrize("align", ["left", "right"])
def test_text_wraps_to_its_width_and_loses_nothing(words, align):
    label = text(words, width=4, align=align)
    assert 3 < label.width < 4.03
    assert glyph_count(label) == len(words.replace(" ", ""))


@pytest.mark.parametrize("words", ['#panic("x")', '"); #read("/x', "a\\b_c_*d*", "]<x>@y//z`"])
def test_anyones_text_stays_text(words):
    assert glyph_count(text(words)) == len(words.replace(" ", ""))
    assert text("{{ said }}", said=words).text == words


def test_money_is_not_maths():
    assert glyph_count(text("$5 or $10")) == 7


def test_a_value_is_never_read_as_markup():
    assert glyph_count(text("{{ said }}", said="$x$**y**")) == 8


def test_a_missing_glyph_names_the_character_and_a_font():
    with pytest.raises(Problem, match=r"U\+0378.*install"):
        text("fine \u0378")


def test_greek_and_cyrillic_need_no_system_font():
    assert not typesetter(None, False).lacks("Ελληνικά Привет Żółć ŷ ≈ − × ⁻¹¹ →")
    assert typesetter(None, False).lacks("a中") == "中"


def test_values_come_through_the_formatter():
    assert number(0.6399999999999997).text == "0.64"
    assert number(quantity("12.5 USD")).text == "$12.50"
    assert number(2.345, ".1f").text == "2.3"
    assert text("third = {{ x }}", x=1 / 3).text == "third ≈ 0.333"
    assert formula("{{ e }}^2 = {{ loss }}", e=-4, loss=16).text == "(−4)² = 16"


def test_an_unknown_value_or_part_offers_the_nearest():
    with pytest.raises(Problem, match="did you mean 'rate'"):
        text("{{ rat }}", rate=1)
    with pytest.raises(Problem, match="did you mean 'top'"):
        formula(r"\part{top}{a}")["tpo"]


def test_parts_nest_and_do_not_disturb_spacing():
    plain = formula(r"\frac{a + w}{2} = 3")
    parted = formula(r"\frac{\part{top}{a + \part{inner}{w}}}{2} \part{is}{=} {{ n }}", n=3)
    assert parted.width == pytest.approx(plain.width)
    assert parted["top"].width > 2 * parted["inner"].width
    assert parted["n"].get_right()[0] == pytest.approx(parted.get_right()[0])
    assert parted.without("n").get_right()[0] == pytest.approx(parted["is"].get_right()[0])


@pytest.mark.parametrize(
    ("tex", "name"),
    [("w", "w"), (r"w_{\text{link}}", "w"), (r"\hat{y}", "y_hat"), (r"\theta", "theta")],
)
def test_a_symbol_has_its_quantitys_colour(tex, name):
    assert colors_of(formula(tex)) == colors_of(text(f"${tex}$")) == {color(name).to_hex()}


@pytest.mark.parametrize("tex", ["y", r"\hat{w}", r"\mathrm{km}", r"\max", r"\text{wax}"])
def test_other_letters_do_not(tex):
    assert colors_of(formula(tex)) == {color("text").to_hex()}


def test_a_unit_is_not_a_symbol():
    assert colors_of(formula("{{ d }}", d=quantity("5 m"))) == {color("text").to_hex()}
    assert colors_of(formula("{{ w }}", w=quantity("5 m"))) == {color("w").to_hex()}


@pytest.mark.parametrize("edge", [LEFT, ORIGIN, RIGHT])
def test_a_live_number_keeps_its_place_size_and_opacity(edge):
    tracker = ValueTracker(1)
    label = live_number(tracker, ",.1f", edge=edge).scale(2).shift(DOWN).set_opacity(0.5)
    anchor, width = label.anchor(edge), label.width
    for value in (-1234.56, 7, 88888):
        tracker.set_value(value)
        label.update()
    assert label.text == "88,888.0"
    assert label.width > 2 * width
    assert label.anchor(edge) == pytest.approx(anchor)
    assert (label.size, label[0].get_fill_opacity()) == pytest.approx((80, 0.5))


def test_a_live_label_sheds_what_it_no_longer_says():
    wording = ["$w x + b$ and more"]
    label = live(lambda: text(wording[0]))
    wording[0] = "$w$"
    assert label.update().text == "w"
    assert label.width == pytest.approx(text("$w$").width)


@pytest.mark.parametrize(
    "font", ["jetbrains mono", Asset("mine.ttf", MONO.read_bytes())], ids=["family", "file"]
)
def test_a_theme_font_by_family_or_file(font, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    use_theme(Theme.of(ThemeSettings(font=font)))
    label = text("iiii", size=100)
    advance = (label.anchor(RIGHT) - label.anchor(LEFT))[0] / PIXEL
    assert advance == pytest.approx(ImageFont.truetype(MONO, 100).getlength("iiii"), rel=0.01)


@pytest.mark.parametrize(
    ("font", "cause"), [("Intr", "did you mean 'Inter'"), (Asset("a.ttf", b"junk"), "a.ttf is not")]
)
def test_a_bad_theme_font_is_refused(font, cause, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    use_theme(Theme.of(ThemeSettings(font=font)))
    with pytest.raises(Problem, match=cause):
        text("a")
