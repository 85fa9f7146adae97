"""A sentence's words, made ready for espeak, which gives both neural engines their phonemes."""

import re
from collections.abc import Sequence

# Piper would take what is in square brackets for phonemes.
_WORD = re.compile(r"[^\s\[\]\x00-\x20]+")
# espeak ends a clause at an ellipsis, but leaves neither a mark nor a space there.
_ELLIPSIS = re.compile(r"…|\.{3,}")

_FRENCH_OPERAND = (
    r"(?:zéro|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze"
    r"|seize|vingts?|trente|quarante|cinquante|soixante|cents?|mille|\d+|[b-z](?!['’]))\b"
)
_FRENCH_AFTER_A_NUMBER = (
    r"(?=\s(?:virgule|plusse|moins|sur|divisé|égale?|puissance|au|à|et|ou|est)\b)"
)
# espeak reads French as prose, in which these words lose their last consonant. Arithmetic keeps it.
_FRENCH_RESPELT = {
    rf"\bplus(?=\s{_FRENCH_OPERAND})": "plusse",
    rf"(\b(?:{_FRENCH_OPERAND}|un|carré|cube)\s)plus(?=\s(?:une?|a|moins)\b)": r"\1plusse",
    rf"\b([sd]i)x{_FRENCH_AFTER_A_NUMBER}": r"\1sse",
    rf"\b(huit){_FRENCH_AFTER_A_NUMBER}": r"\1e",
    # It also says s for the t of "centième", and sounds the t of "quatre-vingt-deux".
    r"(nt|huit)(?=ième)": r"\1t",
    r"\b(quatre-vin)gt-": r"\1-",
    # Before a noun, the two vowels of "vingt-un" run together, and 81 is heard as 80.
    # The comma parts them, and the h keeps the stress on "un".
    r"\b(quatre-vin)-(?=une?\s)": r"\1,\th",
}


def readable(items: Sequence[str], language: str) -> list[list[str]]:
    """Splits each item into words, and respells those that espeak would misread.

    >>> readable(["six virgule dix", "plus", "x [x]…"], "fr")
    [['sisse', 'virgule', 'disse'], ['plusse'], ['x', 'x', ';']]
    """
    split = [_WORD.findall(_ELLIPSIS.sub("; ", item)) for item in items]
    if not language.startswith("fr"):
        return split
    text = " ".join(word for words in split for word in words)
    for pattern, spelling in _FRENCH_RESPELT.items():
        text = re.sub(pattern, spelling, text, flags=re.IGNORECASE)
    respelt = iter(text.split(" "))  # A tab parts a word in two, within its item.
    return [[part for _ in words for part in next(respelt).split()] for words in split]
