"""Paints one part: its shapes, notes and label, as present and as bright as they are now."""

from collections.abc import Callable, Container, Sequence
from functools import cache

from manim import ManimColor

from lessonreel.base.directions import Rest, part_name
from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.kinds.dots import Text
from lessonreel.figures.marks import Note, Shape, Spot
from lessonreel.figures.placing import FAR
from lessonreel.figures.sketching import Placed
from lessonreel.figures.view import View
from lessonreel.figures.wording import Counter
from lessonreel.stage.figure.instant import Instant, clamped
from lessonreel.stage.figure.lettering import DIGIT_HEIGHT, Glyphs, Letterer, Lettering, Rgb
from lessonreel.stage.figure.paint import CLEAR, Paint, Rgba, mixed, plate, rgb_of, written_at
from lessonreel.stage.theme import TEXT_CONTRAST, color, contrast, current_theme
from lessonreel.stage.toolkit.layout import PIXEL, SMALLEST_TEXT

_DIMMED = 0.68  # how much of its strength a part loses while another is pointed at
_GLOW, _GLOW_WIDTH = 0.2, 13
_NOTE_GAP = 0.1
_SMALL = 0.6  # a shape of this size, such as a dot, is never cut by an edge
_LABEL_EMS, _SERIES_EMS = 13, 9
_GROUNDS = ("background", "panel")


