"""What of an image's text is a caption, and what is layout or a placeholder."""

import re

_SIZE = re.compile(r"(?:\A|\|) *\d+(?:x\d+)? *\Z")  # Obsidian's ![words|200]
_LAYOUT_WORD = (
    r"(?:bg|left|right|center|vertical|fit|contain|cover|auto|blur|invert|sepia|grayscale|opacity"
    r"|brightness|contrast|saturate|drop-shadow|hue-rotate|[\d.]+%)(?::\S+)?|(?:[wh]|width|height):\S+"
)
_BACKGROUND = re.compile(rf"(?<!\S)(?:{_LAYOUT_WORD})(?!\S)")
_DIMENSION = re.compile(r"(?<!\S)(?:[wh]|width|height):\d\S*")
_PLACEHOLDER = re.compile(r"(?i)\W*|alt(?: text)?|image|img|\S+\.(?:png|jpe?g|gif|svg|webp)")


def caption_in(text: str) -> str:
    """
    >>> caption_in("bg right contain"), caption_in("w:200 The right angle")
    ('', 'The right angle')
    """
    layout = _BACKGROUND if "bg" in text.split() else _DIMENSION
    caption = layout.sub("", _SIZE.sub("", text)).strip()
    return "" if _PLACEHOLDER.fullmatch(caption) else caption
