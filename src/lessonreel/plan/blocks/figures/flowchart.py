"""A Mermaid flowchart, in a figure or in plain Markdown."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from lessonreel.base.directions import Direction, Rest, rests
from lessonreel.figures.flow.chart import Chart, WrittenChart
from lessonreel.figures.flow.colors import colors_of
from lessonreel.figures.flow.mermaid import ChartProblem, NotAFlowchart, read_mermaid
from lessonreel.figures.model import Figure, FlowFigure, PartSpec
from lessonreel.figures.space import Space
from lessonreel.plan.blocks.figures.parts import WrittenPart
from lessonreel.plan.blocks.figures.templates import template_of
from lessonreel.plan.context import Context
from lessonreel.script import tree
from lessonreel.script.inlines import read_phrase


@dataclass
class Flowchart:
    line: int
    chart: Chart
    parts: list[WrittenPart]

    scene: ClassVar[str] = "flowchart"

    def space(self) -> Space:
        return Space.of(has_axes=False)

    def with_own_parts(
        self, parts: list[WrittenPart], directions: Sequence[Direction], asides: Collection[str]
    ) -> list[WrittenPart]:
        return parts if self.parts[0] in parts else [*self.parts, *parts]

    def under(self, figure: Figure) -> Figure:
        return FlowFigure(**vars(figure), chart=self.chart)

    def directed(
        self, directions: Sequence[Direction], start: Rest | None
    ) -> tuple[list[Direction], Rest]:
        """Makes edges and subgraphs come and go with their nodes.

        With no directions the nodes arrive in order, except in a question, which gives a `start`.
        """
        if not directions and start is None:
            directions = [Direction(show=(node.name,)) for node in self.chart.nodes]
        spelt_out = [
            replace(each, show=self._nodes_of(each.show), hide=self._nodes_of(each.hide))
            for each in directions
        ]
        start, own = start or Rest(), {part.spec.name for part in self.parts}
        stages = list(self._stages(spelt_out, start))
        whole = [
            replace(
                direction,
                show=(*(n for n in direction.show if n not in own), *sorted(after - before)),
                hide=(*(n for n in direction.hide if n not in own), *sorted(before - after)),
                point=direction.point and self._lit(direction.point, after),
            )
            for direction, before, after in zip(spelt_out, stages, stages[1:], strict=False)
        ]
        shown = {name: name in stages[0] for name in sorted(own)}
        return whole, replace(start, shown={**start.shown, **shown})

    def _nodes_of(self, targets: Sequence[str]) -> tuple[str, ...]:
        """A subgraph stands for its nodes."""
        return tuple(name for each in targets for name in self.chart.inside(each) or [each])

    def _stages(self, directions: Sequence[Direction], start: Rest) -> Iterator[set[str]]:
        """Names what is on show at each rest, with a slot for whatever has yet to arrive."""
        chart, nodes = self.chart, {node.name for node in self.chart.nodes}
        companions = chart.present(nodes) - nodes
        # An edge that a kept figure lacks comes when its nodes do, so its state there is no guide.
        start = replace(
            start, shown={n: on for n, on in start.shown.items() if n not in companions}
        )
        present = [
            set(filter(rest.shows, chart.present(set(filter(rest.shows, nodes)))))
            for rest in rests(directions, start)
        ]
        to_come = set().union(*present) - {group.name for group in chart.groups}
        for names in present:
            to_come -= names
            yield names | set(map(FlowFigure.slot_of, to_come))

    def _lit(self, pointed: tuple[str, ...], shown: set[str]) -> tuple[str, ...]:
        """Adds a subgraph's nodes, and the edges between those that are pointed at."""
        lit = {*pointed, *self._nodes_of(pointed)}
        lit |= {edge.name for edge in self.chart.edges if {edge.start, edge.end} <= lit}
        return (*pointed, *sorted(lit & shown - set(pointed)))


def read_flowchart(fence: tree.Code, context: Context) -> Flowchart | None:
    try:
        written = read_mermaid(fence.code)
    except NotAFlowchart as kind:
        message = f"Mermaid's '{kind}' is left out, as only a flowchart can be drawn"
        context.report.warn(fence.line, f"{message}; save it as an image")
        return None
    except ChartProblem as problem:
        message = f"in this flowchart, {problem}"
        context.report.fault(fence.line + 1 + problem.line, message, "it is left out")
        return None
    return Flowchart(fence.line, written.chart, list(_parts(written, fence.line + 1, context)))


def _parts(written: WrittenChart, first_line: int, context: Context) -> Iterator[WrittenPart]:
    chart, colors = written.chart, colors_of(written)
    groups, edges, nodes = (
        [each.name for each in several] for several in (chart.groups, chart.edges, chart.nodes)
    )
    for name in (*groups, *map(FlowFigure.slot_of, [*edges, *nodes]), *edges, *nodes):
        line = first_line + written.lines.get(name, 0)
        label = _label(written.labels.get(name, ""), line, context)
        is_quantity = name in context.course.theme.colors and name not in written.colors
        tone = name if is_quantity else colors.get(name, "muted")
        spec = PartSpec(name, "fixed", {"key": name}, template_of(label), tone=tone)
        yield WrittenPart(line, spec, label)


def _label(text: str, line: int, context: Context) -> tree.Inlines:
    content: list[tree.Inline] = []
    for row in text.splitlines():
        content += [tree.Text(line, "\n")] if content else []
        content += read_phrase(row, line, context.report)
    return tuple(content)
