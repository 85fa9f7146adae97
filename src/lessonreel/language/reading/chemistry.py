"""A substance in words. It is spelled out, since a lesson may be about what its symbols mean."""

from collections.abc import Callable, Sequence

from lessonreel.formulas.chemistry.substances import BONDS, DOT, Part, Substance
from lessonreel.formulas.numbers import whole_number
from lessonreel.formulas.tree import Node, items
from lessonreel.language.reading.wording import Wording

ROMAN = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5, "VI": 6, "VII": 7, "VIII": 8}
# Spelled out, each of these would sound like two other elements: Co like CO, and No like NO.
_SAID_BY_NAME = ("Co", "No", "Hf", "Cs", "Po", "Nh", "Cn")
_BOND_PHRASES = dict(zip(BONDS, ("single_bond", "double_bond", "triple_bond"), strict=True))


def say_substance(substance: Substance, wording: Wording, read: Callable[[Node], str]) -> str:
    """`read` says a count, which may be a value or a formula such as 2n + 2."""
    words = _parts(substance.parts, wording, read)
    if substance.charge:
        *size, sign = items(substance.charge)
        pause = "," if size and substance.parts[-1].count else ""  # SO₄²⁻ has no forty-two
        words = " ".join([words + pause, *map(read, size), wording.symbols[sign.text]])
    return wording.say(f"state_{substance.state}", words) if substance.state else words


def _parts(parts: Sequence[Part], wording: Wording, read: Callable[[Node], str]) -> str:
    said = []
    for part in parts:
        count = read(part.count)
        if part.symbol == DOT:
            said.append(wording.say("hydrate", count))
        elif part.symbol in BONDS:
            said.append(wording.say(_BOND_PHRASES[part.symbol]))
        elif part.inside:
            phrase = "group_twice" if whole_number(part.count) == 2 else "group_times"
            inside = _parts(part.inside, wording, read)
            said.append(wording.say(phrase if count else "group", inside, count))
        else:
            said += [_element(part, wording, read), count]
    return " ".join(filter(None, said))


def _element(part: Part, wording: Wording, read: Callable[[Node], str]) -> str:
    letters = " ".join(map(wording.letter, part.symbol))
    if part.symbol[0].isupper():  # a voice reads a lone capital as a letter
        letters = " ".join(name.upper() if len(name) == 1 else name for name in letters.split())
    name = wording.elements.get(part.symbol, letters)
    if part.oxidation:
        return f"{name} {wording.whole(ROMAN[part.oxidation])}"
    if not part.mass_number and not part.atomic_number:
        return name if part.symbol in _SAID_BY_NAME else letters
    if (
        part.symbol == "e"
        and part.atomic_number
        and not items(part.atomic_number)[0].is_symbol("−")
    ):
        name = wording.say("positron")
    if part.mass_number:
        is_named = part.symbol[0].isupper() and name != letters
        name = wording.say("isotope" if is_named else "mass_number", name, read(part.mass_number))
    return (
        wording.say("atomic_number", name, read(part.atomic_number)) if part.atomic_number else name
    )
