"""What a part puts on the screen, before any colour is looked up or any text is set."""

from dataclasses import dataclass
from typing import NamedTuple

from lessonreel.figures.paths import Path, unit
from lessonreel.figures.wording import Wording

LINE = 4.5
THIN = 2.6
WASH = 0.22

_COMPASS = [unit(step) for step in (1j, 1 + 1j, -1 + 1j, 1, -1, -1j, 1 - 1j, -1 - 1j)]


class Shape(NamedTuple):
    """An outline, with the width of its line and the opacity of its fill.

    It has its part's colour unless it names another. The part's `fill=` applies to a shape that
    `is_area`. `item` says which cell or bar it belongs to.
    """

    path: Path
    width: float = LINE
    fill: float = 0.0
    color: str = ""
    is_area: bool = False
    item: int | None = None
    opacity: float = 1.0


@dataclass(frozen=True)
class Note:
    """Text with a fixed place, such as a tick's number. It lies on that `side` of its point.

    It is shrunk to fit `room`, if that is given. A note that `is_tick` is not listed in what a
    frame says.
    """

    wording: Wording
    at: complex
    side: complex = 0j
    size: float = 34
    color: str = "text"
    item: int | None = None
    room: complex | None = None
    is_tick: bool = False


class Inscription(NamedTuple):
    """The one place of a label that is part of its shape. `em` is its size on the screen.

    It wraps at `ems`. One that `is_tinted` takes on some of its part's colour.
    """

    at: complex
    em: float
    ems: float
    is_tinted: bool = False


class Spot(NamedTuple):
    """A place that a label may take: `gap` away from a point, on that `side`.

    With no side, the label is centred on the point. `cost` ranks a part's spots, from 0 to about 1.
    """

    at: complex
    side: complex = 0j
    cost: float = 0.0
    gap: float = 0.16

    def middle_for(self, size: complex) -> complex:
        """Gives the middle of a label of that size."""
        side = self.side
        if not side:
            return self.at
        reach = abs(side.real) * size.real / 2 + abs(side.imag) * size.imag / 2
        # The label lines up with its point, except as the side nears an axis, where it slides.
        slide = complex(
            max(-1, min(1, side.real * 1.6)) * size.real / 2,
            max(-1, min(1, side.imag * 1.6)) * size.imag / 2,
        )
        lacking = reach - (slide * side.conjugate()).real
        return self.at + slide + side * (self.gap + lacking)


def spots_around(at: complex, outward: complex, gap: float, cost: float = 0.0) -> list[Spot]:
    """Gives eight spots around a point. Those that face `outward` come cheapest."""
    facing = unit(outward)
    return [
        Spot(at, side, cost + 0.02 * rank + 0.3 * (1 - (side * facing.conjugate()).real), gap)
        for rank, side in enumerate(_COMPASS)
    ]


def spots_beside(start: complex, end: complex, middle: complex, cost: float = 0.0) -> list[Spot]:
    """Gives spots along both sides of a line. Those away from the figure's `middle` come first."""
    left = 1j * unit(end - start, 1)
    outward = (start + end) / 2 - middle + 0.05j
    return [
        Spot(
            start + (end - start) * share,
            side,
            cost + 2 * abs(share - 0.5) + (0.4 if (side * outward.conjugate()).real < 0 else 0),
        )
        for share in (0.5, 0.65, 0.35, 0.8, 0.2)
        for side in (left, -left)
    ]
