"""The French that the checks must know: amounts and sums in words, and numbers that are names."""

import re

from lessonreel.formulas.prose import Surroundings
from lessonreel.language.model import Language
from lessonreel.language.parts.checks import CheckWords
from lessonreel.language.reading.amounts_in_words import AmountWords
from lessonreel.language.reading.number_names import NumberNames
from lessonreel.language.reading.sums_in_words import SumWords

from .unit_table import UNITS
from .value_table import numbers

_SCALES = {"quatre-vingt": 80, "cents": 100, "mille": 10**3, "million": 10**6, "millions": 10**6}
_SCALES |= {"milliard": 10**9, "milliards": 10**9}

_SUMS = SumWords(
    operators={"plus": "+", "moins": "−", "fois": "×", "multiplié par": "×", "divisé par": "÷"}
    | {"puissance": "^", "à la puissance": "^", "exposant": "^"},
    after={"au carré": "²", "au cube": "³", "pour cent": "%"},
    before={"la racine carrée de": "√", "la racine de": "√", "la racine cubique de": "∛"}
    | {"la moitié de": "½×", "le tiers de": "⅓×", "un tiers de": "⅓×", "le quart de": "¼×"}
    | {"un quart de": "¼×", "le double de": "2×", "le triple de": "3×"},
    pairs={"la somme de": "+", "le produit de": "×"},
    verbs=dict.fromkeys(["est", "égale", "égalent", "égal", "font", "fait", "vaut", "valent"], "=")
    | dict.fromkeys(["donne", "donnent", "est égal à", "est égale à", "sont égaux à"], "=")
    | dict.fromkeys(["vaut exactement", "ça fait", "cela fait", "c'est"], "=")
    | dict.fromkeys(["vaut environ", "font environ", "fait environ", "donne environ"], "≈")
    | dict.fromkeys(["est environ égal à", "est égal à environ", "est proche de"], "≈"),
    comparisons={
        f"est {strictly}{words}".replace("~", ending): sign
        for strictly in ("", "strictement ")
        for ending in ("", "e")
        for sign, comparisons in {
            ">": "supérieur~ à|plus grand~ que|plus lourd~ que|plus élevé~ que",
            "<": "inférieur~ à|plus petit~ que|plus court~ que|moins grand~ que",
            "≥": "supérieur~ ou égal~ à|au moins égal~ à",
            "≤": "inférieur~ ou égal~ à|au plus égal~ à",
            "≠": "différent~ de",
        }.items()
        for words in comparisons.split("|")
    }
    | {"n'est pas égal à": "≠", "dépasse": ">"},
    and_word="et",
    of_word="de",
    opens_clause="donc|mais|que|car|puisque|comme|alors|ainsi|ici|or|maintenant|effet",
    not_asserted=r"si|quand|lorsque|jusqu|suppos\w+|imagin\w+|fau(?:x|sse)|vraie?|erreur\w*"
    r"|pens\w+|croi\w+|dit|disent|affirm\w+|prétend\w*|semble",
)
# Only a lone quotient is sure, since the colon of "Exemple 2 : 3 + 4 = 7" has the same spaces.
_QUOTIENT = re.compile(r"(?<=[\d\ufffc] ):(?= (?:[\d.,]+|\ufffc) [=≈] (?:[\d.,]++|\ufffc)(?! :))")

