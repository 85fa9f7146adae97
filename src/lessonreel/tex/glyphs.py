"""Symbols and words in Computer Modern, from Typst. Each is compiled once."""

import re
import unicodedata
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import typst

from lessonreel.base.findings import Problem
from lessonreel.formulas.typst_svg import Outline, read_outlines
from lessonreel.formulas.vocabulary import styled
from lessonreel.store.tracing import active_trace
from lessonreel.tex.boxes import Box, Curves, inked
from lessonreel.tex.style import SCRIPT, Style

_EM = 100  # points
_FONTS = '("New Computer Modern", "New Computer Modern Math")'
_PREAMBLE = f"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set text(font: {_FONTS}, size: {_EM}pt, overhang: false)
#show math.equation: set text(font: {_FONTS}.rev(), weight: 400)
#box()<baseline>"""
_MONO_PUNCTUATION = '#show regex("[[:punct:]]"): set text(font: "DejaVu Sans Mono", size: 0.87em);'
# The font joins these pairs, and TeX does not.
_NO_LIGATURE = re.compile("(?<=f)(?=t)|(?<=[iI])(?=[jJ])|(?<=[,<>-])(?=[,<>-])")
_UNASSIGNED = "\U0010fffd"

_LEVELS = ("display", "inline", "script", "sscript")
_ALPHABETS = {
    "mathrm": "upright({})",
    "mathit": "italic({})",
    "mathbf": "upright(bold({}))",
    "mathbb": "bb({})",
    "mathcal": "cal({})",
    "mathscr": "scr({})",
    "mathfrak": "frak({})",
    "mathsf": "upright(sans({}))",
    "mathtt": "mono({})",
}
# TeX has a font for each size, and the smaller ones are wider. These are sizes and widths.
_OPTICAL_WIDTHS = (
    (0.5, 0.7, 0.8, 0.9, 1, 1.2, 1.44, 1.728),
    (1.36, 1.14, 1.06, 1.03, 1, 0.98, 0.98, 0.92),
)
_LARGER_IN_SCRIPTS = "+−=<>±∓×≤≥→←≈∼∈∘"


def symbol(character: str, style: Style) -> Box:
    """Set one character of a formula. The box's width includes its italic correction."""
    call = _ALPHABETS.get(style.alphabet, "{}") if character.isalnum() else "{}"
    if style.bold_maths:
        call = f"bold({call})" if character.isalnum() else "std.text(weight: #700, {})"
    call = f"{_LEVELS[style.level]}({call})"
    outlines, width, italic, accent_at = _symbol(character, call)
    scale = style.size * (1.25 if character == "∘" else 1)  # the font's ring is a small one
    if style.level >= SCRIPT and character in _LARGER_IN_SCRIPTS:
        scale *= _optical_width(style.em / style.size)
    lift = 1j * style.axis * (1 - scale / style.size)
    box = inked([curves * scale + lift for curves in outlines], width * scale, style.colour)
    return replace(box, italic=italic * scale, accent_at=accent_at * scale)


@lru_cache(maxsize=4096)
def _symbol(character: str, call: str) -> tuple[list[Curves], float, float, float]:
    # The font's ‖ is narrower than TeX's, and its ∥ is not.
    source = call.format(_escaped(character.replace("‖", "∥")))
    outlines, width = _set(f"${source}$", character)
    # Typst tells a glyph's italic correction and the place of its accent only by using them.
    scripts, _ = _set(f"$attach({source}, tr: ., br: .)$", character)
    accented, _ = _set(f"$dot({source})$", character)
    italic = abs(scripts[-1].real.min() - scripts[-2].real.min())
    return outlines, width, italic, (accented[-1].real.min() + accented[-1].real.max()) / 2


