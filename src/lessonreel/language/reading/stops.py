"""Tells the full stop that ends a sentence from the one that ends an abbreviation."""

import re
from collections.abc import Collection
from dataclasses import dataclass

_INITIALS = re.compile(r"(?:[^\W\d]\.)+[^\W\d]|[A-Z]")


@dataclass(frozen=True)
class Stops:
    """Each abbreviation is without its last stop. The first two kinds are in lower case."""

    never_last: Collection[str]
    before_a_number: Collection[str]
    units: Collection[str]  # after which a sentence goes on in lower case
    sometimes_last: Collection[str]  # these, and initials, end a sentence if an opener follows
    openers: Collection[str]

    def ends_sentence(self, word: str, following: str) -> bool:
        lead, _, word = word.rpartition(" ")
        if lead[-1:].isdigit() and len(word) == 1 and word.isupper():  # 300 K is no initial
            return True
        if word.lower() in self.never_last or (word in self.units and following[:1].islower()):
            return False
        if word.lower() in self.before_a_number and following[:1].isdigit():
            return False
        is_unsure = word in self.sometimes_last or _INITIALS.fullmatch(word)
        return not is_unsure or re.split("[,'’]", following)[0] in self.openers
