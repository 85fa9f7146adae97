"""Drops a unit that is typed beside a value which brings its own, as in `{{ rate }}%`."""

import re
from dataclasses import replace
from itertools import pairwise

from lessonreel.base.findings import Problem
from lessonreel.formulas import FilledValue
from lessonreel.language import Language
from lessonreel.plan.text.pieces import Piece
from lessonreel.values.format.formatted import Formatted, UnitForm
from lessonreel.values.format.unit_symbols import currency_of
from lessonreel.values.units.names import unit_entry
from lessonreel.values.units.quantities import Powers, parse_unit

# The longer reading is tried first, so that "degrees Celsius" goes as a whole.
_IN_PROSE = [
    re.compile(rf"\s?([%€$£](?![\d/])|(?:[\w°/·]++\s){{{n}}}[\w°/·]++)(?![-'’])") for n in (2, 1, 0)
]
_IN_TEX = re.compile(
    r"(?>(?:\s|\\[,; ]|~)*)(?:\\(%)|\^\{?\\(circ)\b\}?(?!\s*(?:\\\w+\{)?[CF])"
    r"|\\(?:text|mathrm)\{([^{}]*)\}(?![\^/]))"
)


def without_repeated_units(pieces: list[Piece], language: Language) -> list[Piece]:
    tidied = list(pieces)
    written = [index for index, piece in enumerate(pieces) if piece.text]
    for first, second in pairwise(written):
        before, after = tidied[first], tidied[second]
        if isinstance(before.value, FilledValue) and _is_typed(after):
            text = _prose_after(before.value, after.text, language)
            tidied[second] = replace(after, text=text)
        elif isinstance(after.value, FilledValue) and _is_typed(before):
            tidied[first] = replace(before, text=before.text.removesuffix(_sign(after.value)))
    return tidied


def tex_without_repeated_units(parts: list[str | FilledValue]) -> list[str | FilledValue]:
    tidied = list(parts)
    for index in range(len(parts) - 1):
        before, after = tidied[index : index + 2]
        if isinstance(before, FilledValue) and isinstance(after, str):
            found = _IN_TEX.match(after)
            unit = found and (found[1] or (found[2] and "°") or found[3] or "").strip()
            if found and unit and _names(unit, before.formatted.powers):
                tidied[index + 1] = after[found.end() :]
        elif isinstance(before, str) and isinstance(after, FilledValue) and (sign := _sign(after)):
            tidied[index] = before.removesuffix(sign.replace("$", r"\$"))
    return tidied


def _is_typed(piece: Piece) -> bool:
    return piece.kind == "text" and not piece.literal


def _prose_after(value: FilledValue, text: str, language: Language) -> str:
    powers = value.formatted.powers
    for pattern in _IN_PROSE if powers else ():
        found = pattern.match(text)
        if not found:
            continue
        unit = language.checks.unit_called(found[1]) or (found[1] if " " in found[1] else "")
        if _names(unit, powers) or found[1] == language.speech.value(_as_unit(powers)):
            return text[found.end() :]
    return text


def _as_unit(powers: Powers) -> Formatted:
    return Formatted("", "", UnitForm(powers))


def _names(unit: str, powers: Powers) -> bool:
    try:
        return bool(powers) and parse_unit(unit) == powers
    except Problem:
        return False


def _sign(value: FilledValue) -> str:
    currency = currency_of(value.formatted.powers)
    return unit_entry(currency).symbol if currency else ""
