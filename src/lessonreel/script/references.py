"""Finding `{{ references }}` in TeX and in plain text."""

import re

from lessonreel.script.tree import Reference, Text

# No reference holds another's opening, which keeps the search linear.
REFERENCE = re.compile(r"\{\{(?!\{)((?>(?:(?!\{\{|\}\}).)*))\}\}", re.S)
_IN_TEX = re.compile(r"\{\{\s((?>(?:(?!\{\{|\}\}).)*))(?<=\s)\}\}", re.S)
_PLAIN_TEX = re.compile(r"""^[^"']*[\\{}^]""")


def split_text(text: str, line: int) -> tuple[Text | Reference, ...]:
    return _split(text, line, list(REFERENCE.finditer(text)))


def split_tex(tex: str, line: int) -> tuple[Text | Reference, ...]:
    r"""In TeX a reference has a space inside each pair, so that `\frac{{a}}{b}` stays TeX."""
    matches = [match for match in _IN_TEX.finditer(tex) if not _PLAIN_TEX.match(match[1])]
    return _split(tex, line, matches)


def _split(text: str, line: int, matches: list[re.Match[str]]) -> tuple[Text | Reference, ...]:
    parts: list[Text | Reference] = []
    position = 0
    for match in matches:
        before = text[position : match.start()]
        parts.append(Text(line, before))
        line += before.count("\n")
        parts.append(Reference(line, match[1].replace("\n", " ").strip()))
        line += match[0].count("\n")
        position = match.end()
    parts.append(Text(line, text[position:]))
    return tuple(part for part in parts if isinstance(part, Reference) or part.text)
