"""Inline text to a template, whose references the stage fills in for every frame."""

from collections.abc import Iterator
from itertools import groupby

from lessonreel.figures.wording import Slot, Stretch, Template
from lessonreel.plan.text.filling import split_format
from lessonreel.script import tree


def template_of(content: tree.Inlines) -> Template:
    stretches: list[Stretch] = []
    for style, group in groupby(_stretches(content), lambda stretch: stretch.style):
        if style in ("math", "display"):
            stretches += group
        else:
            stretches.append(Stretch(style, tuple(p for each in group for p in each.pieces)))
    return tuple(stretches)


def _stretches(content: tree.Inlines) -> Iterator[Stretch]:
    for node in content:
        if isinstance(node, tree.Span):
            yield from _stretches(node.content)
        elif isinstance(node, tree.Math):
            yield Stretch("display" if node.doubled else "math", tuple(map(_piece, node.parts)))
        else:
            yield Stretch(node.style, (_piece(node),))


def _piece(node: tree.Text | tree.Reference) -> str | Slot:
    return node.text if isinstance(node, tree.Text) else Slot(*split_format(node.source))
