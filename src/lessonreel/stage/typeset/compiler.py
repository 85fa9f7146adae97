"""Typst and its fonts: the packaged ones, and the machine's only for what those lack."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import typst
from platformdirs import user_cache_path

from lessonreel.base.findings import Problem, suggestion
from lessonreel.base.fonts import MONO, SANS
from lessonreel.course.model import Asset
from lessonreel.stage.typeset.outlines import EM, Page, read_page
from lessonreel.store.atomic import write_atomically
from lessonreel.store.keys import digest
from lessonreel.store.tracing import active_trace

Font = str | Asset | None

_PACKAGED = [SANS.parent, MONO.parent]
# These two have letters of other scripts too, which the machine's own fonts draw better.
_SYMBOL_FONTS = [
    rf'(name: "{name}", covers: regex("[\p{{Common}}\p{{Latin}}\p{{Greek}}\p{{Inherited}}]"))'
    for name in ("New Computer Modern Math", "DejaVu Sans Mono")
]
_PREFERRED_FALLBACKS = ("Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei", "Noto Sans")
_UNASSIGNED = "\U0010fffd"
_PREAMBLE = """#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let prose = ({families},)
#set text(font: prose, size: {em}pt, fallback: {fallback}, overhang: false)
#set par(leading: 0.62em, linebreaks: "simple")
#let code(body) = text(font: ("JetBrains Mono", ..prose), features: (calt: 0), body)
#show math.equation: set text(font: ("New Computer Modern Math", ..prose), fallback: {fallback})
#show math.equation: set text(size: 1.14 * {em}pt)
"""


def quoted(text: str) -> str:
    """Quote `text` as a Typst string. This is the only way that anyone's text gets into Typst."""
    return '"' + re.sub(r'["\\\x00-\x1f]', lambda m: f"\\u{{{ord(m[0]):x}}}", text) + '"'


def painted(number: int, content: str) -> str:
    """Wrap Typst code so that its glyphs come back with `number` as their `paint`."""
    return f'text(fill: rgb("#{number:06x}"), {content})'


class Typesetter:
    """A Typst compiler with one set of fonts.

    Making it starts no thread, so it can be made before a fork.
    """

    def __init__(self, font: Font, system: bool) -> None:
        if system and (trace := active_trace()):
            trace.uses_fonts = True
        paths = list(_PACKAGED)
        families = [font] if isinstance(font, str) else []
        if isinstance(font, Asset):
            folder = user_cache_path("lessonreel") / "fonts" / digest(font.data)
            write_atomically(folder / "font.ttf", font.data)
            families = typst.Fonts(False, False, [folder]).families()[:1]
            if not families:
                raise Problem(f"the theme's font {font.name} is not a TrueType or OpenType file")
            paths.insert(0, folder)
        fonts = typst.Fonts(system, True, list(paths))
        self.installed = fonts.families()
        order = [*map(quoted, [*families, "Inter"]), *_SYMBOL_FONTS]
        order += map(quoted, _PREFERRED_FALLBACKS if system else ())
        # Typst can read no file outside its root, and this one holds nothing of the user's.
        self._compiler = typst.Compiler(font_paths=fonts, root=Path(__file__).parent)
        self._preamble = _PREAMBLE.format(
            families=", ".join(order), em=EM, fallback=str(system).lower()
        )
        self._drawable = dict.fromkeys(map(chr, range(128)), True)

    def compile(self, markup: str) -> Page:
        try:
            svg = self._compiler.compile((self._preamble + markup).encode(), format="svg")
        except typst.TypstError as error:
            raise Problem(f"this cannot be typeset: {error.message}") from None
        assert isinstance(svg, bytes)
        return read_page(svg.decode())

    def lacks(self, text: str) -> str:
        """Give the first character that these fonts cannot draw, or "" if they can draw all.

        Typst itself would quietly draw a box for it.
        """
        if unseen := sorted(set(text) - self._drawable.keys()):
            probes = enumerate([_UNASSIGNED, *unseen])
            page = self.compile("".join(f"#box({painted(n, quoted(c))})" for n, c in probes))
            shapes = {glyph.paint: glyph.shape for glyph in page.glyphs}
            for number, character in enumerate(unseen, 1):
                self._drawable[character] = _is_blank(character) or (
                    shapes.get(number) not in (None, shapes.get(0))
                )
        return next((character for character in text if not self._drawable[character]), "")

    def rasterise(self, svg: str, width: int, height: int) -> bytes:
        """Convert an SVG to a PNG, as large as fits in `width` by `height` pixels."""
        source = f"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
            #set text(font: "Inter")
            #let picture = image.with(bytes({quoted(svg)}), format: "svg")
            #context {{
              let size = measure(picture())
              picture(width: calc.min({width}pt, {height}pt * (size.width / size.height)))
            }}"""
        try:
            png = self._compiler.compile(source.encode(), format="png", ppi=72)
        except typst.TypstError as error:
            raise Problem(f"the SVG image cannot be drawn: {error.message}") from None
        assert isinstance(png, bytes)
        return png


def _is_blank(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] == "Z" or category in ("Cf", "Cc") or "\ufe00" <= character <= "\ufe0f"


@cache
def typesetter(font: Font, system: bool) -> Typesetter:
    return Typesetter(font, system)


@cache
def _first_choice(font: Font) -> Typesetter:
    if not isinstance(font, str):
        return typesetter(font, False)
    for system in (False, True):
        chosen = typesetter(font, system)
        if font.casefold() in map(str.casefold, chosen.installed):
            return chosen
    raise Problem(f"the theme's font '{font}' is not installed{suggestion(font, chosen.installed)}")


def typeset(markup: str, font: Font) -> Page:
    """Compile Typst markup. Short labels recur, so they are cached; paragraphs are too large."""
    return (_remembered if len(markup) < 500 else _typeset)(markup, font)


def _typeset(markup: str, font: Font) -> Page:
    chosen = _first_choice(font)
    if chosen.lacks(markup):
        chosen = typesetter(font, True)
        if character := chosen.lacks(markup):
            raise Problem(
                f"no installed font can draw '{character}' (U+{ord(character):04X}); "
                f"install {_font_for(character)}, or name a font that has it in the theme"
            )
    return chosen.compile(markup)


_remembered = lru_cache(maxsize=512)(_typeset)


def _font_for(character: str) -> str:
    script = unicodedata.name(character, "").partition(" ")[0]
    if script in ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH"):
        return "Noto Sans CJK (fonts-noto-cjk on Debian)"
    if unicodedata.category(character)[0] in "LM":
        return f"Noto Sans {script.title()} (fonts-noto-core on Debian)"
    return "Symbola (fonts-symbola on Debian)"
