"""Brackets, braces and arrows that grow, in the sizes and the pieces that TeX gives them."""

import math

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.tex import glyphs
from lessonreel.tex.boxes import Box, Ink, beside, centred_on, inked, placed
from lessonreel.tex.cutting import cut
from lessonreel.tex.style import MOST_EMS, TEXT, Style

NO_DELIMITER = Box(0.12)

_WHOLE_SIZES = (1.2, 1.8, 2.4, 3.0)
_BARS = "|‖∣∥"
# Beyond those sizes a delimiter is built from pieces, top first. "+" stands for those that repeat.
_RECIPES: dict[str, tuple[float, tuple[float | str, ...]]] = {
    **dict.fromkeys("()[]", (0.6, (1.8, "+", 1.8))),
    **dict.fromkeys("{}", (0.3, (0.9, "+", 1.8, "+", 0.9))),
    **dict.fromkeys("⌊⌋", (0.6, ("+", 1.8))),
    **dict.fromkeys("⌈⌉", (0.6, (1.8, "+"))),
    **dict.fromkeys(_BARS, (0.6, ("+",))),
    "√": (0.6, (0.6, "+", 1.8)),
}
_BRACE_TIP = 0.45


def around(character: str, inside: Box, style: Style) -> Box:
    """Make the delimiter that `\\left` or `\\right` puts beside this box."""
    reach = 2 * max(inside.height - style.axis, inside.depth + style.axis)
    return delimiter(character, max(0.901 * reach, reach - 0.5), style)


def delimiter(character: str, least: float, style: Style) -> Box:
    """Make the smallest form that is `least` tall, and centre it on the axis."""
    if not character:
        return NO_DELIMITER
    plain = style.but(alphabet="")
    for small in (plain.but(level=max(style.level, TEXT)), plain.but(level=TEXT)):
        if least <= small.em + 1e-6:
            return centred_on(glyphs.symbol(character, small), style.axis)
    heights = _piece_heights(character, _in_ems(least, style) - 1e-6)
    total = sum(heights)
    outlines, width = glyphs.stretched(character, round(total - 0.02, 2))
    whole = np.concatenate(outlines)
    low, high = whole.imag.min(), whole.imag.max()
    fitted = [each.real + 1j * (each.imag - high) * total / (high - low) for each in outlines]
    # Turned on its side, the delimiter runs from left to right, as `cut` needs.
    pieces = [piece / 1j for piece in cut([each * 1j for each in fitted], heights)]
    box = inked([piece * style.size for piece in pieces], width * style.size, style.colour)
    return centred_on(box, style.axis)


def _in_ems(length: float, style: Style) -> float:
    if length > MOST_EMS * style.size:
        raise Problem("a bracket, brace or arrow in it is too long")
    return length / style.size


def _piece_heights(character: str, least: float) -> list[float]:
    whole = next((size for size in _WHOLE_SIZES if size >= least), None)
    if character not in _RECIPES or (whole and character not in _BARS):
        return [whole or _WHOLE_SIZES[-1]]
    step, recipe = _RECIPES[character]
    fixed = sum(piece for piece in recipe if isinstance(piece, float))
    repeats = max(0, math.ceil((least - fixed) / step / recipe.count("+")))
    runs = ([piece] if isinstance(piece, float) else [step] * repeats for piece in recipe)
    return [height for run in runs for height in run]


def brace(character: str, least: float, style: Style) -> Box:
    """Make a horizontal brace, of four curls and the two rules between them."""
    size = style.size
    width = max(_in_ems(least, style), 4 * _BRACE_TIP)
    outlines, _ = glyphs.stretched(character, round(width, 2))
    whole = np.concatenate(outlines)
    left, right = whole.real.min(), whole.real.max()
    low, high = whole.imag.min(), whole.imag.max()
    fitted = [
        (each.real - left) * width / (right - left)
        + 1j * ((each.imag - low) / (high - low) * 0.4 - 0.14)
        for each in outlines
    ]
    straight = width / 2 - 2 * _BRACE_TIP
    half = [_BRACE_TIP, straight, _BRACE_TIP] if straight > 0 else [_BRACE_TIP] * 2
    ink = inked([piece * size for piece in cut(fitted, half * 2)], width * size, style.colour)
    return Box(ink.width, 0.12 * size, 0, ink.contents)


def arrow(ends: str, least: float, style: Style) -> Box:
    """Make a long arrow from its two ends and as many minus signs as fit between them."""
    plain = style.but(alphabet="")
    first, shaft, last = (glyphs.symbol(character, plain) for character in (ends[0], "−", ends[1]))
    step, start = shaft.width - 4 * style.mu, first.width - 7 * style.mu
    room = max(0, _in_ems(least, style) * style.size - start - (last.width - 7 * style.mu))
    count = int(room / step)
    shafts = beside(*[shaft, Box(step - shaft.width)] * count)
    middle = start + (room - count * step) / 2 - 2 * style.mu
    end = start + room - 7 * style.mu
    box = placed(end + last.width, [(0, first), (middle, shafts), (end, last)])
    return Box(box.width, 0.367 * style.em, 0, box.contents)


def hooked_arrow(character: str, style: Style) -> Box:
    """Set ↪ or ↩, whose hook is a glyph of its own in TeX."""
    box = glyphs.symbol(character, style)
    hook = 0.25 * style.em
    lengths = [hook, box.width - hook] if character == "↪" else [box.width - hook, hook]
    outlines = [ink.curves for ink in box.drawn() if isinstance(ink, Ink)]
    return inked(cut(outlines, lengths), box.width, style.colour)
