"""How a unit is written."""

import re
from functools import lru_cache

from lessonreel.values.format.notation import AS_TYPED, Notation
from lessonreel.values.format.numerals import SUPERSCRIPT
from lessonreel.values.units.names import RATIOS, unit_entry
from lessonreel.values.units.quantities import Powers

_TEX_ESCAPES = {"\\": r"\backslash", "^": r"\wedge", "~": r"\sim"}


@lru_cache(maxsize=1024)
def tex_text(text: str) -> str:
    r"""Text that stays text in a formula: "5% off" is `\text{5}\%\text{ off}`."""
    pieces = re.split(r"([\\^~$%&#_{}])", " ".join(text.splitlines()))
    return "".join(
        _TEX_ESCAPES.get(piece, "\\" + piece) if index % 2 else rf"\text{{{piece}}}"
        for index, piece in enumerate(pieces)
        if piece
    )


def sides(powers: Powers) -> tuple[list[tuple[str, float]], list[tuple[str, float]]]:
    """The factors above the line and those below it, each with a positive power."""
    above = [(name, power) for name, power in powers.items() if power > 0]
    return above, [(name, -power) for name, power in powers.items() if power < 0]


def write_unit(powers: Powers, *, plural: bool, tex: bool, notation: Notation = AS_TYPED) -> str:
    """Writes a unit such as "km/h", "J/(kg·K)" or "miles", or "/s" if none is above the line."""

    def factor(name: str, power: float, plural: bool) -> str:
        unit = unit_entry(name)
        if unit.is_money:
            text = notation.money_sign(name) or name
        else:
            text = unit.symbol or notation.unit_word(name, plural)
        if not tex:
            return text + (f"{power:.3g}".translate(SUPERSCRIPT) if power != 1 else "")
        if text.startswith("°"):
            text = r"{}^{\circ}" + tex_text(text[1:])
            return f"({text})^{{{power:.3g}}}" if power != 1 else text
        return tex_text(text) + (f"^{{{power:.3g}}}" if power != 1 else "")

    for short, ratio in RATIOS.items():
        if powers == ratio:
            return tex_text(short) if tex else short
    above, below = sides(powers)
    dot = r"\cdot " if tex else "·"
    top = dot.join(
        factor(name, power, plural and len(above) == power == 1) for name, power in above
    )
    bottom = dot.join(factor(name, power, False) for name, power in below)
    return top + (f"/({bottom})" if len(below) > 1 else f"/{bottom}" if below else "")


def after_number(powers: Powers, notation: Notation, *, plural: bool) -> tuple[str, str]:
    """The unit as text and as TeX, each with the space that goes before it."""
    unit = write_unit(powers, plural=plural, tex=False, notation=notation)
    tex = write_unit(powers, plural=plural, tex=True, notation=notation)
    if unit[:1] == "%" and notation.percent_gap:
        return notation.percent_gap + unit, r"\," + tex
    if unit and unit[0] not in "/%" and unit.partition("/")[0] != "°":
        return " " + unit, r"\," + tex
    return unit, tex


def currency_of(powers: Powers) -> str | None:
    """The currency, if this is an amount of money or money per something."""
    above = [name for name, power in powers.items() if power > 0]
    is_money = len(above) == 1 and powers[above[0]] == 1 and unit_entry(above[0]).is_money
    return above[0] if is_money else None
