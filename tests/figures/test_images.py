"""Figures on images, judged by the pixels that they draw."""

import numpy as np
import pytest
from PIL import Image

from lessonreel.base.pictures import Illustration
from lessonreel.course.model import ThemeSettings
from lessonreel.stage.testing import rehearse
from tests.figures.blocks import cues_of, lesson
from tests.plan.lessons import read

SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="100 100 400 200">
<rect x="100" y="100" width="400" height="200" fill="white"/>
<g transform="translate(100 100)">
  <rect id="left-box" x="40" y="40" width="40" height="40" fill="#f00"/>
  <rect id="right" x="300" y="120" width="40" height="40" fill="#00f"/>
  <rect id="secret" x="180" y="20" width="20" height="20" fill="#0f0" style="display:none"/>
</g></svg>"""
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


@pytest.fixture
def check(tmp_path):
    photo = Image.new("RGB", (1200, 600), WHITE)
    photo.paste(RED, (288, 438, 312, 462))  # its middle is at 25%, 75%
    photo.save(tmp_path / "photo.png")
    (tmp_path / "drawing.svg").write_text(SVG)
    (tmp_path / "broken.svg").write_text("<svg><g></svg>")

    def checked(image, parts, words):
        body = f"::: figure\n![]({image})\n```parts\n{parts}\n```\n\n{words}\n:::\n"
        return read(tmp_path, lesson(body))

    return checked


def frames_of(checked, **options):
    assert checked.findings == []
    [block] = checked.plan.blocks
    rests = rehearse(block.picture, cues=cues_of(block), size=(640, 360), **options)
    assert [fault for rest in rests for fault in rest.layout_faults] == []
    return [np.asarray(rest.frame).astype(int) for rest in rests]


def where(frame, color):
    """The middle and the size of what has that colour, or None."""
    rows, columns = np.nonzero(np.abs(frame - color).max(2) < 40)
    if not len(rows):
        return None
    low, high = complex(columns.min(), rows.min()), complex(columns.max(), rows.max())
    return (low + high) / 2, high - low + 1 + 1j


def test_percentages_run_from_the_top_left_and_a_circle_is_round(check):
    parts = "circle at=[25%, 75%] radius=8% color=#0000ff"
    [frame] = frames_of(check("photo.png", parts, "Look."))
    (middle, size), (spot, _), (_, image) = (where(frame, each) for each in (BLUE, RED, WHITE))
    assert abs(middle - spot) < 1.5
    assert size == pytest.approx(0.16 * image.real * (1 + 1j), abs=4)


def test_a_boxs_height_is_a_share_of_the_images_height(check):
    parts = "box at=[50%, 50%] width=50% height=50% color=#0000ff"
    [frame] = frames_of(check("photo.png", parts, "Look."))
    assert where(frame, BLUE)[1] == pytest.approx(where(frame, WHITE)[1] / 2, abs=4)


@pytest.mark.parametrize("base", ["dark", "light"])
def test_point_dims_the_rest_and_labels_keep_their_contrast(check, tmp_path, base):
    ground = 255 if base == "dark" else 0
    photo = Image.new("RGB", (1200, 600), (ground,) * 3)
    photo.paste(RED, (288, 438, 312, 462))
    photo.save(tmp_path / "plain.png")
    parts = 'a: circle at=[25%, 75%] radius=8% label="here"\ndot at=[60%, 60%] label="there"'
    checked = check("plain.png", parts, "[Look]{point=a}.")
    before, after = frames_of(checked, theme=ThemeSettings(base=base))
    assert where(after, RED) == where(before, RED)
    assert abs(after[60, 320] - before[60, 320]).min() > 100


def test_a_zoom_is_made_from_the_files_own_pixels(check, tmp_path):
    stripes = np.zeros((1500, 3000), np.uint8)
    stripes[:, np.arange(3000) % 8 < 4] = 255  # far too fine for the whole view
    Image.fromarray(stripes).save(tmp_path / "fine.png")
    parts = "a: circle at=[50%, 50%] radius=2%"
    whole, close = frames_of(check("fine.png", parts, "[Look]{zoom=a}."))
    assert np.ptp(whole[60, 100:200]) < 100 < 230 < np.ptp(close[60, 100:200])


def test_an_svgs_elements_are_parts(check):
    words = "[A]{show=secret}, [b]{hide=right}, [c]{point=left-box}, [d]{zoom=left-box}."
    opening, shown, hidden, pointed, zoomed = frames_of(check("drawing.svg", "", words))
    assert (where(opening, GREEN), bool(where(shown, GREEN))) == (None, True)
    assert (bool(where(shown, BLUE)), where(hidden, BLUE)) == (True, None)
    assert where(pointed, RED)[1] == pytest.approx(where(hidden, RED)[1], abs=3)
    assert where(pointed, GREEN) is None
    assert where(zoomed, RED)[1].real > 3 * where(hidden, RED)[1].real


def test_an_arrow_ends_at_an_svg_elements_edge(check):
    parts = "arrow from=[60%, 30%] to=left-box color=#00ff00"
    [frame] = frames_of(check("drawing.svg", parts, "Look."))
    (box, side), (arrow, length) = where(frame, RED), where(frame, GREEN)
    assert 0 < (arrow - length / 2).real - (box + side / 2).real < 10
    assert abs(arrow.imag - box.imag) < 2


@pytest.mark.parametrize(
    ("image", "parts", "words", "line", "cause"),
    [
        ("photo.png", "dot at=[27, 47]", "Look.", 8, "0% to 100%"),
        ("photo.png", "dot at=[2 m, 1 m]", "Look.", 8, "unit mismatch"),
        ("photo.png", "bars of=[1, 2]", "Look.", 6, "cannot share"),
        ("foto.png", "dot at=[5%, 5%]", "Look.", 6, "did you mean 'photo.png'"),
        ("demo.mp4", "dot at=[5%, 5%]", "Look.", 6, "cannot be drawn on a clip"),
        ("broken.svg", "", "[Look]{show=a}.", 6, "not valid XML"),
        ("drawing.svg", "", "[Look]{show=rigt}.", 11, "did you mean 'right'"),
        ("photo.png", "", "![](photo.png)", 11, "one image or flowchart"),
    ],
)
def test_faults_have_their_line(check, image, parts, words, line, cause):
    [finding] = check(image, parts, words).findings
    assert (finding.line, finding.severity) == (line, "error")
    assert cause in finding.message


@pytest.mark.parametrize(("ink", "has_paper"), [("black", True), ("white", False)])
def test_thin_lettering_decides_whether_a_clear_image_gets_paper(tmp_path, ink, has_paper):
    image = Image.new("RGBA", (900, 500))
    image.paste("orange", (20, 150, 880, 480))
    for left in range(100, 200, 20):
        image.paste(ink, (left, 60, left + 4, 110))
    for left in range(300, 500, 20):  # these show on either ground
        image.paste("#2E8B57", (left, 60, left + 4, 110))
    image.save(path := tmp_path / "labelled.png")
    [rest] = rehearse(Illustration(path.read_bytes(), ".png"), size=(320, 180))
    assert ((np.asarray(rest.frame).min(2) > 230).mean() > 0.05) == has_paper
