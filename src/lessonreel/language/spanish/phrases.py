"""The stock phrases of Spanish lessons."""

import re

from lessonreel.language.parts.phrases import StockPhrases
from lessonreel.language.reading.requests import Request, unless_asked
from lessonreel.script.cross_references import CrossReferenceWords

from .value_table import numbers

_TARGETS = {"fig": "la figura", "tbl": "la tabla", "tab": "la tabla", "eq": "la ecuación"}


def _asks_for_unit(question: str, unit: str) -> bool:
    return bool(re.search(rf"(?i)\b(?:en|cuánt[oa]s) {re.escape(unit)}\b(?! por)", question))


def _count_in_words(count: int) -> str:
    return "una?" if count == 1 else numbers("es").whole(count)


PHRASES = StockPhrases(
    untitled="Lección",
    answer_in="Da tu respuesta en {unit}.",
    asks_for_unit=_asks_for_unit,
    ask_for_figures=Request(
        one="Redondea a 1 cifra significativa.",
        several="Redondea a {} cifras significativas.",
        asked=r"(?:cifras?|dígitos?) signif|c\. ?s\b",
        count_in_words=_count_in_words,
    ),
    ask_for_decimals=Request(
        one="Redondea a 1 decimal.",
        several="Redondea a {} decimales.",
        asked="(?:cifras? |lugar(?:es)? )?decimal",
        count_in_words=_count_in_words,
        none="Redondea al entero más cercano.",
        none_asked="entero más (?:cercano|próximo)|a las unidades",
    ),
    ask_for_fraction=unless_asked(
        "Responde con una fracción.", r"\b(?:qué|como|con|de)(?: una)? fracción\b|número mixto"
    ),
    several_right="Hay más de una respuesta correcta.",
    answer_is="La respuesta es ",
    answers_are="Las respuestas son ",
    cross_references=CrossReferenceWords(
        by_prefix=_TARGETS,
        otherwise="otra sección",
        named=re.compile(r"(?i)(?:la )?\b(figura|tabla|ecuación|sección)\s$"),
        with_article=lambda noun: f"la {noun}",
        cited="la obra citada",
        before_cited=("véase", "en", "por", "según", "de"),
    ),
)
