import numpy as np
from manim import Scene
from PIL import Image

from lessonreel.quality import Quality
from lessonreel.render import recording
from lessonreel.stage.pixels import Pixels
from tests.render.watching import shown_by


def test_an_image_on_the_frames_own_pixels_is_copied_exactly_each_time_that_it_changes():
    noise = np.random.default_rng(0).integers(0, 256, (20, 31, 50, 3), np.uint8)
    with recording(Quality(128, 72, 10)) as recorder:
        scene = Scene(renderer=recorder.renderer)
        scene.add(pixels := Pixels(scene.camera))
        for picture in noise:
            pixels.display(Image.fromarray(picture), (7, 5, 57, 36))
            recorder.cut()
            assert np.array_equal(shown_by(recorder)[5:36, 7:57], picture)
