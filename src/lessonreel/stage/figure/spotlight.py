"""What stays lit on an image while parts are pointed at."""

from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.part import Part
from lessonreel.figures.view import View

_CELL = 1 / 30  # a soft edge needs few pixels
_BLUR = 0.06
_AROUND_AN_AREA, _AROUND_A_LINE, _AROUND_A_POINT = 0.1, 0.4, 0.85


def spotlight(
    parts: Iterable[Part], view: View, bounds: Bounds, size: tuple[int, int]
) -> Image.Image:
    """Gives a mask for those bounds: a closed shape's inside, and whatever is near another part."""
    cells = max(1, round(bounds.size.real / _CELL)), max(1, round(bounds.size.imag / _CELL))
    mask = Image.new("L", cells)
    pen = ImageDraw.Draw(mask)
    corner = complex(bounds.low.real, bounds.high.imag)

    def light(path: paths.Path, reach: float, *, is_filled: bool = False) -> None:
        points = (np.stack(paths.pieces(path), 1) - corner).conj() / _CELL
        flat = points.view(float).clip(-1e4, 1e4)
        if is_filled:
            pen.polygon(flat.ravel().tolist(), 255)
        for x, y, end_x, end_y in flat.tolist():
            pen.line((x, y, end_x, end_y), 255, round(2 * reach / _CELL))
            for end in ((x, y), (end_x, end_y)):
                pen.circle(end, reach / _CELL, 255)

    for part in parts:
        extent = Bounds.around(part.extent())
        if not extent.size:
            light(paths.line(view(extent.low), view(extent.low)), _AROUND_A_POINT)
        for shape in part.shapes(view):
            if len(shape.path):
                reach = _AROUND_AN_AREA if shape.is_area else _AROUND_A_LINE
                light(shape.path, reach, is_filled=shape.is_area)
    soft = mask.filter(ImageFilter.GaussianBlur(_BLUR / _CELL))
    return soft.resize(size, Image.Resampling.BILINEAR)
