"""Fractions, roots and tables."""

from typing import TYPE_CHECKING

from lessonreel.formulas import idioms
from lessonreel.formulas.numbers import whole_number
from lessonreel.formulas.tree import Node, items, table_rows

if TYPE_CHECKING:
    from lessonreel.language.reading.formulas.reader import FormulaReader


def fraction(reader: "FormulaReader", top: Node, bottom: Node) -> str:
    if derivative := idioms.derivative(top, bottom):
        order = reader.wording.ordinal(derivative.order, "") if derivative.order > 1 else ""
        words = reader.say("partial_derivative" if derivative.is_partial else "derivative", order)
        if derivative.function:
            words += f" {reader.say('of')} {reader.read(derivative.function)}"
        variables = f" {reader.say('and')} ".join(map(reader.read, derivative.variables))
        return reader.say("with_respect_to", words, variables) + ","
    over = reader.say("over")
    is_tall = any(part.kind in ("fraction", "root") for part in items(top)) or idioms.is_sum(top)
    if len(items(top)) == len(items(bottom)) == 1 and not is_tall and bottom.kind != "fraction":
        return f"{reader.read(top)} {over} {reader.read(bottom)}"
    if is_tall:
        over = f", {reader.say('all')} {over}"
    return f"{reader.operand(top)} {over} {reader.operand(bottom)},"


def root(reader: "FormulaReader", radicand: Node, index: Node) -> str:
    has_sign = any(part.kind == "fraction" or part.is_symbol("/÷×⋅") for part in items(radicand))
    words = reader.quantity(radicand) if has_sign else reader.operand(radicand)
    order = whole_number(index) if index else 2
    if order in (2, 3):
        return reader.say("square_root" if order == 2 else "cube_root", words)
    if order is not None:
        return reader.say("root", reader.wording.ordinal(order, ""), words)
    if index.kind == "letter":
        return reader.say("root", reader.wording.nth(reader.read(index), ""), words)
    return reader.say("root_of_order", reader.read(index), words)


def table(reader: "FormulaReader", node: Node) -> str:
    wording = reader.wording
    lines = [[reader.read(cell) for cell in cells] for cells in table_rows(node)]
    if node.text == "cases":
        return ", ".join(_case(reader, cells) for cells in lines) + ","
    columns = max(map(len, lines), default=0)
    if 1 in (len(lines), columns):
        entries = ", ".join(cell for line in lines for cell in line)
        return reader.say("column_vector" if columns == 1 else "row_vector", entries)
    rows = (
        reader.say("matrix_row", wording.ordinal(number, ""), ", ".join(line))
        for number, line in enumerate(lines, 1)
    )
    return reader.say("matrix", wording.whole(len(lines)), wording.whole(columns), " ".join(rows))


def _case(reader: "FormulaReader", cells: list[str]) -> str:
    condition = " ".join(cells[1:]).strip()
    is_worded = not condition or reader.wording.is_a("condition", condition.split()[0].strip(","))
    return f"{cells[0]} {condition}" if is_worded else reader.say("case", cells[0], condition)
