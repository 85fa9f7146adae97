"""Spanish for numbers, fractions and money."""

import re

from lessonreel.language.reading.tables import entries
from lessonreel.language.reading.values.numbers import Gender, Numbers
from lessonreel.language.reading.values.reader import ValueTable

from .nouns import FEMININE, NO_NOUN

_PARTS = entries("""
    2 medio; 3 tercio; 4 cuarto; 5 quinto; 6 sexto; 7 séptimo; 8 octavo; 9 noveno; 10 décimo
    11 onceavo; 12 doceavo; 13 treceavo; 14 catorceavo; 15 quinceavo; 16 dieciseisavo
    17 diecisieteavo; 18 dieciochoavo; 19 diecinueveavo; 20 veinteavo; 100 centésimo; 1000 milésimo
""")


def _mended(words: str, gender: Gender) -> str:
    """Hundreds of thousands agree too: "doscientas mil personas"."""
    return re.sub(r"(?<=ient)os\b(?!.*illones)", "as", words) if gender == "feminine" else words


def numbers(tag: str, point: str = "coma") -> Numbers:
    return Numbers(tag, point, _mended)


def _parts(top: int, bottom: int) -> str:
    part = _PARTS.get(str(bottom), "")
    return part and part + ("" if top == 1 else "s")


VALUES = ValueTable(
    feminine=FEMININE,
    feminine_units=(),
    no_noun=NO_NOUN,
    takes_of=re.compile(r"ill(?:ón|ones)\Z"),
    of=lambda noun: f"de {noun}",
    half_of=lambda noun, is_feminine: f"{'media' if is_feminine else 'medio'} {noun}",
    and_a_half="medio/media",
    square="cuadrado/cuadrada/cuadrados/cuadradas",
    cubic="cúbico/cúbica/cúbicos/cúbicas",
    parts=_parts,
    hundredths=dict.fromkeys(("USD", "CAD", "AUD", "NZD", "MXN", "BRL", "ZAR"), "centavo/centavos")
    | dict.fromkeys(("EUR", "CHF"), "céntimo/céntimos")
    | {"GBP": "penique/peniques", "INR": "paisa/paisas"},
    with_coins="{} con {}",
)
