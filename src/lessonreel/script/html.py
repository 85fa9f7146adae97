"""The little that a video can use of HTML. A tag that is not HTML's, like <name>, is text."""

# ruff: noqa: SIM905 (a list of words reads best as one string)

import re
from html import unescape

BLOCK_TAGS = (
    "address article aside blockquote body caption center dd details div dl dt figcaption figure "
    "footer h1 h2 h3 h4 h5 h6 header hr html li main nav ol p section summary table tbody td "
    "tfoot th thead tr ul"
).split()
EMBEDDED_TAGS = "audio canvas embed iframe object script svg video".split()
INLINE_TAGS = (
    "a abbr b big br button cite code del dfn em font i img input ins kbd label link mark meta "
    "nobr picture pre q s samp small source span strike strong style sub sup time tt u var wbr"
).split()
# These may follow a word with no closing tag in the same paragraph.
UNPAIRED_TAGS = {"br", "img", "input", "wbr", *BLOCK_TAGS} - {"p"}
FLAG_ATTRIBUTES = (
    "allowfullscreen async autoplay center checked controls defer disabled hidden loop markdown "
    "muted nowrap open reversed selected"
).split()

_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)")


def tag_name(tag: str) -> tuple[str, bool]:
    """The name in lower case, or "" for a comment, and whether the tag closes."""
    match = _TAG.match(tag)
    return (match[2].lower(), bool(match[1])) if match else ("", False)


def tag_attribute(tag: str, name: str) -> str:
    match = re.search(rf"""\s{name}\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""", tag, re.I)
    return unescape(match[1].strip("\"'")) if match else ""


def preformatted(source: str) -> str:
    return unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", source)).strip("\n")


def table_cells(source: str) -> list[list[tuple[int, str]]]:
    """Rows of cells, each as the number of lines before it and its inner HTML."""
    rows: list[list[tuple[int, str]]] = [[]]
    line = 0
    stretches = re.split(r"(?i)(?=</?(?:t[dhr]|table|caption)\b)", source)
    for stretch in stretches:
        name, closes = tag_name(stretch)
        if name == "tr":
            rows.append([])
        elif name in ("td", "th", "caption") and not closes:
            rows[-1].append((line, stretch.partition(">")[2]))
        line += stretch.count("\n")
    return [row for row in rows if row]
