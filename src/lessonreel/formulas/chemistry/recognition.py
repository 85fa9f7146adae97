r"""Finds the substances in a formula, including those typed as plain TeX, like \mathrm{H_2O}."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from lessonreel.formulas.chemistry.elements import PARTICLES
from lessonreel.formulas.chemistry.substances import (
    BONDS,
    DOT,
    HELD,
    Spelling,
    Substance,
    is_charge,
    read_substance,
)
from lessonreel.formulas.tree import Node, base_of, items
from lessonreel.values.units.quantities import is_unit

ARROWS = "→⟶←⟵⇌⇄"
_LONGEST_RUN = 24


@dataclass(frozen=True)
class Occurrence:
    """`is_plain` is set if it can be nothing else. "C" is carbon only beside such a substance."""

    substance: Substance
    end: int
    is_plain: bool


def substances_in(
    nodes: Sequence[Node], *, upright: bool = False, chemical: bool = False
) -> dict[int, Occurrence]:
    """The substances of a row, by where they start.

    `upright` says that the row is inside \\mathrm, and `chemical` that it stands for a substance
    if it can, as it does between the brackets of a concentration.
    """
    is_reaction = has_arrow(nodes)
    found: dict[int, Occurrence] = {}
    at = 0
    while at < len(nodes):
        occurrence = _longest(nodes, at, upright)
        if occurrence and (is_reaction or not _is_concentration(occurrence.substance)):
            found[at] = occurrence
            at = occurrence.end
        else:
            at += 1
    is_sum = any(node.is_symbol("+") for node in nodes) and all(
        node.kind != "symbol" or node.is_symbol("+") for node in nodes
    )
    if chemical or ((is_reaction or is_sum) and any(each.is_plain for each in found.values())):
        return found
    return {at: each for at, each in found.items() if each.is_plain}


def has_arrow(nodes: Sequence[Node]) -> bool:
    return any(base_of(node).is_symbol(ARROWS) for node in nodes)


def _is_concentration(substance: Substance) -> bool:
    is_bracketed = all(part.symbol == "[" for part in substance.parts)
    return is_bracketed and not substance.charge and not substance.state


def _longest(nodes: Sequence[Node], start: int, upright: bool) -> Occurrence | None:
    if nodes[start].kind == "substance":
        speller = _Speller()
        substance = read_substance(speller.spell(nodes[start], upright=True), speller.spelling)
        return Occurrence(substance, start + 1, is_plain=True) if substance else None
    if start and _is_letter(nodes[start - 1]) and _is_letter(nodes[start]):
        return None
    speller, texts, slanted = _Speller(), [""], [False]
    for at, node in enumerate(nodes[start : start + _LONGEST_RUN], start):
        is_count = base_of(node).kind in ("number", "value")
        if is_count and not (at > start and (upright or nodes[at - 1].is_symbol(DOT))):
            break
        text = texts[-1] + speller.spell(node, upright=upright)
        if "\0" in text or not re.match(rf"[A-Z(\[^_{PARTICLES}]", text):
            break
        texts.append(text)
        slanted.append(speller.has_slanted)
    for length in range(len(texts) - 1, 0, -1):
        end = start + length
        if end < len(nodes) and _is_letter(nodes[end]) and _is_letter(nodes[end - 1]):
            continue
        substance = read_substance(texts[length], speller.spelling)
        is_called = end < len(nodes) and nodes[end].kind == "fence"  # Po(3) is a distribution
        if substance and is_likely(substance) and not (is_called and texts[length].isalpha()):
            is_plain = is_unmistakable(substance, slanted=slanted[length])
            return Occurrence(substance, end, is_plain and not is_unit(texts[length]))
    return None


def _is_letter(node: Node) -> bool:
    return base_of(node).kind == "letter"


def is_likely(substance: Substance) -> bool:
    """Rules out what is spelt like a substance and is none: V₁, P(B), I²C and P = IV."""
    parts = list(substance.walk())
    if any(part.count.text in ("0", "1") for part in parts):
        return False
    if any(part.symbol == "(" for part in parts) and not any(part.count for part in parts):
        return False
    if any(part.symbol == DOT for part in parts) and substance.parts[-1].symbol != "O":
        return False
    if any(part.mass_number and not before.count for before, part in pairwise(substance.parts)):
        return False
    has_bond = any(part.symbol in ("−", "=") for part in parts)
    is_nuclide = all(part.mass_number and part.atomic_number for part in parts)
    return is_nuclide or (
        substance.is_real and (not has_bond or {"C", "H"} <= set(substance.symbols))
    )


def is_unmistakable(substance: Substance, *, slanted: bool) -> bool:
    """Slanted letters are usually variables, so they need more to show that they are elements."""
    parts, symbols = list(substance.walk()), substance.symbols
    if (
        any(part.mass_number or part.oxidation or part.symbol == "≡" for part in parts)
        or substance.state == "aq"
    ):
        return True
    has_count = any(part.count.kind in ("number", "value") for part in parts)
    has_long_symbol = any(len(symbol) > 1 for symbol in symbols)
    if not slanted:
        is_element = has_long_symbol and symbols[0] not in (
            "As",
            "At",
            "Be",
            "In",
            "No",
            "Pr",
            "Re",
        )
        is_compound = has_long_symbol and len(symbols) > 1
        return bool(has_count or is_element or is_compound or substance.charge or substance.state)
    if substance.charge:
        return len(symbols) > 1 or has_long_symbol or symbols == ["H"]
    is_gas = len(parts) == 1 and symbols[0] in ("H", "O", "Cl", "Br") and substance.state == "g"
    return is_gas or (has_long_symbol + has_count + (len(symbols) > 1) + bool(substance.state) > 1)


class _Speller:
    """Turns nodes back into a spelling. A NUL stands for what no substance holds."""

    def __init__(self) -> None:
        self.spelling = Spelling()
        self.has_slanted = False

    def spell(self, node: Node, *, upright: bool) -> str:
        match node.kind:
            case "letter":
                self.has_slanted |= not upright
                return node.text
            case "text" if not re.search(HELD, node.text):
                return self.spelling.typed(node.text.strip().replace(" (", "("))
            case "number" | "value":
                return self.spelling.hold(node)
            case "symbol" if node.is_symbol(f"()[]{DOT}") or (upright and node.is_symbol(BONDS)):
                return node.text
            case "script" | "prescript":
                base, below, above = node.children
                if node.kind == "script" and base and above and not is_charge(above):
                    return "\0"  # a power
                name, scripts = self.row(base, upright), self.scripts(below, above)
                return name + scripts if node.kind == "script" else scripts + name
            case "font" | "substance" if node.text in ("mathrm", ""):
                return self.row(node.children[0], upright=True)
            case "fence":
                return "".join(self.row(child, upright) for child in node.children)
        return "\0"

    def row(self, node: Node, upright: bool) -> str:
        return "".join(self.spell(item, upright=upright) for item in items(node))

    def scripts(self, below: Node, above: Node) -> str:
        """A state may be set as a subscript, alone or after a count."""
        lowered = self.row(below, upright=True) if _ends_in_state(below) else ""
        count, bracket, state = lowered.partition("(")
        if below and not lowered:
            count = "_" + self.spelling.hold(below)
        return count + ("^" + self.spelling.hold(above) if above else "") + bracket + state


def _ends_in_state(script: Node) -> bool:
    leaves = "".join(node.text for node in script.walk() if not node.children)
    return bool(re.fullmatch(r"[0-9]*\((?:s|l|g|aq)\)", leaves))
