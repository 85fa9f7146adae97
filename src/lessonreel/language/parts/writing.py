"""How values are written. This is the only part of a language that drawing uses."""

import re
from dataclasses import dataclass

from lessonreel.values.format.notation import Notation

_FINAL_EQUALS = re.compile(r"(?<![<>=!])=(?=\s*\Z)")
_PAIR_OR_DECIMAL = re.compile(
    r"((?:[(\[]|\\\{|_\{) *-?\d+,\d+ *(?:[)\]}]|\\\}))|(?<![\d,_^])\d+,\d+(?!\d|,\d)"
)


@dataclass(frozen=True)
class Writing:
    """A hedge is wording such as "about" or "or so", which says that a number is rounded."""

    notation: Notation
    hedge_before: re.Pattern[str]  # is sought at the end of the text before a number
    hedge_after: re.Pattern[str]  # is matched at the start of the text after it

    def typed_tex(self, tex: str) -> str:
        """Where the decimal mark is a comma, a typed 1,5 is one number. (1,5) is still a pair."""
        if self.notation.decimal_mark != ",":
            return tex
        return _PAIR_OR_DECIMAL.sub(
            lambda found: found[0] if found[1] else found[0].replace(",", "{,}"), tex
        )

    def is_hedged(self, before: str = "", after: str = "") -> bool:
        """Whether the text around a rounded number already says that it is rounded."""
        return bool(self.hedge_before.search(before) or self.hedge_after.match(after))


def soften_equals(before: str) -> str:
    """The text before a rounded number, with an = at its end turned into ≈."""
    return _FINAL_EQUALS.sub("≈", before)
