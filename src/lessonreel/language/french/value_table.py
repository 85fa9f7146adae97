"""French for numbers, fractions and money."""

import re
from functools import partial

from lessonreel.language.reading.values.numbers import Gender, Numbers
from lessonreel.language.reading.values.reader import ValueTable

from .nouns import FEMININE, NO_NOUN, starts_with_a_vowel

_PARTS = {2: "demi", 3: "tiers", 4: "quart"}
_LARGEST_NAMED_PART = 20


def _mended(words: str, gender: Gender) -> str:
    """A million is a noun, so "quatre-vingts" and "deux cents" keep their s before it."""
    words = re.sub(r"(?<=cent|iard|lion)-et-", " ", words).replace("-et-", " et ")
    multiplied = r"(quatre-vingt|(?:deux|trois|quatre|cinq|six|sept|huit|neuf) cent)"
    return re.sub(multiplied + r"(?= [mb]illi(?:on|ard)s)", r"\1s", words)


numbers = partial(Numbers, point="virgule", mended=_mended)


def _parts(top: int, bottom: int) -> str:
    """10/7 would sound like "dix-septième", and 4/20 like "quatre-vingtième"."""
    is_misheard = (top % 10 == 0 and 4 < bottom < 20) or (top, bottom) == (4, 20)
    if is_misheard or (bottom > _LARGEST_NAMED_PART and bottom not in (100, 1000)):
        return ""
    part = _PARTS.get(bottom) or numbers("fr").ordinal(bottom, "masculine")
    return part if top == 1 or part.endswith("s") else f"{part}s"


VALUES = ValueTable(
    feminine=FEMININE,
    feminine_units=("livre", "livres"),
    no_noun=NO_NOUN,
    takes_of=re.compile(r"illi(?:on|ard)s?\Z"),
    of=lambda noun: f"d'{noun}" if starts_with_a_vowel(noun) else f"de {noun}",
    half_of=lambda noun, is_feminine: f"{'une' if is_feminine else 'un'} demi-{noun}",
    and_a_half="demi/demie",
    square="carré/carrée/carrés/carrées",
    cubic="cube/cube/cubes/cubes",
    parts=_parts,
    # "Cinq cents" would be heard as 500, so every cent is a centime.
    hundredths=dict.fromkeys(("EUR", "CHF", "USD", "CAD", "AUD", "NZD", "ZAR"), "centime/centimes")
    | dict.fromkeys(("MXN", "BRL"), "centavo/centavos")
    | {"GBP": "penny/pence", "INR": "paisa/paisas"},
    with_coins="{} et {}",
)
