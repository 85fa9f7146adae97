"""Reads a flowchart that is written in Mermaid."""

import re
from dataclasses import replace
from itertools import product

from lessonreel.base.findings import Problem
from lessonreel.figures.flow.chart import (
    MAX_EDGES,
    MAX_GROUPS,
    MAX_NODES,
    Chart,
    Edge,
    Group,
    Node,
    WrittenChart,
)
from lessonreel.figures.flow.colors import color_in
from lessonreel.figures.flow.tokens import NAME, label_of, link_at, shape_at

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)?[ \t]*---[ \t]*\n", re.S)
_BLANK = re.compile(r"(?>(?:[\s;]++|%%\{(?s:.*?)\}%%|%%.*)*)")
_KIND = re.compile(r"[\w-]*")
_DIRECTION = re.compile(r"[ \t]+(TB|TD|BT|LR|RL|[<>^v])(?![^\s;])", re.I)
_DIRECTIONS = {"TD": "TB", "V": "TB", "^": "BT", ">": "LR", "<": "RL"}
_KEYWORD = re.compile(r"(subgraph|end)(?![^\s;])[ \t]*|(classDef|class|style)[ \t]+(?=\w)")
_REST = re.compile(r'(?:"[^"\n]*"|[^;\n])*')
_IGNORED = re.compile(
    r"accDescr\s*\{[^}]*\}|acc(?:Title|Descr)\s*:.*"
    rf"|(?:click|linkStyle|direction)[ \t]+\w{_REST.pattern}"
)
_CLASS = re.compile(rf":::({NAME.pattern})")
_AND = re.compile(r"[ \t]*&[ \t]*")
_END = re.compile(r"[ \t]*(?:[;\n]|%%|\Z)")


class NotAFlowchart(Problem):
    """Another kind of Mermaid diagram."""


