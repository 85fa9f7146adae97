"""The marks and the few words with which a language writes a value."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from lessonreel.values.units.names import typed_name, unit_entry

# TeX's own 1{,}200 is a thousand and more, so three decimals need a comma that cannot be misread.
DECIMAL_COMMA = r"\mathord{,}"
_SWAPPED_MARKS = str.maketrans(",.", ".,")
_WITH_COMMAS = re.compile(r"(?<![\d.,])(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d+)?(?![.,]?\d)")


@dataclass(frozen=True)
class Notation:
    """How values look in captions and pictures. Nothing that is only spoken belongs here."""

    decimal_mark: str
    group_mark: str
    list_mark: str  # parts the items of a list, if one of them has a comma
    last_joint: str  # stands between the last two items, with its spaces
    true: str
    false: str
    # For a unit that has no symbol: given its name and whether it is plural, gives its word.
    unit_word: Callable[[str, bool], str]
    # An amount before a noun, from {number}, its {unit}, and that unit's {singular}.
    adjective: str
    # Given digits with Python's marks, tells whether the noun after them is plural.
    takes_plural: Callable[[str], bool] = lambda digits: digits != "1"
    money_sign_follows: bool = False
    percent_gap: str = ""  # stands between a number and its %
    dollar: str = "USD"  # the currency that a bare $ stands for

    def digits(self, digits: str, *, tex: bool = False) -> str:
        """Takes digits with Python's marks, such as "1,200.5", and gives them this notation's."""
        marked = digits.translate({ord("."): self.decimal_mark, ord(","): self.group_mark})
        if not tex:
            return marked
        if self.decimal_mark != ",":
            return marked.replace(",", "{,}")
        whole, comma, decimals = marked.replace(".", "{.}").partition(",")
        return whole + (DECIMAL_COMMA if len(decimals) == 3 else comma and "{,}") + decimals

    def with_points(self, text: str) -> str:
        """Typed text of the same length, in which 1.200,5 has Python's marks, as 1,200.5."""
        text = text.replace("\xa0", " ").replace("\u202f", " ")
        if self.decimal_mark != ",":
            return text
        return _WITH_COMMAS.sub(lambda number: number[0].translate(_SWAPPED_MARKS), text)

    def money_sign(self, currency: str) -> str:
        """Where $ is the peso, dollars are US$."""
        if currency in (self.dollar, "USD"):
            return "$" if currency == self.dollar else "US$"
        return unit_entry(currency).symbol

    def around_answer(self, unit: str) -> tuple[str, str]:
        """What stands before and after the blank for an answer in that unit.

        >>> [AS_TYPED.around_answer(unit) for unit in ("$/km", "km", "%")]
        [('$', '/km'), ('', ' km'), ('', '%')]
        """
        if unit and unicodedata.category(unit[0]) == "Sc" and not self.money_sign_follows:
            return unit[0], unit[1:]
        return "", {"": "", "°": "", "%": self.percent_gap}.get(unit, " ") + unit

    def mark_between(self, items: list[str]) -> str:
        return self.list_mark if any("," in item for item in items) else ","

    def list_phrases(self, items: list[str]) -> list[str]:
        """Two or more items as a list, divided after each mark."""
        mark = self.mark_between(items)
        return [*(item + mark for item in items[:-2]), self.last_joint.join(items[-2:])]


# Values are typed this way in every language, so messages to authors use it too.
AS_TYPED = Notation(
    decimal_mark=".",
    group_mark=",",
    list_mark=",",
    last_joint=", ",
    true="true",
    false="false",
    unit_word=typed_name,
    adjective="{number} {unit}",
)
