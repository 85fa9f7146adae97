from itertools import combinations

import numpy as np
import pytest

from lessonreel.base.findings import Problem
from lessonreel.base.palette import PALETTE
from lessonreel.course.model import Asset, ThemeSettings
from lessonreel.stage import LessonScene
from lessonreel.stage.testing import rehearse
from lessonreel.stage.theme import Theme, contrast
from tests.stage.gallery import SVG, TYPICAL, png

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
DEFICIENCIES = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
}


def test_contrast_is_wcags():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#767676", "#FFFFFF") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(
    "background", ["#0E131C", "BLACK", "#FFFFFF", "#777777", "#1B4D3E", "#FFE9A8"]
)
def test_every_colour_reads_on_any_background(background):
    named = Theme.of(ThemeSettings(background=background)).named
    for ground in (named["background"], named["panel"]):
        assert min(contrast(named[name], ground) for name in (*PALETTE, "text")) >= 4.5
        assert contrast(named["line"], ground) >= 3


@pytest.mark.parametrize("base", ["dark", "light"])
@pytest.mark.parametrize("deficiency", DEFICIENCIES)
def test_the_first_hues_stay_apart_for_colour_blind_viewers(base, deficiency):
    named = Theme.of(ThemeSettings(base)).named
    seen = [
        np.clip(np.array(DEFICIENCIES[deficiency]) @ named[hue].to_rgb() ** 2.2, 0, 1) ** (1 / 2.2)
        for hue in list(PALETTE)[:4]
    ]
    assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) > 0.15


def test_the_course_overrides_a_scenes_colours():
    theme = Theme.of(ThemeSettings(colors={"w": "#123456"}), {"w": "blue", "b": "Pink"})
    assert theme.color("w").to_hex() == "#123456"
    assert theme.color("b").to_hex() == PALETTE["pink"]["dark"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (ThemeSettings(colors={"w": "ornage"}), "did you mean 'orange'"),
        (ThemeSettings(background="dusk"), "'dusk' is no colour"),
    ],
)
def test_an_unknown_colour_is_refused(settings, cause):
    with pytest.raises(Problem, match=cause):
        Theme.of(settings)


@pytest.mark.parametrize("logo", [Asset("a.png", png(90, 60, "red")), Asset("a.svg", SVG)])
def test_the_logo_sits_in_the_bottom_right_corner(logo):
    (take,) = rehearse(LessonScene, theme=ThemeSettings(background="#204060", logo=logo))
    rows, columns = np.nonzero((np.array(take.frame) != (0x20, 0x40, 0x60)).any(2))
    assert rows.min() > 540 * 7 / 8
    assert columns.min() > 960 * 0.85


@pytest.mark.parametrize("size", [(320, 240), (180, 320), (420, 180)])
def test_other_shapes_of_video_show_the_whole_stage(size):
    assert not any(take.layout_faults for take in rehearse(TYPICAL["bars"][0], size=size))
