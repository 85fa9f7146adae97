"""Image files, decoded at the size that they will be shown."""

import numpy as np
from manim import ManimColor
from PIL import Image, ImageFilter, ImageOps

from lessonreel.base.findings import Problem
from lessonreel.base.image_files import open_within_limit
from lessonreel.stage.theme import color, contrast
from lessonreel.stage.typeset.compiler import typesetter

MOST_ENLARGEMENT = 4  # beyond this, a small image is only a blur

_SAMPLE_SIDE = 500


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

    Only ink at the edge of what is transparent counts, so lettering and lines weigh far more than
    areas, however little of the image they cover.
    """
    scale = _SAMPLE_SIDE / max(image.size)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    small = image.resize(size, Image.Resampling.NEAREST)
    solid = small.getchannel("A").point(lambda level: 255 * (level > 80))
    is_ink = np.asarray(solid) > 0
    if not 0 < is_ink.mean() < 0.98:
        return None
    is_edge = is_ink & (np.asarray(solid.filter(ImageFilter.MinFilter(3))) == 0)
    edge = np.asarray(small)[:, :, :3][is_edge]
    inks = [ManimColor(tuple(each)) for each in edge[:: len(edge) // 400 + 1].tolist()]

    def lost_on(paper: ManimColor) -> float:
        return sum(contrast(ink, paper) < 2 for ink in inks) / len(inks)

    lost = lost_on(color("background"))
    return color("text") if lost > 0.02 and lost_on(color("text")) < lost else None
