"""A formula as Typst. Users' characters reach it only escaped, so they can never run as code."""

from collections.abc import Iterable, Sequence

from lessonreel.base.findings import Problem
from lessonreel.formulas.parser import parse
from lessonreel.formulas.tree import Node, table_rows
from lessonreel.formulas.vocabulary import ACCENTS, LIMIT_FUNCTIONS, NOT_PERPENDICULAR

_CALLS = {
    "mathrm": "upright({})",
    "mathit": "italic({})",
    "mathbf": "upright(bold({}))",
    "boldsymbol": "bold({})",
    "mathbb": "bb({})",
    "mathcal": "cal({})",
    "mathfrak": "frak({})",
    "mathsf": "upright(sans({}))",
    "mathtt": "mono({})",
    "overline": "overline({})",
    "underline": "underline({})",
    "cancel": "cancel({})",
    "phantom": "std.hide({})",
    "display": "display({})",
    "inline": "inline({})",
    "boxed": "#context box(stroke: 0.05em + text.fill, inset: 0.3em, $ {} $);",
}
_SHORT_ARROWS = str.maketrans("⟶⟵", "→←")
_ALIGNMENTS = {"l": "left", "c": "center", "r": "right"}


def to_typst(tex: str) -> str:
    r"""The inside of Typst's `$...$`.

    >>> to_typst(r"\frac{1}{2}3")
    'frac(1, 2) 3'
    """
    return tree_to_typst(parse(tex))


def tree_to_typst(tree: Node) -> str:
    if (tree.kind, tree.text) == ("table", "aligned"):
        return " \\ ".join(" & ".join(map(_draw, cells)) for cells in table_rows(tree))
    return _draw(tree)


def check_drawable(texs: Iterable[str]) -> dict[str, str]:
    """The cause for each formula that cannot be drawn, found by compiling them together."""
    causes: dict[str, str] = {}
    sources = []
    for tex in dict.fromkeys(texs):
        try:
            sources.append((tex, to_typst(tex)))
        except Problem as problem:
            causes[tex] = str(problem)
    return causes | _compile(sources)


def _compile(sources: Sequence[tuple[str, str]]) -> dict[str, str]:
    if not sources:
        return {}
    import typst

    document = "\n".join(f"$ {source} $" for _, source in sources)
    try:
        typst.compile(document.encode(), format="svg", ignore_system_fonts=True)
    except typst.TypstError as error:
        if len(sources) == 1:
            return {sources[0][0]: f"the formula cannot be drawn: {error.message}"}
        half = len(sources) // 2
        return _compile(sources[:half]) | _compile(sources[half:])
    return {}


def _draw(node: Node) -> str:
    if node.kind == "table":
        return _table(node)
    parts = [_draw(child) for child in node.children]
    match node.kind:
        case "number":
            return node.text.replace(",", ' class("normal", \\,) ').replace("\u202f", " thin ")
        case "letter":
            return node.text
        case "symbol":
            return _symbol(node.text)
        case "name":
            limits = ", limits: #true" if node.text.replace(" ", "") in LIMIT_FUNCTIONS else ""
            return f"op({_string(node.text)}{limits})"
        case "text":
            return f"upright({_string(node.text)})"
        case "space":
            return f"#h({node.text}em);"
        case "row":
            return _joined(node, parts) or '""'
        case "substance":
            return parts[0]
        case "prescript":
            places = zip(("bl", "tl"), parts[1:], node.children[1:], strict=True)
            scripts = "".join(f", {place}: {script}" for place, script, given in places if given)
            return f"attach({parts[0]}{scripts})"
        case "script":
            return _script(node, *parts)
        case "fraction" | "binomial":
            return f"{'frac' if node.kind == 'fraction' else 'binom'}({parts[0]}, {parts[1]})"
        case "root":
            return f"root({parts[1]}, {parts[0]})" if node.children[1] else f"sqrt({parts[0]})"
        case "fence":
            return f"lr({_joined(node, parts)})"
        case "brace":
            return f"{node.text}({', '.join(parts if node.children[1] else parts[:1])})"
        case "colour":
            return f'std.text(fill: #rgb("{node.text}"), {parts[0]})'
        case "accent" if node.text not in _CALLS:
            return f"accent({parts[0]}, {_string(ACCENTS[node.text])})"
        case "accent" | "font" | "effect":
            return _CALLS[node.text].format(parts[0])
    raise Problem("the formula holds a private-use character")


def _joined(node: Node, parts: Sequence[str]) -> str:
    # Beside text Typst draws a space in the source, and TeX does not. A comment draws nothing.
    has_text = any(part.kind == "text" for part in node.walk())
    return ("/**/" if has_text else " ").join(parts)


def _symbol(symbol: str) -> str:
    if symbol in ("+", "=", "<", ">", "−", ""):
        return symbol
    if symbol == NOT_PERPENDICULAR:
        return 'class("relation", cancel(perp, angle: #25deg))'
    return f"\\u{{{ord(symbol):x}}}"


def _string(text: str) -> str:
    safe = (each if each.isalnum() or each == " " else f"\\u{{{ord(each):x}}}" for each in text)
    return f'"{"".join(safe)}"'


def _script(node: Node, base: str, below: str, above: str) -> str:
    first, sub, sup = node.children
    if node.text and first.is_symbol("→⟶←⟵⇌⇄"):  # an arrow is as long as its labels
        base = f"stretch({_symbol(first.text.translate(_SHORT_ARROWS))}, size: #(100% + 1em))"
    marks = sup.children if sup.kind == "row" else (sup,)
    if sup and all(mark.is_symbol("′") for mark in marks):
        above = f"primes(#{len(marks)})"
    scripts = (f", b: {below}" if sub else "") + (f", t: {above}" if sup else "")
    return f"attach({f'limits({base})' if node.text else base}{scripts})"


def _table(table: Node) -> str:
    lines = [[_draw(cell) for cell in cells] for cells in table_rows(table)]
    if not lines:
        return '""'
    if table.text == "aligned":
        return f"mat(delim: #none, {'; '.join(' & '.join(cells) for cells in lines)})"
    width = max(map(len, lines))
    body = "; ".join(", ".join(cells + ['""'] * (width - len(cells))) for cells in lines)
    if table.text == "cases":
        return f"mat(delim: #none, align: #left, column-gap: #1em, {body})"
    columns = set(table.text) - {"|"}
    align = _ALIGNMENTS[columns.pop() if len(columns) == 1 else "c"]
    across = _rules([line.kind == "rule" for line in table.children], len(lines))
    down = _rules([column == "|" for column in table.text], width)
    rules = f"augment: #(hline: ({across}), vline: ({down})), " if across or down else ""
    return f"mat(delim: #none, align: #{align}, column-gap: #0.8em, {rules}{body})"


def _rules(is_rule: Sequence[bool], count: int) -> str:
    """How many rows or columns come before each rule."""
    places = [at for at, rule in enumerate(is_rule) if rule]
    return "".join(f"{min(at - earlier, count)}," for earlier, at in enumerate(places))
