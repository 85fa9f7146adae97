"""Spanish hedges, with their agreement, and abbreviations."""

# ruff: noqa: SIM905 (a list of words reads best as one string)

import re

from lessonreel.language.parts.grammar import Grammar, starts_sentence
from lessonreel.language.reading.stops import Stops

from .nouns import FEMININE, NO_NOUN

_ABOUT = "aproximadamente "
# The hedge goes before such an article: "del 33 %" becomes "de aproximadamente el 33 %".
_ARTICLE = re.compile(r"(?i)\b(?:(de|a)l|(el|la|una?)) \Z")
_SOME = re.compile(r"(?i)\b(un)[oa](s\s+)\Z")
_DETERMINER = re.compile(r"(?i)\b(?:l[oa]s|[smt]us|es[oa]s|est[oa]s|cada) \Z")
_NOUN_AFTER_A_NUMBER = re.compile(
    r"(?>(?:(?:[\d.,]+|cero|un[oa]?|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|y|coma|punto|mil"
    r"|(?:on|do|tre|cator|quin)ce|(?:dieci|veint|cien)\w*|\w+[ei]nta|\w+ient[oa]s) )+)(\w+s)\b"
)
_BEFORE_AN_OBJECT = set(
    "es son era eran sea sean será ser siendo queda de del en con para por al un una el la los "
    "las valor valores siempre nunca".split()
)
_STOPS = Stops(
    never_last="sr sra srta dr dra prof profa dña ud uds p ej p.ej aprox vs ee cf".split(),
    before_a_number="pág págs fig ec cap núm art tel n máx mín".split(),
    units="min seg h m.c.d m.c.m máx mín a d".split(),
    sometimes_last="etc UU".split(),
    openers="A Ahora Al Aquí Así Cada Como Con Cuando Cuál Cuánto De El En Entonces Es Esa Ese Eso "
    "Esta Este Esto La Las Lo Los Luego No Para Pero Por Qué Se Si Su Un Una Y Ya".split(),
)


def _some(words: str) -> str:
    """Gives "unos" or "unas" if the number that starts those words counts a plural noun."""
    noun = _NOUN_AFTER_A_NUMBER.match(words)
    if not noun or NO_NOUN.fullmatch(noun[1]):
        return ""
    return "unas" if FEMININE.fullmatch(noun[1]) else "unos"


def _hedge(before: str, after: str) -> str:
    if article := _ARTICLE.search(before):
        words, before = f"{_ABOUT}{(article[2] or 'el').lower()} ", _without(article)
    else:
        some = "" if _DETERMINER.search(before) else _some(after)
        words = f"{some} " if some else _ABOUT
    return words.capitalize() if starts_sentence(before) else words


def _without(article: re.Match[str]) -> str:
    return article.string[: article.start()] + (f"{article[1]} " if article[1] else "")


def _agree(text: str, spoken: str) -> str:
    is_moved = spoken.lower().startswith(_ABOUT) and _ARTICLE.search(spoken)
    if is_moved and (article := _ARTICLE.search(text)):
        return _without(article)
    return _SOME.sub(lambda found: found[1] + (_some(spoken)[2:3] or found[0][2]) + found[2], text)


def _follow(before: str, words: str) -> str:
    is_object = before.lower() in _BEFORE_AN_OBJECT or before.endswith(":")
    return words.removeprefix("es ") if is_object else words


GRAMMAR = Grammar(
    hedge=_hedge,
    agree=_agree,
    follow=_follow,
    stop_ends_sentence=_STOPS.ends_sentence,
    aside=re.compile(r"\((?:[¿¡]|[A-Za-zÀ-ž]{2}|p\.)"),
    possessive=re.compile("(?!)"),
    never_terms={
        *"no nunca siempre solo sólo todo todos todas debe muy y o es".split(),
        *"ejemplo nota consejo pista atención cuidado ojo importante solución".split(),
        *"figura tabla ejercicio respuesta demostración paso observación exactamente".split(),
    },
    in_amounts="mil millón millones billón billones cuadrados cuadradas cúbicos cúbicas céntimos "
    "centavos celsius fahrenheit centígrados".split(),
    before_amounts={
        *"menos aproximadamente unos unas casi hasta".split(),
        *("más de", "menos de", "al menos", "cerca de", "alrededor de"),
    },
    between_amounts={"a", "y", "o", "de", "por", "x", "-", "–"},
    rate="por",
    before_rates={"al", "cada"},
)
