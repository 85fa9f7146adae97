"""From a LaTeX document to its glyphs, in groups as dvisvgm would give them."""

import re
from functools import lru_cache
from typing import NamedTuple

from lessonreel.base.findings import Problem
from lessonreel.tex import prose
from lessonreel.tex.boxes import Ink
from lessonreel.tex.macros import expand
from lessonreel.tex.reader import read_text
from lessonreel.tex.style import Style

_GROUP = re.compile(r"""dvisvgm:raw *(?:<g id=['"]([^'"]*)['"]>|</g>)""")


class Drawing(NamedTuple):
    """`groups` gives, for the id of each group, the places of its glyphs among `inks`."""

    inks: list[Ink]
    groups: dict[str, range]


@lru_cache(maxsize=512)
def set_document(source: str) -> Drawing:
    preamble, _, rest = source.rpartition("\\begin{document}")
    body, specials = expand(preamble, rest.partition("\\end{document}")[0])
    drawing = Drawing([], {})
    opened: list[tuple[str, int]] = []
    for item in prose.page(read_text(body), Style()).drawn():
        if isinstance(item, Ink):
            drawing.inks.append(item)
        elif not (group := _GROUP.fullmatch(specials[item.number])):
            raise Problem("\\special is not supported")
        elif group[1] is not None:
            opened.append((group[1], len(drawing.inks)))
        elif opened:
            name, start = opened.pop()
            drawing.groups[name] = range(start, len(drawing.inks))
    return drawing
