"""YAML as raw text with line numbers. Nothing is typed here: `no` and `1e-3` stay as written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from lessonreel.base.findings import Finding, Refusal

MAX_DEPTH = 100
MAX_NODES = 100_000


@dataclass(frozen=True)
class Scalar:
    line: int
    text: str
    quoted: bool = False


@dataclass(frozen=True)
class Items:
    """A list. `flow` is its source if it was written in brackets."""

    line: int
    items: tuple["Node", ...]
    flow: str | None


@dataclass(frozen=True)
class Entries:
    """A mapping, in order, with any repeated key kept."""

    line: int
    entries: tuple[tuple["Node", "Node"], ...]


Node = Scalar | Items | Entries


class YamlPastLimit(Refusal):
    """The YAML is too deep or too large to read, though it may be valid."""


def read_yaml(text: str, file: str, first_line: int = 1) -> Node | None:
    """Returns the tree of the first document, or None if it is empty. Raises `Refusal`."""
    text = text.replace("\u00a0", " ")  # pasted from a page, it looks like any other space
    try:
        return _Reader(text, file, first_line).document()
    except yaml.MarkedYAMLError as error:
        index, cause = _in_plain_words(error, text.split("\n"))
        raise Refusal(Finding(file, first_line + index, f"not valid YAML: {cause}")) from None
    except yaml.reader.ReaderError as error:
        line = first_line + text.count("\n", 0, error.position)
        raise Refusal(Finding(file, line, f"not valid YAML: {error.reason}")) from None


def _in_plain_words(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """Returns the line at fault, counted from 0, and the cause in the author's terms.

    The parser often stops a line late, so the line before is looked at too.
    """
    mark, problem = error.problem_mark or error.context_mark, str(error.problem)
    at = mark.line if mark else 0
    here = "".join(lines[at : at + 1])
    lacks_colon, spare_colon = "expected ':'" in problem, "mapping values" in problem
    if re.match(r" *\t", here):
        return at, "this line is indented with a tab; use spaces"
    if lacks_colon and error.context_mark:
        at = error.context_mark.line
    earlier = [n for n, line in enumerate(lines[:at]) if line.strip()[:1] not in ("", "#")]
    suspects = []
    if lacks_colon:
        suspects.append(at)
    if spare_colon:
        suspects += earlier[-1:]
    for index in suspects:
        if tight := re.match(r"\s*([\w-]+):(?!//)(\S.{0,40})", "".join(lines[index : index + 1])):
            return index, f"put a space after the colon, as in '{tight[1]}: {tight[2].strip()}'"
    if lacks_colon:
        return at, "this line needs the form 'name: value'"
    if spare_colon and re.search(r": .*:(?:\s|$)", here):
        return at, 'text that holds a colon goes in quotes, as in title: "Unit 1: moles"'
    if spare_colon:
        return at, "line this up with the names above it, and check that each has its colon"
    return at, problem


class _Reader:
    def __init__(self, text: str, file: str, first_line: int) -> None:
        self.text, self.file, self.first_line = text, file, first_line
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.size = 0

    def document(self) -> Node | None:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                return self.node(event, depth=0)
        return None

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark is not None
        line = self.first_line + event.start_mark.line
        if depth > MAX_DEPTH:
            message = f"YAML nested past the limit of {MAX_DEPTH} levels"
            raise YamlPastLimit(Finding(self.file, line, message))
        size_before = self.size
        node: Node
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal(line, f"unknown YAML alias '*{event.anchor}'; quote the text")
            node, size = self.anchors[event.anchor]
            self.grow(size, line)
            return node
        self.grow(1, line)
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(line, event.value, quoted=bool(event.style))
        else:
            children, end = self.children(depth)
            if isinstance(event, yaml.SequenceStartEvent):
                flow = self.text[event.start_mark.index : end] if event.flow_style else None
                node = Items(line, children, flow)
            else:
                node = Entries(line, tuple(zip(children[::2], children[1::2], strict=True)))
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - size_before
        return node

    def children(self, depth: int) -> tuple[tuple[Node, ...], int]:
        children = []
        while isinstance(event := next(self.events), yaml.NodeEvent):
            children.append(self.node(event, depth + 1))
        assert event.end_mark is not None
        return tuple(children), event.end_mark.index

    def grow(self, nodes: int, line: int) -> None:
        self.size += nodes
        if self.size > MAX_NODES:
            message = f"YAML expands past the limit of {MAX_NODES:,} items"
            raise YamlPastLimit(Finding(self.file, line, message))

    def refusal(self, line: int, message: str) -> Refusal:
        return Refusal(Finding(self.file, line, message))
