"""Any window of a figure's image at any size: sharply for a rest, and quickly for a move."""

import math
from collections.abc import Collection
from functools import lru_cache

from PIL import Image

from lessonreel.figures.svg_file import SvgFile, Window
from lessonreel.stage.images import open_image, paper_for
from lessonreel.stage.theme import color

Size = tuple[int, int]
Names = frozenset[str]

WHOLE: Window = (0, 0, 1, 1)
_LARGEST_PHOTO = 8192
_LARGEST_IN_MOTION = 3600
_MEASURING = 900


class _Pyramid:
    """An image and its halves, so that a frame is never made from far more pixels than it has."""

    def __init__(self, image: Image.Image) -> None:
        self._levels = [image]

    def window(self, window: Window, size: Size, *, is_sharp: bool) -> Image.Image:
        excess = self._levels[0].width * (window[2] - window[0]) / size[0]
        level = max(0, math.floor(math.log2(excess) - (1 if is_sharp else -0.25)))
        while len(self._levels) <= level:
            self._levels.append(self._levels[-1].reduce(2))
        image = self._levels[level]
        # Halving rounds a size up, so the first level's is the true measure.
        width, height = (side / 2**level for side in self._levels[0].size)
        box = window[0] * width, window[1] * height, window[2] * width, window[3] * height
        method = Image.Resampling.LANCZOS if is_sharp else Image.Resampling.BILINEAR
        return image.resize(size, method, box)


class Photo:
    """`height` is in widths, and `detail` is how many pixels wide it is."""

    def __init__(self, data: bytes, suffix: str) -> None:
        image = open_image(data, suffix, _LARGEST_PHOTO, _LARGEST_PHOTO, 1)
        self.height, self.detail = image.height / image.width, float(image.width)
        self._pyramid = _Pyramid(on_paper(image, paper_for(image)))

    def window(self, window: Window, size: Size, hidden: Names, *, is_sharp: bool) -> Image.Image:
        return self._pyramid.window(window, size, is_sharp=is_sharp)


class Vectors:
    """An SVG, which is drawn anew for each rest. `named` are the elements that are parts."""

    detail = math.inf

    def __init__(self, data: bytes, named: Collection[str]) -> None:
        self._file, self._named = SvgFile(data), named
        self.height = self._file.height
        self._drawn = lru_cache(6)(self._draw)
        self._pyramid = lru_cache(3)(self._new_pyramid)
        self._paper = paper_for(self._drawn(WHOLE, self._size(_MEASURING), Names(), Names()))
        self.widest = _LARGEST_IN_MOTION
        """The most pixels that the image's longer side will ever have on the screen."""

    def window(self, window: Window, size: Size, hidden: Names, *, is_sharp: bool) -> Image.Image:
        if is_sharp:
            return on_paper(self._drawn(window, size, hidden, Names()), self._paper)
        return self._pyramid(hidden, Names()).window(window, size, is_sharp=False)

    def cover(self, window: Window, size: Size, only: Names, *, is_sharp: bool) -> Image.Image:
        """Gives a mask of what those elements cover."""
        if is_sharp:
            return self._drawn(window, size, Names(), only).getchannel("A")
        return self._pyramid(Names(), only).window(window, size, is_sharp=False)

    def extent_of(self, name: str) -> Window:
        """Measures what is drawn, so that text, transforms and clipping all count."""
        width, height = size = self._size(_MEASURING)
        found = self.cover(WHOLE, size, Names([name]), is_sharp=True).getbbox()
        left, top, right, bottom = found or (0, 0, width, height)
        return left / width, top / height, right / width, bottom / height

    def _size(self, longest: int) -> Size:
        width = longest / max(1, self.height)
        return max(1, round(width)), max(1, round(width * self.height))

    def _draw(self, window: Window, size: Size, hidden: Names, only: Names) -> Image.Image:
        svg = self._file.showing(window, size, named=self._named, hidden=hidden, only=only)
        return open_image(svg.encode(), ".svg", *size).resize(size)

    def _new_pyramid(self, hidden: Names, only: Names) -> _Pyramid:
        longest = min(self.widest, _LARGEST_IN_MOTION // (3 if only else 1))
        image = self._draw(WHOLE, self._size(longest), hidden, only)
        return _Pyramid(image.getchannel("A") if only else on_paper(image, self._paper))


def on_paper(image: Image.Image, paper: object) -> Image.Image:
    flat = Image.new("RGB", image.size, str(paper or color("background")))
    flat.paste(image, mask=image)
    return flat
