import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from manim import Camera, Star, ThreeDCamera, Torus

from lessonreel.quality import Quality
from lessonreel.render import canvas, looks
from lessonreel.render.painting import painted
from lessonreel.render.shape_cache import ShapeCache
from lessonreel.render.standalone import render_file
from tests.render.watching import luma, luma_frames, psnr

SCENES = Path(__file__).with_name("varied_scenes.py")
NAMES = re.findall(r"^class (\w+)\(\w*Scene\)", SCENES.read_text(), re.MULTILINE)
QUALITY = Quality(480, 270, 10)


@pytest.fixture(scope="module")
def stock(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stock")
    size = map(str, (QUALITY.width, QUALITY.height, QUALITY.fps))
    script = Path(__file__).with_name("stock_frames.py")
    run = subprocess.run(
        [sys.executable, script, SCENES, folder, *size], cwd=folder, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr[-3000:]
    return folder


@pytest.mark.xdist_group("stock_manim")
@pytest.mark.parametrize("name", NAMES)
def test_every_frame_is_manims_own(name, stock, drawn, tmp_path, monkeypatch):
    monkeypatch.setattr(canvas, "_WORTH_A_THREAD", 50_000)
    monkeypatch.setattr(looks, "_FLAT", -1)
    monkeypatch.setattr(looks, "_FLAT_IN_A_HAIRLINE", -1)
    expected = np.load(stock / f"{name}.npy")
    render_file(SCENES, name, QUALITY, tmp_path / "out.mp4")
    decoded = list(luma_frames(tmp_path / "out.mp4"))

    assert len(decoded) == len(drawn) == len(expected)
    assert (expected[0] != expected[-1]).any() or (expected[0] != expected[len(drawn) // 2]).any()
    for index, frame in enumerate(expected):
        # Cairo shades the odd edge pixel a little differently when it is clipped.
        difference = np.abs(drawn[index].astype(np.int16) - frame)
        assert difference.max() <= 24, f"frame {index}"
        assert difference.mean() < 0.004, f"frame {index}"
        assert psnr(decoded[index], luma(frame)) > 35, f"frame {index}"


def test_painting_nearly_even_shading_as_one_colour_does_not_show():
    camera, manims = (
        ThreeDCamera(phi=1.1, theta=0.5, pixel_width=960, pixel_height=540) for _ in "ab"
    )
    surfaces = [Torus(2.5, 1, resolution=(16, 12))]
    shapes = ShapeCache(camera).shapes(surfaces)
    ours = painted((0, 0, 960, 540), camera.background, shapes)
    manims.capture_mobjects(surfaces)
    assert any(len(layer.colours) == 1 for shape in shapes for layer in shape.paint.layers)
    assert psnr(luma(ours), luma(manims.pixel_array)) > 60


def test_a_long_outline_that_has_moved_is_not_traced_again_and_lands_in_its_new_place():
    camera, manims = (Camera(pixel_width=480, pixel_height=270) for _ in "ab")
    star, cache = Star(30, outer_radius=2, fill_opacity=0.5), ShapeCache(camera)
    [first] = cache.shapes([star])
    [moved] = cache.shapes([star.shift([2.37, -0.81, 0])])
    manims.capture_mobjects([star])
    ours = painted((0, 0, 480, 270), camera.background, [moved])
    assert moved.outline.path is first.outline.path
    assert np.abs(ours.astype(int) - manims.pixel_array).mean() < 0.004
    [grown] = cache.shapes([star.scale(1.0001)])
    assert grown.outline.path is not first.outline.path
