"""What a line's place in the lesson says about the claims on it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from lessonreel.script import tree


@dataclass
class Outline:
    """Each set holds line numbers."""

    steps: set[int] = field(default_factory=set)  # the formulas of `::: steps`
    continuing: set[int] = field(default_factory=set)  # those that may go on from the one before
    wrong_choices: set[int] = field(default_factory=set)  # these are meant to be false


def outline_of(body: tree.Nodes, *, strict: bool) -> Outline:
    outline = Outline()
    _add(body, "", outline, strict)
    return outline


def _add(nodes: tree.Nodes, block: str, outline: Outline, strict: bool) -> None:
    is_open = False
    for node in _flattened(nodes):
        if isinstance(node, tree.Formula):
            if is_open:
                outline.continuing.add(node.math.line)
            if block == "steps":
                outline.steps.add(node.math.line)
            is_open = True
        elif isinstance(node, tree.Container):
            _add(node.body, node.name, outline, strict)
            is_open = False
        elif isinstance(node, tree.ListItem):
            if node.ticked is False and block == "question":
                outline.wrong_choices.update(_lines(node.body[:1]))
            is_open &= block == "steps"
        elif block != "steps":
            # Words between two formulas may be the subject of the second: "Total cost" = 6.
            is_sentence = isinstance(node, tree.Paragraph) and _is_remark(node)
            is_open &= strict and is_sentence


def _is_remark(paragraph: tree.Paragraph) -> bool:
    """Whether it is a sentence, or goes on from the formula before it, as "which is" does."""
    text = tree.source_text(paragraph.content).strip()
    is_label = len(text.split()) < 4 and text.endswith(":")
    ends_in_formula = isinstance(paragraph.content[-1], tree.Math)
    return not ends_in_formula and (text[:1].islower() or (text[-1:] in ".,:" and not is_label))


def _flattened(nodes: tree.Nodes) -> Iterator[tree.Node]:
    for node in nodes:
        if not isinstance(node, tree.Quote):
            yield node
        if isinstance(node, tree.Quote | tree.ListItem):
            yield from _flattened(node.body)


def _lines(nodes: tree.Nodes) -> Iterator[int]:
    for node in nodes:
        if isinstance(node, tree.Paragraph | tree.Formula):
            yield from range(node.line, max(inline.line for inline in node.content) + 1)
