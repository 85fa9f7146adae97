"""Numbers in a formula, with their units."""

import re

from lessonreel.formulas import idioms
from lessonreel.formulas.measures import italic_unit, measure_at, unit_at
from lessonreel.formulas.numbers import fraction_at, recurring_at, whole_number
from lessonreel.formulas.plain import shown
from lessonreel.formulas.tree import Node, base_of, decimal, items
from lessonreel.language.reading.formulas.place import NOTHING, Phrase, Place
from lessonreel.values.format.formatted import FractionForm
from lessonreel.values.format.numerals import Numeral
from lessonreel.values.problems import TwoReadings
from lessonreel.values.units.names import CURRENCY_BY_SIGN
from lessonreel.values.units.quantities import parse_unit

# Slanted letters are variables, except in these shapes, which are seldom anything but units.
_SLANTED_UNIT = re.compile(
    r"[kcdm]m\^[23]|μ[a-zA-Z]|kΩ|k?m/[sh](\^2)?|m\*s\^-[12]|(k?g|N|mol)/[cd]?m\^[23]"
)
_LONGEST_UNIT = 6


def amount(place: Place) -> Phrase | None:
    wording, nodes, at = place.wording, place.nodes, place.at
    if recurring := recurring_at(nodes, at):
        words = wording.recurring(recurring.whole, recurring.fixed, recurring.repeating)
        return Phrase(words, recurring.end)
    _refuse_loose_digits(place)
    if phrase := _fraction(place) or _scaled_money(place) or _angle(place):
        return phrase
    measure = measure_at(nodes, at)
    if measure and not any(start in place.substances for start in range(at + 1, measure.end)):
        unit, end = _typed_unit(place, measure.unit, measure.end)
        if place[0].text == "$" or place[1].text == "$":
            unit = unit.replace("USD", wording.currency("$"))
        noun = place[1].text.split() if place[1].kind == "text" and not unit else []
        if noun and (words := wording.counted(_numeral(measure.number), noun[0])):
            return place.phrase(" ".join([words, *map(place.reader.prose, noun[1:])]), 2)
        return Phrase(wording.amount(_numeral(measure.number), unit), end)
    if place[0].kind == "number":
        return place.phrase(wording.amount(_numeral(place[0])))
    value = place[1].formatted
    if place[0].text in CURRENCY_BY_SIGN and value and value.numeral and not value.powers:
        return place.phrase(wording.amount(value.numeral, wording.currency(place[0].text)), 2)
    return None


def unit(place: Place) -> Phrase | None:
    """A unit that follows no plain number, as in 2π rad or 10²³ mol⁻¹, or that stands alone."""
    name, end = unit_at(place.nodes, place.at)
    if idioms.is_amount(place[-1]):
        name, end = _typed_unit(place, name, end)
    elif place[0].kind in ("letter", "symbol") or (len(name) == 1 and place[0].kind != "text"):
        return None
    if not name or place.wording.is_a("word_and_unit", name):
        return None
    is_multiple = idioms.is_operand(place[-1]) and place[end - place.at].kind != "fence"
    if not is_multiple and not re.search("[*/^]", name):
        return None
    value = place[-1].formatted
    fraction = fraction_at(place.nodes, place.at - 1) if place.at else None
    is_one = (value and value.numeral and value.numeral.is_one) or (fraction and fraction[0] == 1)
    pause = ", " if place[-1].kind == "root" else ""  # the unit is not under the root
    return Phrase(pause + place.wording.unit_named(name, plural=not is_one), end, is_linked=False)


def electron_shells(place: Place) -> Phrase | None:
    """The raised numbers of 1s² 2s² 2p⁶ count electrons, and are no powers."""
    said: list[tuple[Node, ...]] = []
    while True:
        shell, orbital = place[2 * len(said)], place[2 * len(said) + 1]
        letter = idioms.bare_letter(orbital).text
        if shell.kind != "number" or orbital.kind != "script" or letter not in ("s", "p", "d", "f"):
            break
        said.append((shell, base_of(orbital), orbital.children[2]))
    if len(said) < 2:
        return None
    words = ", ".join(" ".join(map(place.reader.read, nodes)) for nodes in said)
    return place.phrase(words, 2 * len(said))


def _numeral(number: Node) -> Numeral:
    """A bearing such as 045 keeps its zero."""
    return Numeral("", number.text if number.text.isdigit() else f"{decimal(number):f}")


