"""TeX to Typst, keeping track of named parts and of the symbols that have a colour."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from manim import ManimColor

from lessonreel.formulas.drawing import tree_to_typst
from lessonreel.formulas.parser import parse
from lessonreel.formulas.tree import Node, items
from lessonreel.formulas.vocabulary import TERM
from lessonreel.stage.theme import Theme
from lessonreel.stage.typeset.label import GlyphStyle

_FIRST_MARK = 0x010000  # colours that nobody means, standing for parts


@dataclass(frozen=True)
class FormulaPart:
    """A named stretch of a formula. If it is a value, its letters are units and not symbols."""

    name: str
    is_value: bool = False


def marking(index: int) -> str:
    """Give the TeX command that marks the group after it as the part with this index."""
    return rf"\textcolor{{#{_FIRST_MARK + index:06x}}}"


def with_terms_marked(tex: str, parts: list[FormulaPart]) -> str:
    r"""Mark each `\part{name}{…}`, and add it to the formula's `parts`."""

    def mark(found: re.Match[str]) -> str:
        parts.append(FormulaPart(found[1]))
        return marking(len(parts) - 1)

    return TERM.sub(mark, tex)


def marked(index: int, node: Node) -> Node:
    """Mark a formula that is already parsed as the part with this index."""
    return Node("colour", f"#{_FIRST_MARK + index:06x}", (node,))


def symbol_name(node: Node) -> str:
    r"""Name the quantity that a symbol stands for: `\hat y` is y_hat, `w_\text{link}` is w_link."""
    inner = [symbol_name(child) for child in node.children]
    match node.kind:
        case "letter" if (spelled := unicodedata.name(node.text, "")).startswith("GREEK"):
            name = spelled.removesuffix(" SYMBOL").split()[-1].replace("LAMDA", "LAMBDA")
            return name.title() if node.text.isupper() else name.lower()
        case "letter" | "number" | "text" | "name":
            return node.text.strip().replace(" ", "_")
        case "accent":
            return f"{inner[0]}_{node.text.replace('overline', 'bar')}"
        case "font" | "row" if all(inner):
            return "".join(inner)
    return ""


@dataclass
class Painter:
    """Translates a formula to Typst so that each glyph can be traced back to its style.

    Typst's output keeps nothing of a glyph's origin but its fill colour. So each styled stretch is
    added to `glyph_styles`, and is filled with a colour that encodes its index there.
    """

    glyph_styles: list[GlyphStyle]
    theme: Theme
    parts: Sequence[FormulaPart] = ()

    def typst(self, formula: str | Node) -> str:
        tree = parse(formula) if isinstance(formula, str) else formula
        return tree_to_typst(self._visit(tree, self.glyph_styles[0], True))

    def _visit(self, node: Node, outer: GlyphStyle, symbols: bool) -> Node:
        quantities = self.theme.quantities
        if node.kind == "colour":
            index = int(node.text[1:], 16) - _FIRST_MARK
            if not 0 <= index < len(self.parts):
                own = self.theme.readable(ManimColor(node.text))
                return self._paint(node.children[0], GlyphStyle(own, outer.parts), False)
            part = self.parts[index]
            style = GlyphStyle(quantities.get(part.name, outer.color), (*outer.parts, part.name))
            return self._paint(node.children[0], style, symbols and not part.is_value)
        if symbols and node.kind == "script":
            base, below, above = node.children
            names = (
                (f"{symbol_name(base)}_{symbol_name(below)}", symbol_name(base)) if below else ()
            )
            if name := next((name for name in names if name in quantities), ""):
                painted = [self._symbol(each, name, outer) for each in (base, below)]
                return replace(node, children=(*painted, self._visit(above, outer, True)))
        if symbols and node.kind in ("letter", "text", "name", "accent", "font"):
            if (name := symbol_name(node)) in quantities:
                return self._symbol(node, name, outer)
            # ŷ is not y, and the m of \mathrm{km} is no mass.
            is_word = node.kind == "font" and len(items(node.children[0])) > 1
            symbols = not is_word and (node.kind, node.text) != ("accent", "hat")
        if not node.children or node.kind == "substance":  # its C is carbon, and no quantity
            return node
        return replace(node, children=tuple(self._visit(c, outer, symbols) for c in node.children))

    def _symbol(self, node: Node, name: str, outer: GlyphStyle) -> Node:
        style = GlyphStyle(self.theme.quantities[name], (*outer.parts, f"symbol {name}"))
        return self._paint(node, style, False)

    def _paint(self, node: Node, style: GlyphStyle, symbols: bool) -> Node:
        code = f"#{len(self.glyph_styles):06x}"
        self.glyph_styles.append(style)
        return Node("colour", code, (self._visit(node, style, symbols),))
