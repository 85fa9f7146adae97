"""How a unit is written and said."""

import re

from lessonreel.values.format.numerals import SUPERSCRIPT, say_digits
from lessonreel.values.units.names import RATIOS, UNITS, UnitName
from lessonreel.values.units.quantities import Powers

_TEX_ESCAPES = {"\\": r"\backslash", "^": r"\wedge", "~": r"\sim"}


def tex_text(text: str) -> str:
    r"""Text that stays text in a formula: "5% off" is `\text{5}\%\text{ off}`."""
    pieces = re.split(r"([\\^~$%&#_{}])", " ".join(text.splitlines()))
    return "".join(
        _TEX_ESCAPES.get(piece, "\\" + piece) if index % 2 else rf"\text{{{piece}}}"
        for index, piece in enumerate(pieces)
        if piece
    )


def unit_name(name: str) -> UnitName:
    """A unit that core/ defined for itself is written and said by its name."""
    words = name.replace("_", " ")
    return UNITS.get(name.removeprefix("delta_")) or UnitName("", "", words, words + "s")


def _sides(powers: Powers) -> tuple[list[tuple[str, float]], list[tuple[str, float]]]:
    above = [(name, power) for name, power in powers.items() if power > 0]
    return above, [(name, -power) for name, power in powers.items() if power < 0]


def write_unit(powers: Powers, *, plural: bool, tex: bool) -> str:
    """Like "km/h", "J/(kg·K)" or "miles"; with nothing above the line, "/s"."""

    def factor(name: str, power: float, plural: bool) -> str:
        unit = unit_name(name)
        text = unit.symbol or (name if unit.is_money else unit.plural if plural else unit.singular)
        if not tex:
            return text + (f"{power:.3g}".translate(SUPERSCRIPT) if power != 1 else "")
        if text.startswith("°"):
            text = r"{}^{\circ}" + tex_text(text[1:])
            return f"({text})^{{{power:.3g}}}" if power != 1 else text
        return tex_text(text) + (f"^{{{power:.3g}}}" if power != 1 else "")

    for short, ratio in RATIOS.items():
        if powers == ratio:
            return tex_text(short) if tex else short
    above, below = _sides(powers)
    dot = r"\cdot " if tex else "·"
    top = dot.join(
        factor(name, power, plural and len(above) == power == 1) for name, power in above
    )
    bottom = dot.join(factor(name, power, False) for name, power in below)
    return top + (f"/({bottom})" if len(below) > 1 else f"/{bottom}" if below else "")


def say_unit(powers: Powers, *, plural: bool) -> str:
    """Like "meters per second squared", "square kilometers" or "newton meters"."""

    def factor(name: str, power: float, plural: bool) -> str:
        unit = unit_name(name)
        word = unit.plural if plural else unit.singular
        is_length = name.endswith(("meter", "inch", "foot", "yard", "mile"))
        if power in (2, 3) and is_length and not (len(above) > 1 and (name, power) in above):
            return ("square " if power == 2 else "cubic ") + word
        named = {1.0: "", 2.0: " squared", 3.0: " cubed"}
        return word + named.get(power, f" to the power of {say_digits(f'{round(power, 2):g}')}")

    above, below = _sides(powers)
    words = [factor(*each, plural and each == above[-1]) for each in above]
    return " ".join(words + ["per " + factor(*each, False) for each in below])
