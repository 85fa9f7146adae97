"""A question's picture on white, as a file for the player, for platforms and for print."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from statistics import median
from typing import Any

import numpy as np
from manim import Camera, ManimColor, Mobject, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject
from PIL import Image

from lessonreel.base.pictures import Illustration, Replay
from lessonreel.course.model import ThemeSettings
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.model import Figure
from lessonreel.stage.builtin.figure import Worth
from lessonreel.stage.images import open_image
from lessonreel.stage.inset.guest import Guest
from lessonreel.stage.inset.shapes import (
    altered,
    bounds_around,
    sharpened,
    texts_in,
    without_title,
)
from lessonreel.stage.text_tags import em_of, tag_of
from lessonreel.stage.theme import Theme, contrast, current_theme, luminance
from lessonreel.stage.toolkit.layout import FRAME, PIXEL, SAFE, SMALLEST_TEXT, Box
from lessonreel.stage.toolkit.plane import bounds_of

# Not quite white, so that a white which a scene chose for itself can be told from the paper.
_PAPER = "#FEFEFE"
# A figure gets the smallest that holds it, in which its labels are largest beside the drawing.
_ROOMS = (Box(SAFE.left, -1.0, 0.5, SAFE.top), Box(SAFE.left, -2.2, 3.0, SAFE.top), SAFE)
_MARGIN = 0.16
_TEXT_PIXELS = 17
_LARGEST_SHOWN, _LARGEST_IMAGE_SHOWN, _LARGEST_IMAGE = (760, 420), (520, 360), (1600, 1200)


@dataclass(frozen=True)
class Printed:
    """At `size`, in CSS pixels, its text is as large as a page's. `texts` is what it says."""

    data: bytes
    suffix: str
    size: tuple[int, int]
    texts: tuple[str, ...] = ()
    layout_faults: tuple[str, ...] = ()
    false_claims: tuple[str, ...] = ()


def printed(replay: Replay, theme: ThemeSettings) -> Printed:
    if isinstance(picture := replay.picture, Illustration):
        return _image(picture)
    on_white = replace(theme, base="light", background=_PAPER, logo=None)
    guest, window = _played(replay, on_white)
    whole = guest.shapes()
    shapes = whole if window else without_title(whole)
    titles = {content.text for content in texts_in(whole).keys() - texts_in(shapes).keys()}
    if luminance(Theme.of(theme).named["background"]) < 0.5:
        shapes = [_in_ink(shape) for shape in shapes]
    seen = (window or bounds_of(FRAME)).nearest_to
    bounds = Bounds(*map(seen, bounds_around(shapes))).grown(_MARGIN)
    shown = bounds.size * _TEXT_PIXELS / median(_text_sizes(shapes))
    last = next(rest for rest in reversed(guest.rests) if rest.kind != "closing")
    is_photo = any(isinstance(shape, AbstractImageMobject) for shape in shapes)
    return Printed(
        *_encoded(_painted(shapes, bounds), is_photo),
        _within((shown.real, shown.imag), _LARGEST_SHOWN),
        tuple(text for text in last.drawn if text not in titles),
        last.layout_faults if window else (),
        tuple(claim for rest in guest.rests for claim in rest.false_claims),
    )


def _played(replay: Replay, theme: ThemeSettings) -> tuple[Guest, Bounds | None]:
    """Also gives the part of the frame that a figure was laid out in."""
    size = round(FRAME.width / PIXEL), round(FRAME.height / PIXEL)
    if not isinstance(replay.picture, Figure):
        return Guest(replay, theme, size).catch_up(), None
    rooms = list(_ROOMS)

    def choose(worth: Worth) -> Box:
        while rooms[1:] and worth(rooms[0]) < 0.4 * worth(SAFE):
            del rooms[0]
        return rooms[0]

    while True:
        guest = Guest(replay, theme, size, choose_stage=choose).catch_up()
        room = rooms.pop(0)
        is_cramped = min(_text_sizes(guest.shapes())) < (SMALLEST_TEXT + 0.5) * PIXEL
        if not (rooms and (is_cramped or guest.rests[0].layout_faults)):
            return guest, bounds_of(room).grown(0.5)


def _text_sizes(shapes: Sequence[Mobject]) -> list[float]:
    """A picture with no text is sized as if it had ordinary labels."""
    sizes = [em_of(first, tag) for first, *_ in texts_in(shapes).values() if (tag := tag_of(first))]
    return sizes or [44 * PIXEL]


def _in_ink(shape: Mobject) -> Mobject:
    """Darken the colours that a scene or a course chose for a dark stage."""
    if not isinstance(shape, VMobject):
        return shape
    changes = {}
    for key in ("fill_rgbas", "stroke_rgbas"):
        changes[key] = rgbas = vars(shape)[key].copy()
        for rgb in (rgba[:3] for rgba in rgbas if rgba[3]):
            is_paper = 0.995 < rgb.min() < 1
            if np.ptp(rgb) < 0.01 and not (0 < rgb[0] < 0.7 or is_paper):
                rgb[:] = 1 - rgb.clip(0, 1)
            elif np.ptp(rgb) > 0.35 and contrast(own := ManimColor(tuple(rgb)), _PAPER) < 2:
                rgb[:] = current_theme().readable(own).to_rgb()
    return altered(shape, **changes)


def _painted(shapes: Sequence[Mobject], bounds: Bounds) -> Image.Image:
    width, height = round(bounds.size.real / PIXEL), round(bounds.size.imag / PIXEL)
    camera: Any = Camera(
        frame_center=np.array([bounds.middle.real, bounds.middle.imag, 0]),
        pixel_width=width,
        pixel_height=height,
        frame_width=width * PIXEL,
        frame_height=height * PIXEL,
        background_color=ManimColor("#FFFFFF"),
    )
    camera.capture_mobjects([sharpened(shape, 1 / PIXEL) for shape in shapes])
    return Image.fromarray(camera.pixel_array).convert("RGB")


def _image(picture: Illustration) -> Printed:
    """It is encoded anew, which also leaves out where and when a photograph was taken."""
    image = open_image(picture.data, picture.suffix, *_LARGEST_IMAGE, most_zoom=1)
    paper = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    file = _encoded(paper, is_photo=picture.suffix in (".jpeg", ".webp"))
    return Printed(*file, _within(image.size, _LARGEST_IMAGE_SHOWN))


def _encoded(image: Image.Image, is_photo: bool) -> tuple[bytes, str]:
    file = BytesIO()
    if is_photo:
        image.save(file, "JPEG", quality=88, subsampling=0)
    else:
        image.save(file, "PNG", compress_level=3)
    return file.getvalue(), ".jpg" if is_photo else ".png"


def _within(size: tuple[float, float], most: tuple[int, int]) -> tuple[int, int]:
    scale = min(1, most[0] / size[0], most[1] / size[1])
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)
