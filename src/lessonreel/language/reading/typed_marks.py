"""The numbers that are typed in a formula, where the decimal mark is a comma."""

import re
from collections.abc import Sequence
from typing import Protocol, TypeVar

from lessonreel.values import Formatted
from lessonreel.values.format.notation import Notation
from lessonreel.values.problems import TwoReadings

# Each stands for a reference while the text is searched. The second has a decimal comma.
_VALUE, _DECIMAL = "\ue000", "\ue001"
_LEFT_ALONE = (
    r"\\(?:text\w*|mbox|ce|color|[hv]space\*?|operatorname)\{(?:[^{}]|\{[^{}]*\})*\}|\\\\\[[^\]]*\]"
    r"|_\{\d,\d\}|\d+(?:\.\d+){2,}(?<!\.\d{3})"
)
_NUMBER = re.compile(
    rf"{_LEFT_ALONE}|(?P<list>\d+(?:,\d+){{2,}})"
    r"|(?<![_^])(?P<whole>[1-9]\d{0,2}(?:\.\d{3})+(?!\d)|\d+)"
    r"(?:(?P<mark>[.,]|\{,\})(?P<decimals>\d+|(?=\\(?:overline|bar|dot|widehat))))?"
)
_COEFFICIENT = re.compile(r"(?<=[{ +>\[])(?<![_^]\{)\d+[.,]\d+")  # in \ce
_DIVIDES = re.compile(
    rf"{_LEFT_ALONE}|[_^]\d|([\d){_VALUE}{_DECIMAL}] *: *)(?=[\d({_VALUE}{_DECIMAL}])"
)
_POINTED = re.compile(r"(?<![\d.])(?:0\.\d|\d+\.(?:\d\d?|\d{4,})(?!\d))")
_OPENS = re.compile(r"(?P<lead>.{0,12}?)(?:\\left)?(?P<bracket>[(\[\]]|\\\{) *(?P<sign>[-−]?)\Z")
_CLOSES = re.compile(r" *(?:\\right)?(?:[)\[\]]|\\\})")
_BRACKETED = re.compile(r"(?:[(\[\]]|\\\{)(?:(?!\\[{}])[^()\[\]])*")
_SEPARATOR = re.compile(rf"{_LEFT_ALONE}|\{{,\}}|\\,|(,)")


class _Shown(Protocol):
    @property
    def formatted(self) -> Formatted: ...


Reference = TypeVar("Reference", bound=_Shown)


def with_marks(parts: Sequence[str | Reference], notation: Notation) -> list[str | Reference]:
    """Each 1,5 or 1.5 is drawn and read as one number. Raises `TwoReadings` if it is unsure."""
    if notation.decimal_mark != ",":
        return list(parts)
    values = [part for part in parts if not isinstance(part, str)]
    tex = "".join(map(_as_text, parts))
    tex = _NUMBER.sub(lambda number: _number(number, notation), tex)
    if tex.count(":") == 1:  # more make a proportion
        tex = _DIVIDES.sub(lambda found: found[0].replace(":", "∶") if found[1] else found[0], tex)
    first, *rest = re.split(f"[{_VALUE}{_DECIMAL}]", _BRACKETED.sub(_with_semicolons, tex))
    marked: list[str | Reference] = [first]
    for value, text in zip(values, rest, strict=True):
        marked += [value, text]
    return [part for part in marked if part]


def _as_text(part: str | _Shown) -> str:
    if isinstance(part, str):
        return re.sub(f"[{_VALUE}{_DECIMAL}]", "", part)
    return _DECIMAL if "," in part.formatted.shown else _VALUE


def _number(found: re.Match[str], notation: Notation) -> str:
    whole, mark, decimals = found["whole"], found["mark"], found["decimals"]
    if found[0].startswith("\\ce"):
        return _COEFFICIENT.sub(
            lambda number: "{" + notation.digits(number[0].replace(",", "."), tex=True) + "}",
            found[0],
        )
    if found["list"]:
        return found[0].replace(",", ", ")
    if not whole or (mark == "," and decimals and _is_pair(found)):
        return f"{whole}, {decimals}" if whole else found[0]
    if whole.count(".") == 1 and not mark and is_unsure(found.string, notation):
        raise TwoReadings(
            f"'{whole}' could be {whole.replace('.', '')} or {whole.replace('.', ',')}; "
            "write the one that you mean"
        )
    digits = whole.replace(".", ",") + (f".{decimals}" if mark else "")
    return notation.digits(digits, tex=True)


def is_unsure(around: str, notation: Notation) -> bool:
    """Whether the point of a 1.200 in that text could as well be a decimal point."""
    return notation.group_mark != "." or bool(_POINTED.search(around))


def _is_pair(found: re.Match[str]) -> bool:
    """Whether figures that are alone in their brackets are two numbers, as in A(2,3) and [0,1]."""
    opened = _OPENS.search(found.string[: found.start()][-20:])
    closed = _CLOSES.match(found.string, found.end())
    if not opened or not closed or re.match(r"0\d", found["decimals"]):
        return False
    lead, after = opened["lead"].rstrip(), found.string[closed.end() :].lstrip()
    if opened["bracket"] != "(" or re.search(r"(?:[A-Z]'?|\\in|\\vec ?\{?\w\}?)\Z", lead):
        return True
    is_factor = opened["sign"] and re.search(r"(?:[-+×·÷]|\\times|\\cdot|\\div)\Z", lead)
    if after[:1] == "^" or is_factor or re.search(r"\\(?:ln|log|exp|s[ie]n|cos|tan|tg)\Z", lead):
        return False
    if not re.search(rf"[\w{_VALUE}{_DECIMAL}]\Z", lead) and not opened["sign"]:
        return True
    if lead[-1:] in ("", "=") and not re.match(r"[-+×·÷(]|\\(?:times|cdot|div)", after):
        return True
    whole, decimals = opened["sign"] + found["whole"], found["decimals"]
    raise TwoReadings(
        f"({whole},{decimals}) could hold two numbers or one; "
        f"write ({whole}; {decimals}) or ({whole}{{,}}{decimals})"
    )


def _with_semicolons(bracketed: re.Match[str]) -> str:
    """Commas cannot both part the numbers of (1,5, 2) and be in them."""
    if "{,}" not in bracketed[0] and _DECIMAL not in bracketed[0]:
        return bracketed[0]
    return _SEPARATOR.sub(lambda found: ";" if found[1] else found[0], bracketed[0])
