"""Image files, decoded at the size that they will be shown."""

import numpy as np
from manim import ManimColor
from PIL import Image, ImageFilter, ImageOps

from lessonreel.base.findings import Problem
from lessonreel.base.image_files import open_within_limit
from lessonreel.stage.theme import color, contrast
from lessonreel.stage.typeset.compiler import typesetter

MOST_ENLARGEMENT = 4  # beyond this, a small image is only a blur

_SAMPLE_SIDE, _THICKEST_LINE = 500, 9
_LINE_WEIGHT = 10


def open_image(
    data: bytes, name: str, width: float, height: float, most_zoom: float = 100
) -> Image.Image:
    """Decode the image as RGBA, as large as fits in `width` by `height` pixels."""
    size = max(round(width), 1), max(round(height), 1)
    if name.lower().endswith(".svg"):
        svg = data.decode("utf-8-sig", "replace")
        data, most_zoom = typesetter(None, "<text" in svg).rasterise(svg, *size), 1
    try:
        file = open_within_limit(data, f"the image ({name})")
        file.draft(None, size)
        image = ImageOps.exif_transpose(file)
        if image.mode.startswith("I;16"):  # `convert` would clip these to white
            image = image.point(lambda level: level / 256)
        scale = min(size[0] / image.width, size[1] / image.height, most_zoom)
        fitted = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
        return image.convert("RGBA").resize(fitted, Image.Resampling.LANCZOS, reducing_gap=3)
    except (OSError, ValueError, SyntaxError):
        raise Problem(
            f"the image ({name}) is damaged, or in a format that cannot be read"
        ) from None


def paper_for(image: Image.Image) -> ManimColor | None:
    """Give paper for a transparent drawing, if some of its ink would not show on the stage.

    Lettering and lines count for more than areas, however little of the image they cover.
    """
    scale = _SAMPLE_SIDE / max(image.size)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    small = image.resize(size, Image.Resampling.NEAREST)
    solid = small.getchannel("A").point(lambda level: 255 * (level > 80))
    is_ink = np.asarray(solid) > 0
    if not 0 < is_ink.mean() < 0.98:
        return None
    cores = solid.filter(ImageFilter.MinFilter(_THICKEST_LINE))
    is_line = is_ink & (np.asarray(cores.filter(ImageFilter.MaxFilter(_THICKEST_LINE + 2))) == 0)
    pixels = np.asarray(small)[:, :, :3]

    def lost_on(paper: ManimColor) -> float:
        def share(ink: np.ndarray) -> float:
            sample = ink[:: len(ink) // 200 + 1].tolist()
            return sum(contrast(ManimColor(tuple(each)), paper) < 2 for each in sample) / len(
                sample
            )

        has_lines = is_line.sum() > 30  # fewer pixels are specks
        return share(pixels[is_ink]) + (_LINE_WEIGHT * share(pixels[is_line]) if has_lines else 0)

    lost = lost_on(color("background"))
    return color("text") if lost > 0.05 and lost_on(color("text")) < lost else None
