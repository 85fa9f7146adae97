import pytest
from PIL import Image

from lessonreel.base.richtext import plain_text
from tests.plan.lessons import read

A, B = "![](a.png)", '<img src="a.png" alt="Its own">'


@pytest.mark.parametrize(
    ("table", "shown"),
    [
        (f"<table><tr><td>{B}</td></tr></table>", ["Its own"]),
        (f"| Before | After |\n|-|-|\n| {A} | {A} |", ["Before", "After"]),
        (f"| {A} | {A} |\n|-|-|\n| Before | After |", ["Before", "After"]),
        (
            f"| Name | Sides | Picture |\n|-|-|-|\n| Square | four | {A} |\n| Disc | none | {B} |",
            ["Square · four", "Disc · none"],
        ),
        (f"| a | b |\n|-|-|\n| {A} | {A} |\n| c | d |\n| {A} | {A} |", ["a", "b", "c", "d"]),
        (f"| Name | Picture |\n|-|-|\n| Square | {A} |\n| Line | |", ["table", "Square"]),
    ],
)
def test_images_come_out_of_a_table_with_the_cells_that_name_them(tmp_path, table, shown):
    Image.new("RGB", (8, 8)).save(tmp_path / "a.png")
    checked = read(tmp_path, f"Look.\n\n{table}\n")
    assert checked.findings == []
    assert [
        plain_text(block.picture.caption) if block.scene == "image" else block.scene
        for block in checked.plan.blocks
    ] == shown
