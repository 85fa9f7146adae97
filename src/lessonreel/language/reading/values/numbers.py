"""Whole numbers and decimals in words, from Unicode's rules for spelling them out."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

# A number that stands alone may differ from both: "uno", but "un metro" and "una hora".
Gender = Literal["alone", "masculine", "feminine"]
_RULE_SETS = {"alone": "numbering", "masculine": "cardinal-masculine"}
_RULE_SETS |= {"feminine": "cardinal-feminine"}
_TOO_LARGE = 10**18  # the rules end here
_LONGEST_AS_A_NUMBER = 3  # decimals


@cache
def _engine(tag: str) -> "RbnfEngine":
    """A region may have rules of its own, as Belgium has "septante"."""
    from unicode_rbnf import RbnfEngine

    language, _, region = tag.partition("-")
    regional = f"{language.lower()}_{region.upper()}"
    has_rules = region.isalpha() and regional in RbnfEngine.get_supported_languages()
    return RbnfEngine.for_language(regional if has_rules else language.lower())


@lru_cache(maxsize=4096)
def _spelt(tag: str, number: int, rule_set: str) -> str:
    words = _engine(tag).format_number(number, ruleset_names=[f"spellout-{rule_set}"]).text
    return words.replace("\N{SOFT HYPHEN}", "")


@dataclass(frozen=True)
class Numbers:
    tag: str
    point: str
    mended: Callable[[str, Gender], str]  # corrects the words that Unicode's rules give

    def whole(self, number: int, gender: Gender = "alone") -> str:
        if number >= _TOO_LARGE:
            return self.one_by_one(str(number))
        return self.mended(_spelt(self.tag, number, _RULE_SETS[gender]), gender)

    def ordinal(self, number: int, form: str) -> str:
        """`form` ends the name of a rule set, as "feminine" and "masculine-plural" do."""
        return self.mended(_spelt(self.tag, number, f"ordinal-{form}"), "alone")

    def digits(self, digits: str, gender: Gender = "alone") -> str:
        """A few decimals are said as one number, after their zeros. More are said one by one."""
        whole, _, decimals = digits.replace(",", "").partition(".")
        if not decimals:
            return self.whole(int(whole), gender)
        zeros, rest = re.split("(?<![1-9])(?!0)", decimals, maxsplit=1)
        is_short = rest and len(rest) <= _LONGEST_AS_A_NUMBER
        said = [
            self.one_by_one(zeros),
            self.whole(int(rest)) if is_short else self.one_by_one(rest),
        ]
        return " ".join(filter(None, [self.whole(int(whole or 0)), self.point, *said]))

    def one_by_one(self, digits: str) -> str:
        return " ".join(self.whole(int(digit)) for digit in digits)

    def by_name(self, scales: dict[str, int]) -> dict[str, int]:
        """The numbers from whose words all others are made, with the `scales`."""
        genders: tuple[Gender, ...] = ("alone", "masculine", "feminine")
        numbers = (*range(100), *range(100, 1000, 100))
        return {self.whole(n, gender): n for n in numbers for gender in genders} | scales
