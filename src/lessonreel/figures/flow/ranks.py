"""Lays a chart out in ranks, with Graphviz's `dot`.

Graphviz is given only sizes and made-up names, so no text of the author's reaches it.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pygraphviz

from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.flow.chart import Chart, Edge
from lessonreel.figures.flow.clearing import Clearing
from lessonreel.figures.flow.cycles import returning_edges
from lessonreel.figures.flow.parts import EdgePart, GroupPart, NodePart
from lessonreel.figures.flow.sizes import Sizes
from lessonreel.figures.part import Part

_POINTS = 24  # in an em
_INCHES = _POINTS / 72
_SHAPES = {"diamond": "diamond", "circle": "circle", "double circle": "circle"}


def in_ranks(chart: Chart, sizes: Sizes, direction: str, gap: float) -> dict[str, Part]:
    """`gap` is the least length of an edge."""
    source = _Source(chart, sizes, direction)
    graph = pygraphviz.AGraph(string=source.text(gap))
    laid = json.loads(graph.draw(format="json0", prog="dot"))
    found = {each["id"]: each for each in (*laid["objects"], *laid.get("edges", ()))}
    places = {name: found[key] for name, key in source.keys.items()}
    boxes: dict[str, NodePart] = {}
    for group in chart.groups:
        left, bottom, right, top = (float(n) / _POINTS for n in places[group.name]["bb"].split(","))
        bounds = Bounds(complex(left, bottom), complex(right, top))
        title = _point(places[group.name].get("lp", "0,0"))
        ems = sizes.labels.get(group.name, (0, 0.0))[1]
        boxes[group.name] = GroupPart(bounds.middle, bounds.size, "round", ems, title)
    boxes |= {name: replace(n, at=_point(places[name]["pos"])) for name, n in sizes.nodes.items()}
    edges = {}
    for edge in chart.edges:
        place = places[edge.name]
        course = _course(place["pos"])[:: -1 if edge.name in source.turned else 1]
        ends = [boxes[name] for name in source.ends_of(edge)]
        # Graphviz stops at a node's bounds, which its outline may not reach.
        first, last = ([] if isinstance(end, GroupPart) else [end.at] for end in ends)
        course = np.concatenate([first, course, last])
        edges[edge.name] = part = EdgePart.between(edge, course, *ends)
        if edge.name in sizes.labels:
            size, ems = sizes.labels[edge.name]
            edges[edge.name] = part.labelled(Bounds.centred(_point(place["lp"]), size), ems)
    return {**boxes, **edges}


def _point(written: str) -> complex:
    return complex(*map(float, written.split(","))) / _POINTS


def _course(spline: str) -> paths.Path:
    controls = [_point(each) for each in spline.split()]
    curves = np.array([controls[n : n + 4] for n in range(0, len(controls) - 1, 3)])
    t = np.linspace(0, 1, 24)[:, None]
    weights = np.array([1, 3, 3, 1]) * t ** np.arange(4) * (1 - t) ** np.arange(3, -1, -1)
    return np.asarray((curves @ weights.T).ravel())


class _Source:
    def __init__(self, chart: Chart, sizes: Sizes, direction: str) -> None:
        self._chart, self._sizes, self._direction = chart, sizes, direction
        things: list[Any] = [*chart.nodes, *chart.edges, *chart.groups]
        self.keys = {each.name: f"cluster{index}" for index, each in enumerate(things)}
        self.turned = returning_edges(chart)

    def text(self, gap: float) -> str:
        is_upright = self._direction in ("TB", "BT")
        # Labels get a rank of their own, which lengthens the edges already.
        if any(edge.name in self._sizes.labels for edge in self._chart.edges):
            gap = max(1.25, gap * 0.85)
        settings = (
            f"rankdir={self._direction}; compound=true; ranksep={gap * _INCHES}; "
            f"nodesep={(1.3 if is_upright else 0.95) * _INCHES}; "
            'node [label="", fixedsize=true]; edge [dir=none];'
        )
        edges = map(self._edge, self._chart.edges)
        return f"digraph {{ {settings} {' '.join([*self._contents(''), *edges])} }}"

    def _contents(self, group: str) -> Iterator[str]:
        for node in self._chart.nodes:
            if node.group == group:
                key, size = self.keys[node.name], self._sizes.nodes[node.name].size * _INCHES
                shape = _SHAPES.get(node.shape, "box")
                yield f"n{key} [id={key}, shape={shape}, width={size.real}, height={size.imag}];"
        for inner in self._chart.groups:
            if inner.group == group:
                key, side = self.keys[inner.name], "b" if self._direction == "BT" else "t"
                yield f"subgraph {key} {{ id={key}; margin={0.6 * _POINTS}; labeljust=l;"
                yield f"labelloc={side}; label={self._room_for(inner.name)};"
                yield from (*self._contents(inner.name), "}")

    def _room_for(self, name: str) -> str:
        if name not in self._sizes.labels:
            return '""'
        size = self._sizes.labels[name][0] * _POINTS
        fixed = f'FIXEDSIZE="TRUE" WIDTH="{size.real:.0f}" HEIGHT="{size.imag:.0f}"'
        return f"<<TABLE {fixed}><TR><TD></TD></TR></TABLE>>"

    def ends_of(self, edge: Edge) -> tuple[str, str]:
        """An edge between a group and something in it joins two of its nodes instead."""
        starts, ends = (self._chart.inside(name) or [name] for name in (edge.start, edge.end))
        return (starts[-1], ends[0]) if set(starts) & set(ends) else (edge.start, edge.end)

    def _edge(self, edge: Edge) -> str:
        start, end = self.ends_of(edge)
        options = [f"id={self.keys[edge.name]}", f"label={self._room_for(edge.name)}"]
        options.append(f"weight={1 if edge.name in self.turned else 8}")  # heavy ones run straight
        if edge.name in self.turned:
            start, end = end, start
        first, last = ((self._chart.inside(name) or [name]) for name in (start, end))
        options += [f"ltail={self.keys[start]}"] * (first != [start])
        options += [f"lhead={self.keys[end]}"] * (last != [end])
        return f"n{self.keys[first[-1]]} -> n{self.keys[last[0]]} [{', '.join(options)}];"


def with_labels_beside_edges(parts: dict[str, Part]) -> dict[str, Part]:
    """Graphviz keeps room for each label, but may leave it touching its edge or far from it."""
    whole = Bounds.around(np.concatenate([part.extent() for part in parts.values()]))
    clearing = Clearing(whole.size)
    for name, part in parts.items():
        if isinstance(part, GroupPart):
            clearing.frames.append(part.bounds)
            clearing.labels[name] = Bounds.centred(
                part.title, 2 * (part.title.real - part.bounds.low.real) + 1j
            )
        elif isinstance(part, NodePart):
            clearing.nodes[name] = part
        elif isinstance(part, EdgePart):
            clearing.edges[name] = part
            clearing.labels |= {name: part.label} if part.label else {}
    for name, part in list(clearing.edges.items()):
        if part.label:
            start, end = part.course[[0, -1]]
            is_left = ((part.end().at - whole.middle + 0.5 + 0.5j) / (end - start or 1)).imag > 0
            del clearing.labels[name]
            if not clearing.label(
                name, part.label.size, part.ems, (1j, -1j) if is_left else (-1j, 1j)
            ):
                clearing.labels[name] = part.label
    return parts | clearing.edges
