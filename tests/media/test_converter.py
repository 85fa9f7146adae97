import av
import numpy as np
import pytest

from lessonreel.media import converter
from lessonreel.media.converter import Converter, TiledPatch, WholePatch
from lessonreel.media.yuv import DrawnPatch, planes


@pytest.mark.parametrize(
    ("specks", "kind"), [(0, TiledPatch), (150, TiledPatch), (9000, WholePatch)]
)
def test_a_patch_has_the_standards_colours_and_touches_nothing_outside_it(
    specks, kind, monkeypatch
):
    monkeypatch.setattr(converter, "_LARGE", 0)
    chance = np.random.default_rng(specks)
    blocks = np.full((180, 320, 4), (20, 40, 90, 255), np.uint8)
    places = chance.integers(1, 180, specks), chance.integers(0, 320, specks)
    blocks[places] = chance.integers(0, 256, (specks, 4))
    rgba = blocks.repeat(2, axis=0).repeat(2, axis=1)
    frame = planes(av.VideoFrame(640, 360, "yuv420p"))
    for plane in frame:
        plane[:] = 7

    patch = Converter().patch(DrawnPatch.of(rgba, (32, 16, 608, 360)))
    patch.paste(frame)

    assert type(patch) is kind
    red, green, blue = np.moveaxis(blocks[8:, 16:304, :3] / 255, 2, 0)
    luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    expected = (
        16 + 219 * luma,
        128 + 224 * (blue - luma) / 1.8556,
        128 + 224 * (red - luma) / 1.5748,
    )
    for plane, levels in zip((frame[0][1::2, 1::2], *frame[1:]), expected, strict=True):
        assert np.abs(plane[8:, 16:304] - levels).max() < 1
        plane[8:, 16:304] = 7
        assert (plane == 7).all()