def word(text: str, style: Style) -> Box:
    """Set letters with their kerns and ligatures. `italic` is how far the last one leans out."""
    if style.family != "roman":
        # Typst brings these two only as mathematical alphabets.
        font = "mathsf" if style.family == "sans" else "mathtt"
        text = "".join(styled(letter, font) for letter in text)
    outlines, width = _word(text, style.bold, style.shape, style.family == "mono")
    across = style.size * _optical_width(style.size)
    outlines = [curves.real * across + 1j * style.size * curves.imag for curves in outlines]
    reach = outlines[-1].real.max() if outlines else 0
    box = inked(outlines, width * across, style.colour)
    return replace(box, italic=max(0, reach - box.width))


@lru_cache(maxsize=4096)
def _word(text: str, bold: bool, shape: str, mono: bool) -> tuple[list[Curves], float]:
    text = _NO_LIGATURE.sub("\u200c", text)
    body = f'smallcaps("{_escaped(text)}")' if shape == "capitals" else f'"{_escaped(text)}"'
    slant = "italic" if shape == "italic" else "normal"
    markup = f'#text(weight: {700 if bold else 400}, style: "{slant}", {body})'
    return _set(_MONO_PUNCTUATION + markup if mono else markup, text)


def space(style: Style) -> float:
    """Give the width of the space between two words."""
    width = 0.525 if style.family == "mono" else _word("\xa0", style.bold, style.shape, False)[1]
    return width * style.size * _optical_width(style.size)


@lru_cache(maxsize=512)
def stretched(character: str, size: float) -> tuple[list[Curves], float]:
    """Give the pieces and the width of a bracket or brace that is at least this many ems long."""
    return _set(f"$stretch({_escaped(character)}, size: #{size:.3f}em)$", character)


@cache
def accent_mark(character: str, base_width: float) -> Curves:
    """Give a combining accent as it stands over a box as high as an x, centred on the origin."""
    base = f"#box(width: {base_width}em, height: 0.431em)"
    curves = _set(f'$accent({base}, "{_escaped(character)}")$', "")[0][-1]
    return np.asarray(curves - (curves.real.min() + curves.real.max()) / 2)


def _optical_width(size: float) -> float:
    return float(np.interp(size, *_OPTICAL_WIDTHS))


def _escaped(text: str) -> str:
    """Write every character by its number, so that none can run as Typst's code."""
    return "".join(f"\\u{{{ord(character):x}}}" for character in text)


def _set(markup: str, text: str) -> tuple[list[Curves], float]:
    """Give the outlines and the width of Typst markup that draws `text`."""
    needs_system_fonts = not all(_can_draw(character, False) for character in text)
    for character in text if needs_system_fonts else "":
        if not _can_draw(character, True):
            raise Problem(f"no installed font can draw '{character}' (U+{ord(character):04X})")
    outlines, width = _compiled(markup, needs_system_fonts)
    return [outline.curves / _EM for outline in outlines], width / _EM


@cache
def _can_draw(character: str, system_fonts: bool) -> bool:
    """Typst would quietly draw a box for a character that it has no font for."""
    if character.isascii() or unicodedata.category(character)[0] in "ZM" or character == "\u200c":
        return True
    drawn, missing = (
        {outline.shape for outline in _compiled(_escaped(each), system_fonts)[0]}
        for each in (character, _UNASSIGNED)
    )
    return bool(drawn - missing)


def _compiled(markup: str, system_fonts: bool) -> tuple[list[Outline], float]:
    try:
        svg = _compiler(system_fonts).compile((_PREAMBLE + markup).encode(), format="svg")
    except typst.TypstError as error:
        raise Problem(f"this cannot be typeset: {error.message}") from None
    assert isinstance(svg, bytes)
    return read_outlines(svg.decode())


@cache
def _compiler(system_fonts: bool) -> typst.Compiler:
    if system_fonts and (trace := active_trace()):
        trace.uses_fonts = True
    return typst.Compiler(font_paths=typst.Fonts(system_fonts, True), root=Path(__file__).parent)
