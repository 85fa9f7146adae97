"""The rules for typed prose that only Spanish needs."""

from lessonreel.language.reading.prose.found import Found, Rules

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
