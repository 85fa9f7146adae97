"""Each platform's quiz, marked here by that platform's rules."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessonreel.package.questions import accepted, decimal_text
from tests.package.quizzes import READERS, qti_marks
from tests.package.reading import documents, unpacked, xml
from tests.package.sample import built, choice, numeric, timeline

MOODLE_FRACTIONS = "100 90 83.33333 80 75 70 66.66667 60 50 40 33.33333 30 25 20 16.66667 14.28571"
MOODLE_FRACTIONS += " 12.5 11.11111 10 5 0"


def packaged(format, question, folder):
    course = built(folder / "built", timeline("one", "One", questions=(question,)))
    return unpacked(format, course, folder / format)


def marks_number(format, files, typed):
    ((question,),) = READERS[format](files)
    return question.is_right(typed)


@pytest.mark.parametrize("format", ["canvas", "moodle", "olx"])
@pytest.mark.parametrize(
    ("answer", "tolerance", "right", "wrong"),
    [
        (0.6399999999999997, 0.01, ["0.63", "0.64", "0.65"], ["0.629", "0.651", "-0.64"]),
        (0.6399999999999997, 0.0, ["0.64", "0.6399999999999997"], ["0.6401"]),
        (-4.0, 0.0, ["-4"], ["4", "-4.0001"]),
        (4.828032, 0.005, ["4.83", "4.828032"], ["4.82", "4.84"]),
        (1e20, 0.0, ["1e20"], ["1e19"]),
        (123456789012345.0, 0.0, ["123456789012345"], ["123456789012346"]),
        (0.0, 0.0, ["0"], ["0.0001"]),
    ],
)
def test_a_number_is_marked_by_the_lessons_range(format, answer, tolerance, right, wrong, tmp_path):
    files, _ = packaged(format, numeric(answer=answer, tolerance=tolerance), tmp_path)
    assert [each for each in right + wrong if marks_number(format, files, each)] == right


@given(st.floats(-1e300, 1e300), st.floats(0, 1e300))
def test_the_written_range_always_holds_the_exact_answer(answer, tolerance):
    right = accepted(numeric(answer=answer, tolerance=tolerance))
    assert float(decimal_text(right.low)) <= answer <= float(decimal_text(right.high))
    assert float(right.margin) == pytest.approx(tolerance, rel=1e-10, abs=abs(answer) * 1e-10)


@pytest.mark.parametrize(
    ("format", "answer", "shown", "ending"),
    [("cc", 0.64, "0.64", "assessment.xml"), ("canvas", 9.57e-11, "9.57 × 10⁻¹¹", ".qti")],
)
def test_a_number_that_could_be_marked_wrong_is_not_marked(format, answer, shown, ending, tmp_path):
    question = numeric(answer=answer, tolerance=answer / 100, answer_shown=shown)
    files, notes = packaged(format, question, tmp_path)
    (quiz,) = documents(files, ending)
    assert not quiz.xpath("//setvar")
    assert "essay" in quiz.findtext(".//item//fieldentry")
    assert f"Answer: {shown}" in quiz.findtext(".//itemfeedback//mattext")
    assert [note for note in notes if note.startswith("lesson1 (loss): ") and "essay" in note]


@pytest.mark.parametrize(("format", "ending"), [("cc", "assessment.xml"), ("canvas", ".qti")])
@pytest.mark.parametrize("right", ["b", "wb"])
def test_qti_gives_marks_for_exactly_the_right_choices(format, ending, right, tmp_path):
    question = choice("q", 10, "Which?", {letter: letter in right for letter in "wxb"})
    (quiz,) = documents(packaged(format, question, tmp_path)[0], ending)
    ids = {each.findtext(".//mattext"): each.get("ident") for each in quiz.iter("response_label")}
    most = 3 if quiz.find(".//response_lid").get("rcardinality") == "Multiple" else 1
    tries = ["".join(each) for n in range(most + 1) for each in combinations("wxb", n)]
    assert [each for each in tries if qti_marks(quiz, [ids[c] for c in each])] == [right]


@pytest.mark.parametrize("count", [1, 2, 3, 6, 7, 9, 11, 20])
def test_moodle_shares_are_allowed_and_make_a_whole(count, tmp_path):
    question = choice("q", 10, "Which?", {str(n): n < count for n in range(count + 1)})
    (quiz,) = documents(packaged("moodle", question, tmp_path)[0], ".xml")
    *right, wrong = quiz.xpath("//answer/@fraction")
    assert set(right) <= set(MOODLE_FRACTIONS.split())
    assert sum(map(float, right)) == pytest.approx(100, abs=1e-3)
    assert (quiz.findtext(".//single"), wrong) == (
        ("true", "0") if count == 1 else ("false", "-100")
    )


def test_olx_problems_hold_choices_units_and_formulas(sample, tmp_path):
    files, notes = unpacked("olx", sample, tmp_path)
    sources = [data for name, data in files.items() if name.startswith("course/problem/")]
    loss, slope, cost, knobs = map(xml, sources)
    assert b"<math><msup>" in sources[0]
    assert loss.findtext(".//label") == "What is the loss now?"
    assert slope.xpath(".//choicegroup/choice[@correct='true']/text()") == ["Negative slope"]
    assert "USD" in cost.findtext(".//description")
    assert knobs.xpath(".//checkboxgroup/choice[@correct='true']/text()") == ["w", "b"]
    assert any(note.startswith("lesson2 (proof): open") for note in notes)
