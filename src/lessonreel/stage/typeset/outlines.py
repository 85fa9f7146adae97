"""A page that Typst has set, as glyphs of Bézier points."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lessonreel.formulas.typst_svg import read_outlines

Points = NDArray[np.float64]

EM = 16.0  # points; everything is set at one size, so that outlines can be shared


@dataclass(frozen=True)
class Glyph:
    """One glyph in its place on the page.

    `shape` is equal for equal outlines. `paint` is the fill colour as a number, which is the index
    of the glyph's `GlyphStyle`.
    """

    shape: str
    paint: int
    points: Points


@dataclass(frozen=True)
class Page:
    """The glyphs that Typst set for one label.

    Lengths are in ems, with y upwards from the first baseline and x from the left of the text's
    box.
    """

    glyphs: tuple[Glyph, ...]
    width: float

    @property
    def overflows(self) -> bool:
        middle = self.width / 2
        near_edge = (g for g in self.glyphs if abs(g.points[0, 0] - middle) > middle - 1.5)
        return any(np.abs(g.points[:, 0] - middle).max() > middle + 0.1 for g in near_edge)


def read_page(svg: str) -> Page:
    outlines, width = read_outlines(svg)
    glyphs = []
    for shape, paint, curves in outlines:
        points = np.zeros((len(curves), 3))
        points[:, 0], points[:, 1] = curves.real / EM, curves.imag / EM
        glyphs.append(Glyph(shape, paint, points))
    return Page(tuple(glyphs), width / EM)
