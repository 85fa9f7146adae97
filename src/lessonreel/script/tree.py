"""A lesson as written. Every node knows its line, counted from 1 in the file."""

from dataclasses import dataclass, replace
from typing import Literal

Style = Literal["plain", "bold", "italic", "code"]
Alignment = Literal["left", "center", "right"]


@dataclass(frozen=True)
class Attribute:
    """`key=value`. A `.class` or an `#anchor` keeps its sign in `key`, and has no value."""

    line: int
    key: str
    value: str = ""


@dataclass(frozen=True)
class Text:
    line: int
    text: str
    style: Style = "plain"


@dataclass(frozen=True)
class Reference:
    """What stands between `{{` and `}}`."""

    line: int
    source: str
    style: Style = "plain"


@dataclass(frozen=True)
class Math:
    """TeX, with the references in it picked out."""

    line: int
    parts: tuple[Text | Reference, ...]
    style: Style = "plain"
    doubled: bool = False  # written between $$
    converted: bool = False  # from MathML or an output, so the author cannot mend its TeX
    displayed: bool = False  # on lines of its own


@dataclass(frozen=True)
class Span:
    line: int
    content: "Inlines"
    attributes: tuple[Attribute, ...]


Inline = Text | Reference | Math | Span
Inlines = tuple[Inline, ...]


@dataclass(frozen=True)
class Heading:
    line: int
    content: Inlines


@dataclass(frozen=True)
class Paragraph:
    """`name` is from a `{#name}` at its end."""

    line: int
    content: Inlines
    name: str = ""
    is_caption: bool = False


@dataclass(frozen=True)
class Formula:
    """Mathematics on lines of its own, with the attributes of any span around it."""

    line: int
    math: Math
    attributes: tuple[Attribute, ...] = ()

    @property
    def content(self) -> Inlines:
        return (Span(self.line, (replace(self.math, displayed=True),), self.attributes),)


@dataclass(frozen=True)
class Image:
    line: int
    source: str
    caption: Inlines = ()
    attributes: tuple[Attribute, ...] = ()


@dataclass(frozen=True)
class Code:
    line: int
    code: str
    language: str = ""
    output: str = ""  # what it printed, in a notebook


@dataclass(frozen=True)
class MarkdownTable:
    line: int
    header: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    align: tuple[Alignment, ...]
    name: str = ""


@dataclass(frozen=True)
class ListItem:
    """`marker` is like "3." in a numbered list; `ticked` is None outside a task list."""

    line: int
    marker: str
    ticked: bool | None
    body: "Nodes"


@dataclass(frozen=True)
class Quote:
    line: int
    body: "Nodes"


@dataclass(frozen=True)
class Container:
    """A `::: name arguments` block. `attributes` is None if they could not be read."""

    line: int
    name: str
    attributes: tuple[Attribute, ...] | None
    body: "Nodes"


Node = Heading | Paragraph | Formula | Image | Code | MarkdownTable | ListItem | Quote | Container
Nodes = tuple[Node, ...]


def source_text(content: Inlines, *, references: bool = True) -> str:
    """Gives the words as typed, without markup. References stay as written, or become "#"."""
    parts = []
    for node in content:
        if isinstance(node, Text):
            parts.append(node.text)
        elif isinstance(node, Reference):
            parts.append("{{ " + node.source + " }}" if references else "#")
        else:
            inner = node.parts if isinstance(node, Math) else node.content
            parts.append(source_text(inner, references=references))
    return "".join(parts)
