"""Numbers that the author typed, which an edit to `values:` would leave stale."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from lessonreel.formulas.prose_terms import WORD
from lessonreel.formulas.typed import TypedNumber, typed_numbers
from lessonreel.language import Language
from lessonreel.language.parts.checks import CheckWords
from lessonreel.plan.checks.known_values import KnownValues
from lessonreel.plan.checks.passages import Passage
from lessonreel.plan.checks.reactions import without_coefficients
from lessonreel.plan.context import Context
from lessonreel.plan.text.pieces import Piece
from lessonreel.script.report import excerpt

_DIGITS = re.compile(
    r"(?:(?<![\w)])[-−])?[$€£]?(?<![\w.])(?:(?:\d{1,3}(?: \d{3})+\b|\d+)(?:[,.]\d+)*|\.\d+)"
    r"(?:[eE][-−+]?\d+)?(?: ?[%€$£](?!\d))?|[¼-¾⅐-⅞]|(?<=[a-z]\.)\d+"
)
_EXPONENT = re.compile(r"[^\d\s]\^[-−]?\Z")
_NUMBERING = re.compile(r"\s*\(?\d{1,2}(?:\.\d{1,2})*[.):] +(?=\D)")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
_UNIT = re.compile(rf"[ -]?({WORD}(?:\^-?\d)?)")
# Figures that formulas are full of, so that it means nothing if a value equals one.
_COMMON = re.compile(r"-?(?:\d\d?|0\.(?:5|25|0*1)|10+|180|360|365|3600)")


@dataclass(frozen=True)
class _Typed:
    line: int
    text: str
    names: list[str]  # the values that it may stand for
    is_measured: bool = False


def check_typed_numbers(context: Context, values: Mapping[str, object]) -> None:
    known = KnownValues(values)
    for pieces in context.passages:
        for typed in _in_prose(pieces, known, context.language):
            _report(typed, f"[{excerpt(typed.text)}]{{.literal}}", context)
    for pieces in context.titles:
        # A title's digits are often a name, as in "Algebra 2", so only a value's own are refused.
        for typed in _in_prose(pieces, known, context.language):
            if typed.names and (typed.is_measured or not _COMMON.fullmatch(typed.text)):
                _report(typed, f"[{excerpt(typed.text)}]{{.literal}}", context)
    for formula in context.formulas:
        for number in () if formula.literal else typed_numbers(formula.filled.tree):
            names = known.equal_to(number.figure, number.unit)
            if not number.unit and known.has_figure(number.subject, number.figure):
                names = [number.subject]
            if _could_go_stale(number, names, known):
                text = f"{number.figure} {number.unit}".strip()
                typed = _Typed(formula.line_of(number.figure), text, names)
                _report(typed, "[$…$]{.literal}", context)
    for answer in context.typed_answers:
        if names := [name for name in sorted(known.names) if known.has_figure(name, answer.value)]:
            message = f"the typed answer {answer.value} could go stale; is it answer={names[0]}?"
            context.report.warn(answer.line, message)


def _could_go_stale(number: TypedNumber, equal: list[str], known: KnownValues) -> bool:
    if number.kind == "result":
        return True
    alike = known.measured_like(number.unit)
    if number.kind == "constant":
        is_distinct = bool(number.unit) or not _COMMON.fullmatch(number.figure)
        return (bool(equal) and is_distinct) or (bool(alike) and number.stands_apart)
    are_variables = all(letter in known.names for letter in number.unit if letter.isalpha())
    if number.subject in alike or (equal and not are_variables):
        return True
    # With T a force, T = 3 mg is a product. So is P = 4s, with no space.
    is_product = are_variables or number.subject in known.names or not number.stands_apart
    return not is_product and (bool(alike) or "/" in number.unit)


def _in_prose(pieces: list[Piece], known: KnownValues, language: Language) -> Iterator[_Typed]:
    passage, words = Passage(pieces, whole=False), language.checks
    text = _ADDRESS.sub(lambda address: "_" * len(address[0]), without_coefficients(passage.text))
    text = language.writing.notation.with_points(text)
    found = []
    for match in _typed_digits(text, words):
        sign = re.search("[$€£%]", match[0])
        after = _UNIT.match(text, match.end())
        unit = sign[0] if sign else words.unit_called(after[1]) if after else ""
        end = after.end() if after and unit and not sign else match.end()
        written = passage.text[match.start() : end]
        typed = _Typed(0, written, known.equal_to(match[0], unit), bool(unit))
        found.append((match.start(), typed))
    for amount in words.amounts_in_words(text):
        written = text[amount.start : amount.end]
        unit = words.unit_called(re.split("[ -]", written)[-1])
        figure = f"{amount.value:g}" if amount.value < 1e6 else str(amount.value)
        if (names := known.equal_to(figure, unit)) or amount.certain:
            found.append((amount.start, _Typed(0, written, names, bool(unit))))
    for start, typed in sorted(found, key=lambda each: each[0]):
        yield replace(typed, line=passage.piece_at(start).line)


def _typed_digits(text: str, words: CheckWords) -> Iterator[re.Match[str]]:
    numbering = _NUMBERING.match(text)
    for match in _DIGITS.finditer(text, numbering.end() if numbering else 0):
        before = text[max(0, match.start() - 40) : match.start()]
        after = text[match.end() : match.end() + 40]
        is_exponent = _EXPONENT.search(before) and len(match[0]) == 1
        if not is_exponent and not words.is_name(before, match[0], after):
            yield match


def _report(typed: _Typed, way_out: str, context: Context) -> None:
    offer = " or ".join(f"{{{{ {name} }}}}" for name in typed.names)
    advice = f"write {offer}" if offer else "compute it under 'values:'"
    message = f"the typed number '{excerpt(typed.text)}' could go stale; {advice}"
    context.report.error(typed.line, f"{message}, or mark it {way_out} if it is no result")
