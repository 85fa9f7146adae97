import json
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from lessonreel.base.richtext import plain_text
from lessonreel.course.model import Course
from lessonreel.course.selection import lessons_in
from lessonreel.plan import read_lesson


def png(colour):
    file = BytesIO()
    Image.new("RGB", (8, 8), colour).save(file, "PNG")
    return file.getvalue()


def image(colour):
    return {"image/png": b64encode(png(colour)).decode() + "\n", "text/plain": ["<Figure size 8>"]}


def markdown(text, **more):
    return {"cell_type": "markdown", "source": text.splitlines(keepends=True), **more}


def code(text, *outputs, **metadata):
    shown = [
        each if "output_type" in each else {"output_type": "display_data", "data": each}
        for each in outputs
    ]
    return {"cell_type": "code", "source": text, "outputs": shown, "metadata": metadata}


def stream(name, text):
    return {"output_type": "stream", "name": name, "text": text}


def read(folder, *cells, text=None):
    path = folder / "n.ipynb"
    path.write_text(text or json.dumps({"cells": cells, "nbformat": 4, "metadata": {}}))
    course = Course(folder, folder, "course", "Course")
    return read_lesson(
        path, file="n.ipynb", course=course, functions={}, catalogue=dict, overrides={}
    )


def pictures(folder, *cells):
    checked = read(folder, *cells)
    assert checked.findings == []
    return [block.picture for block in checked.plan.blocks]


def test_words_code_and_charts_come_in_order_and_nothing_is_run(tmp_path):
    marker = tmp_path / "ran"
    plan = read(
        tmp_path,
        markdown("# Rain\n\nFirst the total:"),
        code("%matplotlib inline\nimport numpy as np"),
        code(f"open({str(marker)!r}, 'w')", stream("stderr", "Warning"), stream("stdout", "7\n")),
        markdown("June is wettest."),
        code(
            "plt.bar(a, b)",
            {"text/plain": "[<a.b.Line2D at 0x1>]"},
            image("red"),
            tags=["hide-input"],
        ),
        {"cell_type": "raw", "source": "\\newpage"},
    ).plan
    total, chart = plan.blocks
    assert (plan.title, total.picture.output, total.picture.language) == ("Rain", "7", "python")
    assert (chart.picture.data, chart.sentences[0].shown) == (png("red"), "June is wettest.")
    assert not marker.exists()


def test_every_value_of_a_data_frame_keeps_its_column_and_stays_text(tmp_path):
    html = """<style>td {color: red}</style><table><thead>
        <tr><th></th><th></th><th colspan="2">cost</th></tr>
        <tr><th>city</th><th>year</th><th>min</th><th>max</th></tr></thead>
        <tr><th rowspan="2">*A*</th><th>1990</th><td>$1 or $2</td><td>{{ x }}</td></tr>
        <tr><th>1991</th><td>&lt;b&gt;</td><td>2 = 3</td></tr></table>"""
    _, grid = pictures(tmp_path, code("df", {"text/html": html, "text/plain": "text"}))
    assert [[plain_text(cell) for cell in row] for row in (grid.header, *grid.rows)] == [
        ["city", "year", "cost min", "cost max"],
        ["*A*", "1990", "$1 or $2", "{{ x }}"],
        ["*A*", "1991", "<b>", "2 = 3"],
    ]


def test_a_formula_is_set_from_its_tex_and_not_from_its_image(tmp_path):
    output = {"text/latex": r"$\displaystyle x^{2}$", **image("red")}
    [formulas] = pictures(tmp_path, code("#| echo: false\nx**2", output))
    assert "x^{2}" in formulas.lines[0]


def test_an_outputs_tex_that_cannot_be_set_does_not_stop_the_lesson(tmp_path):
    checked = read(tmp_path, markdown(r"See $\LaTeX$."), code("x", {"text/latex": r"$\nope{x}$"}))
    assert [finding.severity for finding in checked.findings] == ["warning"]
    assert checked.plan.sentences[0].shown == "See LaTeX."


@pytest.mark.parametrize(
    ("output", "printed"),
    [
        (stream("stdout", [f"{n}\n" for n in range(50)]), "0\n1\n2\n3\n4\n5\n6\n…\n48\n49"),
        (stream("stdout", "10%\r\x1b[32m100%\x1b[0m\r\n"), "100%"),
        ({"output_type": "error", "ename": "KeyError", "evalue": "'a'"}, "KeyError: 'a'"),
        ({"text/plain": "<class 'int'>"}, "<class 'int'>"),
    ],
)
def test_what_a_cell_printed(tmp_path, output, printed):
    assert pictures(tmp_path, code("x", output))[0].output == printed


def test_each_cell_has_its_own_attachments(tmp_path):
    cells = (
        markdown("![](attachment:image.png)", attachments={"image.png": image(colour)})
        for colour in ("red", "blue")
    )
    assert [each.data for each in pictures(tmp_path, *cells)] == [png("red"), png("blue")]


def test_a_removed_cell_never_reaches_the_video(tmp_path):
    secret = markdown("The answers.", metadata={"tags": ["remove-cell"]})
    plan = read(tmp_path, markdown("Hello."), secret, code("key", tags=["remove_cell"])).plan
    assert ([each.shown for each in plan.sentences], len(plan.blocks)) == (["Hello."], 1)


def test_findings_name_the_cell_and_the_line_in_it(tmp_path):
    checked = read(
        tmp_path,
        {"cell_type": "raw", "source": "---\nvalues:\n  w: 2 km\n  bad: =nope\n---"},
        code("plt.plot(x)"),
        markdown("It is {{ w }}.\n\nAnd {{ unknown }}."),
        code("x", {"image/png": "damaged"}),
    )
    places = [str(finding).split(": ")[0] for finding in checked.findings]
    assert places == [f"n.ipynb:cell {place}" for place in ("1:4", "2:1", "3:3", "4:1")]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ('{"cells": [\n<<<<<<< HEAD', "n.ipynb: this is not a notebook"),
        ('{"nbformat": 3, "worksheets": []}', "n.ipynb: this is not a notebook of format 4"),
        ('{"cells": [{"cell_type": "raw"}, {"cell_type": 5}]}', "n.ipynb:cell 2:1: this is not"),
        ("[" * 100_000, "n.ipynb: this is not a notebook"),
        ('{"cells": []}', "n.ipynb:cell 1:1: the lesson has nothing"),
    ],
    ids=["conflict", "old", "cell", "deep", "empty"],
)
def test_a_damaged_notebook_is_refused(tmp_path, text, start):
    [finding] = read(tmp_path, text=text).findings
    assert str(finding).startswith(start)


def test_a_course_has_its_notebooks_but_not_their_twins(tmp_path):
    for name in ("01.md", "01.ipynb", "02.ipynb"):
        (tmp_path / name).touch()
    assert [path.name for path in lessons_in(tmp_path)] == ["01.md", "02.ipynb"]
