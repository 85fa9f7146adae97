"""What plain Markdown shows rather than says: formulas, tables, code and images."""

from dataclasses import dataclass

from lessonreel import formulas
from lessonreel.base.findings import Problem
from lessonreel.base.pictures import ClipEnds, Grid, Illustration, Listing, Picture
from lessonreel.base.richtext import Run
from lessonreel.plan.context import Context
from lessonreel.plan.length import MAX_TABLE_ROWS, too_long
from lessonreel.plan.model import Footage, Word
from lessonreel.plan.text.filling import fill, split_format
from lessonreel.plan.text.pieces import Piece, rich
from lessonreel.script import tree
from lessonreel.values import Formatted, Table, format_unit, magnitude, unit_of
from lessonreel.values.problems import TwoReadings
from lessonreel.values.years import are_years

# A longer line is taken in faster by eye than by ear.
_MOST_SPOKEN_WORDS = 40
_MOST_DECIMALS = 4
# A float holds every decimal that a number of up to this many characters may gain.
_LONGEST_WHOLE_PART = 14
# Money and percentages read best with their sign in each cell. Other units go in the header.
_IN_CELLS = [{name: 1} for name in ("USD", "EUR", "GBP", "JPY", "percent")]


@dataclass(frozen=True)
class Exhibit:
    line: int
    scene: str
    picture: Picture
    footage: Footage | None = None


@dataclass(frozen=True)
class FormulaLine:
    """`reading` is empty if the line is too long or too intricate to be said."""

    line: int
    tex: str
    reading: list[Piece]


def formula_lines(formula: tree.Formula, context: Context) -> list[FormulaLine]:
    has_words = any(attribute.key == "say" for attribute in formula.attributes)
    pieces = fill(formula.content, context, spoken=has_words)
    lines = []
    for whole in (piece for piece in pieces if piece.kind == "math"):
        with context.at(formula.line):
            texs = formulas.split_lines(whole.tex)
            for index, tex in enumerate(texs):
                if has_words:
                    reading = [] if index else pieces
                elif len(texs) == 1 and isinstance(whole.value, formulas.FilledFormula):
                    reading = _reading(whole.value, formula.line, context)
                else:
                    reading = _reading(formulas.fill([tex]), formula.line, context)
                lines.append(FormulaLine(formula.line, tex, reading))
    return lines


def _reading(filled: formulas.FilledFormula, line: int, context: Context) -> list[Piece]:
    try:
        words = tuple(Word(*pair) for pair in filled.words(context.language.speech.formulas))
    except TwoReadings as problem:
        context.report.fault(line, f"the formula has two readings: {problem}")
        return []
    except Problem:
        return []
    if not 0 < sum(len(word.spoken.split()) for word in words) <= _MOST_SPOKEN_WORDS:
        return []
    return [Piece(line, filled.shown, "math", words=words, tex=filled.tex)]


def exhibit(node: tree.Node, context: Context) -> Exhibit | None:
    if isinstance(node, tree.Code) and node.language == "mermaid":
        from lessonreel.plan.blocks.figures.figure import plain_flowchart  # which imports this

        chart = plain_flowchart(node, context)
        return Exhibit(node.line, "flowchart", chart) if chart else None
    if isinstance(node, tree.Code):
        from lessonreel.plan.blocks.included_code import code_of  # most lessons have no listing

        code = code_of(node, context)
        listing = Listing((), code.expandtabs(4), node.language, node.output.expandtabs(8))
        return Exhibit(node.line, "code", listing) if code or not node.code else None
    if isinstance(node, tree.MarkdownTable):
        header, *rows = (
            tuple(rich(fill(cell, context, spoken=False)) for cell in row)
            for row in (node.header, *node.rows)
        )
        return Exhibit(node.line, "table", Grid((), header, tuple(rows), node.align))
    if isinstance(node, tree.Image):
        return _image_or_clip(node, context)
    if (table := lone_table(node, context)) is not None:
        with context.at(node.line):
            return Exhibit(node.line, "table", _grid(*table, context))
    return None


def _image_or_clip(image: tree.Image, context: Context) -> Exhibit | None:
    from lessonreel.plan.blocks.clips import is_animated, is_video, read_clip, refuse_clip_keys
    from lessonreel.plan.blocks.images import read_image

    caption = rich(fill(image.caption, context, spoken=False))
    if not is_video(image):
        if not (found := read_image(image, context)):
            return None
        if image.source in context.report.embedded or not is_animated(*found):
            refuse_clip_keys(image, context)
            return Exhibit(image.line, "image", Illustration(*found, caption))
    if not (clip := read_clip(image, context)):
        return None
    return Exhibit(image.line, "clip", ClipEnds(clip.first, clip.last, caption), clip.footage)


def lone_table(node: tree.Node, context: Context) -> tuple[Table, str] | None:
    """The table, and its format, if the node is a paragraph with only a reference to one."""
    if not isinstance(node, tree.Paragraph) or len(node.content) != 1:
        return None
    if not isinstance(reference := node.content[0], tree.Reference):
        return None
    expression, spec = split_format(reference.source)
    try:
        value = context.evaluate(expression)
    except Problem:
        return None  # reported when the paragraph is narrated
    return (value, spec) if isinstance(value, Table) else None


def _lined_up(cells: list[object], spec: str, context: Context) -> list[str]:
    """Gives the cells equally many decimals. The digits gained are the values' own, not padding."""
    formatted = [context.format(cell, spec) for cell in cells]
    shown = [cell.shown for cell in formatted]
    counts = [count for cell in formatted if (count := _decimals(cell)) is not None]
    decimals = max(counts, default=0)
    if not spec and len(counts) == len(cells) and 0 < decimals <= _MOST_DECIMALS:
        kinds = ["%" if "percent" in cell.powers else "f" for cell in formatted]
        shown = [
            context.format(cell, f",.{decimals}{kind}").shown
            for cell, kind in zip(cells, kinds, strict=True)
        ]
    return [
        f"≈ {text}" if cell.approximate else text
        for cell, text in zip(formatted, shown, strict=True)
    ]


def _decimals(cell: Formatted) -> int | None:
    """How many decimals the cell has, or None if it is not of a kind that can gain more."""
    numeral = cell.numeral
    if not numeral or numeral.exponent is not None or cell.powers not in [{}, *_IN_CELLS]:
        return None
    is_short = len(numeral.digits.partition(".")[0]) <= _LONGEST_WHOLE_PART
    return numeral.decimals if is_short else None


def _grid(table: Table, spec: str, context: Context) -> Grid:
    if len(table) > MAX_TABLE_ROWS:
        raise Problem(too_long(f"showing {len(table):,} rows"))
    header, columns = [], []
    align: list[tree.Alignment] = []
    for name in table.names:
        column = table.column(name)
        unit = unit_of(column)
        cells = list(column)
        if all(isinstance(cell, str) for cell in cells):
            align.append("left")
            columns.append([str(cell) for cell in cells])
        else:
            align.append("right")
            written = format_unit(unit, context.language.writing.notation)
            if written.powers not in [{}, *_IN_CELLS]:
                name, cells = f"{name} ({written.shown})", list(magnitude(column))
            columns.append(_lined_up(cells, "year" if are_years(column) else spec, context))
        header.append((Run(name),))
    rows = tuple(tuple((Run(cell),) for cell in row) for row in zip(*columns, strict=True))
    return Grid((), tuple(header), rows, tuple(align))
