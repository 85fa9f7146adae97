"""Opens an image's bytes, unless decoding them would take too much memory."""

import warnings
from contextlib import suppress
from io import BytesIO

from PIL import Image

from lessonreel.base.findings import Problem

MAX_MEGAPIXELS = 100


def open_within_limit(
    data: bytes, name: str, formats: tuple[str, ...] | None = None
) -> Image.Image:
    """Reads only the header. `name` starts the message, as in "the image 'map.png'"."""
    with suppress(Image.DecompressionBombError), warnings.catch_warnings(action="ignore"):
        image = Image.open(BytesIO(data), formats=formats)
        if image.width * image.height <= MAX_MEGAPIXELS * 10**6:
            return image
    raise Problem(f"{name} is past the limit of {MAX_MEGAPIXELS} megapixels")
