"""The pieces of Mermaid's flowchart syntax: names, shapes, links and labels."""

import html
import re

from lessonreel.figures.flow.chart import Stroke, Tip

NAME = re.compile(r"\w++(?>(?:[-.]\w++)*)")

# A closing bracket inside quotes, a reference or a formula closes nothing.
_WHOLE = (
    r'"[^"]*+"|\{\{(?!\{)(?>(?:(?!\{\{|\}\}).)*)\}\}|\$\$[^$\n]++\$\$'
    r"|\$(?![\s\])}])(?>(?:(?!--|==)[^$\n])+)(?<!\s)\$(?!\d)"
)
_TEXT = rf"((?>{_WHOLE}|[^\n]){{0,1000}}?)"
# A node's label takes in no link or square bracket, so one that is left open is noticed.
_NODE_TEXT = rf"((?>{_WHOLE}|(?!-->)[^\n\[\]]){{0,1000}}?)"
_BRACKETS = (
    ("(((", ")))", "double circle"),
    ("((", "))", "circle"),
    ("([", "])", "stadium"),
    ("[[", "]]", "subroutine"),
    ("[(", ")]", "cylinder"),
    ("[/", "/]", "lean right"),
    ("[/", "\\]", "trapezoid"),
    ("[\\", "\\]", "lean left"),
    ("[\\", "/]", "inverted trapezoid"),
    ("{{", "}}", "hexagon"),
    ("[", "]", "box"),
    ("(", ")", "round"),
    ("{", "}", "diamond"),
    (">", "]", "flag"),
)
_SHAPES = [
    (re.compile(rf"[ \t]*{re.escape(opening)}{_NODE_TEXT}{re.escape(closing)}"), shape)
    for opening, closing, shape in _BRACKETS
]
_DIAMOND_WITH_A_REFERENCE = re.compile(r"\{\{\{(?!\{)")
_SHAPE_NAMES = {
    name: shape
    for shape, names in {
        "round": "rounded event",
        "stadium": "stadium pill terminal",
        "subroutine": "subproc subprocess subroutine fr-rect framed-rectangle",
        "cylinder": "cyl cylinder database db",
        "circle": "circle circ",
        "double circle": "dbl-circ double-circle",
        "diamond": "diam diamond decision question",
        "hexagon": "hex hexagon prepare",
        "lean right": "lean-r lean-right in-out",
        "lean left": "lean-l lean-left out-in",
        "trapezoid": "trap-b trapezoid trapezoid-bottom priority",
        "inverted trapezoid": "trap-t trapezoid-top inv-trapezoid manual",
        "flag": "odd flag",
    }.items()
    for name in names.split()
}
_DATA = re.compile(r'@\{((?>(?:"[^"]*+"|[^"}])*))\}')
_ENTRY = re.compile(r"""(\w+)\s*:\s*("[^"]*"|'[^']*'|[^,\n]*)""")

_ARROW = r"(?:>|[ox](?!\w\w))"
_LINK = re.compile(
    rf"\s*(?:(?P<name>\w+)@)?(?P<tail>[<ox])?(?:"
    rf"(?P<line>-{{2,}}(?=>|[ox](?!\w\w))|-{{3,}}|={{2,}}(?=>|[ox](?!\w\w))|={{3,}}|-\.+-|~{{3,}})"
    rf"|(?:--|==|-\.){_TEXT}(?P<closing>-{{2,}}(?=[>ox])|-{{3,}}|={{2,}}(?=[>ox])|={{3,}}|\.+-)"
    rf")(?P<head>{_ARROW})?(?:[ \t]*\|{_TEXT}\|)?\s*"
)
_TIPS: dict[str | None, Tip] = {None: "", "<": "arrow", ">": "arrow", "o": "circle", "x": "cross"}
_STROKES: dict[str, Stroke] = {".": "dotted", "=": "thick", "~": "invisible"}


def shape_at(source: str, position: int) -> tuple[str, str | None, int] | None:
    """Reads the brackets after a node's name. It gives the shape, the label and their end."""
    if data := _DATA.match(source, position):
        entries = {key: value.strip().strip("'") for key, value in _ENTRY.findall(data[1])}
        shape = _SHAPE_NAMES.get(entries.get("shape", "").strip('"'), "box")
        return shape, label_of(entries["label"]) if "label" in entries else None, data.end()
    is_diamond = _DIAMOND_WITH_A_REFERENCE.match(source, position)
    found = [
        (match, shape)
        for pattern, shape in _SHAPES
        if (match := pattern.match(source, position)) and not (is_diamond and shape == "hexagon")
    ]
    if not found:
        return None
    # The longest opening wins, and then the nearest closing.
    match, shape = min(found, key=lambda each: (-each[0].start(1), each[0].end()))
    return shape, label_of(match[1]), match.end()


def link_at(source: str, position: int) -> tuple[str, Stroke, Tip, Tip, str, int] | None:
    """Reads a link. It gives its name, its stroke, its two tips, its label and its end."""
    if not (link := _LINK.match(source, position)):
        return None
    line = link["line"] or link["closing"]
    stroke: Stroke = next((kind for sign, kind in _STROKES.items() if sign in line), "solid")
    label = label_of(link[7] or link[4] or "")
    return link["name"] or "", stroke, _TIPS[link["tail"]], _TIPS[link["head"]], label, link.end()


def label_of(written: str) -> str:
    """Takes off Mermaid's quotes, icons and codes for characters."""
    text = written.strip()
    for mark in ('"', "`"):
        if len(text) > 1 and text[0] == text[-1] == mark and mark not in text[1:-1]:
            text = text[1:-1]
    text = re.sub(r"\bfa[bsrlk]?:fa-[\w-]+", "", text)
    text = re.sub(r"(?<!&)#(\d*)(\w*);", _character, text)
    lines = re.split(r"(?i)</?br\s*/?>|\n|\\n(?![a-z])", text)
    return "\n".join(line.strip() for line in lines if line.strip())


def _character(code: re.Match[str]) -> str:
    entity = f"&{'#' if code[1] else ''}{code[1]}{code[2]};"
    character = html.unescape(entity)
    return code[0] if character == entity else character
