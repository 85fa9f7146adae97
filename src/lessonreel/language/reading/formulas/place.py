"""One place in a row of a formula, and the phrase that starts there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lessonreel.formulas.chemistry.recognition import Occurrence
from lessonreel.formulas.tree import Node
from lessonreel.language.reading.wording import Wording

if TYPE_CHECKING:
    from lessonreel.language.reading.formulas.reader import FormulaReader

NOTHING = Node("symbol")  # stands beyond each end of a row


@dataclass(frozen=True)
class Phrase:
    """The words for the nodes up to `end`. Unless `is_linked`, no "times" comes before them."""

    words: str
    end: int
    is_linked: bool = True


@dataclass(frozen=True)
class Place:
    reader: "FormulaReader"
    nodes: Sequence[Node]
    at: int
    previous: int | None  # where the phrase before this one starts
    substances: Mapping[int, Occurrence]

    def __getitem__(self, offset: int) -> Node:
        """The node that is so far from here."""
        at = self.at + offset
        return self.nodes[at] if 0 <= at < len(self.nodes) else NOTHING

    @property
    def wording(self) -> Wording:
        return self.reader.wording

    def say(self, phrase: str, *parts: str) -> str:
        return self.reader.say(phrase, *parts)

    def phrase(self, words: str, length: int = 1, *, is_linked: bool = True) -> Phrase:
        return Phrase(words, self.at + length, is_linked)
