"""Numbers that the author typed, which an edit to `values:` would leave stale."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal, InvalidOperation

from lessonreel.language.parts.checks import CheckWords
from lessonreel.plan.checks.passages import Passage
from lessonreel.plan.context import Context
from lessonreel.script.report import excerpt
from lessonreel.values import Percent, magnitude
from lessonreel.values.noise import is_list, is_numeric

_DIGITS = re.compile(
    r"(?:(?<![\w)])[-−])?[$€£]?(?<![\w.])(?:\d+(?:[,.]\d+)*|\.\d+)(?:[eE][-−+]?\d+)?%?|[¼-¾⅐-⅞]"
    r"|(?<=[a-z]\.)\d+"
)
_NUMBERING = re.compile(r"\s*\(?\d{1,2}(?:\.\d{1,2})*[.):] +(?=\D)")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
_MAX_SEARCHES = 200  # each costs a pass over all values


def check_typed_numbers(context: Context, values: Mapping[str, object]) -> None:
    finder = _ValueFinder(values)
    known = context.language.checks
    for pieces in context.passages:
        passage = Passage(pieces, with_literal=False)
        text = _ADDRESS.sub(lambda address: "_" * len(address[0]), passage.text)
        found = [(m.start(), m[0], finder.equal_to(m[0])) for m in _typed_digits(text, known)]
        for words in known.amounts_in_words(text):
            names = finder.equal_to(f"{words.value:g}" if words.value < 1e6 else str(words.value))
            if words.certain or names:
                found.append((words.start, text[words.start : words.end], names))
        for start, typed, names in sorted(found):
            way_out = f"[{excerpt(typed)}]{{.literal}}"
            _report(passage.piece_at(start).line, typed, names, way_out, context)
    for formula in context.formulas:
        for typed in () if formula.literal else formula.filled.typed_numbers:
            line = formula.line_of(typed)
            _report(line, typed, finder.equal_to(typed), "[$…$]{.literal}", context)
    for answer in context.typed_answers:
        if names := finder.equal_to(answer.value):
            message = f"the typed answer {answer.value} could go stale; is it answer={names[0]}?"
            context.report.warn(answer.line, message)


def _typed_digits(text: str, words: CheckWords) -> Iterator[re.Match[str]]:
    numbering = _NUMBERING.match(text)
    for match in _DIGITS.finditer(text, numbering.end() if numbering else 0):
        before = text[max(0, match.start() - 40) : match.start()]
        if not words.is_name(before, match[0], text[match.end() : match.end() + 40]):
            yield match


def _report(line: int, typed: str, names: list[str], way_out: str, context: Context) -> None:
    offer = " or ".join(f"{{{{ {name} }}}}" for name in names)
    advice = f"write {offer}" if names else "compute it under 'values:'"
    message = f"the typed number '{excerpt(typed)}' could go stale; {advice}"
    context.report.error(line, f"{message}, or mark it {way_out} if it is no result")


class _ValueFinder:
    """Finds the values that a typed number equals, at the precision typed."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self._numbers: list[tuple[str, float]] = []
        self._known: dict[str, list[str]] = {}
        for name, value in values.items():
            if is_numeric(value) and not is_list(value) and not isinstance(value, bool):
                number = magnitude(value) * (100 if isinstance(value, Percent) else 1)
                if abs(number) < 1e300:
                    self._numbers.append((name, float(number)))

    def equal_to(self, typed: str) -> list[str]:
        if typed not in self._known and len(self._known) < _MAX_SEARCHES:
            self._known[typed] = self._search(typed)
        return self._known.get(typed, [])

    def _search(self, typed: str) -> list[str]:
        try:
            number = Decimal(re.sub(r"[$€£%,\s]", "", typed).replace("−", "-"))
            half_place = 0.5 * 10.0 ** min(0, int(number.as_tuple().exponent))
        except (InvalidOperation, ValueError, OverflowError):
            return []
        gaps = [(abs(value - float(number)), name) for name, value in self._numbers]
        exact = [name for gap, name in gaps if gap <= 1e-9 * abs(float(number))]
        precise = "." in typed or abs(number) >= 100
        return (exact or [name for gap, name in gaps if precise and gap <= half_place])[:3]
