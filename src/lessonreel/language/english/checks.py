"""The English that the checks must know: what makes a number a name, or part of something else."""

import re

from lessonreel.formulas.prose import Surroundings
from lessonreel.language.english.amounts_in_words import AMOUNTS
from lessonreel.language.english.sums_in_words import SUMS
from lessonreel.language.parts.checks import CheckWords
from lessonreel.language.reading.number_names import NumberNames
from lessonreel.values.units.quantities import is_unit

# Any other word between two numbers may be an operation that is not known, as in "20 divided 5".
_UNKNOWN = (
    r"(?!(?:and|or|but|so|then|while|whereas|because|since|as|when|if|in|for|at|on|after|not)\b)"
    r"[a-z]++ "
)
_SURROUNDINGS = Surroundings(
    # A sign that is not known, like the ⊕ of "1 ⊕ 2 + 3", goes back too.
    goes_back=re.compile(
        r"(?i)(\b(of|times|plus|minus|over|by|twice|log|ln|sin|cos|tan|root|mod|add|subtract|"
        r"take away|negative|[b-z]) *|[^\w\s.,;:!?\"“”'’—*\ufffd→⇒∴•✓✗] *|\d ?: *|\S"
        rf"|[\d\ufffc] {_UNKNOWN})$"
    ),
    goes_on=re.compile(
        r"(?<! )[^\s.,;:!?\"”'’—)]|[±∓⊕]|: ?[\d\ufffc]|(hundred|thousand|[mb]illion|trillion|dozen"
        r"|percent|per|times|plus|minus|over|squared|cubed|mod|modulo|remainder|with a remainder"
        r"|[Rr] ?\d+"
        r"|in binary|in base|and a|cents|pence|tens|hundreds|thousands|halves|thirds|quarters"
        r"|\w+ths|more|less|fewer|greater|short|away|too|above|below|apart|of|out of|[b-z])\b"
        rf"|{_UNKNOWN}[\d\ufffc]"
    ),
    governs=re.compile(r"(?i)\b(?:at|for|in|on|from|to|with|after|before|per|between|than) \Z"),
)

_NAMES = NumberNames(
    before=r"(?i:lessons?|chapters?|sections?|figures?|fig\.|tables?|questions?|exercises?"
    r"|equations?|theorems?|appendix|page)|Part|Example|Problem|Week|Module|Case|Python|Class",
    before_whole="Step|Rule|Unit|Years?|Grades?",
    list_word="and|or|to",
    after=r"(?:st|nd|rd|th)\b|[ -](?:significant (?:figure|digit)|sig\.? ?fig|decimal place"
    r"|(?:s\.?f|d\.?p)\b)",
)


def _unit_called(words: str) -> str:
    words = words.replace("per cent", "percent")
    return words if words != "in" and is_unit(words) else ""


CHECKS = CheckWords(
    amounts_in_words=AMOUNTS.find,
    is_name=_NAMES,
    unit_called=_unit_called,
    with_signs=SUMS.with_signs,
    surroundings=_SURROUNDINGS,
    doubt=re.compile(
        r"(?i)\b(?:wrong|false|incorrect|mistak|error|untrue|invalid|absurd|nonsens|contradict"
        r"|impossib|fallac|paradox|extraneous|no solution|not\b|never\b|suppose|claim|check)"
        r"|n['’]t\b|[✗?]"
    ),
    other_arithmetic=re.compile(
        r"(?i)\b(?:binary|octal|hexadecimal|base[ -](?:\d|two)|mod\b|modul[oau]|clock|boolean"
        r"|finite field|congruen|xor\b|overflow|concatenat|tropical)"
    ),
    balancing=re.compile(
        r"(?i)(?<!\ba )(?<!the )(?<!mass )(?<!pan )\bbalance\b"
        r"|\b(?:balancing|unbalanced|skeleton)\b"
    ),
    unbalanced=re.compile(
        r"(?i)\b(?:unbalanced|skeleton|(?:needs?|without) balancing|wrong|incorrect|mistake)\b"
        r"|(?:\bnot|n['’]t)(?: \w+)? balanced?\b|\bbalanced?\b[^.]{0,30}\?"
    ),
)
