"""Inline text with its references filled in, ready to draw or to put in a page."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Run:
    """`text` is never markup. For a formula it is the plain reading, and `tex` the formula."""

    text: str
    style: Literal["plain", "bold", "italic", "code", "math"] = "plain"
    tex: str = ""


Rich = tuple[Run, ...]


def plain_text(rich: Rich) -> str:
    return "".join(run.text for run in rich)
