"""Counts the atoms and the charge on each side of a reaction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from lessonreel.formulas.chemistry.elements import ATOMIC_NUMBERS, PARTICLES
from lessonreel.formulas.chemistry.recognition import ARROWS, Occurrence, has_arrow, substances_in
from lessonreel.formulas.chemistry.substances import BONDS, DOT, Part, Substance
from lessonreel.formulas.plain import shown
from lessonreel.formulas.tree import Node, base_of, decimal, items
from lessonreel.values.format.formatted import FractionForm

# The mass number and the atomic number of each particle that is written without them.
_NUCLEAR = {"n": (1, 0), "p": (1, 1), "α": (4, 2), "γ": (0, 0), "ν": (0, 0)}
# Any other word may name a substance, so an equation that holds one is not counted.
_NO_MATTER = ("heat", "energy", "light")

Tally = dict[str, Fraction]


class _UnknownError(Exception):
    """The equation has a blank, a variable or a stand-in, so there is nothing to count."""


@dataclass(frozen=True)
class Term:
    coefficient: Fraction
    substance: Substance


@dataclass(frozen=True)
class Reaction:
    """One arrow and its two sides. `fault` says what does not balance, or is empty."""

    shown: str
    left: tuple[Term, ...]
    right: tuple[Term, ...]
    has_label: bool
    fault: str

    @property
    def substances(self) -> frozenset[frozenset[tuple[str, Fraction]]]:
        """What takes part, whatever the amounts and states."""
        terms = self.left + self.right
        return frozenset(frozenset(_atoms(term.substance.parts).items()) for term in terms)

    @property
    def is_skeleton(self) -> bool:
        return all(term.coefficient == 1 for term in self.left + self.right)

    @property
    def is_scheme(self) -> bool:
        """Whether it only says what becomes what, as N₂ → NH₃ does, or a step with its reagent."""
        is_lone = len(self.left) == 1 and (len(self.right) == 1 or self.has_label)
        return self.is_skeleton and is_lone and not _is_nuclear(self.left + self.right)


def reactions(formula: Node) -> Iterator[Reaction]:
    """Each reaction whose substances and amounts are all given."""
    nodes = _opened(formula)
    if not has_arrow(nodes):
        return
    found = substances_in(nodes)
    ends = [at for at, node in enumerate(nodes) if base_of(node).is_symbol(ARROWS + ",;:")]
    for (start, arrow), (_, end) in pairwise(pairwise([-1, *ends, len(nodes)])):
        if not has_arrow([nodes[arrow]]):
            continue
        try:
            left, right = _side(nodes, start + 1, arrow, found), _side(nodes, arrow + 1, end, found)
            fault = _fault(left, right)
        except _UnknownError:
            continue
        yield Reaction(
            shown(nodes[start + 1 : end]), left, right, nodes[arrow].kind == "script", fault
        )


def false_atomic_numbers(formula: Node) -> Iterator[str]:
    """Messages for each element that is given another's atomic number."""
    for occurrence in substances_in(_opened(formula)).values():
        for part in occurrence.substance.walk():
            true = ATOMIC_NUMBERS.get(part.symbol)
            if true and part.atomic_number.kind in ("number", "value"):
                given = shown([part.atomic_number])
                if _amount([part.atomic_number]) != true:
                    yield f"the atomic number of {part.symbol} is {true}, not {given}"


def _opened(formula: Node) -> list[Node]:
    r"""The row with each \mathrm moved inwards, so that its coefficients and signs are seen."""
    nodes: list[Node] = []
    for node in items(formula):
        if (node.kind, node.text) != ("font", "mathrm"):
            nodes.append(node)
            continue
        for part in _opened(node.children[0]):
            is_sign = base_of(part).is_symbol(ARROWS + "+,;⋅↑↓")
            is_bare = is_sign or part.kind in ("number", "value", "fraction", "font")
            nodes.append(part if is_bare else Node("font", "mathrm", (part,)))
    return nodes


