"""Puts the `phrases` of course.yaml in place of a language's own."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from lessonreel.course.model import LABEL
from lessonreel.language.parts.grammar import Grammar, starts_sentence

if TYPE_CHECKING:
    from lessonreel.base.labels import Labels
    from lessonreel.language.parts.phrases import StockPhrases

_TARGETS = {"fig": "figure", "tbl": "table", "tab": "table", "eq": "equation"}


def _template(text: str, name: str) -> str:
    """The author's text as a template in which only that name is filled in."""
    escaped = text.replace("{", "{{").replace("}", "}}")
    return escaped.replace(f"{{{{{name}}}}}", f"{{{name}}}")


def phrases_with(own: "StockPhrases", given: Mapping[str, str]) -> "StockPhrases":
    def counted(name: str, otherwise: Callable[[str, int], str]) -> Callable[[str, int], str]:
        if name not in given:
            return otherwise
        return lambda question, count: given[name].replace("{count}", str(count))

    targets = {prefix: given[name] for prefix, name in _TARGETS.items() if name in given}
    return replace(
        own,
        untitled=given.get("untitled", own.untitled),
        answer_in=_template(given["answer_in"], "unit") if "answer_in" in given else own.answer_in,
        ask_for_figures=counted("round_to_figures", own.ask_for_figures),
        ask_for_decimals=counted("round_to_decimals", own.ask_for_decimals),
        ask_for_fraction=lambda question: (
            given.get("as_fraction") or own.ask_for_fraction(question)
        ),
        several_right=given.get("several_right", own.several_right),
        answer_is=given.get("answer_is", own.answer_is).rstrip() + " ",
        answers_are=given.get("answers_are", own.answers_are).rstrip() + " ",
        cross_references=replace(
            own.cross_references,
            by_prefix={**own.cross_references.by_prefix, **targets},
            otherwise=given.get("section", own.cross_references.otherwise),
        ),
    )


def grammar_with(own: Grammar, given: Mapping[str, str]) -> Grammar:
    def hedge(before: str, after: str) -> str:
        word = given["about"]
        if before.lower().rstrip().endswith(word.lower()):
            return ""
        return f"{word[0].upper() + word[1:] if starts_sentence(before) else word} "

    return replace(own, hedge=hedge) if "about" in given else own


def labels_with(own: "Labels", given: Mapping[str, str]) -> "Labels":
    worded: dict[str, Any] = {
        name.removeprefix(LABEL): text for name, text in given.items() if name.startswith(LABEL)
    }
    own = replace(own, **worded)
    numbered = _template(given["question"], "number") if "question" in given else ""
    return replace(
        own, question_number=numbered or own.question_number, answer=given.get("answer", own.answer)
    )
