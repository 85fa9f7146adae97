"""How values are written. This is the only part of a language that drawing uses."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from lessonreel.values.format.notation import Notation

_FINAL_EQUALS = re.compile(r"(?<![<>=!])=(?=\s*\Z)")


@dataclass(frozen=True)
class Writing:
    """A hedge is wording such as "about" or "or so", which says that a number is rounded."""

    notation: Notation
    hedge_before: re.Pattern[str]  # is sought at the end of the text before a number
    hedge_after: re.Pattern[str]  # is matched at the start of the text after it
    # Gives typed text the spaces that its punctuation takes, as French does before a question mark.
    spaced: Callable[[str], str] = str

    def is_hedged(self, before: str = "", after: str = "") -> bool:
        """Whether the text around a rounded number already says that it is rounded."""
        return bool(self.hedge_before.search(before) or self.hedge_after.match(after))


def soften_equals(before: str) -> str:
    """The text before a rounded number, with an = at its end turned into ≈."""
    return _FINAL_EQUALS.sub("≈", before)
