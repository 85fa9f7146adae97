"""French hedges, with their elision, and abbreviations."""

# ruff: noqa: SIM905 (a list of words reads best as one string)

import re

from lessonreel.language.parts.grammar import Grammar, starts_sentence
from lessonreel.language.reading.stops import Stops

_DETERMINER = re.compile(r"(?i)\b(?:[lcsmtd]es|aux|[nv]os|leurs) \Z")
_ELIDABLE = re.compile(r"(?i)\b(d|(?:lors|puis)?qu)(?:e |['’])\Z")
_BEFORE_AN_OBJECT = set(
    "est sont était soit sera être reste de du en avec pour par à au le la les valeur "
    "valeurs toujours jamais pas".split()
)
_STOPS = Stops(
    never_last="mm mme mlle dr pr cf ex c.-à-d env av apr vs".split(),
    before_a_number="p pp fig éq chap art vol".split(),
    units="min h".split(),
    sometimes_last="etc J.-C".split(),
    openers="À Ainsi Alors Au C Ce Cela Ces Cette Chaque Comme Combien D Dans De Donc Elle En Et "
    "Ici Il L La Le Les Mais Nous On Or Par Pour Puis Quand Que Quel Quelle Si Son Sa Un Une "
    "Voici".split(),
)


def _hedge(before: str, after: str) -> str:
    if starts_sentence(before):
        return "Environ "
    return "quelque " if _DETERMINER.search(before) else "environ "


def _agree(text: str, spoken: str) -> str:
    """The e of "de" and "que" goes before "environ". A typed elision needs a vowel after it."""
    elidable = _ELIDABLE.search(text)
    if not elidable or not (spoken.startswith("environ") or text.endswith(("'", "’"))):
        return text
    is_elided = re.match("[aeéiou]", spoken) and not re.match("onz", spoken)
    return text[: elidable.start()] + elidable[1] + ("’" if is_elided else "e ")


def _follow(before: str, words: str) -> str:
    if before.lower() not in _BEFORE_AN_OBJECT and not before.endswith(":"):
        return words
    return re.sub(r"\Aégale\b", "égal à", re.sub(r"\A(?:est|vaut) ", "", words))


GRAMMAR = Grammar(
    hedge=_hedge,
    agree=_agree,
    follow=_follow,
    stop_ends_sentence=_STOPS.ends_sentence,
    aside=re.compile(r"\((?:[A-Za-zÀ-ž]{2}|[cdl]['’]|[cp]\.|à\Z)"),
    possessive=re.compile("(?!)"),
    never_terms={
        *"ne pas non jamais toujours seulement tout tous toutes doit très et ou est".split(),
        *"exemple remarque note conseil astuce indice attention important solution".split(),
        *"figure tableau exercice réponse démonstration preuve étape exactement".split(),
    },
    in_amounts="mille million millions milliard milliards carré carrés cube cubes centimes celsius "
    "fahrenheit".split(),
    before_amounts={
        *"moins environ d’environ quelque presque jusqu’à".split(),
        *("plus de", "moins de", "au moins", "au plus", "près de"),
    },
    between_amounts={"à", "et", "ou", "sur", "fois", "x", "-", "–"},
    rate="par",
    before_rates={"chaque"},
)
