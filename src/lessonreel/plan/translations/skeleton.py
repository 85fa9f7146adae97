"""What is left of a lesson without its words: its blocks, cues, claims and references."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from lessonreel.base.blocks import NAMED_BLOCKS
from lessonreel.base.catalogue import Catalogue
from lessonreel.base.directions import KEYS
from lessonreel.base.findings import Problem
from lessonreel.plan.text.filling import split_format
from lessonreel.script import tree
from lessonreel.script.attributes import read_attributes
from lessonreel.script.references import REFERENCE

# These hold words or timing, which a translator may change.
_FREE = {"label", "x_label", "y_label", "say", "pause", "over", "wait", "alt", "at"}
_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")
_PART = re.compile(r"\s*((?:[^\s:=]+\s*:\s*)?[^\s=]+(?!\S))?(.*)", re.S)


@dataclass(frozen=True)
class Feature:
    """One thing that a lesson does. `paragraph` counts from its block's start."""

    kind: str
    text: str
    line: int = field(compare=False)
    paragraph: int = field(compare=False, default=0)


@dataclass
class Section:
    """A block, or the plain Markdown between two. `lines` holds each paragraph's first line."""

    opening: Feature
    features: list[Feature] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)


def skeleton_of(body: tree.Nodes, catalogue: Callable[[], Catalogue]) -> list[Section]:
    """All the plain Markdown is one first section, since a translator may rearrange it."""
    plain = Section(Feature("text", "", body[0].line if body else 1))
    sections = [plain]
    for node in body:
        if not isinstance(node, tree.Container):
            _gather((node,), plain, _FREE)
            continue
        free = set(_FREE)
        if node.name not in NAMED_BLOCKS and (scene := catalogue().get(node.name)):
            every = (*scene.parameters, *(each for cue in scene.cues for each in cue.parameters))
            free = {each.name for each in every if each.is_text} | (free - {"at", "label"})
        kind = "question" if node.name == "question" else "block"
        opening = f"::: {node.name} {_written(node.attributes or (), free)}".strip()
        sections.append(Section(Feature(kind, opening, node.line)))
        _gather(node.body, sections[-1], free)
    return sections


def _written(attributes: Iterable[tree.Attribute], free: set[str]) -> str:
    kept = sorted(
        (a for a in attributes if a.key not in free and a.key[0] not in ".#"), key=lambda a: a.key
    )
    return " ".join(f"{each.key}={_bare(each.value)}" for each in kept)


def _bare(expression: str) -> str:
    """Spaces do not matter, and nor do the words in quotes."""
    return "".join(_QUOTED.sub('"…"', expression).split())


def _gather(nodes: tree.Nodes, section: Section, free: set[str]) -> None:
    for node in nodes:
        found: Iterable[tuple[str, str, int]] = ()
        match node:
            case tree.Paragraph() | tree.Heading() | tree.Formula():
                found = _in_text(node.content, free)
            case tree.MarkdownTable():
                cells = (cell for row in (node.header, *node.rows) for cell in row)
                found = (each for cell in cells for each in _in_text(cell, free))
            case tree.Code(language="parts"):
                found = _in_parts(node)
            case tree.ListItem() | tree.Quote():
                if isinstance(node, tree.ListItem) and node.ticked is not None:
                    place = 1 + sum(each.kind == "choice" for each in section.features)
                    found = [
                        ("choice", f"{place}, {'right' if node.ticked else 'wrong'}", node.line)
                    ]
        section.features += (Feature(*each, len(section.lines)) for each in found)
        if isinstance(node, tree.ListItem | tree.Quote):
            _gather(node.body, section, free)
        else:
            section.lines.append(node.line)


def _in_text(content: Iterable[tree.Inline], free: set[str]) -> Iterator[tuple[str, str, int]]:
    for node in content:
        if isinstance(node, tree.Reference):
            yield "value", _bare(split_format(node.source)[0]), node.line
        elif isinstance(node, tree.Math):
            yield from _in_text(node.parts, free)
        elif isinstance(node, tree.Span):
            claims = [each for each in node.attributes if each.key in ("check", "mistake")]
            yield from (("claim", _written([each], free), each.line) for each in claims)
            if any(each.key in ("cue", *KEYS) for each in node.attributes):
                others = (each for each in node.attributes if each not in claims)
                yield "cue", _written(others, free), node.line
            yield from _in_text(node.content, free)


def _in_parts(fence: tree.Code) -> Iterator[tuple[str, str, int]]:
    for line, text in enumerate(fence.code.split("\n"), fence.line + 1):
        if (
            not text.strip()
            or text.lstrip().startswith("#")
            or not (found := _PART.fullmatch(text))
        ):
            continue
        try:
            attributes = read_attributes(found[2].strip(), line)[0]
        except Problem:  # it is reported when the part is read
            continue
        if written := f"{_bare(found[1] or '')} {_written(attributes, {'label'})}".strip():
            yield "part", written, line
        for label in (each for each in attributes if each.key == "label"):
            sources = REFERENCE.findall(label.value)
            yield from (("value", _bare(split_format(source)[0]), line) for source in sources)
