"""The image under a figure, at any instant: zoomed, dimmed, and with the elements on show."""

from dataclasses import dataclass
from functools import cache, lru_cache

from PIL import Image, ImageChops, ImageDraw

from lessonreel.base.directions import Rest, part_name
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.sketching import Placed, Sketch
from lessonreel.figures.svg_file import Window
from lessonreel.figures.view import View
from lessonreel.stage.figure.image_views import Names, Photo, Size, Vectors
from lessonreel.stage.figure.instant import Instant
from lessonreel.stage.figure.spotlight import spotlight
from lessonreel.stage.pixels import Pixels
from lessonreel.stage.theme import color

_DIMMING = 0.62
_CORNER = 0.12


@dataclass(frozen=True)
class _Shot:
    """Where the image is on the stage, and which window of it that is."""

    view: View
    bounds: Bounds
    window: Window
    size: Size
    is_sharp: bool


@dataclass(frozen=True)
class _Lit:
    parts: tuple[Placed, ...]
    elements: Names


class ImageLayer:
    """Keeps `pixels` up to date, and does nothing for a frame in which the image is as it was."""

    def __init__(
        self, source: Photo | Vectors, extent: Bounds, elements: Names, pixels: Pixels
    ) -> None:
        self._source, self._extent, self._elements, self._pixels = source, extent, elements, pixels
        self._background = str(color("background"))
        self._image, self._veil = lru_cache(2)(self._new_image), lru_cache(2)(self._new_veil)
        self._shown: object = None

    def show(
        self,
        view: View,
        viewport: Bounds,
        sketch: Sketch,
        now: Instant,
        *,
        is_sharp: bool,
        opacity: float,
    ) -> None:
        rests = now.before, now.after
        hidden = [Names(name for name in self._elements if not rest.shows(name)) for rest in rests]
        lit = [self._lit(sketch, rest) for rest in rests]
        swap = 1.0
        for name in sorted(hidden[0] ^ hidden[1], key=lambda name: name in hidden[0])[-1:]:
            swap = 1 - now.presence(name) if name in hidden[1] else now.presence(name)
        turn = 1.0 if lit[0] == lit[1] else now.pointing(0, 1)
        look = view, opacity, hidden[1], swap, lit[1], turn
        if look == self._shown:
            return
        self._shown = look
        low, high = map(view, self._extent)
        box = self._pixels.box_of(Bounds(viewport.nearest_to(low), viewport.nearest_to(high)))
        bounds = self._pixels.bounds_of(box)
        size = box[2] - box[0], box[3] - box[1]
        shot = _Shot(view, bounds, _window(bounds, Bounds(low, high)), size, is_sharp)
        image = self._image(shot, hidden[1]).copy()
        if swap < 1:
            image = Image.blend(self._image(shot, hidden[0]), image, swap)
        if lit[1] or (lit[0] and turn < 1):
            veil = self._veil(shot, lit[1])
            veil = Image.blend(self._veil(shot, lit[0]), veil, turn) if turn < 1 else veil
            image.paste(self._background, mask=veil)
        if opacity < 1:
            image.paste(self._background, mask=Image.new("L", size, round(255 * (1 - opacity))))
        self._round_corners(image)
        self._pixels.display(image, box)

    def _lit(self, sketch: Sketch, rest: Rest) -> _Lit | None:
        names = {part_name(target) for target in rest.pointed}
        parts = tuple(
            placed
            for placed in sketch
            if placed.spec.name in names - self._elements and not placed.part.is_beside
            if placed.copy is None or rest.points_at(*placed.key)
        )
        return _Lit(parts, self._elements & names) if parts or self._elements & names else None

    def _new_image(self, shot: _Shot, hidden: Names) -> Image.Image:
        return self._source.window(shot.window, shot.size, hidden, is_sharp=shot.is_sharp)

    def _new_veil(self, shot: _Shot, lit: _Lit | None) -> Image.Image:
        if not lit:
            return Image.new("L", shot.size)
        mask = spotlight((placed.part for placed in lit.parts), shot.view, shot.bounds, shot.size)
        if lit.elements and isinstance(self._source, Vectors):
            cover = self._source.cover(shot.window, shot.size, lit.elements, is_sharp=shot.is_sharp)
            mask = ImageChops.lighter(mask, cover.point(lambda level: min(255, 3 * level)))
        return mask.point(lambda level: round((255 - level) * _DIMMING))

    def _round_corners(self, image: Image.Image) -> None:
        radius = max(1, round(_CORNER * self._pixels.density))
        mask, (right, bottom) = _corner(radius), (side - radius for side in image.size)
        for turn, place in enumerate([(0, 0), (0, bottom), (right, bottom), (right, 0)]):
            image.paste(self._background, place, mask.rotate(90 * turn))


def _window(seen: Bounds, whole: Bounds) -> Window:
    across = ((side.real - whole.low.real) / whole.size.real for side in seen)
    down = ((whole.high.imag - side.imag) / whole.size.imag for side in seen)
    left, right, bottom, top = (min(1.0, max(0.0, share)) for share in (*across, *down))
    left, top = min(left, 1 - 1e-4), min(top, 1 - 1e-4)
    return left, top, max(right, left + 1e-4), max(bottom, top + 1e-4)


@cache
def _corner(radius: int) -> Image.Image:
    """Gives a mask of what lies outside a rounded top left corner."""
    large = Image.new("L", (4 * radius, 4 * radius), 255)
    ImageDraw.Draw(large).circle((4 * radius, 4 * radius), 4 * radius, 0)
    return large.reduce(4)