class ChartProblem(Problem):
    """A fault on this line of the chart, counted from 0."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def read_mermaid(source: str) -> WrittenChart:
    """Raises `NotAFlowchart` or `ChartProblem`.

    >>> read_mermaid("graph LR; a[Boil] -->|then| b").labels
    {'a': 'Boil', 'b': 'b', 'a-b': 'then'}
    """
    return _Reader(source).read()


class _Reader:
    def __init__(self, source: str) -> None:
        self._source, self._at = source, 0
        self._written = WrittenChart(Chart("TB", ()))
        self._nodes: dict[str, Node] = {}
        self._edges: dict[str, Edge] = {}
        self._groups: dict[str, Group] = {}
        self._open: list[str] = []
        self._classes: dict[str, str] = {}
        self._class_colors: dict[str, str] = {}

    @property
    def _line(self) -> int:
        return self._source.count("\n", 0, self._at)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._source, self._at):
            self._at = found.end()
        return found

    def _text(self, pattern: re.Pattern[str]) -> str:
        return found[0] if (found := self._take(pattern)) else ""

    def _unexpected(self, wanted: str) -> ChartProblem:
        rest = self._source[self._at : self._at + 24].partition("\n")[0].strip()
        place = f"at '{rest}'" if rest else "at the end of the line"
        return ChartProblem(self._line, f"expected {wanted} {place}")

    def read(self) -> WrittenChart:
        self._take(_FRONT_MATTER)
        self._take(_BLANK)
        if (kind := self._text(_KIND)).lower() not in ("graph", "flowchart", "flowchart-elk"):
            if not kind or shape_at(self._source, self._at) or link_at(self._source, self._at):
                raise ChartProblem(self._line, "a flowchart starts with 'flowchart LR' or the like")
            raise NotAFlowchart(kind[:30])
        direction = self._text(_DIRECTION).strip().upper() or "TB"
        if not self._take(_END):
            raise self._unexpected("TD, BT, LR or RL")
        self._at -= 2 * self._source.endswith("%%", 0, self._at)
        while self._take(_BLANK) and self._at < len(self._source):
            self._statement()
        if self._open:
            raise ChartProblem(self._written.lines[self._open[-1]], "this subgraph has no 'end'")
        return self._finished(_DIRECTIONS.get(direction, direction))

    def _statement(self) -> None:
        if self._take(_IGNORED):
            return
        if not (keyword := self._take(_KEYWORD)):
            self._chain()
        elif keyword[1] == "subgraph":
            self._subgraph()
        elif keyword[1] and not self._open:
            raise ChartProblem(self._line, "this 'end' closes no subgraph")
        elif keyword[1]:
            self._open.pop()
        else:
            self._style(keyword[2], self._text(_REST))

    def _style(self, keyword: str, rest: str) -> None:
        names, _, value = re.sub(r"\s*,\s*", ",", rest.strip()).partition(" ")
        kept = {"class": self._classes, "classDef": self._class_colors}
        for name in names.split(","):
            if found := value.strip() if keyword == "class" else color_in(value):
                kept.get(keyword, self._written.colors)[name] = found

    def _subgraph(self) -> None:
        start, name = self._at, self._text(NAME)
        if name and (titled := shape_at(self._source, self._at)):
            _, title, self._at = titled
        else:
            self._at = start
            title = label_of(self._text(_REST))
            name = title if NAME.fullmatch(title) else f"#group{len(self._groups)}"
        if name in self._groups:
            raise ChartProblem(self._line, f"there is already a subgraph '{name}'")
        self._groups[name] = Group(name, self._open[-1] if self._open else "")
        self._written.labels[name], self._written.lines[name] = title or "", self._line
        self._open.append(name)
        self._limit(len(self._groups), MAX_GROUPS, "subgraphs")

    def _chain(self) -> None:
        starts = self._several()
        while link := link_at(self._source, self._at):
            name, stroke, tail, head, label, self._at = link
            ends = self._several()
            for start, end in product(starts, ends):
                own = name or f"{start}-{end}"
                own = f"#edge{len(self._edges)}" if own in self._written.lines else own
                self._edges[own] = Edge(own, start, end, stroke, tail, head)
                self._written.labels[own], self._written.lines[own] = label, self._line
                self._limit(len(self._edges), MAX_EDGES, "edges")
            starts = ends
        if not _END.match(self._source, self._at):
            if self._source[self._at :].lstrip(" \t")[0] in "[({":
                message = "a label is never closed; put one that holds brackets or --> in quotes"
                raise ChartProblem(self._line, message)
            raise self._unexpected("a link such as -->, or a label in brackets,")

    def _several(self) -> list[str]:
        names = [self._node()]
        while self._take(_AND):
            names.append(self._node())
            self._limit(len(names), MAX_NODES, "nodes")
        return names

    def _node(self) -> str:
        if not (name := self._text(NAME)):
            raise self._unexpected("a node's name")
        shaped = shape_at(self._source, self._at)
        if name in self._edges:  # only its animation can be set
            self._at = shaped[2] if shaped else self._at
            return name
        node = self._nodes.get(name, Node(name))
        self._written.lines.setdefault(name, self._line)
        self._written.labels.setdefault(name, name)
        if shaped:
            shape, label, end = shaped
            node = replace(node, shape=shape)
            if label is not None:
                self._written.labels[name], self._written.lines[name] = label, self._line
            self._at = end
        if self._open and node.group in ("", *self._open):
            node = replace(node, group=self._open[-1])
        if styled := self._take(_CLASS):
            self._classes[name] = styled[1]
        self._nodes[name] = node
        self._limit(len(self._nodes.keys() - self._groups.keys()), MAX_NODES, "nodes")
        return name

    def _limit(self, count: int, most: int, things: str) -> None:
        if count > most:
            raise ChartProblem(self._line, f"this is past the limit of {most} {things}")

    def _finished(self, direction: str) -> WrittenChart:
        """A name that a subgraph has is no node, and a subgraph with nothing in it is one."""
        groups, written = self._groups, self._written
        nodes = {name: node for name, node in self._nodes.items() if name not in groups}
        for name, group in reversed(list(groups.items())):
            if name not in {n.group for n in nodes.values()} | {g.group for g in groups.values()}:
                nodes[name] = Node(name, group=groups.pop(group.name).group)
        if not nodes:
            raise ChartProblem(0, "the flowchart has no nodes")
        for edge in self._edges.values():
            if not {edge.start, edge.end} <= {*nodes, *groups}:
                raise ChartProblem(written.lines[edge.name], "a link cannot end at another link")
        for name, own in self._classes.items():
            if found := self._class_colors.get(own) or color_in(f"fill:{own}"):
                written.colors.setdefault(name, found)
        edges = tuple(self._edges.values())
        written.chart = Chart(direction, tuple(nodes.values()), edges, tuple(groups.values()))
        return written
