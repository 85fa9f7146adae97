"""Subscripts and superscripts, of which only some are powers."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from lessonreel.formulas import idioms
from lessonreel.formulas.chemistry.substances import is_charge
from lessonreel.formulas.numbers import whole_number
from lessonreel.formulas.tree import Node, items, row
from lessonreel.formulas.vocabulary import RELATIONS

if TYPE_CHECKING:
    from lessonreel.language.reading.formulas.reader import FormulaReader

_RAISED = {"∗": "star", "⋆": "star", "⊤": "transpose", "†": "dagger", "⟂": "perp"}
_RAISED |= {"⊖": "standard", "⦵": "standard", "∁": "complement"}


def scripted(reader: "FormulaReader", node: Node) -> str:
    base, below, above = node.children
    wording, count = reader.wording, whole_number(base)
    if not below and wording.is_a("ordinal_ending", _letters(above)):
        if count is not None:
            return wording.ordinal(count, _letters(above))
        if wording.is_a("nth_ending", _letters(above)) and base.text != "e":
            return wording.nth(reader.read(base), _letters(above))
    if count is not None and base.text.isdigit() and whole_number(below) and not above:
        return reader.say("in_base", wording.digits(base.text), reader.read(below))
    if base.text == "mathbb" and not named_power(base, items(above)):  # ℝ² is "R two"
        sizes = (reader.read(part, {"×": "by", "∗": "star"}) for part in (below, above) if part)
        if idioms.bare_letter(base).text not in ("E", "P"):
            return " ".join([reader.read(base.children[0]), *sizes])
    is_count = all(part.kind in ("letter", "number", "value") for part in (below, above))
    if is_count and wording.is_a("counts_choices", base.text):
        return reader.say("choose", reader.read(below), reader.read(above))
    if base.is_symbol("°"):  # E°cell
        return reader.say("standard") + scripts(reader, node)
    is_wide = base.kind in ("root", "fraction")
    return reader.read(base) + (f", {reader.say('all')}" if is_wide else "") + scripts(reader, node)


def scripts(reader: "FormulaReader", node: Node) -> str:
    """The words that follow the base, with a space or a comma before them."""
    base, below, above = node.children
    if base.is_symbol(RELATIONS):
        return f", {reader.read(above)}, {reader.read(below)},"
    words = f" {_subscript(reader, below)}" if below else ""
    raised = [part for part in items(above) if not part.is_symbol("′")]
    if primes := len(items(above)) - len(raised):
        named = {2: "double_prime", 3: "triple_prime"}.get(primes)
        words += " " + (reader.say(named) if named else f"{reader.say('prime')} " * primes)
    return f"{words} {_superscript(reader, base, raised)}" if raised else words


def is_power(node: Node) -> bool:
    """Whether a node with scripts is raised to a power."""
    raised = [part for part in items(node.children[2]) if not part.is_symbol("′")]
    is_mark = len(raised) == 1 and (raised[0].kind == "symbol" or _is_index(raised[0]))
    return bool(raised) and not is_mark and not named_power(node.children[0], raised)


def named_power(base: Node, raised: Sequence[Node]) -> str:
    """The phrase for a superscript of letters or digits that is no power, or nothing."""
    typed = "".join(idioms.bare_letter(part).text for part in raised)
    letter = idioms.bare_letter(base).text
    is_primed = any(node.is_symbol("′") for part in raised for node in part.walk())
    if typed == "T" and not is_primed and letter != "e" and not idioms.is_amount(base):
        return "transpose"
    if typed == "−1" and (letter.isupper() or idioms.is_vector(base) or base.text in ("f", "g")):
        return "inverse"
    has_sets = any(node.is_symbol("∪∩") for node in base.walk())
    is_space = base.text == "mathbb" or letter in set("ℝℕℤℚℂ")  # its power counts dimensions
    is_set = (letter.isupper() and not is_space) or has_sets
    return "complement" if typed in ("c", "C") and is_set else ""


def _letters(script: Node) -> str:
    return "".join(node.text for node in script.walk() if not node.children).strip()


def _is_index(node: Node) -> bool:
    return node.kind == "fence" and idioms.is_index(node)


def _subscript(reader: "FormulaReader", below: Node) -> str:
    parts = items(below)
    if all(part.kind == "letter" for part in parts) and reader.wording.is_a(
        "bare_word", _letters(below)
    ):
        return _letters(below)
    index = reader.read(below, {",": "nothing"})
    if all(
        part.kind in ("value", "text", "font") or whole_number(part) is not None for part in parts
    ):
        return index
    if idioms.is_sum(below):
        return reader.say("sub", reader.say("quantity", index)) + ","
    return reader.say("sub", index)


def _superscript(reader: "FormulaReader", base: Node, raised: Sequence[Node]) -> str:
    if len(raised) == 1 and raised[0].text in _RAISED:
        return reader.say(_RAISED[raised[0].text])
    if is_charge(row(raised)):
        return " ".join([*map(reader.read, raised[:-1]), reader.wording.symbols[raised[-1].text]])
    if named := named_power(base, raised):
        return reader.say(named)
    if len(raised) == 1 and _is_index(raised[0]):
        return reader.say("superscript", reader.read(raised[0].children[1]))
    unsigned = raised[1:] if raised[0].is_symbol("−") else raised
    return reader.wording.power(reader.operand(row(raised))) + ("," if len(unsigned) > 1 else "")
