"""Parts whose place the stage works out, such as a flowchart's node or an SVG's element."""

from dataclasses import dataclass

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.given import Given
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path


@dataclass(frozen=True)
class Region(Part):
    """A rectangle that draws nothing, but can be pointed at, zoomed to and reached by an arrow."""

    bounds: Bounds

    def extent(self) -> Path:
        return points(*self.bounds)

    def end(self, item: int | None = None) -> End:
        return End(self.bounds.middle, self.bounds.size, 0.05)


class Fixed(Part):
    """Stands for the part that the space holds under `key`."""

    words = ("key",)
    hue = "never"

    @classmethod
    def read(cls, given: Given) -> Part:  # type: ignore[override]
        """Planning measures no text and draws no image, so there each has a place of its own."""
        somewhere = Region(Bounds.centred(given.among[0] / given.among[1] + 0j, 0j))
        return given.space.fixed.get(given.arguments["key"], somewhere)
