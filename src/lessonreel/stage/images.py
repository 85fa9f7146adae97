"""Image files, decoded at the size that they will be shown."""

from PIL import Image, ImageOps

from lessonreel.base.findings import Problem
from lessonreel.base.image_files import open_within_limit
from lessonreel.stage.typeset.compiler import typesetter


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