class Painter:
    """`names` are the drawn parts: pointing at one of them dims the others."""

    def __init__(self, names: Container[str], label_size: float) -> None:
        self.names, self.label_size = names, label_size
        self.dimming = _DIMMED
        self.letterer = Letterer()
        self.rgb = cache(rgb_of)
        faint = color("muted").interpolate(color("background"), 0.14)
        self.faint = self.rgb(current_theme().readable(faint).to_hex())

    def focus(self, now: Instant, name: str, item: int | None) -> float:
        """Runs from -1, for a part that is dimmed, to 1 for one that is pointed at."""

        def at(rest: Rest) -> int:
            if rest.points_at(name, item):
                return 1
            return -1 if any(part_name(target) in self.names for target in rest.pointed) else 0

        return (
            now.pointing(at(now.before), at(now.after))
            if now.before.pointed or now.after.pointed
            else 0
        )

    def shapes(self, placed: Placed, view: View, now: Instant, window: Bounds) -> list[Paint]:
        name, part = placed.spec.name, placed.part
        is_arriving = now.is_arriving(name, placed.copy)
        paints: list[Paint] = []
        lit: list[Paint] = []  # an item that is pointed at lies over its neighbours
        for shape in part.arriving(view, now.arrival) if is_arriving else part.shapes(view):
            item = placed.copy if placed.copy is not None else shape.item
            presence = (
                float(now.after.shows(name, item)) if is_arriving else now.presence(name, item)
            )
            if presence and len(shape.path):
                focus = self.focus(now, name, item)
                (lit if focus > 0 else paints).extend(
                    self._shape(shape, placed, presence, focus, window)
                )
        return paints + lit

    def _shape(
        self, shape: Shape, placed: Placed, presence: float, focus: float, window: Bounds
    ) -> list[Paint]:
        own = self.rgb(shape.color or placed.color)
        inside, fill = own, shape.fill
        if shape.is_area and placed.fill is not None:
            inside, fill = self.rgb(placed.fill_color or placed.color), placed.fill
        opacity = shape.opacity * presence
        if focus < 0 and shape.color not in _GROUNDS:
            # Solid lines stay opaque, so that an arrow's shaft does not show through its head.
            own, inside = (
                mixed(rgb, self.rgb("background"), -focus * self.dimming) for rgb in (own, inside)
            )
        elif shape.color in ("text", "line"):
            own = mixed(own, self.rgb("yellow"), focus)
        line = shape.path
        if placed.dashed and shape.width and not shape.color:
            line = paths.dashes(line)
        area, line = _within(shape.path, line, window)
        width = shape.width * (1 + 0.2 * max(focus, 0))
        fill_rgba: Rgba = (*inside, fill * opacity)
        stroke: Rgba = (*own, opacity) if width else CLEAR
        paints = []
        if focus > 0 and (width or fill > 0.9) and shape.color not in _GROUNDS:
            glow: Rgba = (*own, _GLOW * focus * opacity)
            paints.append(Paint(line, CLEAR, glow, width + _GLOW_WIDTH))
        if area is line or not fill:
            return [*paints, Paint(line, fill_rgba, stroke, width)]
        return [*paints, Paint(area, fill_rgba), Paint(line, CLEAR, stroke, width)]

    def note_box(self, note: Note) -> tuple[Lettering, float, Bounds]:
        """Gives a note's text, its size and its place. Notes in a row share a baseline."""
        lettering, size = self.letterer.letter(note.wording), note.size
        low, high = lettering.bounds
        if note.room:
            fitting = note.room.real / (lettering.bounds.size.real * PIXEL or 1)
            size = max(min(size, fitting), SMALLEST_TEXT)
        height = max(DIGIT_HEIGHT, (high - low).imag) if high.imag > 0.9 else DIGIT_HEIGHT
        extent = complex((high - low).real, height) * size * PIXEL
        middle = Spot(note.at, note.side, gap=_NOTE_GAP).middle_for(extent)
        return lettering, size, Bounds.centred(middle, extent)

    def note(self, note: Note, placed: Placed, now: Instant, window: Bounds) -> list[Paint]:
        name, item = placed.spec.name, placed.copy if placed.copy is not None else note.item
        lettering, size, box = self.note_box(note)
        low, high = lettering.bounds
        presence = now.presence(name, item) * clamped(1 - 8 * max(map(window.beyond, box)))
        origin = box.low - complex(low.real, low.imag if high.imag > 0.9 else 0) * size * PIXEL
        colored = self.coloring(self.rgb(note.color), presence, self.focus(now, name, item))
        return written_at(lettering, origin, size, colored, listed=not note.is_tick)

    def lettered(
        self, placed: Placed, counters: Sequence[Counter | None] = ()
    ) -> tuple[Lettering, complex]:
        """Gives a part's label, and its size on the screen."""
        assert placed.label
        lettering = self.letterer.letter(
            placed.label, counters, ems=_SERIES_EMS if placed.spec.may_lose_label else _LABEL_EMS
        )
        return lettering, lettering.bounds.size * self.size_of(placed) * PIXEL

    def size_of(self, placed: Placed) -> float:
        """A formula's letters are slighter than prose, so a label that is only that is larger."""
        is_formula = all(stretch.style == "math" for stretch in placed.spec.label)
        scale = placed.part.scale if isinstance(placed.part, Text) else 1
        return self.label_size * scale * (1.15 if is_formula else 1)

    def label(
        self,
        placed: Placed,
        lettering: Lettering,
        spot: Spot,
        middle: complex,
        backing: float,
        now: Instant,
    ) -> list[Paint]:
        """`backing` is the opacity of a plate behind it, which hides any line that crosses it."""
        name, scale = placed.spec.name, self.size_of(placed) * PIXEL
        presence, focus = now.presence(name, placed.copy), self.focus(now, name, placed.copy)
        box = Bounds.centred(middle, lettering.bounds.size * scale)
        # Text on its own part's fill is white, and other text is a shade lighter than its part.
        is_on_fill = not spot.side and not isinstance(placed.part, Text)
        own = mixed(self.rgb(placed.color), self.rgb("text"), 0.8 if is_on_fill else 0.12)
        faint = self.faint
        if is_on_fill and placed.fill:  # on a strong, bright fill, dark text reads better
            ground = self.rgb("background")
            under = mixed(ground, self.rgb(placed.fill_color or placed.color), placed.fill)
            own = _clearest_on(under, own, ground)
            dimmed = mixed(under, ground, self.dimming)
            if contrast(ManimColor(faint), ManimColor(dimmed)) < TEXT_CONTRAST:
                faint = _clearest_on(dimmed, self.rgb("text"), ground)
        return [
            *self.behind_label(spot, box, own if focus >= 0 else self.faint, presence, backing),
            *written_at(
                lettering,
                middle - lettering.bounds.middle * scale,
                self.size_of(placed),
                self.coloring(own, presence, focus, is_plain=is_on_fill, faint=faint),
            ),
        ]

    def behind_label(
        self, spot: Spot, box: Bounds, own: Rgb, presence: float, backing: float
    ) -> list[Paint]:
        """Gives the line that leads to a label that is far away, and the label's plate."""
        leader = clamped(1 - (FAR - spot.gap) * 8) * presence
        reach = spot.gap - 0.07
        line = paths.line(spot.at + spot.side * min(0.12, reach), spot.at + spot.side * reach)
        return [
            Paint(line, CLEAR, (*own, 0.7 * leader), 2),
            plate(box.grown(0.07), (*self.rgb("background"), 0.85 * backing * presence)),
        ]

    def coloring(
        self,
        own: Rgb,
        presence: float,
        focus: float,
        *,
        is_plain: bool = False,
        faint: Rgb | None = None,
    ) -> Callable[[Glyphs], Rgba]:
        """Dimmed text turns grey, and stays readable."""

        def colored(glyphs: Glyphs) -> Rgba:
            rgb = (
                own if is_plain or not glyphs.color else mixed(glyphs.color, self.rgb("text"), 0.12)
            )
            return (
                *mixed(rgb, faint or self.faint, max(-focus, 0) * self.dimming / _DIMMED),
                presence,
            )

        return colored


def _clearest_on(ground: Rgb, *inks: Rgb) -> Rgb:
    return max(inks, key=lambda ink: contrast(ManimColor(ink), ManimColor(ground)))


def _within(area: paths.Path, line: paths.Path, window: Bounds) -> tuple[paths.Path, paths.Path]:
    """Cuts a shape's inside and its line off at the window."""
    bounds = Bounds.around(area)
    if not (window.beyond(bounds.low) or window.beyond(bounds.high)):
        return area, line
    if abs(bounds.size) < _SMALL:
        is_seen = window.beyond(bounds.middle) < 0.03
        return (area, line) if is_seen else (paths.NOTHING, paths.NOTHING)
    return paths.confined(area, window), paths.clipped(line, window)
