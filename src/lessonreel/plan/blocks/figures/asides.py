"""The formulas, tables and lists that a block sets beside its drawing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lessonreel.base.findings import Problem
from lessonreel.figures.model import Aside
from lessonreel.formulas.vocabulary import TERM
from lessonreel.plan.blocks.exhibits import lone_table
from lessonreel.plan.blocks.figures.templates import template_of
from lessonreel.plan.context import Context
from lessonreel.plan.text.filling import split_format
from lessonreel.script import tree
from lessonreel.values import Table

MAX_ROWS = 14

Rows = Sequence[Sequence[tree.Inlines]]


@dataclass(frozen=True)
class WrittenAside:
    """An aside, with its line and its cells as they were typed."""

    line: int
    aside: Aside
    rows: Rows


def read_aside(node: tree.Node, unnamed: str, context: Context) -> WrittenAside | None:
    """Gives None for a node that is none of these."""
    name, align = "", tuple[str, ...]()
    rows: Rows
    if isinstance(node, tree.Formula):
        name = next((a.key[1:] for a in node.attributes if a.key[0] == "#"), "")
        kind, rows = "formula", [[replace(node, math=replace(node.math, doubled=True)).content]]
    elif isinstance(node, tree.MarkdownTable):
        kind, name, rows, align = "table", node.name, [node.header, *node.rows], node.align
    elif isinstance(node, tree.ListItem):
        if len(node.body) != 1 or not isinstance(text := node.body[0], tree.Paragraph):
            raise Problem("beside a drawing, a list's item is one paragraph, with no list in it")
        kind, name, rows = "item", text.name, [[text.content]]
    elif isinstance(node, tree.Paragraph) and (found := lone_table(node, context)):
        rows, align = _cells_of(found[0], node)
        kind, name = "table", node.name
    else:
        return None
    if len(rows) > MAX_ROWS:
        raise Problem(f"a table beside a drawing has at most {MAX_ROWS - 1} rows")
    templates = tuple(tuple(map(template_of, row)) for row in rows)
    terms = TERM.findall("".join(tree.source_text(cell) for row in rows for cell in row))
    aside = Aside(name or unnamed, kind, templates, align, tuple(dict.fromkeys(terms)))  # type: ignore[arg-type]
    return WrittenAside(node.line, aside, rows)


def _cells_of(table: Table, node: tree.Paragraph) -> tuple[Rows, tuple[str, ...]]:
    """Gives each cell of a computed table a reference of its own, so that each stays live."""
    reference = node.content[0]
    assert isinstance(reference, tree.Reference)
    line, (expression, spec) = node.line, split_format(reference.source)
    literal = (tree.Attribute(line, ".literal"),)
    is_text = {name: isinstance(table.column(name)[0], str) for name in table.names if len(table)}
    rows: list[list[tree.Inlines]] = [
        [(tree.Span(line, (tree.Text(line, name),), literal),) for name in table.names]
    ]
    for row in range(min(len(table), MAX_ROWS)):
        sources = (
            f"({expression})[{name!r}][{row}]" + (f":{spec}" if spec and not is_text[name] else "")
            for name in table.names
        )
        rows.append([(tree.Reference(line, source),) for source in sources])
    return rows, tuple("left" if is_text.get(name) else "right" for name in table.names)
