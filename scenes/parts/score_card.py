"""A result on a card of its own."""

from manim import LEFT, VGroup

from core.amounts import Amount
from lessonreel.stage import Box, number, panel, text


def score_card(
    box: Box, caption: str, value: Amount, quantity: str, spec: str = "", **values: Amount
) -> VGroup:
    """Draw a large number in its quantity's colour, under a caption that may use `values`."""
    above, below = box.inset(0.3, 0.25).rows(2, 3, gap=0.05)
    return VGroup(
        panel(box),
        above.fit(text(caption, size=34, color="muted", **values), LEFT),
        below.fit(number(value, spec, size=64, color=quantity, bold=True), LEFT),
    )
