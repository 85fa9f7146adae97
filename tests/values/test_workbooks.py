import datetime

import pytest
from openpyxl import Workbook

from lessonreel.values import quantity, same
from tests.values.support import scope_of


@pytest.fixture
def folder(tmp_path):
    book = Workbook()
    marks = book.active
    marks.title = "Marks"
    marks["B1"] = "Class 7, spring"
    rows = [
        ("name", "mark", "share", "fee", "mass", "day", "time (s)"),
        ("Zoë", 12, 0.075, 1200.5, 2, datetime.date(2024, 3, 1), 0.1 + 0.2),
        ("Bo", 17, 0.5, -3, 2.5, datetime.date(2024, 3, 2), 1.234),
    ]
    styles = ["General", "#,##0", "0%", "[$€-407]#,##0.00_);[Red]-0", '0.0 "kg"', "d/m/yy", "0"]
    for line, row in enumerate(rows, 3):
        for column, (value, style) in enumerate(zip(row, styles, strict=True), 2):
            marks.cell(line, column, value).number_format = style
    sales = book.create_sheet("Sales 2024")
    for row in [("shop", "sold"), ("A", 14), ("B", 23), ("Total", 37)]:
        sales.append(row)
    book.save(tmp_path / "marks.xlsx")
    (tmp_path / "broken.xlsx").write_bytes((tmp_path / "marks.xlsx").read_bytes()[:900])
    return tmp_path


def test_the_first_sheet_is_read_with_every_digit_and_the_units_of_its_formats(folder):
    table = scope_of({"t": '=table("marks.xlsx")'}, folder=folder).values["t"]
    assert (table.name, table.day) == (("Zoë", "Bo"), ("2024-03-01", "2024-03-02"))
    expected = {
        "mark": "[12, 17]",
        "share": "[7.5%, 50%]",
        "fee": "[1200.5, -3] EUR",
        "mass": "[2, 2.5] kg",
        "time": "[0.3, 1.234] s",
    }
    assert all(same(table.column(name), quantity(text)) for name, text in expected.items())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ('"marks.xlsx", sheet="sales 2024"', "marks.xlsx:4: the 'Total' row"),
        ('"marks.xlsx", sheet="Sales"', "lesson.md:1: t: the workbook has no sheet 'Sales'; did"),
        ('"broken.xlsx"', "broken.xlsx: cannot read this workbook"),
        ('"marks.ods"', "lesson.md:1: t: cannot read a .ods file"),
        ('"marks.csv", sheet="A"', "lesson.md:1: t: only a workbook"),
    ],
)
def test_a_fault_names_its_place(folder, arguments, message):
    (finding,) = scope_of({"t": f"=table({arguments})"}, folder=folder).findings
    assert str(finding).startswith(message)
