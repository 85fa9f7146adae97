"""The worksheets and their key, read back from the PDFs."""

import re
import unicodedata
from fractions import Fraction
from itertools import pairwise

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessonreel.base.findings import Problem
from lessonreel.package import export
from lessonreel.package.worksheet.dealing import deal
from tests.package.planned import COUNTS, course_of, solved
from tests.package.sample import built, timeline


def pages(path):
    texts = (page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(path))
    return [unicodedata.normalize("NFC", text).replace("\r\n", "\n") for text in texts]


def numbered(text):
    """The text of each question, with a stacked fraction as 1/2 and a power set apart."""
    parts = re.split(r"(?m)^\d\.(?:\s|$)", text)[1:]
    return [re.sub(r"(\d)\n(\d)", r"\1/\2", part) for part in parts]


def test_the_key_answers_every_variant_as_its_sheet_asks_it(varied, tmp_path):
    worksheet, key = export("worksheet", varied, tmp_path, copies=30).paths
    assert (worksheet.name, key.name) == ("worksheet.pdf", "key.pdf")
    sheets, answers = pages(worksheet), re.split(r"Sheet \d+", "\n".join(pages(key)))[1:]
    assert all(f"Sheet {number}\n" in sheet for number, sheet in enumerate(sheets, 1))
    seen = {name: set() for name in COUNTS}
    asked = [tuple(numbered(sheet.rpartition("Mixed practice")[0])) for sheet in sheets]
    assert len(set(asked)) == len(answers) == 30
    for questions, lines in zip(asked, answers, strict=True):
        for question, line in zip(questions, numbered(lines), strict=True):
            question = re.sub(r"(?<=What is \d)\W*2", "", question)
            solution = solved(question)
            seen[solution.id].add(question)
            if solution.id == "square":
                assert line.strip() == f"B {solution.right[0]}"
                assert f"B {solution.right[0]}\n" in question
            elif solution.right:
                shown = re.search(r"\d+(?:[./]\d+)?", line)[0]
                assert Fraction(shown) == Fraction(solution.right[0]), question
    assert {name: len(each) for name, each in seen.items()} == COUNTS
    assert "remainder" not in "".join(sheets)


def test_long_sheets_take_whole_pieces_of_paper(tmp_path):
    text = "".join(f"::: question answer=1 id=q{n}\nHow many?\n:::\n" for n in range(25))
    exported = export("worksheet", course_of(tmp_path, text), tmp_path / "out", copies=3)
    texts = pages(exported.paths[0])
    assert [at for at, page in enumerate(texts) if "Name" in page] == [0, 4, 8]
    assert "".join(texts).count("How many?") == 75
    assert exported.notes[0].startswith("the questions make 1 of the 3 sheets different")


def test_an_authors_text_is_never_run(tmp_path):
    text = r'Is #read("key.typ") @a <b> = "c" // $\text{\#panic()} + x$ true?'
    course = course_of(tmp_path, f"::: question\n{text.replace('<', '&lt;')}\n:::")
    (page,) = pages(export("worksheet", course, tmp_path / "out").paths[0])
    assert 'Is #read("key.typ") @a <b> = "c" // #panic()' in page


def test_lessons_with_no_question_are_refused(tmp_path):
    with pytest.raises(Problem, match="needs questions"):
        export("worksheet", built(tmp_path, timeline("quiet", "Quiet")), tmp_path / "out")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--to worksheet --copies 0", "from 1 to 500"), ("--to site --copies 3", "goes with")],
)
def test_copies_that_are_refused(lessonreel, arguments, cause):
    ran = lessonreel("package", *arguments.split())
    assert ran.status and cause in ran.err


@given(st.lists(st.integers(1, 5), min_size=1, max_size=4), st.integers(1, 60))
def test_no_sheet_repeats_while_another_is_left(sizes, copies):
    questions = [(f"q{at}", size) for at, size in enumerate(sizes)]
    sheets, possible = deal(questions, copies), 1
    for size in sizes:
        possible *= size
    assert len(set(sheets)) == min(copies, possible)
    assert all(0 <= n < size for sheet in sheets for n, size in zip(sheet, sizes, strict=True))
    assert deal(questions, copies + 1)[:-1] == sheets


def test_neighbours_differ_everywhere_and_a_new_question_moves_nothing():
    questions = [("a", 20), ("b", 12), ("c", 8)]
    sheets = deal(questions, 30)
    assert all(x != y for a, b in pairwise(sheets) for x, y in zip(a, b, strict=True))
    assert [sheet[1:] for sheet in deal([("new", 5), *questions], 30)] == sheets
