"""Makes a list of options such as "a) … b) …", which Markdown takes for a paragraph."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from string import ascii_lowercase

from lessonreel.script import tree

_MARKER = re.compile(r"(?<!\S)(\(?([a-zA-Z]|[ivx]{2,4})\)|([a-zA-Z]|[ivx]{2,4})\.|[ⓐ-ⓩ])(?: +|\Z)")
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
_ORDERS = (
    ascii_lowercase,
    ascii_lowercase.upper(),
    "".join(map(chr, range(ord("ⓐ"), ord("ⓩ") + 1))),
    _ROMAN,
)
_NEXT = {(a, b) for order in _ORDERS for a, b in pairwise(order)}
_FIRST = ("a", "A", "i", "ⓐ")

_Part = tuple[str, list[tree.Inline]]  # a marker, or "" for the words before any, and its content


def with_lettered_lists(nodes: tree.Nodes) -> tree.Nodes:
    """A block of ours keeps its paragraphs, since a list there would lose its letters."""
    parts = [_parts(node) if isinstance(node, tree.Paragraph) else [] for node in nodes]
    markers = [marker for each in parts for marker, _ in each if marker]
    # One marker alone may be an initial, as in "A. Einstein".
    is_listed = [_follows(a, b) for a, b in pairwise(["", *markers, ""])]
    result: list[tree.Node] = []
    seen = 0
    for node, each in zip(nodes, parts, strict=True):
        count = sum(bool(marker) for marker, _ in each)
        if count and any(is_listed[seen : seen + count + 1]):
            result += _items(each)
        elif isinstance(node, tree.Quote):
            result.append(replace(node, body=with_lettered_lists(node.body)))
        elif isinstance(node, tree.ListItem):
            first, rest = node.body[:1], node.body[1:]
            opening = with_lettered_lists(first) if _has_lead(first) else first
            result.append(replace(node, body=opening + with_lettered_lists(rest)))
        else:
            result.append(node)
        seen += count
    return tuple(result)


def _has_lead(first: tree.Nodes) -> bool:
    """Whether a list item has words of its own before any options."""
    return any(isinstance(node, tree.Paragraph) and not _parts(node)[0][0] for node in first)


def _letter(marker: str) -> str:
    return marker.strip("().")


def _follows(before: str, marker: str) -> bool:
    return (_letter(before), _letter(marker)) in _NEXT and before[1:][-1:] == marker[1:][-1:]


def _parts(paragraph: tree.Paragraph) -> list[_Part]:
    """Options start lines, or all follow a first one that does."""
    parts: list[_Part] = [("", [])]
    line = 0
    for node in paragraph.content:
        done = 0
        is_text = isinstance(node, tree.Text) and node.style != "code"
        text = node.text if isinstance(node, tree.Text) and is_text else ""
        for found in _MARKER.finditer(text):
            starts_line = node.line > line and not text[: found.start()].strip()
            opens = starts_line and (not line or _letter(found[1]) in _FIRST)
            goes_on = _follows(parts[-1][0], found[1]) and (
                starts_line or found[1][-1] != "." or text[: found.start()].endswith("  ")
            )
            if (opens and not parts[-1][0]) or goes_on:
                parts[-1][1].append(_cut(node, done, found.start()))
                parts.append((found[1], []))
                done = found.end()
        parts[-1][1].append(_cut(node, done))
        if not is_text or text.strip():
            line = node.line
    return [
        (marker, content)
        for marker, content in parts
        if marker or tree.source_text(tuple(content)).strip()
    ] or parts


def _cut(node: tree.Inline, start: int, end: int | None = None) -> tree.Inline:
    return replace(node, text=node.text[start:end]) if isinstance(node, tree.Text) else node


def _items(parts: list[_Part]) -> Iterator[tree.Node]:
    for marker, content in parts:
        paragraph = tree.Paragraph(content[0].line, tuple(content))
        if marker:
            plain = f"{chr(ord(marker) - ord('ⓐ') + ord('a'))})" if len(marker) == 1 else marker
            yield tree.ListItem(paragraph.line, plain, None, (paragraph,))
        else:
            yield paragraph
