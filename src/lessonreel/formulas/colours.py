"""The colours of \\color and \\textcolor."""

import re

from lessonreel.base.findings import Problem


def colour_code(name: str) -> str:
    """Gives a hexadecimal or CSS colour as "#rrggbb"."""
    from PIL.ImageColor import getrgb

    try:
        channels = getrgb(f"#{name}" if re.fullmatch(r"[0-9a-fA-F]{6}", name) else name)
    except ValueError:
        raise Problem(f"unknown colour '{name}'; use a name like red, or #rrggbb") from None
    return "#" + "".join(f"{min(channel, 255):02x}" for channel in channels[:3])
