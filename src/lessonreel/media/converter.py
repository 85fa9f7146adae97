"""Converts drawn patches to the encoder's colours, skipping the plain background between lines."""

import threading
from functools import lru_cache
from typing import NamedTuple

import av
import numpy as np
from av.video.reformatter import Colorspace, VideoReformatter
from numpy.typing import NDArray

from lessonreel.media.yuv import Patch, PixelBox, Pixels, parts, planes

_TILE_WIDTH, _TILE_HEIGHT = 16, 8
_TILES_IN_A_ROW = 32
_LARGE = 150_000
_SPARSE = 0.45
"""In a large patch, picking out the drawn tiles pays if they are at most this share of it."""


class WholePatch(NamedTuple):
    box: PixelBox
    planes: list[Pixels]

    def paste(self, frame_planes: list[Pixels]) -> None:
        for part, plane in zip(parts(frame_planes, self.box), self.planes, strict=True):
            part[:] = plane


class TiledPatch(NamedTuple):
    """A patch of one `ground` colour, but for the tiles at these rows and columns.

    In `planes`, the tiles lie side by side.
    """

    box: PixelBox
    ground: list[int]
    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    planes: list[Pixels]

    def paste(self, frame_planes: list[Pixels]) -> None:
        places = parts(frame_planes, self.box)
        for part, level, plane, step in zip(
            places, self.ground, self.planes, (1, 2, 2), strict=True
        ):
            part[:] = level
            _tiles(part, step)[self.rows, self.columns] = _tiles(plane, step)


YuvPatch = WholePatch | TiledPatch
"""A converted part of a frame."""


class Converter(threading.local):
    """Each thread keeps its own set-up for the sizes that it has converted."""

    def __init__(self) -> None:
        self._for_size = lru_cache(128)(lambda size: VideoReformatter())

    def patch(self, drawn: Patch) -> YuvPatch:
        pixels = drawn.pixels()
        return self._tiled(drawn.box, pixels) or WholePatch(drawn.box, self._planes(pixels))

    def _tiled(self, box: PixelBox, pixels: Pixels) -> TiledPatch | None:
        height, width = pixels.shape[:2]
        if height * width < _LARGE or height % _TILE_HEIGHT or width % _TILE_WIDTH:
            return None
        lines = pixels.reshape(height, -1)
        corner = np.tile(pixels[0, 0], (2, 2, 1))
        # Two pixels are compared at a time, and then the eight answers in a tile's width.
        differs = lines.view(np.uint64) != corner.ravel().view(np.uint64)[0]
        by_tile = differs.view(np.uint64).reshape(-1, _TILE_HEIGHT, width // _TILE_WIDTH)
        drawn = np.flatnonzero(np.bitwise_or.reduce(by_tile, axis=1))
        if len(drawn) * _TILE_WIDTH * _TILE_HEIGHT > _SPARSE * height * width:
            return None
        # The last row is filled up with the first tile, which does no harm.
        drawn = np.append(drawn, [0] * (_TILES_IN_A_ROW - len(drawn) % _TILES_IN_A_ROW))
        rows, columns = np.divmod(drawn.reshape(-1, _TILES_IN_A_ROW), width // _TILE_WIDTH)
        packed = np.empty((len(rows) * _TILE_HEIGHT, _TILES_IN_A_ROW * _TILE_WIDTH, 4), np.uint8)
        _tiles(packed)[:] = _tiles(pixels)[rows, columns]
        ground = [int(plane[0, 0]) for plane in self._planes(corner)]
        return TiledPatch(box, ground, rows, columns, self._planes(packed))

    def _planes(self, rgba: Pixels) -> list[Pixels]:
        converted = self._for_size(rgba.shape).reformat(
            av.VideoFrame.from_numpy_buffer(rgba, format="rgba"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range="MPEG",
            interpolation="AREA",  # looks at no pixel outside the patch, so leaves no seam
            threads=1,
        )
        return planes(converted)


def _tiles(pixels: Pixels, step: int = 1) -> Pixels:
    """View pixels by a tile's row, its column and then its lines. Colour planes have `step` 2."""
    lines = pixels.reshape(len(pixels), -1)
    pieces = lines.view(f"V{_TILE_WIDTH // step * pixels[0, 0].size}")
    return pieces.reshape(-1, _TILE_HEIGHT // step, pieces.shape[1]).swapaxes(1, 2)
