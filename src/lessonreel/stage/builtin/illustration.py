"""An image, with its caption."""

from typing import Any

import numpy as np
from manim import DOWN, FadeOut, ImageMobject, Rectangle

from lessonreel.base.pictures import Illustration
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.prose import portions
from lessonreel.stage.images import MOST_ENLARGEMENT, open_image, paper_for
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import PIXEL, Box
from lessonreel.stage.toolkit.shapes import appear, panel

_PAD = 0.2


class IllustrationScene(BuiltIn):
    picture: Illustration

    def construct(self) -> None:
        picture = self.picture
        camera: Any = self.camera
        box, _ = self.headed(())
        caption, *rest = portions(
            picture.caption, (34, 30), box.width - 1, 1.0, color="muted", align="center"
        )
        below = (1.0 if rest else caption.height) + 0.25 if caption.text else 0
        room = Box(box.left, box.bottom + below, box.right, box.top).inset(_PAD)
        density = camera.pixel_height / camera.frame_height
        size = room.width * density, room.height * density
        pixels = open_image(picture.data, picture.suffix, *size, MOST_ENLARGEMENT * density * PIXEL)
        image = ImageMobject(np.array(pixels))
        image.scale_to_fit_height(pixels.height / density).move_to(room.center)
        frame = Box.around(image).inset(-_PAD)
        if backing := paper_for(pixels):
            self.add(panel(frame).set_fill(backing))
        # Fading the image itself would resample it for every frame.
        veil = Rectangle(color("background"), frame.height + 0.06, frame.width + 0.06)
        self.add(image, veil.set_fill(opacity=1).move_to(image))
        caption.next_to(frame.at(DOWN), DOWN, 0.2 if backing else 0.08)
        self.play(FadeOut(veil, run_time=0.4), appear(caption, run_time=0.4))
        for label in rest:
            self.let_read(caption)
            self.clear_away([caption])
            self.play(appear(label.move_to(caption, -DOWN)))
            caption = label

    def hold(self, reading: float, following: str) -> float:
        return min(3 + reading, 8.0)
