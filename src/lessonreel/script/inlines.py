"""One paragraph's tokens to nodes. Images and display formulas split it."""

import re
from dataclasses import replace
from functools import cache
from itertools import accumulate
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from lessonreel.base.findings import Finding, Problem, Refusal
from lessonreel.script import html, tree
from lessonreel.script.attributes import read_attributes
from lessonreel.script.block_rules import add_block_rules
from lessonreel.script.captions import caption_in
from lessonreel.script.cells import has_borders
from lessonreel.script.dashes import with_dashes
from lessonreel.script.dialects import read_other_markup
from lessonreel.script.emoji import without_emoji
from lessonreel.script.inline_rules import OUR_KEYS, add_inline_rules
from lessonreel.script.maths import RUNS, read_tex, unrun
from lessonreel.script.navigation import is_navigation
from lessonreel.script.raised import as_script
from lessonreel.script.report import Report, excerpt
from lessonreel.script.table_images import Cell

MAX_NESTING = 40

_STYLES: dict[str, tree.Style] = {
    **dict.fromkeys(["strong", "b"], "bold"),
    **dict.fromkeys(["em", "i"], "italic"),
    **dict.fromkeys(["code", "kbd", "tt"], "code"),
}
_STRIKES = ("s", "del", "strike")
_STRUCTURE = ("line", "html_inline", "span_open", "span_close")
_BORDER = re.compile(r"(?<!\S)\|(?!\S)")
_TEMPLATE = re.compile(r"\{\{[^{}]*\}\}|\{%[^{}]*%\}")
_SCRIPTS = ("sup", "sub")


@cache
def markdown() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING})
    parser.enable(["table", "strikethrough"]).disable(["inline", "text_join"])
    add_block_rules(parser)
    add_inline_rules(parser)
    return parser


def read_paragraph(source: str, line: int, report: Report, links: object = None) -> list[tree.Node]:
    """`links` holds the file's link definitions, as markdown-it gathered them."""
    if source.count("[") > MAX_NESTING and _bracket_depth(source) > MAX_NESTING:
        message = f"square brackets nest past the limit of {MAX_NESTING}"
        raise Refusal(Finding(report.file, line, message))
    reader = InlineReader(line, report, has_borders=has_borders(source))
    tokens: list[Token] = []
    markdown().inline.parse(source, markdown(), {"references": links or {}}, tokens)
    if not report.strict and is_navigation(tokens):
        report.warn(line, "this row of links is left out")
        return []
    for token in tokens:
        reader.read(token)
    reader.end_paragraph()
    return reader.nodes


def _bracket_depth(source: str) -> int:
    steps = (1 if bracket == "[" else -1 for bracket in re.findall(r"[\[\]]", source))
    return max(accumulate(steps, lambda depth, step: max(0, depth + step)))


def read_phrase(source: str, line: int, report: Report, links: object = None) -> tree.Inlines:
    """Reads text that has to stay in one piece, such as a heading or a label."""
    cell = read_cell(source, line, report, links)
    for image in cell.images:
        report.warn(image.line, f"an image cannot be shown here: '{excerpt(image.source)}'")
    return cell.text


def read_cell(source: str, line: int, report: Report, links: object = None) -> Cell:
    nodes = read_paragraph(source, line, report, links)
    content: list[tree.Inline] = []
    for node in nodes:
        if isinstance(node, tree.Paragraph | tree.Heading | tree.Formula):
            content += [tree.Text(node.line, " ")] if content else []
            content += node.content
    return Cell(tuple(content), tuple(node for node in nodes if isinstance(node, tree.Image)))


