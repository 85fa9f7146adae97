"""A figure that is drawn on an image."""

from collections.abc import Sequence
from dataclasses import replace

from manim import ORIGIN, Animation, Mobject

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.image_space import IMAGE, ImageSpace
from lessonreel.figures.kinds.fixed import Region
from lessonreel.figures.marks import Note, Spot
from lessonreel.figures.model import ImageFigure, PartSpec
from lessonreel.figures.sketching import Placed, Sketch
from lessonreel.figures.space import Space
from lessonreel.figures.view import View
from lessonreel.stage.builtin.figure import FigureScene
from lessonreel.stage.builtin.prose import abridged
from lessonreel.stage.figure.framing import Glimpse, extent_of
from lessonreel.stage.figure.image_layer import ImageLayer
from lessonreel.stage.figure.image_views import Photo, Vectors
from lessonreel.stage.figure.instant import Instant, camera_share, move_share, smooth
from lessonreel.stage.figure.lettering import Lettering
from lessonreel.stage.figure.paint import CLEAR, Paint, plate
from lessonreel.stage.figure.painter import Painter
from lessonreel.stage.pixels import Pixels
from lessonreel.stage.toolkit.layout import PIXEL, SAFE
from lessonreel.stage.toolkit.shapes import appear

_HALO, _HALO_WIDTH = 0.8, 5.0
_PLATE_MARGIN = 0.14 + 0.11j
_LARGEST_LABEL = 42
_LEAST_ZOOM, _MOST_ZOOM = 1.6, 6.0
_MOST_BLUR = 3.0  # pixels of the screen, at 1080p, to one of the image
_FADE = 0.45


class _HaloPainter(Painter):
    """Puts the stage's own colour behind every line and word, so that they read on any image."""

    def shapes(self, placed: Placed, view: View, now: Instant, window: Bounds) -> list[Paint]:
        paints = super().shapes(placed, view, now, window)
        halos = [
            Paint(
                paint.path,
                CLEAR,
                (*self.rgb("background"), _HALO * opacity),
                paint.width + _HALO_WIDTH,
            )
            for paint in paints
            if (opacity := max(paint.stroke[3], paint.fill[3] * (not paint.width))) > 0.5
        ]
        return halos + paints

    def size_of(self, placed: Placed) -> float:
        return super().size_of(placed) * min(1, _LARGEST_LABEL / self.label_size)

    def note(self, note: Note, placed: Placed, now: Instant, window: Bounds) -> list[Paint]:
        paints = super().note(note, placed, now, window)
        opacity = max((paint.fill[3] for paint in paints), default=0)
        box = self.note_box(note)[2].grown(0.07)
        return [plate(box, (*self.rgb("background"), opacity)), *paints]

    def label(
        self,
        placed: Placed,
        lettering: Lettering,
        spot: Spot,
        middle: complex,
        backing: float,
        now: Instant,
    ) -> list[Paint]:
        paints = super().label(placed, lettering, spot, middle, 0, now)
        if placed.part.is_beside:
            return paints
        size = lettering.bounds.size * self.size_of(placed) * PIXEL + 2 * _PLATE_MARGIN
        ground = (*self.rgb("background"), now.presence(*placed.key))
        leaders = [paint for paint in paints if paint.stroke[3]]
        return [
            *(p._replace(stroke=(*ground[:3], p.stroke[3]), width=p.width + 4) for p in leaders),
            *leaders,
            plate(Bounds.centred(middle, size), ground, radius=0.12),
            *(paint for paint in paints if not paint.stroke[3]),
        ]


class AnnotatedScene(FigureScene):
    picture: ImageFigure
    painter_class = _HaloPainter
    has_one_view = True

    def new_space(self, specs: Sequence[PartSpec]) -> Space:
        figure = self.picture
        is_svg = figure.suffix == ".svg"
        source = (
            Vectors(figure.data, figure.elements) if is_svg else Photo(figure.data, figure.suffix)
        )
        space = ImageSpace(source.height)
        space.fixed = {IMAGE: Region(space.bounds)}
        if isinstance(source, Vectors):
            for name in figure.elements:
                left, top, right, bottom = source.extent_of(name)
                corners = space.point((left, bottom)), space.point((right, top))
                space.fixed[name] = Region(Bounds(*corners))
        self._source, self._extent, self._pixels = source, space.bounds, Pixels(self.camera)
        self._layer = ImageLayer(source, space.bounds, frozenset(figure.elements), self._pixels)
        self.add(self._pixels)
        return space

    def lay_out(self, glimpses: list[Glimpse]) -> list[Animation]:
        caption: list[Mobject] = []
        if self.picture.caption and not self.choose_stage:
            label = abridged(self.picture.caption, (30, 28), SAFE.width, 0.75, color="muted")
            caption = [label.move_to((0, SAFE.bottom - 0.08 + label.height / 2, 0))]
            self.stage = replace(SAFE, bottom=SAFE.bottom + label.height + 0.06)
        self._holds_all = not any(map(self._extent.beyond, extent_of(glimpses)))
        super().lay_out(glimpses)
        if isinstance(self._source, Vectors):
            widest = max(view.scale.real for view in self.framing.views) * self._pixels.density
            self._source.widest = round(widest * max(1, self._source.height))
        return [appear(*caption, shift=ORIGIN)] if caption else []

    def reframed(self, view: View, rest: int) -> View:
        """A zoom stops before the image blurs, and shows no more of the stage than it must."""
        if not self.motion.rests[rest].zoomed:
            # Labels can find other places, so only a part may push the image off the middle.
            return view.covering(self._extent) if self._holds_all else view
        room = view.room.size
        whole = min(room.real, room.imag / self._source.height)
        sharp = self._source.detail * _MOST_BLUR * PIXEL
        most = min(whole * _MOST_ZOOM, max(whole * _LEAST_ZOOM, sharp))
        return view.resized(min(view.scale.real, most)).covering(self._extent)

    def looking(self, before: int, after: int, share: float) -> tuple[View, Bounds]:
        view, _ = super().looking(before, after, share)
        return view, view.room

    def paint_behind(self, before: int, after: int, time: float) -> None:
        motion, views = self.motion, self.framing.views
        view, viewport = self.looking(before, after, camera_share(time))
        now = Instant(motion.rests[before], motion.rests[after], time)
        self._layer.show(
            view,
            viewport,
            self._sketch_at(before, time) if after else motion.at_rest(0),
            now,
            is_sharp=view in (views[before], views[after]),
            opacity=1 if after else smooth(time / _FADE),
        )

    def _sketch_at(self, move: int, time: float) -> Sketch:
        """Gives the parts of both rests, and those that glide where they are now."""
        motion, direction = self.motion, self.motion.directions[move]
        share = move_share(direction, time)
        glides = direction.stops is None and not direction.fading and 0 < share < 1
        if glides and (motion.rests[move].pointed or motion.rests[move + 1].pointed):
            return motion.during(move, motion.values_during(move, share, late=True))
        first, last = (motion.at_rest(move + step).parts for step in (0, 1))
        return Sketch(first | last if share > 0.5 else last | first)
