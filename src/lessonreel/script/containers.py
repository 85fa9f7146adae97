"""Pairing `:::` lines into blocks, and telling ours from other tools'."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial

from lessonreel.base.blocks import NAMED_BLOCKS
from lessonreel.base.directions import KEYS
from lessonreel.base.findings import Problem
from lessonreel.script import tree
from lessonreel.script.attributes import MAX_LENGTH, read_attributes
from lessonreel.script.directives import CALLOUTS
from lessonreel.script.inlines import read_paragraph
from lessonreel.script.report import Report, excerpt

_NAME = re.compile(r"[^\W\d][\w-]*")
_OUR_ARGUMENT = re.compile(r"\b(?:answer|tolerance|curve|points|bars|of)=")
_QUIZ = re.compile(r"quiz|question|choice|mcq|poll")
_PRIVATE = re.compile(r"\{? *\.?(?:(?:content-)?hidden|comment|instructor|private) *\}?")
_TITLE = re.compile(r"""\btitle=(?:"([^"]*)"|'([^']*)')""")


@dataclass(frozen=True)
class Colons:
    """A `:::` line. With no `text` it closes a block."""

    line: int
    text: str


def nest(nodes: Sequence[tree.Node | Colons], report: Report) -> tree.Nodes:
    """Our blocks become containers; other tools' leave their title and their text."""
    result: list[tree.Node] = []
    opened: list[tuple[Colons, bool]] = []  # each open block, and whether it is ours
    ours: Colons | None = None
    body: list[tree.Node] = []

    def close(*, properly: bool) -> None:
        nonlocal ours
        if ours:
            if not properly:
                report.error(
                    ours.line, f"'::: {excerpt(ours.text, 30)}' is never closed with ':::'"
                )
            result.append(_container(ours, tuple(body), report))
        ours = None
        body.clear()

    nodes = list(_without_private(nodes, report))
    for index, node in enumerate(nodes):
        if isinstance(node, tree.Heading) and opened and not ours:
            result.append(tree.Paragraph(node.line, node.content))  # a callout's title
        elif not isinstance(node, Colons):
            (body if ours else result).append(node)
            if opened and not ours and isinstance(node, tree.ListItem) and node.ticked:
                _report_lost_question(opened[-1][0], report)
        elif not node.text:
            if not opened:
                report.fault(node.line, "this ':::' closes no block", "it is ignored")
            elif opened.pop()[1]:
                close(properly=True)
        elif _is_ours(node.text, report.strict, partial(_holds_a_figure, nodes, index)):
            if ours:
                close(properly=False)
                while not opened.pop()[1]:
                    pass
            ours = node
            opened.append((node, True))
        else:
            (body if ours else result).extend(_foreign_opening(node, report))
            opened.append((node, False))
    close(properly=False)
    for opening, mine in opened:
        if not mine:
            report.warn(
                opening.line,
                "this block is never closed with ':::', so no later heading is a chapter",
            )
    return tuple(result)


def _without_private(
    nodes: Sequence[tree.Node | Colons], report: Report
) -> Iterator[tree.Node | Colons]:
    """Leaves out the blocks that other tools hide from learners."""
    opened: list[Colons] = []
    for node in nodes:
        if not isinstance(node, Colons) and opened:
            message = f"the block '{excerpt(opened[0].text)}' is left out, as it is private"
            report.warn(opened[0].line, message)
        elif not isinstance(node, Colons) or not (opened or _PRIVATE.fullmatch(node.text)):
            yield node
        elif node.text:
            opened.append(node)
        else:
            opened.pop()


def _holds_a_figure(nodes: Sequence[tree.Node | Colons], opening: int) -> bool:
    """Other tools have a `::: figure` too. Ours has parts, or words that act on a picture."""
    for index in range(opening + 1, len(nodes)):
        if isinstance(node := nodes[index], Colons):
            break
        if isinstance(node, tree.Code) and node.language in ("parts", "mermaid"):
            return True
        if isinstance(node, tree.Paragraph) and _directs(node.content):
            return True
    return False


def _directs(content: tree.Inlines) -> bool:
    spans = (node for node in content if isinstance(node, tree.Span))
    return any(
        any(a.key in KEYS for a in span.attributes) or _directs(span.content) for span in spans
    )


def _is_ours(text: str, strict: bool, holds_a_figure: Callable[[], bool]) -> bool:
    """A misspelt name counts too, so that it is reported and not narrated."""
    if not (match := _NAME.match(text)):
        return bool(strict and _OUR_ARGUMENT.search(text))
    name, rest = match[0], text[match.end() :]
    if get_close_matches(name[:40], ["figure"], cutoff=0.8) and not name[0].isupper():
        return holds_a_figure()
    if name in NAMED_BLOCKS or name[0].isupper() or _OUR_ARGUMENT.search(rest):
        return True
    nearly = name != "questions" and get_close_matches(name[:40], NAMED_BLOCKS, cutoff=0.8)
    return strict and bool(nearly or re.match(r"\s+(?!title=)\w+=", rest))


def _report_lost_question(opening: Colons, report: Report) -> None:
    """Ticks in a callout are a checklist. In another block they were meant to be graded."""
    name = "".join(_NAME.findall(opening.text)[:1])
    is_callout = name.partition("-")[0] in {*CALLOUTS, "callout", "info", "checklist"}
    if _QUIZ.search(name) or (report.strict and not is_callout):
        message = f"the unknown block '{excerpt(name)}' holds ticked choices; write '::: question'"
        report.fault(opening.line, message, "it is read as a list, and not graded")


def _container(opening: Colons, body: tree.Nodes, report: Report) -> tree.Container:
    name = match[0] if (match := _NAME.match(opening.text)) else opening.text.split()[0]
    rest = opening.text[len(name) :].strip()
    if rest.startswith("{") and rest.endswith("}"):
        rest = rest[1:-1]
    try:
        if len(rest) > MAX_LENGTH:
            raise Problem(f"they are past the limit of {MAX_LENGTH:,} characters")
        return tree.Container(opening.line, name, read_attributes(rest, opening.line)[0], body)
    except Problem as problem:
        report.error(opening.line, f"cannot read the arguments of '{excerpt(name)}': {problem}")
        return tree.Container(opening.line, name, None, body)


def _foreign_opening(opening: Colons, report: Report) -> list[tree.Node]:
    if named := _TITLE.search(opening.text):
        title = named[1] or named[2] or ""
    else:
        title = re.sub(r"^(?:\{[^{}]*\}|[\w-]+)\s*", "", opening.text)
        is_label = re.match(r"\{(?:figure-md|solution|only|grid|div)\}", opening.text)
        title = "" if is_label or re.match(r"\{|[\w-]+=", title) else title.strip("[]")
    return read_paragraph(title, opening.line, report)
