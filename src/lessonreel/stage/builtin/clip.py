"""What stands around a clip, and its first and last frames. The build plays the rest between."""

from manim import DOWN, FadeOut, Rectangle

from lessonreel.base.pictures import ClipEnds
from lessonreel.figures.bounds import Bounds
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.prose import abridged
from lessonreel.stage.images import MOST_ENLARGEMENT, open_image
from lessonreel.stage.pixels import Pixels
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import PIXEL, SAFE, Box
from lessonreel.stage.toolkit.shapes import appear


class ClipScene(BuiltIn):
    picture: ClipEnds

    def construct(self) -> None:
        picture, pixels = self.picture, Pixels(self.camera)
        caption = abridged(
            picture.caption, (34, 30), SAFE.width - 1, 1.0, color="muted", align="center"
        )
        below = caption.height + 0.2 if caption.text else 0
        room = Box(SAFE.left, SAFE.bottom + below, SAFE.right, SAFE.top)
        size = room.width * pixels.density, room.height * pixels.density
        most = MOST_ENLARGEMENT * pixels.density * PIXEL
        first, last = (
            open_image(each, ".png", *size, most) for each in (picture.first, picture.last)
        )
        place = Bounds.centred(complex(*room.center[:2]), complex(*first.size) / pixels.density)
        # The encoder shares colour between pairs of pixels, so the window's sides are even.
        self.window = window = pixels.box_of(place, 2)
        fitted = window[2] - window[0], window[3] - window[1]
        pixels.display(first.resize(fitted), window)
        veil = Rectangle(color("background"), pixels.height + 0.06, pixels.width + 0.06)
        self.add(pixels, veil.set_fill(opacity=1).move_to(pixels))
        caption.next_to(pixels, DOWN, 0.2)
        self.play(FadeOut(veil, run_time=0.4), appear(caption, run_time=0.4))
        self.steps = iter([lambda: pixels.display(last.resize(fitted), window)])

    def hold(self, reading: float, following: str) -> float:
        return 0.0 if following else 1.0
