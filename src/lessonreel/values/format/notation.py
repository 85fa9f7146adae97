"""The marks and the few words with which a language writes a value."""

from collections.abc import Callable
from dataclasses import dataclass

from lessonreel.values.units.names import typed_name


@dataclass(frozen=True)
class Notation:
    """How values look in captions and pictures. Nothing that is only spoken belongs here."""

    decimal_mark: str
    group_mark: str
    list_mark: str  # follows each item of a list, up to the last two
    last_joint: str  # stands between the last two items, with its spaces
    true: str
    false: str
    # For a unit that has no symbol: given its name and whether it is plural, gives its word.
    unit_word: Callable[[str, bool], str]
    # An amount before a noun, from {number}, its {unit}, and that unit's {singular}.
    adjective: str

    def digits(self, digits: str, *, tex: bool = False) -> str:
        """Takes digits with Python's marks, such as "1,200.5", and gives them this notation's."""
        marked = digits.translate({ord("."): self.decimal_mark, ord(","): self.group_mark})
        return marked.replace(",", "{,}") if tex else marked

    def list_phrases(self, items: list[str]) -> list[str]:
        """Two or more items as a list, divided after each `list_mark`."""
        return [*(item + self.list_mark for item in items[:-2]), self.last_joint.join(items[-2:])]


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
