"""Finds the typed numbers that carry a unit or a currency, as in 5\\,\\text{km/h} or \\$13."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lessonreel.formulas.tree import Node, base_of, items
from lessonreel.values.units.names import CURRENCY_BY_SIGN
from lessonreel.values.units.quantities import is_unit

_ELEMENT = -3  # the `at` of an upright symbol that is no unit
_LIKE_UNITS = ("H", "B", "C", "N", "F", "S", "K", "V", "W")


@dataclass(frozen=True)
class Measure:
    """`unit` is like "km/h", or ""; `end` is the index of the first node after it."""

    number: Node
    unit: str
    end: int


def with_elements_marked(nodes: list[Node]) -> list[Node]:
    r"""In a sum or a reaction of unlike substances, 2\mathrm{K} is potassium, and not kelvins."""
    if not any(node.is_symbol("+→⟶⇌") for node in nodes) or any(n.is_symbol("=≈") for n in nodes):
        return nodes
    names = [_upright_name(node) for node in nodes]
    has_unit = any(name.isalpha() and name not in _LIKE_UNITS and is_unit(name) for name in names)
    if has_unit or len({name for name in names if name[:1].isupper()}) < 2:
        return nodes
    return [
        replace(node, at=_ELEMENT) if name in _LIKE_UNITS and before.kind != "space" else node
        for before, node, name in zip([nodes[0], *nodes], nodes, names, strict=False)
    ]


def _upright_name(node: Node) -> str:
    base = base_of(node)
    if (base.kind, base.text) != ("font", "mathrm"):
        return ""
    return "".join(part.text for part in node.walk() if not part.children)


def measure_at(nodes: Sequence[Node], start: int) -> Measure | None:
    """The number that starts there, in a row without spaces."""
    currency = CURRENCY_BY_SIGN.get(nodes[start].text, "") if nodes[start].kind == "symbol" else ""
    at = start + bool(currency)
    if at == len(nodes) or nodes[at].kind != "number":
        return None
    return Measure(nodes[at], *unit_at(nodes, at + 1, currency))


def unit_at(nodes: Sequence[Node], start: int, unit: str = "") -> tuple[str, int]:
    """The longest unit that starts there or goes on from `unit`, and the index after it."""
    best, text = (unit, start), unit
    pair = "".join(node.text for node in nodes[start : start + 2] if node.kind == "letter")
    if pair in ("km", "cm", "mm", "kg") and not unit:  # often typed bare, and seldom a product
        return unit_at(nodes, start + 2, pair)
    for end, node in enumerate(nodes[start : start + 9], start + 1):
        piece = _spelling(node, upright=text == "°")
        if not piece:
            break
        joined = not text or text[-1] in "/*°" or piece[0] in "/*"
        text += piece if joined else "*" + piece
        if is_unit(text):
            best = (text, end)
    return best


def italic_unit(nodes: Sequence[Node]) -> str:
    """The unit that all the nodes spell if their letters are taken for upright ones, or ""."""
    parts = [_spelling(node, upright=True) for node in nodes]
    if len(nodes) == 1 and nodes[0].kind == "fraction":
        parts = [italic_unit(items(part)) for part in nodes[0].children]
        parts.insert(1, "/")
    if not parts or not all(parts):
        return ""
    # "ms^-1" is metres per second, though "ms" alone is milliseconds.
    spellings = ["".join(parts), "*".join(parts).replace("*/*", "/")]
    return next(filter(is_unit, reversed(spellings) if "^-" in parts[-1] else spellings), "")


def _spelling(node: Node, *, upright: bool = False) -> str:
    """Spells a node as part of a unit, or gives "". Italic letters are variables, not units."""
    if node.at == _ELEMENT:
        return ""
    if node.kind == "text" or (node.kind == "letter" and (upright or node.text == "Ω")):
        return node.text.strip().replace("²", "^2").replace("³", "^3").replace("$", "USD")
    if node.kind == "symbol":
        return (CURRENCY_BY_SIGN | {"/": "/", "⋅": "*", "%": "%", "°": "°"}).get(node.text, "")
    if (node.kind, node.text) == ("font", "mathrm"):
        inside = node.children[0]
        parts = inside.children if inside.kind == "row" else (inside,)
        spelled = ["*" if part.kind == "space" else _spelling(part, upright=True) for part in parts]
        return "".join(spelled).strip("*") if all(spelled) else ""
    if node.kind == "script" and not node.children[1]:
        base = _spelling(node.children[0], upright=upright)
        power = "".join(part.text for part in items(node.children[2])).replace("−", "-")
        return f"{base}^{power}" if base else ""
    if node.kind == "fraction":
        parts_of = [items(part) for part in node.children]
        units = [unit_at(part, 0) for part in parts_of]
        if all(
            unit and end == len(part) for (unit, end), part in zip(units, parts_of, strict=True)
        ):
            return f"{units[0][0]}/{units[1][0].replace('*', '/')}"
    return ""