# Any other word between two numbers may be an operation that is not known.
_UNKNOWN = r"(?!(?:et|ou|mais|donc|puis|car|alors|comme|quand|si|en|dans|pour|pas)\b)[^\W\d]++ "
_SURROUNDINGS = Surroundings(
    goes_back=re.compile(
        r"(?i)(\b(de|fois|plus|moins|sur|par|log|ln|sin|cos|tan|racine|modulo|ajouter?|retirer?"
        r"|puissance|[b-xz]) *|[^\w\s.,;:!?\"“”«'’—*\ufffd→⇒∴•✓✗] *|\d ?: *|\S"
        rf"|[\d\ufffc] {_UNKNOWN})$"
    ),
    goes_on=re.compile(
        r"(?<! )[^\s.,;:!?\"”»'’—)]|[±∓⊕]|: ?[\d\ufffc]|(mille|milli(?:on|ard)s?|douzaines?"
        r"|pour cent|par|fois|plus|moins|sur|au c\w+|puissance|modulo|(?:et il |avec un )?reste"
        r"|en base|en binaire|et (?:demie?|quelques|un)|centimes|dizaines|centaines"
        r"|demis|tiers|quarts|\w+ièmes|de|[b-xz])\b"
        rf"|{_UNKNOWN}[\d\ufffc]"
    ),
    equates=re.compile("(?:est |sont )?éga"),
    governs=re.compile(r"(?i)\b(?:à|au|en|dans|pour|depuis|avec|après|avant|par|entre|sur) \Z"),
)

_NAMES = NumberNames(
    before=r"(?i:(?:leçon|chapitre|section|figure|question|exercice|équation|théorème"
    r"|annexe|page)s?|tableaux?|fig\.|n°)|Partie|Exemple"
    r"|Problème|Semaine|Module|Cas|Python|Activité|Méthode",
    before_whole="Étape|Règle|Unité|Niveau|Propriété|Cycle",
    list_word="et|ou|à",
    after=r"(?:i?[èe]me|[èe]re|er|re|nde?|e)s?\b|[ᵉʳ]"
    r"| (?:chiffres? (?:significatif|après la virgule)|décimales?\b)",
)


def checks(language: Language) -> CheckWords:
    notation = language.writing.notation
    amounts = AmountWords(
        values=numbers(language.tag).by_name(_SCALES),
        joint="(?!)",
        articles="une?",
        sign="moins",
        point="virgule",
        zero="(?!)",
        unit_after=UNITS.length_at_start,
        time="(?:seconde|minute|heure|jour|semaine|an|moi)s?",
        not_a_cardinal=r"[ -](?:et[ -]unième|demis|tiers|quarts?|\w+ièmes?)\b",
        operator="fois|plus|moins|(?:divisé|multiplié) par",
        range_word="à",
        before_a_scale=r"(?<!pour )",
        idiom=r"\b(?:derni(?:er|ère)s|premi(?:er|ère)s|prochaine?s|plusieurs|quelques|des|ou) ",
        states=r"(?:\b(?:est|était|vaut|valent|font|fait|donne|égale?(?: à)?|obtient|devient)|=)"
        r"(?: maintenant| seulement| exactement| environ| encore)? ",
        leads_to=r"\b(?:de|à|prédit) ",
        not_a_sign="(?!)",
    )
    return CheckWords(
        amounts_in_words=amounts.find,
        is_name=_NAMES,
        unit_called=UNITS.called,
        with_signs=lambda text: _SUMS.with_signs(
            _NAMES.with_divisions(notation.with_points(text), _QUOTIENT)
        ),
        surroundings=_SURROUNDINGS,
        doubt=re.compile(
            r"(?i)\b(?:fau(?:x|sse)|incorrect|erreur|erron|tromp|absurd|contradic|impossib|paradox"
            r"|pas\b|jamais|suppos|affirm|vérifi)|[✗?]"
        ),
        other_arithmetic=re.compile(
            r"(?i)\b(?:binaire|octal|hexadécimal|base (?:\d|deux)|mod\b|modul(?:o|aire)|horloge"
            r"|boolé|corps fini|congru|xor\b|dépassement|concatén|tropical)"
        ),
        balancing=re.compile(r"(?i)\b(?:équilibr|ajust)(?:er|ez|ons|age)\b|non équilibrée"),
        unbalanced=re.compile(
            r"(?i)\b(?:déséquilibrée|à (?:équilibrer|ajuster)|fausse|incorrecte|erreur)\b"
            r"|\b(?:pas|non)(?: \w+)? (?:équilibr|ajust)ée\b|\b(?:équilibr|ajust)ée\b[^.]{0,30}\?"
        ),
    )