class InlineReader:
    def __init__(self, line: int, report: Report, *, has_borders: bool) -> None:
        self.has_borders = has_borders
        self.first_line = self.line = line
        self.report = report
        self.nodes: list[tree.Node] = []
        self.content: list[tree.Inline] = []
        self.spans: list[tuple[tree.Span, list[tree.Inline]]] = []
        self.open_tags: dict[str, int] = {}
        self.is_caption = False
        self.is_title = False  # OpenStax runs a box's title into its first sentence
        self.script_start = 0  # where in the content the open <sup> or <sub> starts

    @property
    def style(self) -> tree.Style:
        return next((style for tag, style in _STYLES.items() if self.open_tags.get(tag)), "plain")

    @property
    def is_struck_out(self) -> bool:
        return any(map(self.open_tags.get, _STRIKES))

    def read(self, token: Token) -> None:
        kind, content = token.type, token.content
        if self.is_struck_out and token.tag != "s" and kind not in _STRUCTURE:
            return
        if kind == "text" and self.has_borders:
            for index, cell in enumerate(_BORDER.split(content)):
                if index:
                    self.text(" ")
                    self.end_paragraph()
                self.text(cell)
        elif kind in ("text", "text_special"):
            self.text(with_dashes(content, self.line, self.report))
        elif kind in ("softbreak", "hardbreak"):
            self.text(" ")
        elif kind == "line":
            self.line = self.first_line + token.meta["line"]
        elif token.tag in ("strong", "em", "s"):
            self.toggle(token.tag, closes=token.nesting < 0)
        elif kind == "code_inline":
            self.code(content)
        elif kind == "reference":
            source = content.replace("\n", " ").strip()
            self.content.append(tree.Reference(self.line, source, self.style))
        elif kind in ("math", "spaced", "doubled", "display"):
            self.math(content, kind, token.meta.get("name", ""))
        elif kind == "span_open":
            self.open_span(token)
        elif kind == "span_close":
            span, outer = self.spans.pop()
            outer.append(replace(span, content=tuple(self.content)))
            self.content = outer
        elif kind == "image":
            self.image(str(token.attrs["src"]), content)
        elif kind == "image_keys":
            self.image_keys(content)
        elif kind == "html_inline":
            self.tag(content)
        elif kind == "link_open" and re.match(OUR_KEYS, unquote(str(token.attrs["href"]))):
            self.report.error(self.line, "a span takes braces, as in [words]{cue=name}")
        else:
            read_other_markup(self, kind, content)

    def text(self, text: str) -> None:
        text = without_emoji(text, self.line, self.report)
        if text:
            self.content.append(tree.Text(self.line, text, self.style))

    def code(self, code: str) -> None:
        if re.match(RUNS, code):
            self.text(unrun(code, self.line, self.report))
            return
        code = without_emoji(code, self.line, self.report)
        self.content.append(tree.Text(self.line, code, "code"))

    def math(self, tex: str, kind: str = "math", name: str = "") -> None:
        if not (parts := read_tex(tex, self.line, self.report)):
            return
        math = tree.Math(self.line, parts, self.style, kind in ("doubled", "display"))
        if kind == "display" and not self.spans:
            self.end_paragraph()
            named = (tree.Attribute(self.line, f"#{name}"),) if name else ()
            self.nodes.append(tree.Formula(self.line, math, named))
        else:
            self.content.append(math)

    def open_span(self, token: Token) -> None:
        meta = token.meta
        if meta["problem"]:
            complain = self.report.error if meta["ours"] else self.report.fault
            complain(self.first_line + meta["line"], meta["problem"])
        attributes = tuple(replace(a, line=self.first_line + a.line) for a in meta["attributes"])
        self.spans.append((tree.Span(self.line, (), attributes), self.content))
        self.content = []

    def image(self, source: str, caption: str) -> None:
        self.end_paragraph()
        content = read_phrase(caption_in(caption).replace("![", "["), self.line, self.report)
        # A site's template supplies the start of the path, or holds the whole of it in quotes.
        quoted = re.search(r"""\{\{ *["']([^"']+)""", source)
        path = quoted[1] if quoted else _TEMPLATE.sub("", unquote(source))
        self.nodes.append(tree.Image(self.line, path.strip(), content))

    def image_keys(self, written: str) -> None:
        """Other tools have keys of their own, in a grammar of their own."""
        image = self.nodes[-1]
        assert isinstance(image, tree.Image)
        try:
            self.nodes[-1] = replace(image, attributes=read_attributes(written, self.line)[0])
        except Problem as problem:
            if re.search(r"(?<![\w-])(?:from|to)\s*=|(?:^|\s)sound\s*(?:=|$)", written):
                message = f"cannot read '{{{excerpt(written)}}}': {problem}"
                self.report.fault(self.line, message, "it is ignored")

    def toggle(self, tag: str, *, closes: bool) -> None:
        if tag in _STRIKES and not closes:
            self.report.warn(self.line, "the struck-out text is left out")
        if tag in _SCRIPTS and not closes:
            self.script_start = len(self.content)
        elif tag in _SCRIPTS and self.open_tags.get(tag):
            self.content[self.script_start :] = as_script(tag, self.content[self.script_start :])
        self.open_tags[tag] = max(0, self.open_tags.get(tag, 0) + (-1 if closes else 1))

    def tag(self, tag: str) -> None:
        name, closes = html.tag_name(tag)
        if name == "img":
            self.image(html.tag_attribute(tag, "src"), html.tag_attribute(tag, "alt"))
        elif name in html.BLOCK_TAGS or name == "br":
            self.text(" ")
            if name != "br":
                self.end_paragraph(heading=closes and bool(re.fullmatch(r"h\d", name)))
                names = f"{name} {html.tag_attribute(tag, 'class')}"
                self.is_caption = not closes and (self.is_caption or "caption" in names)
        elif name in html.EMBEDDED_TAGS:
            if not closes:
                self.report.warn(self.line, f"the <{name}> is left out")
        elif name == "span" and self.is_title and closes:
            self.is_title = False
            self.end_paragraph()
        elif name in html.INLINE_TAGS:
            self.is_title |= name == "span" and html.tag_attribute(tag, "data-type") == "title"
            self.toggle(name, closes=closes)
        elif name and not (name in self.report.closed_tags or "=" in tag or tag.endswith("/>")):
            self.text(tag)

    def end_paragraph(self, *, heading: bool = False) -> None:
        if self.spans:
            return
        written = [n for n in self.content if not isinstance(n, tree.Text) or n.text.strip()]
        match written:
            case [tree.Span(line, (tree.Math(doubled=True) as math,), attributes)]:
                self.nodes.append(tree.Formula(line, math, attributes))
            case [first, *_] if heading:
                self.nodes.append(tree.Heading(first.line, tuple(self.content)))
            case [first, *_] if not _is_punctuation(written):
                content = tuple(self.content)
                self.nodes.append(tree.Paragraph(first.line, content, is_caption=self.is_caption))
        self.content = []


def _is_punctuation(content: list[tree.Inline]) -> bool:
    """Whether this is only a stray mark, such as the full stop after a picture."""
    return all(isinstance(n, tree.Text) and not n.text.strip(" .,;:|^*%") for n in content)
