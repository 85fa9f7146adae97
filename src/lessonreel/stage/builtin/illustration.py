"""An image, with its caption."""

from typing import Any

import numpy as np
from manim import DOWN, FadeOut, ImageMobject, ManimColor, Rectangle
from PIL import Image

from lessonreel.base.pictures import Illustration
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.prose import portions
from lessonreel.stage.images import open_image
from lessonreel.stage.theme import color, contrast
from lessonreel.stage.toolkit.layout import PIXEL, Box
from lessonreel.stage.toolkit.shapes import appear, panel

_PAD = 0.2
_MOST_ZOOM = 4  # beyond this, a small image is only a blur


class IllustrationScene(BuiltIn):
    picture: Illustration

    def construct(self) -> None:
        picture = self.picture
        camera: Any = self.camera
        box, heading = self.headed(picture.heading)
        caption, *rest = portions(
            picture.caption, (34, 30), box.width - 1, 1.0, color="muted", align="center"
        )
        below = (1.0 if rest else caption.height) + 0.25 if caption.text else 0
        room = Box(box.left, box.bottom + below, box.right, box.top).inset(_PAD)
        density = camera.pixel_height / camera.frame_height
        size = room.width * density, room.height * density
        pixels = open_image(picture.data, picture.suffix, *size, _MOST_ZOOM * density * PIXEL)
        image = ImageMobject(np.array(pixels))
        image.scale_to_fit_height(pixels.height / density).move_to(room.center)
        frame = Box.around(image).inset(-_PAD)
        if backing := _backing(pixels):
            self.add(panel(frame).set_fill(backing))
        # Fading the image itself would resample it for every frame.
        veil = Rectangle(color("background"), frame.height + 0.06, frame.width + 0.06)
        self.add(image, veil.set_fill(opacity=1).move_to(image))
        caption.next_to(frame.at(DOWN), DOWN, 0.2 if backing else 0.08)
        self.play(FadeOut(veil, run_time=0.4), appear(*heading, caption, run_time=0.4))
        for label in rest:
            self.let_read(caption)
            self.clear_away([caption])
            self.play(appear(label.move_to(caption, -DOWN)))
            caption = label

    def hold(self, reading: float, following: str) -> float:
        return min(3 + reading, 8.0)


def _backing(image: Image.Image) -> ManimColor | None:
    """Paper for a transparent drawing, if a good part of its ink would not show on the stage."""
    pixels = np.array(image.resize((96, 96), Image.Resampling.NEAREST)).reshape(-1, 4)
    ink = pixels[pixels[:, 3] > 127, :3]
    if not 0 < len(ink) < 0.98 * len(pixels):
        return None
    sample = [ManimColor(tuple(each)) for each in ink[:: len(ink) // 200 + 1].tolist()]

    def lost_on(paper: ManimColor) -> float:
        return sum(contrast(each, paper) < 2 for each in sample) / len(sample)

    lost = lost_on(color("background"))
    return color("text") if lost > 0.05 and lost_on(color("text")) < lost else None
