"""A cursor over TeX source."""

import re
import unicodedata

from lessonreel.base.findings import Problem
from lessonreel.formulas.vocabulary import SYNONYMS

MAX_LENGTH = 20_000
# `fill` marks the place of its nth reference with this private-use character plus n.
FIRST_REFERENCE = 0xF0000

# A comment starts after a space or ends a line; "5%" is a percentage, as its author meant.
_BLANK = re.compile(r"(?:\s|(?<![^\s])(?<![0-9] )%.*|(?<![0-9])(?<![0-9] )%(?=\r?\n))*")
_TOKEN = re.compile(r"\^ *\\circ(?![a-z])|\^\{ *\\circ *\}|\\[a-zA-Z]+|\\.|.", re.DOTALL)


class Source:
    def __init__(self, tex: str) -> None:
        if len(tex) > MAX_LENGTH:
            raise Problem(f"the formula is longer than the limit of {MAX_LENGTH:,} characters")
        for letter in set(tex):
            if unicodedata.category(letter) in ("Cc", "Cs", "Cn") and letter not in "\t\r\n":
                raise Problem(f"the formula holds the control character U+{ord(letter):04X}")
        if re.search("[0-9] +% *[a-zA-Z]", tex):
            raise Problem("this % could be a percentage or a comment; write \\% for a percentage")
        self.tex = tex
        self.at = 0
        self._peeked = (-1, "")

    def match(self, pattern: re.Pattern[str], *, skip_blanks: bool = True) -> str:
        """Consumes and returns what the pattern matches here, or ""."""
        if skip_blanks:
            self.match(_BLANK, skip_blanks=False)
        found = pattern.match(self.tex, self.at)
        if not found:
            return ""
        self.at = found.end()
        return found[0]

    def take(self, *, skip_blanks: bool = True) -> str:
        """The next character or command, under its usual name; "" at the end."""
        token = self.match(_TOKEN, skip_blanks=skip_blanks)
        if token.startswith("^") and len(token) > 1:
            return "°"
        return "\\" + SYNONYMS.get(token[1:], token[1:]) if token.startswith("\\") else token

    def peek(self) -> str:
        if self.at != self._peeked[0]:
            self.match(_BLANK, skip_blanks=False)
            start = self.at
            self._peeked = (start, self.take(skip_blanks=False))
            self.at = start
        return self._peeked[1]

    def accept(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def raw_argument(self, command: str) -> str:
        """What stands between the next pair of braces, unparsed."""
        if not self.accept("{"):
            raise Problem(f"{command} needs an argument in braces")
        start, depth = self.at, 1
        while depth:
            token = self.take()
            if not token:
                raise Problem(f"the {{ after {command} is never closed")
            depth += {"{": 1, "}": -1}.get(token, 0)
        return self.tex[start : self.at - 1].strip()
