"""Arithmetic that is written in English words, turned into signs where the words stood."""

import re

from lessonreel.formulas.prose_terms import FRACTIONS, OF, VALUE

_OPERATORS = {
    "plus": "+",
    "minus": "−",
    "take away": "−",
    "times": "×",
    "multiplied by": "×",
    "lots of": "×",
    "divided by": "÷",
    "to the power of": "^",
    "to the power": "^",
}
_AFTER = {"squared": "²", "cubed": "³", "percent": "%", "per cent": "%", "factorial": "!"}
# These apply to one number, since "half of 8 + 2" has two readings.
_BEFORE = {
    "the square root of": "√",
    "the cube root of": "∛",
    "half of": "½×",
    "a third of": "⅓×",
    "a quarter of": "¼×",
    "twice": "2×",
    "double": "2×",
}
_PAIRS = {"the sum of": "+", "the product of": "×"}
_VERBS = {
    **dict.fromkeys(["is", "equals", "is equal to", "is exactly", "makes", "gives"], "="),
    **dict.fromkeys(["comes to", "leaves", "is the same as", "is just"], "="),
    **dict.fromkeys(["is about", "is roughly", "is approximately"], "≈"),
}
_COMPARISONS = {
    **{f"is {word} than": ">" for word in ["greater", "more", "bigger", "larger", "higher"]},
    **{f"is {word} than": "<" for word in ["less", "fewer", "smaller", "lower"]},
    **{f"is {word} than": ">" for word in ["longer", "heavier"]},
    **{f"is {word} than": "<" for word in ["shorter", "lighter"]},
    **dict.fromkeys(["is at least", "is greater than or equal to", "is not less than"], "≥"),
    **dict.fromkeys(["is at most", "is less than or equal to", "is not greater than"], "≤"),
    **dict.fromkeys(["is not equal to", "does not equal"], "≠"),
    "exceeds": ">",
}


def _any_of(*tables: dict[str, str]) -> str:
    return "|".join(sorted((words for table in tables for words in table), key=len, reverse=True))


_END = rf"[\d%)²³!{FRACTIONS}{VALUE}]"
_START = rf"[(−$€£√∛-]* *[\d{FRACTIONS}{VALUE}]"
_NUMBER = rf"[−$€£-]{{0,2}}(?:[\d.,]{{0,30}}\d|{VALUE})%?"
_SIGN = f"[-+−–×·⋅*÷/^{OF}]"
_NOUN = r"(?: [^\W\d]{2,20})?"
_VERB = _any_of(_VERBS)
_RESULT_NEXT = rf"(?= *(?:[=≈<>≤≥]|(?:{_VERB})\b))"
_CLAUSE = (
    rf"(?i:\A\W{{0,3}}?|[,:;(—] *|\b(?:so|but|that|since|because|as|then|here|now|thus|hence"
    rf"|therefore|clearly|indeed) |(?<![\d{VALUE}%]) and )"
)
_TERM = rf"[√∛( ]{{0,20}}+{_NUMBER}[²³!) ]{{0,20}}+"
_SUM = rf"{_TERM}(?:{_SIGN}{_TERM}){{0,20}}"

# Each pattern's groups are the words that give way to a sign.
_SUFFIX = re.compile(rf"(?<={_END})( (?:{_any_of(_AFTER)}))\b")
_OPERATOR = re.compile(rf"(?<={_END})(?:{_NOUN}?) ++({_any_of(_OPERATORS)}) (?={_START})")
_PREFIX = re.compile(rf"(?i)\b({_any_of(_BEFORE)}) (?={_NUMBER}{_RESULT_NEXT})")
_PAIR = re.compile(rf"(?i)\b({_any_of(_PAIRS)}) {_NUMBER} (and) (?={_NUMBER}{_RESULT_NEXT})")
_SHARE = re.compile(
    rf"(?<={_END}) ++(of) (?={_NUMBER}(?:{_NOUN}{_RESULT_NEXT}|(?:[.,;]| and|\Z)(?!\d)))"
)
# "Is" states an equation after a sum, as in "2 × 5 is 10", or after a clause's subject, and not in
# "the cost at 5 is 13".
_AFTER_SUM = re.compile(
    rf"(?:(?:{_SIGN}|[√∛])[ (]{{0,20}}{_NUMBER}\){{0,9}}{_NOUN}?|[²³!]) ++({_VERB}) (?={_START})"
)
_AFTER_SUBJECT = re.compile(rf"{_CLAUSE}{_SUM}(?<= )({_any_of(_VERBS, _COMPARISONS)}) (?={_START})")
_NOT_ASSERTED = re.compile(
    r"(?i)\b(?:if|whether|unless|when|whenever|until|suppose|imagine|wrong|false|true|mistake\w*"
    r"|think\w*|thought|claim\w*|says?|said|believe\w*|seems?|mean)\b|\?"
)
_SIGN_FOR = _OPERATORS | _AFTER | _BEFORE | _VERBS | _COMPARISONS | {"of": OF}


def with_signs(sentence: str) -> str:
    """
    >>> with_signs("So 2 plus 2 is 4.")
    'So 2 +    2 =  4.'
    """
    text = _PAIR.sub(_pair, sentence)
    for pattern in (_SUFFIX, _PREFIX, _OPERATOR, _SHARE, _AFTER_SUM):
        text = pattern.sub(_sign, text)
    return text if _NOT_ASSERTED.search(sentence) else _AFTER_SUBJECT.sub(_sign, text)


def _sign(match: re.Match[str]) -> str:
    words = match[1].strip().lower()
    fit = str.rjust if words in _BEFORE else str.ljust
    return _replaced(match[0], match, 1, fit(_SIGN_FOR[words], len(match[1])))


def _pair(match: re.Match[str]) -> str:
    text = _replaced(match[0], match, 1, " " * len(match[1]))
    return _replaced(text, match, 2, _PAIRS[match[1].lower()].ljust(len(match[2])))


def _replaced(text: str, match: re.Match[str], group: int, new: str) -> str:
    start, end = (at - match.start() for at in match.span(group))
    return text[:start] + new + text[end:]
