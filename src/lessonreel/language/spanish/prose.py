"""The rules for typed prose that only Spanish needs."""

from lessonreel.language.reading.prose.found import Found, Reading, Rules
from lessonreel.language.reading.prose.units import unit_after
from lessonreel.values.format.numerals import Numeral

RULES = Rules()
_ABOUT_DEGREES = (
    r"(?i:ángul|triángul|temperatura|termómetro|gir[ao]|latitud|longitud|\b(?:sen|cos|tan|tg)\b)"
    r"|{relation}"
)
_LARGEST_USUAL_ORDINAL = 20


@RULES.add(r"(?<![\w.,])({number})º(?! ?[CF]\b| ?\d\d?['′])")
def _ordinal_or_degrees(found: Found) -> str:
    """Keyboards have º and no °, so it stands for both. With a stop, as in 3.º, it is ordinal."""
    number, degrees = found.whole(1), found.amount(1, "°")
    if not number or number > _LARGEST_USUAL_ORDINAL or found.before("[-−]"):
        return degrees
    is_ordinal = not found.is_near(_ABOUT_DEGREES) or found.before(r"\b(?i:el|del|al) ")
    return found.wording.ordinal(number, "º") if is_ordinal else degrees


@RULES.add(r"(?<![\w.,])(\d\d?)°(?= (?:de )?(?i:ESO|primaria|secundaria|bachillerato|grado|año)\b)")
@RULES.add(r"(?:(?<=\b[Ee]l )|(?<=\bdel ))(\d|1[0-2])°(?! ?[CF]\b)")
def _ordinal_with_a_degree_sign(found: Found) -> str | None:
    if found.is_near(_ABOUT_DEGREES):
        return None
    return found.wording.ordinal(int(found[1]), "º")


@RULES.add(r"(?<![\w.,])(?<![°º] )(\d{1,9})['’](\d{1,9})(?![\d'’\"″])")
def _raised_comma(found: Found) -> Reading:
    """Spain's handwriting has 3'5 for 3,5."""
    unit, end = unit_after(found)
    return Reading(found.wording.amount(Numeral("", f"{found[1]}.{found[2]}"), unit), end)


@RULES.add(r"(?<![\w.,/])(\d)/([3-9]|10)(?= partes?\b)")
def _parts_of(found: Found) -> str:
    """It agrees with its noun: "dos quintas partes"."""
    top, bottom = int(found[1]), int(found[2])
    part = found.wording.ordinal(bottom, "ª" if top == 1 else "ªs")
    return f"{found.wording.counted(found.numeral(1), 'partes').split()[0]} {part}"