def _typed_unit(place: Place, name: str, end: int) -> tuple[str, int]:
    """Takes in a unit of slanted letters, and leaves out a word such as the "in" of "5 in all"."""
    start = place.at + (place[0].kind == "number")
    if place.wording.is_a("word_and_unit", name) and place.nodes[end - 1].text.endswith(" "):
        return "", start
    for last in range(min(start + _LONGEST_UNIT, len(place.nodes)), end, -1):
        slanted = italic_unit(place.nodes[start:last])
        if _SLANTED_UNIT.fullmatch(slanted) and base_of(place[last - place.at]).kind != "letter":
            return slanted, last
    return name, end


def _refuse_loose_digits(place: Place) -> None:
    """TeX raises only the first digit of 2^10, which is seldom what its author meant."""
    if place[0].kind != "number" or place[-1].kind != "script":
        return
    base, *scripts = place[-1].children
    for mark, script in zip("_^", scripts, strict=True):
        is_cut = script.kind == "number" or (script.is_symbol("−") and base.kind != "substance")
        if is_cut and script.at + 1 == place[0].at:
            whole = f"{shown([base])}{mark}{{{script.text.replace('−', '-')}{place[0].text}}}"
            raise TwoReadings(
                f"it is drawn as {shown([place[-1], place[0]])}, and could mean {whole}"
            )


def _fraction(place: Place) -> Phrase | None:
    """A fraction of two whole numbers, or a mixed number."""
    whole = whole_number(place[0])
    is_mixed = whole is not None and fraction_at(place.nodes, place.at + 1) is not None
    found = fraction_at(place.nodes, place.at + is_mixed)
    if not found:
        return None
    top, bottom, end = found
    is_slashed = place[end - place.at - 1].kind != "fraction"
    after = place[end - place.at]
    if is_slashed and (place[-1].is_symbol("/÷") or after.is_symbol("/!") or _is_factor(after)):
        return None
    name, after_unit = unit_at(place.nodes, end)
    is_unit = name and after.kind != "symbol" and not place.wording.is_a("word_and_unit", name)
    powers = parse_unit(name) if is_unit and end not in place.substances else {}
    if 0 < top < bottom and is_mixed and whole:
        return Phrase(
            place.wording.mixed(whole, top, bottom, powers), after_unit if powers else end
        )
    if 0 < top < bottom and powers and not is_mixed:
        return Phrase(place.wording.value(FractionForm(top, bottom, powers)), after_unit)
    words = place.wording.fraction(top, bottom)
    if is_mixed and whole is not None:
        words = place.say("mixed", place.wording.whole(whole), words)
    return Phrase(words, end)


def _is_factor(node: Node) -> bool:
    return base_of(node).kind in ("letter", "fence", "root")


def _scaled_money(place: Place) -> Phrase | None:
    """In $5 million and $5k, the currency is said last."""
    typed = place[2].text.strip()
    scale = typed if place.wording.is_a("scale_word", typed) else place.wording.scales.get(typed)
    if place[0].text not in CURRENCY_BY_SIGN or not idioms.is_amount(place[1]) or not scale:
        return None
    if place[1].kind == "script" or (place[2].kind == "letter" and typed != "k"):
        return None
    value = place[1].formatted
    numeral = value.numeral if value else _numeral(place[1])
    currency = place.wording.currency(place[0].text)
    return place.phrase(place.wording.scaled(numeral, scale, currency), 3) if numeral else None


def _angle(place: Place) -> Phrase | None:
    """Degrees that go on to minutes and seconds of arc, or to a point of the compass."""
    if not idioms.is_amount(place[0]) or not place[1].is_symbol("°"):
        return None
    said: list[str] = []
    for marks, name in ((1, "minute"), (2, "second")):
        node = place[2 + len(said)]
        primes = items(node.children[2]) if node.kind == "script" else [NOTHING]
        if idioms.is_amount(node) and [prime.text for prime in primes] == ["′"] * marks:
            count = base_of(node)
            name = place.wording.unit_named(name, plural=whole_number(count) != 1)
            said.append(f"{place.reader.read(count)} {name}")
    if point := place.wording.direction(idioms.bare_letter(place[2 + len(said)]).text.strip()):
        said.append(point)
    if not said:
        return None
    degrees = place.reader.phrases([place[0], place[1]])
    return place.phrase(" ".join([*degrees, *said]), 2 + len(said))
