"""Maths with brackets that is typed as prose, such as 2(x + 1)². It is read as a formula."""

import re

from lessonreel import formulas
from lessonreel.base.findings import Problem
from lessonreel.formulas.tree import base_of
from lessonreel.formulas.vocabulary import FUNCTIONS
from lessonreel.language.reading.formulas.reader import FormulaReader, tidy
from lessonreel.language.reading.prose.found import Found, Rules
from lessonreel.language.reading.prose.patterns import VALUES
from lessonreel.language.reading.typed_marks import with_marks
from lessonreel.values.format.notation import Notation

RULES = Rules()
_NAMES = "|".join(sorted({*FUNCTIONS, "max", "min", "sqrt"}, key=len, reverse=True))
_GROUP = (
    r"\((?:[^()]|\([^()]{1,30}\)){1,40}\)|\|[^|\s](?:[^|]{0,30}[^|\s])?\||(?<=\^)\{[^{}]{1,9}\}"
)
_ATOM = rf"[^\W_]|[√∛^*·×÷+−°⁺⁻{VALUES}]|[./](?=[\d(])|{{point}}(?=\d)|/(?=\w)|['′](?=['′(])"
_ATOM += r"|-(?=[\w(√|])|(?<=\))!"
# A term has no space outside its brackets. Only one with a bracket, a root or a function is tried.
_PROMISING = rf"\S{{0,40}}?[(|√∛]|\S{{0,9}}\^\{{|(?:{_NAMES})[⁰-⁹²³₀-₉^]"
_TERM = rf"(?<![\w)|.])(?={_PROMISING})(?>(?:{_GROUP}|{_ATOM}){{1,40}})"
_ALLOWED = re.compile(rf"[\w\s(){{}}|√∛^*·×÷+−°⁺⁻{VALUES}./'′!,;=<>≤≥≠≈∩∪±$€£%-]+")
# These brackets label something or hold an ending: Question 3(a), 401(k), kg(s).
_LABEL = re.compile(r"(?!log)\w*\d(?:\((?:[a-z]|[ivx]+)\))+|[a-z]{2}\(s\)")
_OPERATOR = "[-−–+×÷*/·]"


@RULES.add(_TERM)
def _term(found: Found) -> str | None:
    text = found[0]
    if not _ALLOWED.fullmatch(text) or _LABEL.fullmatch(text) or _has_words(text):
        return None
    is_lone = bool(re.fullmatch(r"\((?:[^()]|\([^()]*\))*\)", text))
    is_operand = found.before(rf"[\w)²³{VALUES}] {_OPERATOR} ") or found.after(f" {_OPERATOR} ")
    is_operand = (
        is_operand
        or found.before(r"(?:{ends_amount}|\)) x ")
        or found.after(r" x \(*{starts_amount}")
    )
    if (is_lone and not is_operand) or found.before(r"\b{numbered} "):
        return None
    values = (found.inserts.get(at) for at in range(*found.match.span()))
    references = (formulas.FilledValue(None, v.formatted) for v in values if v and v.formatted)
    notation = found.wording.notation
    first, *rest = re.split(f"[{VALUES}]", _tex(text, notation))
    parts = [first, *(part for pair in zip(references, rest, strict=True) for part in pair)]
    try:
        tree = formulas.fill(with_marks(parts, notation)).tree
        reader = FormulaReader(tree, found.wording, found.read)
        words = (
            reader.operand(tree.children[1])
            if tree.kind == "fence" and is_lone
            else reader.read(tree)
        )
    except Problem:
        return None
    if base_of(tree).kind == "name" and found.after(r" (?:{starts_amount}|[^\W\d]\b)"):
        words += f" {found.say('of')}"
    return found.wording.smoothed(tidy(words)) + (
        "," if words.rstrip().endswith(",") and found.after(" ") else ""
    )


def _has_words(text: str) -> bool:
    """Only functions' names, and a few letters in a row, can be maths."""
    rest = re.sub(f"{_NAMES}|Var|Cov|abs", "(", text)
    return bool(
        re.search(r"(?<![\d√])[A-Za-z]{3}|[A-Za-z]{4}|[A-Za-z],? [A-Za-z]{2}|[A-Za-z]{2} \w", rest)
    )


def _tex(text: str, notation: Notation) -> str:
    text = re.sub(r"log(10|2)(?=\()", r"log_{\1}", text).replace("sqrt", "√")
    text = re.sub(r"\^\(([^()]*)\)|\^([-−]?\d+(?:[.,]\d+)?)", r"^{\1\2}", text.replace("**", "^"))
    if notation.group_mark == ",":
        text = re.sub(r"(?<=\d),(?=\d{3}\b)", "{,}", text)
    text = text.replace("′", "'")
    text = re.sub(rf"(?<![A-Za-z])({_NAMES})(?![a-z]{{2}})", r"\\\1 ", text)
    return re.sub("[$%]", r"\\\g<0>", text)


@RULES.add(r"\b{function_name}\b")
def _function(found: Found) -> str | None:
    words = found.wording.function(found[0])
    if found.after(r" (?:{starts_amount}|(?!{letter_word} \w|I )[^\W\d]\b)"):
        return f"{words} {found.say('of')}"
    return words if found[0] in ("sin", "sen") and found.is_near(r"\b(?:cos|tan|tg)\b") else None
