"""What a language calls each unit: what its table says, or else what Babel does."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from lessonreel.language.locales import locale_for, unit_name
from lessonreel.values.units.names import UNITS, typed_name
from lessonreel.values.units.quantities import is_unit


@dataclass(frozen=True, eq=False)
class UnitNames:
    locale: str
    names: Mapping[str, str]  # "singular/plural", by the unit's name under `values:`
    prefixes: Mapping[str, str]  # by their English names
    also_words: tuple[str, ...]  # symbols of units that are everyday words of the language

    def word(self, name: str, plural: bool) -> str:
        """A unit that a course defines for itself stays as the author typed it."""
        name = name.removeprefix("delta_")
        if name in self.names:
            return self.names[name].split("/")[-1 if plural else 0]
        for prefix, own in self.prefixes.items():
            if name.startswith(prefix) and (base := name.removeprefix(prefix)) in UNITS:
                return own + self.word(base, plural)
        known = unit_name({name: 1}, 5 if plural else 1, locale_for(self.locale))
        return known or typed_name(name, plural)

    def named(self, words: str) -> str:
        """The unit that has that name in the language, or ""."""
        return self._by_word.get(words.lower(), "")

    def called(self, words: str) -> str:
        """The unit that has that name or that symbol, or ""."""
        is_symbol = words not in self.also_words and is_unit(words)
        return self.named(words) or (words if is_symbol else "")

    def length_at_start(self, text: str) -> int:
        """How much of the text is a space and a unit."""
        found = (re.match(rf" (?:[^\W\d]+[ -]){{{more}}}[^\W\d]+", text) for more in (2, 1, 0))
        return next((each.end() for each in found if each and self.called(each[0][1:])), 0)

    @cached_property
    def _by_word(self) -> dict[str, str]:
        names = reversed(UNITS)  # of two units with one name, the first wins
        return {self.word(name, plural).lower(): name for name in names for plural in (True, False)}
