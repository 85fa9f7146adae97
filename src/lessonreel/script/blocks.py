"""markdown-it's block tokens to nodes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from textwrap import dedent
from typing import Any

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from lessonreel.base.findings import Finding, Refusal
from lessonreel.script import html, tree
from lessonreel.script.cells import bare_rows, cells_of, has_rule, names_columns, table_start
from lessonreel.script.comments import without_comments
from lessonreel.script.containers import Colons, nest
from lessonreel.script.directives import read_fence
from lessonreel.script.emoji import without_emoji
from lessonreel.script.includes import with_one_sample
from lessonreel.script.inline_rules import NAME
from lessonreel.script.inlines import MAX_NESTING, markdown, read_cell, read_paragraph, read_phrase
from lessonreel.script.mathml import with_whole_sentences
from lessonreel.script.report import Report, excerpt
from lessonreel.script.signs import closed_tags
from lessonreel.script.table_images import Cell, table_of

_TASK = re.compile(r"\[([ xX]?)\](?:\s+|$)")
# Not a colour, a row of tags, or a sentence that starts with one.
_TIGHT_HEADING = re.compile(r"(#{1,6})(?![\dA-Fa-f]{6}\b)([^\W\d_][^#\n]*+)(?<![.,;])$", re.M)
_FIRST_SOURCE = re.compile(r"^[-* ]{0,4}\\?\[1\\?\]:? +(?:[A-Z][a-z.]|https?:|\[)", re.M)
_LANGUAGE = re.compile(r"\{: *\.language-([\w+#-]+)")  # Jekyll names it after the fence
_DEFAULT_ALIGNMENT: tree.Alignment = "left"
_ALIGNMENTS: dict[object, tree.Alignment] = {
    "text-align:center": "center",
    "text-align:right": "right",
}


def read_blocks(
    source: str, first_line: int, report: Report, links: Any = None, depth: int = 0
) -> tree.Nodes:
    source = with_one_sample(without_comments(source, first_line, report), first_line, report)
    source = with_whole_sentences(source)
    report.closed_tags |= closed_tags(source)
    report.numbers_its_sources |= not report.strict and bool(_FIRST_SOURCE.search(source))
    environment = {"references": {} if links is None else links}
    tokens = markdown().parse(source, environment)
    reader = _BlockReader(source.split("\n"), first_line, report, environment["references"], depth)
    return reader.sequence(iter(_joining_prose(tokens)))


def _joining_prose(tokens: list[Token]) -> list[Token]:
    """Makes each paragraph one "prose" token, joining the parts that a formula had divided."""
    joined: list[Token] = []
    stretches: list[list[str]] = []
    for token, previous in zip(tokens, [None, *tokens], strict=False):
        if token.type == "inline" and previous and previous.type == "paragraph_open":
            token.type = "prose"
        last = joined[-1] if joined else None
        if token.type.startswith("paragraph_"):
            continue
        both_prose = last and last.type == token.type == "prose"
        if both_prose and last and last.map and token.map and last.map[1] == token.map[0]:
            last.map[1] = token.map[1]
            stretches[-1].append(token.content)
            continue
        joined.append(token)
        stretches.append([token.content])
    for token, stretch in zip(joined, stretches, strict=True):
        token.content = "\n".join(stretch)
    return joined


@dataclass
class _BlockReader:
    lines: list[str]
    first_line: int
    report: Report
    links: Any
    depth: int

    def line(self, token: Token) -> int:
        return self.first_line + (token.map[0] if token.map else 0)

    def sequence(self, tokens: Iterator[Token]) -> tree.Nodes:
        """The nodes up to the token that closes their parent."""
        nodes: list[tree.Node | Colons] = []
        for token in tokens:
            if token.nesting < 0:
                break
            if token.level + self.depth >= MAX_NESTING - 2:
                message = f"lists, quotes and blocks nest past the limit of {MAX_NESTING // 2 - 1}"
                raise Refusal(Finding(self.report.file, self.line(token), message))
            if token.type == "colons":
                nodes.append(Colons(self.line(token), token.content))
            elif token.type == "comment" and (language := _LANGUAGE.match(token.content)):
                if nodes and isinstance(code := nodes[-1], tree.Code):
                    nodes[-1] = replace(code, language=language[1].lower())
            elif token.nesting:
                nodes += self.parent(token, tokens)
            else:
                nodes += map(self.drawable, self.leaf(token))
                name = NAME.search(token.content) if token.type == "prose" else None
                if name and nodes and isinstance(nodes[-1], tree.Paragraph | tree.MarkdownTable):
                    nodes[-1] = _named(nodes[-1], name[1])
        return nest(nodes, self.report)

    def drawable(self, node: tree.Node) -> tree.Node:
        if isinstance(node, tree.Code):
            return replace(node, code=without_emoji(node.code, node.line, self.report))
        return node

    def parent(self, token: Token, tokens: Iterator[Token]) -> tree.Nodes:
        line = self.line(token)
        if token.type == "heading_open":
            content = self.phrase(next(tokens).content, line)
            next(tokens)
            return (tree.Heading(line, content),) if content else ()
        if token.type == "table_open":
            return self.table(line, tokens)
        if token.type == "blockquote_open":
            return (tree.Quote(line, self.sequence(tokens)),)
        if token.type == "list_item_open":
            return (_list_item(line, self.sequence(tokens)),)
        items = self.sequence(tokens)
        if token.type == "ordered_list_open":
            numbered = enumerate(items, int(token.attrs.get("start", 1)))
            return tuple(
                replace(i, marker=f"{n}.") for n, i in numbered if isinstance(i, tree.ListItem)
            )
        return items

    def leaf(self, token: Token) -> tree.Nodes:
        kind, content, line = token.type, token.content, self.line(token)
        if kind == "directive":
            return read_fence(token.info, content, line, self.report, self.inner)
        if kind == "prose":
            return self.prose(content, line)
        if kind == "fence":
            start, end = token.map or (0, 0)
            if end - start == len(content.removesuffix("\n").split("\n") if content else ()) + 1:
                self.report.fault(line, f"this code is never closed with {token.markup}")
            return read_fence(token.info, content, line, self.report, self.inner)
        if kind == "code_block":
            return (tree.Code(line, content.rstrip()),)
        if kind == "highlight":
            return (_highlighted(line, content),)
        if kind == "pre":
            return (tree.Code(line, html.preformatted(content)),)
        if kind == "html_table":
            return self.grid(line, html.table_cells(content), has_header="<th" in content.lower())
        if kind == "admonition":
            return self.inner(content, line) + self.inner(token.meta["body"], line + 1)
        if kind == "unclosed_comment":
            message = f"this comment is never closed with '{content}'"
            self.report.fault(line, message, "the rest is left out")
        if kind in ("footnote", "embedded"):
            what = "footnote" if kind == "footnote" else "HTML"
            self.report.warn(line, f"the {what} '{excerpt(content, 30)}' is left out")
        return ()

    def grid(
        self, line: int, cells: list[list[tuple[int, str]]], *, has_header: bool
    ) -> tree.Nodes:
        """Each cell comes with the number of lines before it."""
        rows = [[self.cell(text, line + n) for n, text in row] for row in cells]
        width = max(map(len, rows), default=0)
        if rows and not has_header and not any(cell.images for row in rows for cell in row):
            texts = [[tree.source_text(cell.text) for cell in row] for row in rows]
            rows = rows if names_columns(texts) else [[], *rows]
        rows = [row + [Cell()] * (width - len(row)) for row in rows]
        return table_of(line, rows, (_DEFAULT_ALIGNMENT,) * width) if rows else ()

    def prose(self, prose: str, line: int) -> tree.Nodes:
        if bare := bare_rows(prose):
            cells = [[(n, text) for text in row] for n, row in bare]
            return self.grid(line, cells, has_header=has_rule(prose))
        if start := table_start(prose):
            *before, table = prose.split("\n", start)
            return self.prose("\n".join(before), line) + self.prose(table, line + start)
        found = _TIGHT_HEADING.match(prose)
        # In notes for other tools, "#todo" is a tag.
        if found and (self.report.strict or len(found[1]) > 1 or found[2][0].isupper()):
            heading = f"{found[1]} {excerpt(found[2])}"
            message = f"a heading needs a space after its '#': write '{heading}'"
            self.report.fault(line, message, "it is read as a heading")
            rest = read_paragraph(prose[found.end() :].lstrip(), line + 1, self.report, self.links)
            return tree.Heading(line, self.phrase(found[2].strip(), line)), *rest
        return tuple(read_paragraph(prose, line, self.report, self.links))

    def inner(self, source: str, line: int) -> tree.Nodes:
        return read_blocks(source, line, self.report, self.links, self.depth + 2)

    def phrase(self, source: str, line: int) -> tree.Inlines:
        return read_phrase(source, line, self.report, self.links)

    def cell(self, source: str, line: int) -> Cell:
        return read_cell(source, line, self.report, self.links)

    def table(self, first_line: int, tokens: Iterator[Token]) -> tree.Nodes:
        rows: list[list[Cell]] = []
        align: list[tree.Alignment] = []
        line, name = first_line, ""
        cells: list[str] = []
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                line = self.line(token)
                rows.append([])
                source = self.lines[line - self.first_line]
                is_cut = len(escapedSplit(source.strip("> \t|"))) > len(align) > 0
                cells = cells_of(source) if is_cut else []
                if len(cells) > len(align):
                    message = r"this row has more cells than its header; write a '|' in one as '\|'"
                    self.report.fault(line, message, "the last are left out")
            elif token.type == "th_open":
                align.append(_ALIGNMENTS.get(token.attrs.get("style"), _DEFAULT_ALIGNMENT))
            elif token.type == "inline":
                column = len(rows[-1])
                text = cells[column] if column < len(cells) else "" if cells else token.content
                rows[-1].append(self.cell(text, line))
        if named := NAME.match(self.lines[line - self.first_line].strip()):  # no row, but its name
            name = named[1]
            rows.pop()
        return table_of(first_line, rows, tuple(align), name)


def _highlighted(line: int, source: str) -> tree.Code:
    """Reads the code between a pair of template tags, such as Jekyll's or Hugo's."""
    opening, *rest = re.split(r"%\}|>\}\}", source, maxsplit=1)
    inside = "".join(rest)
    code = inside[: max(inside.rfind("{%"), inside.rfind("{{<"), 0)]
    named = re.search(
        r'(?:(?:highlight|codeblock) +"?|(?:lang\w*|type)=")([\w+#-]++)(?!=)', opening
    )
    return tree.Code(line, dedent(code).strip("\n"), named[1] if named else "")


def _named(node: tree.Paragraph | tree.MarkdownTable, name: str) -> tree.Node:
    """The space before the name goes with it."""
    if isinstance(node, tree.Paragraph) and not tree.source_text(node.content[-1:]).strip():
        last = node.content[-1]
        node = replace(node, content=node.content[:-1]) if isinstance(last, tree.Text) else node
    return replace(node, name=name)


def _list_item(line: int, body: tree.Nodes) -> tree.ListItem:
    if body and isinstance(paragraph := body[0], tree.Paragraph):
        first, *rest = paragraph.content
        is_text = isinstance(first, tree.Text) and first.style != "code"
        if task := is_text and _TASK.match(tree.source_text((first,))):
            content = (tree.Text(first.line, task.string[task.end() :]), *rest)
            body = (replace(paragraph, content=content), *body[1:])
            return tree.ListItem(line, "", task[1].lower() == "x", body)
    return tree.ListItem(line, "", None, body)
