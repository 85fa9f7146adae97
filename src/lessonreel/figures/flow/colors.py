"""A theme colour for each node, edge and subgraph."""

import colorsys
import re

from PIL import ImageColor

from lessonreel.base.palette import ALIASES, PALETTE
from lessonreel.figures.flow.chart import WrittenChart
from lessonreel.figures.flow.cycles import cycle_of

_IN_TURN = ("blue", "green", "orange", "pink", "purple", "yellow")
_BY_SHAPE = {"diamond": "orange", "stadium": "green", "cylinder": "purple"}
_HUES_UP_TO = {
    18: "red",
    48: "orange",
    72: "yellow",
    175: "green",
    245: "blue",
    285: "purple",
    345: "pink",
    360: "red",
}


def color_in(style: str) -> str:
    """Gives the theme's colour nearest to a CSS style's fill, or else its stroke, or else ""."""
    for key in ("fill", "stroke"):
        found = re.search(rf"\b{key}\s*:\s*(#?\w+(?:\([^()]*\))?)", style)
        written = found[1].lower() if found else ""
        if written in PALETTE or written in ALIASES:
            return written
        try:
            red, green, blue = ImageColor.getrgb(written)[:3]
        except ValueError:
            continue
        hue, saturation, _ = colorsys.rgb_to_hsv(red, green, blue)
        if saturation > 0.06:
            return next(name for limit, name in _HUES_UP_TO.items() if hue * 360 <= limit)
    return ""


def colors_of(written: WrittenChart) -> dict[str, str]:
    """The stages of a cycle differ in colour. Elsewhere it tells subgraphs and shapes apart."""
    chart = written.chart
    colors = {group.name: _IN_TURN[n % len(_IN_TURN)] for n, group in enumerate(chart.groups)}
    colors |= written.colors
    # Where the author has picked some nodes out by colour, the rest must not compete.
    cycle = [] if written.colors else cycle_of(chart)
    hues = _IN_TURN[:-1] if len(cycle) % len(_IN_TURN) == 1 else _IN_TURN
    for node in chart.nodes:
        usual = colors.get(node.group) or _BY_SHAPE.get(node.shape, "blue")
        if cycle:
            usual = hues[cycle.index(node.name) % len(hues)] if node.name in cycle else "grey"
        colors.setdefault(node.name, usual)
    return {edge.name: "muted" for edge in chart.edges} | colors
