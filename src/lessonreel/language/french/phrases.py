"""The stock phrases of French lessons. They use the infinitive, which suits pupils of any age."""

import re

from lessonreel.language.parts.phrases import StockPhrases
from lessonreel.language.reading.requests import Request, unless_asked
from lessonreel.script.cross_references import CrossReferenceWords

from .value_table import numbers

_TARGETS = {"fig": "la figure", "tbl": "le tableau", "tab": "le tableau", "eq": "l’équation"}
_ARTICLES = {"figure": "la ", "section": "la ", "équation": "l’"}
_PLACES = {1: "au dixième", 2: "au centième", 3: "au millième"}


def _asks_for_unit(question: str, unit: str) -> bool:
    lead = r"(?i)\b(?:en |combien de |combien d['’])"
    return bool(re.search(rf"{lead}{re.escape(unit)}\b(?! par)", question))


def _count_in_words(count: int) -> str:
    return "une?" if count == 1 else numbers("fr").whole(count)


_DECIMALS = Request(
    one="Arrondir à 1 décimale.",
    several="Arrondir à {} décimales.",
    asked="décimale|chiffres? après la virgule",
    count_in_words=_count_in_words,
    none="Arrondir à l’unité.",
    none_asked="à l['’](?:unité|entier)",
)


def _ask_for_decimals(question: str, count: int) -> str:
    """Schools name the last place that is kept."""
    sentence, place = _DECIMALS(question, count), _PLACES.get(count)
    return unless_asked(f"Arrondir {place}.", place)(question) if sentence and place else sentence


PHRASES = StockPhrases(
    untitled="Leçon",
    answer_in="Donner la réponse en {unit}.",
    asks_for_unit=_asks_for_unit,
    ask_for_figures=Request(
        one="Arrondir à 1 chiffre significatif.",
        several="Arrondir à {} chiffres significatifs.",
        asked="chiffres? signif",
        count_in_words=_count_in_words,
    ),
    ask_for_decimals=_ask_for_decimals,
    ask_for_fraction=unless_asked(
        "Répondre par une fraction.", r"\b(?:quelle|en|de|une) fraction\b|fractionnaire"
    ),
    several_right="Il y a plusieurs bonnes réponses.",
    answer_is="La réponse est ",
    answers_are="Les réponses sont ",
    cross_references=CrossReferenceWords(
        by_prefix=_TARGETS,
        otherwise="une autre section",
        named=re.compile(
            r"(?i)(?:\bl[ea] |\bl['’])?\b(figure|tableau|équation|section|chapitre)\s$"
        ),
        with_article=lambda noun: _ARTICLES.get(noun, "le ") + noun,
        cited="l'ouvrage cité",
        before_cited=("voir", "dans", "par", "selon", "de"),
    ),
)