def _side(
    nodes: Sequence[Node], at: int, end: int, found: dict[int, Occurrence]
) -> tuple[Term, ...]:
    terms = []
    while at < end:
        start = at
        while at < end and at not in found and not nodes[at].is_symbol("+"):
            at += 1
        if at in found:
            terms.append(Term(_amount(nodes[start:at]), found[at].substance))
            at = found[at].end
        elif shown(nodes[start:at]).lower() not in _NO_MATTER:
            raise _UnknownError
        while at < end and nodes[at].is_symbol("↑↓."):
            at += 1
        if at < end and not nodes[at].is_symbol("+"):
            raise _UnknownError
        at += 1
    if not terms:
        raise _UnknownError
    return tuple(terms)


def _amount(nodes: Sequence[Node]) -> Fraction:
    """A coefficient, a count or a signed number, as it is shown. None at all is 1."""
    if not nodes:
        return Fraction(1)
    first = nodes[0]
    if first.is_symbol("+−"):
        return _amount(nodes[1:]) * (-1 if first.text == "−" else 1)
    if len(nodes) == 1 and first.kind == "number":
        return Fraction(decimal(first))
    if len(nodes) == 1 and first.kind == "fraction":
        top, bottom = (_amount(items(part)) for part in first.children)
        if bottom:
            return top / bottom
    if len(nodes) == 1 and (value := first.formatted) and not value.powers:
        if isinstance(value.form, FractionForm):
            return Fraction(value.form.numerator, value.form.denominator)
        if value.numeral and not value.approximate:
            return Fraction(value.numeral.value)
    raise _UnknownError


def _fault(left: Sequence[Term], right: Sequence[Term]) -> str:
    terms = [*left, *right]
    if not all(term.substance.is_real for term in terms):
        raise _UnknownError
    count = _nucleons if _is_nuclear(terms) else _atoms_and_charge
    before, after = (
        _total([(t.coefficient, count(t.substance)) for t in s]) for s in (left, right)
    )
    gaps = [name for name in before | after if before.get(name, 0) != after.get(name, 0)]
    return "; ".join(
        f"{name} is {_figure(before.get(name))} on the left "
        f"and {_figure(after.get(name))} on the right"
        for name in gaps[:3]
    )


def _figure(count: Fraction | None) -> str:
    return str(count or 0).replace("-", "−")


def _total(tallies: Sequence[tuple[Fraction, Tally]]) -> Tally:
    total: Tally = {}
    for times, tally in tallies:
        for name, count in tally.items():
            total[name] = total.get(name, 0) + times * count
    return total


def _is_nuclear(terms: Sequence[Term]) -> bool:
    """An isotope that only labels a molecule, as in H₂¹⁸O, makes no nuclear equation."""
    parts = [term.substance.parts for term in terms]
    return any(each[0].mass_number for each in parts) and all(
        len(each) == 1
        and not each[0].count
        and (each[0].mass_number or each[0].symbol in PARTICLES)
        for each in parts
    )


def _charge(substance: Substance) -> Fraction:
    signed = items(substance.charge)
    return _amount([*signed[-1:], *signed[:-1]]) if signed else Fraction(0)


def _atoms_and_charge(substance: Substance) -> Tally:
    symbol = substance.parts[0].symbol
    if symbol in PARTICLES:
        if symbol != "e":
            raise _UnknownError
        return {"the charge": _charge(substance) or Fraction(-1)}
    return _atoms(substance.parts) | {"the charge": _charge(substance)}


def _atoms(parts: Sequence[Part]) -> Tally:
    tallies, times = [], Fraction(1)
    for part in parts:
        count = _amount(items(part.count))
        if part.symbol == DOT:
            times = count
        elif part.symbol not in BONDS:
            inner = _atoms(part.inside) if part.inside else {part.symbol: Fraction(1)}
            tallies.append((times * count, inner))
    return _total(tallies)


def _nucleons(substance: Substance) -> Tally:
    (part,) = substance.parts
    by_symbol = (0, ATOMIC_NUMBERS.get(part.symbol) or _charge(substance) or -1)
    mass, number = _NUCLEAR.get(part.symbol, by_symbol)
    return {
        "the mass number": _amount(items(part.mass_number)) if part.mass_number else Fraction(mass),
        "the atomic number": (
            _amount(items(part.atomic_number)) if part.atomic_number else Fraction(number)
        ),
    }
