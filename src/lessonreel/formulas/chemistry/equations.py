r"""The inside of \ce{…}, which is written as the mhchem package takes it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lessonreel.base.findings import Problem
from lessonreel.formulas.chemistry.layout import bracketed, substance_node
from lessonreel.formulas.chemistry.substances import (
    HELD,
    Spelling,
    Substance,
    is_charge,
    read_substance,
)
from lessonreel.formulas.plain import shown
from lessonreel.formulas.tree import EMPTY, Node, row
from lessonreel.values.units.quantities import is_unit

_ARROWS = {"<=>>": "⇌", "<<=>": "⇌", "<=>": "⇌", "<-->": "⇄", "<->": "↔", "->": "→", "<-": "←"}
_ARROWS |= {arrow: arrow for arrow in "→⇌⇄↔←"} | {"⟶": "→", "⟵": "←"}
_LABEL = r"(?:\[((?:[^\[\]]|\[[^\[\]]*\])*)\])?"
_ARROW = re.compile(f"({'|'.join(_ARROWS)}){_LABEL}{_LABEL}")
# A plus that touches the next term, as in "2H2+O2", is no charge.
_TIGHT_PLUS = re.compile(rf"(?<![\^ ])\+(?=[0-9A-Z\[^]|{HELD}|e\^?-)")
_LOOSE = re.compile(r" +(?=\((?:s|l|g|aq)\))| *([*·⋅]) *(?=\S)| +(\.) +|(?<=[°Δ]) (?=[A-Z]\b)")
_COEFFICIENT = re.compile(
    rf"(?:\(?([0-9]+)/([0-9]+)\)?|([0-9]+(?:\.[0-9]+)?|{HELD}|[a-z?](?=[A-Z(\[]))|(½))"
)
_CONCENTRATION = re.compile(rf"\[([^\[\]]+)\](?:\^({HELD}))?")
_SIGNS = {"+": "+", "-": "−", "=": "=", ",": ",", ";": ";", "^": "↑", "(^)": "↑", "v": "↓"}
_SIGNS |= {"(v)": "↓", "?": "?", ".": "."}
_GAP = Node("space", "0.167")
# With a count and a bare sign, these are real ions either way: O2- is the oxide or the superoxide.
_FORM_MOLECULES = ("H", "N", "O", "F", "Cl", "Br", "I", "S", "C", "P", "He", "Hg")


def equation_node(text: str, spelling: Spelling, *, is_label: bool = False) -> Node:
    """`spelling` holds the parts of the text that are already parsed, such as references."""
    first, *rest = _ARROW.split(text)
    terms = _Terms(spelling, is_label=is_label, is_reaction=bool(rest))
    nodes = list(terms.side(first))
    for at in range(0, len(rest), 4):
        arrow, above, below, side = rest[at : at + 4]
        node = Node("symbol", _ARROWS[arrow])
        if above or below:
            labels = (equation_node(part or "", spelling, is_label=True) for part in (below, above))
            node = Node("script", "limits", (node, *labels))
        nodes += [node, *terms.side(side)]
    return row(nodes)


class _Terms:
    def __init__(self, spelling: Spelling, *, is_label: bool, is_reaction: bool) -> None:
        self.spelling, self.is_label, self.is_reaction = spelling, is_label, is_reaction

    def side(self, text: str) -> Iterator[Node]:
        text = _LOOSE.sub(r"\1\2", _TIGHT_PLUS.sub(" + ", text))
        previous = EMPTY
        for word in re.findall(r"(?:[^\s,;]|,(?=[0-9]{3}))+|[,;]", text):
            nodes = self.word(word, after_amount=previous.kind in ("number", "reference"))
            if previous.is_symbol(",;") or (
                previous and "symbol" not in (previous.kind, nodes[0].kind)
            ):
                yield _GAP
            yield from nodes
            previous = nodes[-1]

    def word(self, word: str, *, after_amount: bool) -> list[Node]:
        if word in _SIGNS:
            return [Node("symbol", _SIGNS[word])]
        if len(word) > 1 and word.endswith("."):
            return [*self.word(word[:-1], after_amount=after_amount), Node("symbol", ".")]
        is_unit_here = word == "K" if read_substance(word, self.spelling) else is_unit(word)
        if after_amount and is_unit_here and (self.is_label or word != "K"):
            return [Node("text", word)]
        if not (found := _COEFFICIENT.match(word)):
            return self.formula(word)
        if found[3]:
            amount = self.spelling.node(found[3])
        else:
            parts = map(self.spelling.node, found.group(1, 2) if found[1] else "12")
            amount = Node("fraction", children=tuple(parts))
        if not (rest := word[found.end() :]):
            return [amount]
        if rest[0] in "^_":  # the 3 of 3 ¹₀n is no part of the isotope's numbers
            return [amount, _GAP, *self.formula(rest)]
        return [
            amount,
            *(self.word(rest, after_amount=True) if rest[0].isalpha() else self.formula(rest)),
        ]

    def formula(self, word: str) -> list[Node]:
        text = self.spelling.typed(word)
        if not self.is_reaction and not _CONCENTRATION.sub("", text):
            found = [(self.substance(each[1]), each[2]) for each in _CONCENTRATION.finditer(text)]
            is_ion = any(power and is_charge(self.spelling.node(power)) for _, power in found)
            if all(substance for substance, _ in found) and not is_ion:
                return [self.concentration(*each) for each in found]
        if substance := self.substance(text):
            return [substance]
        if re.search(r"[^\W\d_][0-9]|[_^]", word) and not re.search(r"[/°]", word):
            typed = shown(self.plain(word))
            raise Problem(
                f"'{typed}' in \\ce is no formula; write one like H2O, SO4^2-, C_nH_{{2n}} or ^14C"
            )
        return self.plain(word)

    def concentration(self, substance: Node | None, power: str | None) -> Node:
        fence = bracketed("[", substance or EMPTY)
        return Node("script", "", (fence, EMPTY, self.spelling.node(power))) if power else fence

    def substance(self, text: str) -> Node | None:
        substance = read_substance(text, self.spelling)
        if substance and (bare := re.search(r"([0-9]+)([+−])(?:\(\w+\))?\Z", text)):
            substance = _with_bare_charge(substance, text[: bare.start()], bare[1], bare[2])
        return substance_node(substance) if substance else None

    def plain(self, word: str) -> list[Node]:
        """Words such as "heat", and whatever else is no substance, stand as they are typed."""
        parts = re.findall(rf"([-+]?[0-9]+(?:\.[0-9]+)?|{HELD})|([^\ue000-\uf8ff]+)", word)
        return [
            self.spelling.node(amount) if amount else Node("text", text) for amount, text in parts
        ]


def _with_bare_charge(substance: Substance, stem: str, digits: str, sign: str) -> Substance:
    """Settles digits before a sign with no ^. They count atoms in NH4+, and charges in Fe3+."""
    *first, last = substance.parts
    is_alone = not first and not last.inside
    typed = f"{stem}{digits}{sign}".replace("−", "-")
    if (is_alone and last.symbol in _FORM_MOLECULES) or len(digits) > 1:
        readings = f"{stem}{digits[:-1]}^{digits[-1]}{sign} or {stem}{digits}^{sign}"
        raise Problem(f"{typed} could be {readings.replace('−', '-')}; write the one that you mean")
    if not is_alone and last.symbol != "[":
        return substance
    charge = row([last.count, substance.charge])
    return replace(substance, parts=(*first, replace(last, count=EMPTY)), charge=charge)
