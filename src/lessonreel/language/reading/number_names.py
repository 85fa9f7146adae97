"""Tells digits that name something, as in "Lesson 3" and "GPT-4", from an amount."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class NumberNames:
    """Each is a pattern. The digits come with Python's marks."""

    before: str  # a word such as "lesson"
    before_whole: str  # a word such as "Step", after which 2.5 is an amount
    list_word: str
    after: str  # starts the text after them, as an ordinal's ending does

    def with_divisions(self, sentence: str, divides: re.Pattern[str]) -> str:
        """Each colon that `divides` finds becomes ÷. The one of "Example 2 : …" becomes a comma."""

        def sign(colon: re.Match[str]) -> str:
            named = re.search(r"(.*?)([\d.]+) \Z", sentence[: colon.start()][-40:])
            if named and self(named[1], named[2], ""):
                return ","
            return "÷" if divides.match(sentence, colon.start()) else ":"

        return re.sub(r"(?<= ):(?= )", sign, sentence)

    def __call__(self, before: str, digits: str, after: str) -> bool:
        if re.match(rf"-?D\b|{self.after}", after):
            return True
        words = self.before if "." in digits else f"{self.before}|{self.before_whole}"
        label = rf"(?:\b(?:{words}) (?:\d+(?:,| (?:{self.list_word})) )*|\b[A-Z][A-Za-z]+-)\Z"
        return bool(re.fullmatch(r"\d{1,3}(?:\.\d{1,2})?", digits) and re.search(label, before))
