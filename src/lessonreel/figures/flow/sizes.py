"""How large a chart's nodes and labels are, when their text wraps at one width."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from lessonreel.figures.flow import outlines
from lessonreel.figures.flow.chart import Chart
from lessonreel.figures.flow.parts import SMALL_TEXT, NodePart

Measure = Callable[[str, float], tuple[complex, float]]
"""Takes a name and a width to wrap at. It gives that label's size, and the width that it used."""

_NEARLY_AS_WIDE, _NEARLY_AS_HIGH = 0.72, 0.55
_SHORT = 12  # letters
_LETTER_WIDTH, _WIDEST_WORD = 0.66, 13.0


def unbroken(text: str, ems: float) -> float:
    """Widens a wrapping width until it breaks no word of the text, and no short text at all."""
    if len(text) <= _SHORT:
        return _WIDEST_WORD
    longest = max(map(len, re.findall(r"[\w-]+", text)), default=0)
    return max(ems, min(longest * _LETTER_WIDTH, _WIDEST_WORD))


@dataclass(frozen=True)
class Sizes:
    """`labels` has the edges and the groups that have one."""

    nodes: dict[str, NodePart]
    labels: dict[str, tuple[complex, float]]

    @classmethod
    def of(cls, chart: Chart, measure: Measure, ems: float, *, is_flat: bool) -> "Sizes":
        """Nodes of one shape that are nearly as large as the largest are made equal to it."""
        texts = {node.name: measure(node.name, ems) for node in chart.nodes}
        needed = {
            node: outlines.size_for(node.shape, texts[node.name][0], is_flat=is_flat)
            for node in chart.nodes
        }
        nodes = {}
        for node, size in needed.items():
            alike = [other for each, other in needed.items() if each.shape == node.shape]
            width = max(each.real for each in alike if each.real * _NEARLY_AS_WIDE <= size.real)
            height = max(each.imag for each in alike if each.imag * _NEARLY_AS_HIGH <= size.imag)
            nodes[node.name] = NodePart(0j, complex(width, height), node.shape, texts[node.name][1])
        labels = {edge.name: measure(edge.name, ems) for edge in chart.edges}
        labels |= {group.name: measure(group.name, 2 * ems) for group in chart.groups}
        padded = {
            name: (size * SMALL_TEXT + 0.5 + 0.5j, wrap)
            for name, (size, wrap) in labels.items()
            if size
        }
        return cls(nodes, padded)
