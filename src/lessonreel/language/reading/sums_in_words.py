"""Arithmetic that is written in words, turned into signs where the words stood."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from lessonreel.formulas.prose_terms import FRACTIONS, OF, VALUE

_END = rf"[\d%€)²³!{FRACTIONS}{VALUE}]"
_START = rf"[(−$€£√∛-]* *[\d{FRACTIONS}{VALUE}]"
_NUMBER = rf"[−$€£-]{{0,2}}(?:[\d.,]{{0,30}}\d|{VALUE})(?: ?[%€])?"
_SIGN = f"[-+−–×·⋅*÷/^{OF}]"
_NOUN = r"(?: [^\W\d]{2,20})?"
_TERM = rf"[√∛( ]{{0,20}}+{_NUMBER}[²³!) ]{{0,20}}+"
_SUM = rf"{_TERM}(?:{_SIGN}{_TERM}){{0,20}}"

Signs = Mapping[str, str]  # by their words, which are never shorter


def _any_of(*tables: Signs) -> str:
    return "|".join(sorted((words for table in tables for words in table), key=len, reverse=True))


@dataclass(frozen=True)
class SumWords:
    operators: Signs
    after: Signs  # such as "squared"
    before: Signs  # these apply to one number, since "half of 8 + 2" has two readings
    pairs: Signs  # such as "the sum of", whose two numbers have `and_word` between them
    verbs: Signs
    comparisons: Signs
    and_word: str
    of_word: str
    opens_clause: str  # a pattern for words such as "so" and "because"
    not_asserted: str  # a pattern for words such as "if" and "suppose"
    scales: Signs = field(default_factory=dict)  # such as "million"

    def with_signs(self, sentence: str) -> str:
        text = self._with_operators(sentence)
        scale = rf"(?<=[\d{VALUE}])( (?:{_any_of(self.scales)}))\b"
        # Outside a sum, "5 million" is one number and no product.
        in_sum = self.scales and re.search(rf"{scale} +{_SIGN} +{_START}", text)
        return re.sub(scale, self._sign, text) if in_sum else text

    def _with_operators(self, sentence: str) -> str:
        pair, *in_sums, after_subject = self._patterns
        text = pair.sub(self._pair, sentence.replace("’", "'"))
        for pattern in in_sums:
            text = pattern.sub(self._sign, text)
        if re.search(rf"(?i)\b(?:{self.not_asserted})\b|\?", sentence):
            return text
        return after_subject.sub(self._sign, text)

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        """Each pattern's groups are the words that give way to a sign."""
        verb, joint = _any_of(self.verbs), self.and_word
        result = rf"(?= *(?:[=≈<>≤≥]|(?:{verb})\b))"
        clause = (
            rf"(?i:\A\W{{0,3}}?|[,:;(—] *|\b(?:{self.opens_clause}) |(?<![\d{VALUE}%]) {joint} )"
        )
        patterns = (
            rf"(?i)\b({_any_of(self.pairs)}) {_NUMBER} ({joint}) (?={_NUMBER}{result})",
            rf"(?<={_END})( (?:{_any_of(self.after)}))\b",
            rf"(?i)\b({_any_of(self.before)}) (?={_NUMBER}{result})",
            rf"(?<={_END})(?:{_NOUN}?) ++({_any_of(self.operators)}) (?={_START})",
            rf"(?<={_END}) ++({self.of_word}) "
            rf"(?={_NUMBER}(?:{_NOUN}{result}|(?:[.,;]| {joint}|\Z)(?!\d)))",
            # "Is" states an equation after a sum, as in "2 × 5 is 10", or after a clause's
            # subject, and not in "the cost at 5 is 13".
            rf"(?:(?:{_SIGN}|[√∛])[ (]{{0,20}}{_NUMBER}\){{0,9}}{_NOUN}?|[²³!]) ++({verb}) "
            rf"(?={_START})",
            rf"{clause}{_SUM}(?<= )({_any_of(self.verbs, self.comparisons)}) (?={_START})",
        )
        return list(map(re.compile, patterns))

    @cached_property
    def _signs(self) -> Signs:
        tables = (
            self.operators,
            self.after,
            self.before,
            self.verbs,
            self.comparisons,
            self.scales,
        )
        return {self.of_word: OF} | {words: table[words] for table in tables for words in table}

    def _sign(self, match: re.Match[str]) -> str:
        words = match[1].strip().lower()
        fit = str.rjust if words in self.before else str.ljust
        return _replaced(match[0], match, 1, fit(self._signs[words], len(match[1])))

    def _pair(self, match: re.Match[str]) -> str:
        text = _replaced(match[0], match, 1, " " * len(match[1]))
        return _replaced(text, match, 2, self.pairs[match[1].lower()].ljust(len(match[2])))


def _replaced(text: str, match: re.Match[str], group: int, new: str) -> str:
    start, end = (at - match.start() for at in match.span(group))
    return text[:start] + new + text[end:]
