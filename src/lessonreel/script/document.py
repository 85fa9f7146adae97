"""A lesson file: front matter, then Markdown."""

import re
from dataclasses import dataclass, field

from lessonreel.base import yamltree
from lessonreel.base.findings import Refusal
from lessonreel.script import tree
from lessonreel.script.blocks import read_blocks
from lessonreel.script.lettered import with_lettered_lists
from lessonreel.script.report import Report
from lessonreel.script.source import Source

_OPENING = re.compile(
    r"\s*?^(---|\+\+\+)[ \t]*\n(?=\s*(?>(?:#.*\n\s*)*)(?:[\w\"' .-]+[:=]|---))", re.M
)
_CLOSING = re.compile(r"^(?:---|\.\.\.|\+\+\+)[ \t]*$", re.M)
_VALUES = re.compile(r"^\s*values\s*:", re.M | re.I)
_OUR_KEY = re.compile(r"^(?:\s*(?i:values)|(?i:title)|description|id|translates) *[:=]", re.M)
_PLAIN_KEY = re.compile(r"(?>(?:#.*\n)*)[a-z_\"'][\w\"' .-]*[:=]")
_KEY = re.compile(r"[\w\"'.-]+(?: [a-z]+(?=: *\S*$))? *[:=]")
_TITLE = re.compile(r"""^title *[:=] *["']?(.*?)["']? *$""", re.M)


@dataclass
class FrontMatter:
    """`texts` holds the keys that take one line, such as the title. `values` are name and node."""

    texts: dict[str, yamltree.Scalar] = field(default_factory=dict)
    values: list[tuple[yamltree.Node, yamltree.Node]] = field(default_factory=list)


@dataclass(frozen=True)
class Document:
    front: FrontMatter
    body: tree.Nodes


def parse_lesson(source: str, report: Report) -> Document:
    """Sets `report.strict` if the lesson has `values:`. Raises `Refusal` if nothing can be read."""
    front, body, first_line = _split(source, report)
    return Document(front, with_lettered_lists(read_blocks(body, first_line, report)))


def parse_source(source: Source, report: Report) -> Document:
    if not source.notebook:
        return parse_lesson(source.texts[0], report)
    from lessonreel.script.notebook.cells import notebook_nodes

    front, body, first_line = _split(source.texts[0], report)
    nodes = notebook_nodes(source.notebook, (body, first_line), report)
    return Document(front, with_lettered_lists(nodes))


def parse_front_matter(source: str, report: Report) -> FrontMatter:
    return _split(source, report)[0]


def body_of(source: str, report: Report) -> str:
    return _split(source, report)[1]


def _split(source: str, report: Report) -> tuple[FrontMatter, str, int]:
    """Returns the front matter, the Markdown after it, and the line on which that starts."""
    # A word processor's no-break space would hide a heading's or a list's marker.
    source = re.sub(r"\r\n?", "\n", source).replace("\u00a0", " ")
    front = FrontMatter()
    start = 0
    opening = _OPENING.match(source)
    closing = _CLOSING.search(source, opening.end()) if opening else None
    if opening and _is_front_matter(source[opening.end() : closing.start() if closing else None]):
        line = source.count("\n", 0, opening.end()) + 1
        if closing:
            front = _front_matter(source[opening.end() : closing.start()], line, report)
            start = closing.end()
        else:
            report.error(line - 1, f"the front matter is never closed with '{opening[1]}'")
            raise Refusal(*report.findings)
    return front, source[start:], source.count("\n", 0, start) + 1


def _is_front_matter(text: str) -> bool:
    """A file may start with a rule instead, and a paragraph such as "First: it matters."."""
    if _OUR_KEY.search(text) or _PLAIN_KEY.match(text):
        return True
    lines = [line for line in text.splitlines() if line.strip() and line[0] not in " \t-"]
    entries = [line for line in lines if line[0] != "#"]
    is_data = all(_KEY.match(line) and not line.rstrip().endswith(tuple(".!?")) for line in entries)
    return is_data and (bool(entries) or not lines)


def _front_matter(text: str, line: int, report: Report) -> FrontMatter:
    front = FrontMatter()
    try:
        root = yamltree.read_yaml(text, report.file, line)
    except Refusal as refusal:
        if _VALUES.search(text) or isinstance(refusal, yamltree.YamlPastLimit):
            raise
        for finding in refusal.findings:
            report.warn(finding.line, f"{finding.message} (only the title is read)")
        root = None
    if not isinstance(root, yamltree.Entries):
        if title := _TITLE.search(text):
            front.texts["title"] = yamltree.Scalar(line, title[1])
        return front
    for key, node in root.entries:
        name = key.text.lower() if isinstance(key, yamltree.Scalar) else ""
        if name == "values":
            report.strict = True
            if isinstance(node, yamltree.Entries):
                front.values += node.entries
            elif not isinstance(node, yamltree.Scalar) or node.text:
                report.error(node.line, "'values:' takes indented 'name: value' lines")
        elif name == "marp":
            report.has_speaker_notes = True
        elif name in ("title", "description", "id", "translates"):
            if isinstance(node, yamltree.Scalar):
                front.texts[name] = node
            else:
                report.fault(node.line, f"'{name}:' takes text; put it in quotes", "it is ignored")
        elif name in ("language", "lang") and isinstance(node, yamltree.Scalar):
            front.texts["language"] = node
        elif name == "voice" and isinstance(node, yamltree.Scalar):
            front.texts[name] = node
        elif name == "voice":
            report.warn(key.line, "a lesson's 'voice:' takes only a name (it is ignored)")
        elif name in ("value", "valeus", "vaules", "valus") and isinstance(node, yamltree.Entries):
            report.error(key.line, f"unknown key '{name}'; did you mean 'values'?")
    return front
