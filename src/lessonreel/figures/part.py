"""What every kind of part can do. `kinds/` has the kinds."""

from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.marks import Inscription, Note, Shape, Spot, spots_around
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View

if TYPE_CHECKING:
    from lessonreel.figures.given import Given


class End(NamedTuple):
    """Where a line ends: at a point, or at the edge of something around that point.

    `size` is that thing's, in the figure's units, and `gap` is a length on the screen.
    """

    at: complex
    size: complex = 0j
    gap: float = 0.0
    is_round: bool = False

    def reached_from(self, direction: complex, view: View) -> complex:
        """Gives the place on the screen at which a line that leaves in that direction starts."""
        half = view.step(self.size) / 2
        inside = 0.0
        if half.real and half.imag:
            x, y = direction.real / half.real, direction.imag / half.imag
            inside = 1 / (abs(complex(x, y)) if self.is_round else max(abs(x), abs(y)))
        return complex(view(self.at) + direction * (inside + self.gap))


class Part:
    """One part with its numbers worked out, in the figure's units."""

    needs: ClassVar[tuple[str, ...]] = ()
    allows: ClassVar[tuple[str, ...]] = ()
    words: ClassVar[tuple[str, ...]] = ()
    """The arguments that are names or text, and not expressions."""

    hue: ClassVar[Literal["always", "if labelled", "never"]] = "always"
    """When it gets a colour of its own, if the lesson gives none."""

    has_sides: ClassVar[bool] = False
    """Whether it can be `turned`, as a brace can."""

    is_beside: ClassVar[bool] = False
    """Whether it is set beside the drawing, as a formula is."""

    @classmethod
    def read(cls, given: "Given") -> Self:
        raise NotImplementedError

    def extent(self) -> Path:
        """Gives points that a view must include in order to show the part."""
        raise NotImplementedError

    def shapes(self, view: View) -> list[Shape]:
        return []

    def notes(self, view: View) -> list[Note]:
        return []

    def spots(self, view: View) -> list[Spot]:
        """Gives the places for its label. There are equally many, in one order, as it moves."""
        middle = view(Bounds.around(self.extent()).middle)
        return spots_around(middle, middle - view.middle, 0.2)

    def inscription(self, view: View) -> Inscription | None:
        """Gives its label's place, if that is fixed and its `spots` do not count."""
        return None

    def arriving(self, view: View, progress: float) -> list[Shape]:
        """Gives its shapes partway through `show`. A pen draws the lines, and the fills follow."""
        arrived = []
        for shape in self.shapes(view):
            if shape.fill or shape.is_area:
                late = max(0.0, 2 * progress - 1) if shape.width else progress
                arrived.append(shape._replace(width=0, opacity=shape.opacity * late))
            if shape.width:
                drawn = paths.traced(shape.path, progress)
                arrived.append(shape._replace(path=drawn, fill=0, is_area=False))
        return arrived

    def faces_inwards(self, middle: complex) -> bool:
        """Says whether it would be better on its other side, given the figure's middle."""
        return False

    def turned(self) -> Self:
        """Gives the part drawn on its other side."""
        return self

    @property
    def items(self) -> int:
        """How many cells or bars a lesson can name, as in `row[3]`."""
        return 0

    def end(self, item: int | None = None) -> End:
        """Gives where a line that names this part, or one of its items, ends."""
        return End(Bounds.around(self.extent()).middle)


def points(*corners: complex) -> Path:
    return np.array(corners, complex)


def check_item(item: int, count: int) -> int:
    """Gives the item's index from the start, so that -1 is the last."""
    if not -count <= item < count:
        raise Problem(f"there is no item {item}: there are {count}, counted from 0")
    return item % count
