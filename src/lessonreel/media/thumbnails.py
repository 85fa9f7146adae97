"""Resting frames as image files."""

from io import BytesIO

import av
import numpy as np
from av.video.reformatter import Colorspace, Interpolation
from numpy.typing import NDArray
from PIL import Image

THUMBNAIL_BOX = (480, 270)


def thumbnail(frame: av.VideoFrame) -> bytes:
    """Reduces a frame that is in the encoder's colours."""
    scale = min(THUMBNAIL_BOX[0] / frame.width, THUMBNAIL_BOX[1] / frame.height, 1)
    pixels = frame.to_ndarray(
        width=max(round(frame.width * scale), 1),
        height=max(round(frame.height * scale), 1),
        format="rgb24",
        src_colorspace=Colorspace.ITU709,
        src_color_range="MPEG",
        interpolation=Interpolation.AREA
        | Interpolation.ACCURATE_RND
        | Interpolation.FULL_CHR_H_INT,
        threads=1,
    )
    return _encoded(Image.fromarray(pixels), "JPEG", quality=90, subsampling=0)


def poster(pixels: NDArray[np.uint8]) -> bytes:
    return _encoded(Image.fromarray(pixels), "PNG", compress_level=3)


def _encoded(image: Image.Image, kind: str, **options: int) -> bytes:
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
