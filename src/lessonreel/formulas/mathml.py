"""A formula as MathML Core, the subset that browsers draw."""

from html import escape

from lessonreel.base.findings import Problem
from lessonreel.formulas.idioms import starts_operand
from lessonreel.formulas.parser import parse
from lessonreel.formulas.tree import Node, table_rows
from lessonreel.formulas.vocabulary import LIMIT_FUNCTIONS, styled

_ACCENT_MARKS = {"hat": "^", "tilde": "~", "bar": "¯", "dot": "˙", "ddot": "¨", "vec": "→"}
_ACCENT_MARKS |= {"check": "ˇ", "breve": "˘", "acute": "´", "grave": "`", "mathring": "˚"}
_ACCENT_MARKS |= {"overleftarrow": "←"}
_ATTRIBUTES = {
    "overline": ' style="border-top:0.06em solid"',
    "underline": ' style="border-bottom:0.06em solid"',
    "boxed": ' style="border:0.06em solid;padding:0.2em"',
    "cancel": ' style="background:linear-gradient(to top left,#0000 47%,currentColor,#0000 53%)"',
    "phantom": ' style="visibility:hidden"',
    "display": ' displaystyle="true"',
    "inline": ' displaystyle="false"',
}


def to_mathml(tex: str, display: bool = False) -> str:
    """One well-formed `<math>` element, safe to put in HTML or XML."""
    attributes = ' xmlns="http://www.w3.org/1998/Math/MathML"'
    return _tag(
        "math", _markup(parse(tex), ""), attributes + (' display="block"' if display else "")
    )


def _tag(name: str, content: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{content}</{name}>"


def _markup(node: Node, font: str) -> str:
    """Gives exactly one element, so that it can be a script or a numerator."""
    if node.kind == "table":
        return _table(node, font)
    parts = [_markup(child, node.text if node.kind == "font" else font) for child in node.children]
    for at, child in enumerate(node.children if node.kind == "row" else ()):
        if at and child.is_symbol("−") and starts_operand(node.children, at):
            parts[at] = _tag("mo", child.text, ' form="prefix"')
        elif at == len(parts) - 1 and child.is_symbol("+−"):  # the sign of a charge
            parts[at] = _tag("mo", child.text, ' lspace="0" rspace="0"')
    inside = "".join(parts)
    text = escape("".join(styled(each, font) for each in node.text) if font else node.text)
    match node.kind:
        case "number":
            return _tag("mn", text)
        case "letter":
            upright = font == "mathrm" or "Α" <= node.text <= "Ω"
            return _tag("mi", text, (' mathvariant="normal"' if upright else ""))
        case "symbol":
            return _tag("mi" if node.is_symbol("$€£%∞°/") else "mo", text)
        case "name":
            return _tag("mo", text, ' lspace="0.167em" rspace="0.167em" movablelimits="true"')
        case "text":
            return _tag("mtext", text.replace(" ", "\u00a0"))
        case "space":
            return _tag("mspace", "", f' width="{max(float(node.text), 0)}em"')
        case "row" | "font" | "fence" | "substance":
            return _tag("mrow", inside)
        case "prescript":
            return _tag("mmultiscripts", f"{parts[0]}<mprescripts/>{parts[1]}{parts[2]}")
        case "script":
            return _script(node, *parts)
        case "fraction":
            return _tag("mfrac", inside)
        case "binomial":
            stack = _tag("mfrac", inside, ' linethickness="0"')
            return _tag("mrow", f"<mo>(</mo>{stack}<mo>)</mo>")
        case "root":
            return _tag("mroot", inside) if node.children[1] else _tag("msqrt", parts[0])
        case "brace":
            side, mark = ("mover", "⏞") if node.text == "overbrace" else ("munder", "⏟")
            return _tag(side, _tag(side, parts[0] + _tag("mo", mark)) + parts[1])
        case "colour":
            return _tag("mrow", inside, f' mathcolor="{node.text}"')
        case "accent" if node.text in _ACCENT_MARKS:
            mark = _tag("mo", _ACCENT_MARKS[node.text], ' stretchy="false"')
            return _tag("mover", inside + mark, ' accent="true"')
        case "accent" | "effect":
            return _tag("mrow", inside, _ATTRIBUTES[node.text])
    raise Problem("the formula holds a private-use character")


def _script(node: Node, base: str, below: str, above: str) -> str:
    first, sub, sup = node.children
    stacked = node.text or first.text in LIMIT_FUNCTIONS or first.is_symbol("∑∏⋃⋂")
    low, high = ("under", "over") if stacked else ("sub", "sup")
    name = "m" + (low if sub else "") + (high if sup else "")
    return _tag(name, base + (below if sub else "") + (above if sup else ""))


def _table(table: Node, font: str) -> str:
    columns = {"aligned": "rl", "cases": "l"}.get(table.text, table.text.replace("|", ""))
    padding = ";padding:0.2em 0" if table.text == "aligned" else ""
    lines = []
    for cells in table_rows(table):
        line = ""
        for index, cell in enumerate(cells):
            side = {"l": "left", "c": "center", "r": "right"}[columns[index % len(columns)]]
            style = f' style="text-align:{side};text-align:-webkit-{side}{padding}"'
            line += _tag("mtd", _markup(cell, font), style)
        lines.append(_tag("mtr", line))
    return _tag("mtable", "".join(lines), ' displaystyle="true"' if table.text == "aligned" else "")
