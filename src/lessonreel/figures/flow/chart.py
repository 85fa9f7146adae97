"""A flowchart as it was written, with no places yet."""

from dataclasses import dataclass, field
from typing import Literal

MAX_NODES = 40
MAX_EDGES = 80
MAX_GROUPS = 12

Tip = Literal["", "arrow", "circle", "cross"]
Stroke = Literal["solid", "dotted", "thick", "invisible"]


@dataclass(frozen=True)
class Node:
    """`group` names the innermost subgraph that holds it."""

    name: str
    shape: str = "box"
    group: str = ""


@dataclass(frozen=True)
class Edge:
    """Each end names a node or a group."""

    name: str
    start: str
    end: str
    stroke: Stroke = "solid"
    tail: Tip = ""
    head: Tip = "arrow"


@dataclass(frozen=True)
class Group:
    name: str
    group: str = ""


@dataclass(frozen=True)
class Chart:
    """`direction` is TB, BT, LR or RL. A group comes after the one that holds it."""

    direction: str
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...] = ()
    groups: tuple[Group, ...] = ()

    @property
    def ends(self) -> list[str]:
        """Names all that an edge may end at."""
        return [node.name for node in self.nodes] + [group.name for group in self.groups]

    def inside(self, group: str) -> list[str]:
        """Names the nodes of a group, with those of the groups in it."""
        inner = [
            name for each in self.groups if each.group == group for name in self.inside(each.name)
        ]
        return [node.name for node in self.nodes if node.group == group] + inner

    def present(self, nodes: set[str]) -> set[str]:
        """Names those nodes, with the groups and the edges that come with them."""
        shown = nodes | {each.name for each in self.groups if nodes & set(self.inside(each.name))}
        return shown | {edge.name for edge in self.edges if {edge.start, edge.end} <= shown}


@dataclass
class WrittenChart:
    """A chart with what its drawing does not place: each thing's label, line and colour, by name.

    Lines are counted from 0. A label is Markdown, in which a newline breaks the line.
    """

    chart: Chart
    labels: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    colors: dict[str, str] = field(default_factory=dict)
