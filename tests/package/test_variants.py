"""Every variant on every platform, answered from its own wording."""

import shutil
from collections import Counter

import olxcleaner
import pytest
from lxml import etree

from lessonreel.package import FORMATS, export
from lessonreel.package.files import write_folder
from lessonreel.timeline.built import read_lessons
from tests.package.planned import COUNTS, VARIED, course_of, solved
from tests.package.quizzes import READERS, qti_marks, text_of
from tests.package.reading import REPOSITORY, documents, files_in, schema, unpacked, xml


@pytest.mark.parametrize("format", READERS)
def test_each_variant_is_marked_as_its_prompt_demands(format, varied, tmp_path):
    entries = READERS[format](unpacked(format, varied, tmp_path)[0])
    drawn_from = [Counter(solved(each.prompt).id for each in entry) for entry in entries]
    assert drawn_from == [{name: count} for name, count in COUNTS.items()]
    for asked in (each for entry in entries for each in entry):
        solution = solved(asked.prompt)
        assert (asked.is_right is None) == (solution.id == "why")
        tried = [*solution.right, *solution.wrong]
        assert [each for each in tried if asked.is_right(each)] == [*solution.right], asked.prompt
        if solution.mistake:
            given, words = solution.mistake
            assert not asked.is_right(given) and words in asked.told(given), asked.prompt


def one_question(format, answer, tmp_path):
    course = course_of(tmp_path, f"::: question {answer}\nWell?\n:::")
    ((asked,),) = READERS[format](unpacked(format, course, tmp_path / "out")[0])
    return asked


@pytest.mark.parametrize("format", ["moodle", "canvas"])
@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("answer=123.4+1.1", ["124.5", "125"], ["124.4", "124.9"]),
        ("answer=0.123449", ["0.123", "0.12345", "0.123449"], ["0.1233", "0.124"]),
        ("answer=2/3", ["0.667", "0.6667", "0.666666667"], ["0.67", "0.6668"]),
        ("answer=fraction(-7,4)", ["-7/4", "−7/4", "-1 3/4", "-7 / 4"], ["7/4", "-1.7"]),
    ],
)
def test_only_right_answers_pass_where_a_platform_can_list_them(
    format, answer, right, wrong, tmp_path
):
    asked = one_question(format, answer, tmp_path)
    assert [each for each in right + wrong if asked.is_right(each)] == right


def test_canvas_does_not_mark_what_its_rounding_would_spoil(tmp_path):
    assert one_question("canvas", "answer=0.0012345", tmp_path).is_right is None


def test_open_edx_allows_for_its_own_arithmetic(tmp_path):
    assert one_question("olx", "answer=0.64", tmp_path).is_right(str(6.4 * 10**-1))


def test_a_cartridge_and_udemy_have_the_lessons_own_values(varied, tmp_path):
    files, notes = unpacked("cc", varied, tmp_path / "cc")
    (quiz,) = (data for name, data in files.items() if name.endswith("assessment.xml"))
    items = {}
    for item in xml(quiz).iter("item"):
        solution = solved(text_of(item.findtext(".//mattext")).replace("²", "^2"))
        items[solution.id] = item, solution
    assert list(items) == list(COUNTS)
    square, solution = items.pop("square")
    labels = square.iter("response_label")
    right = [e for e in labels if qti_marks(square, [e.get("ident")])]
    assert [text_of(e.findtext(".//mattext")) for e in right] == [*solution.right] == ["25"]
    for item, solution in items.values():
        feedback = text_of(item.findtext("itemfeedback//mattext"))
        assert all(each in feedback for each in solution.right[:1])
    assert any("own values" in note for note in notes)
    udemy, notes = unpacked("udemy", varied, tmp_path / "udemy")
    (text,) = (data.decode() for name, data in udemy.items() if name.endswith("quiz.txt"))
    assert text.startswith("What is 5²?\n[ ] 10\n    Explanation: That is twice 5.\n[x] 25\n")
    assert any("own values" in note for note in notes)
    schema("cc11", "ccv1p1_qtiasiv1p2p1_v1p0.xsd").assertValid(etree.fromstring(quiz))


def test_olxcleaner_accepts_every_variant(varied, tmp_path):
    """It does not know `library_content`, so each is replaced by its children."""
    files, _ = unpacked("olx", varied, tmp_path / "out")
    for name in [name for name in files if "/vertical/" in name]:
        unit = xml(files[name])
        for pointer in unit.findall("library_content"):
            unit.extend(xml(files[f"course/library_content/{pointer.get('url_name')}.xml"]))
            unit.remove(pointer)
        files[name] = etree.tostring(unit)
    write_folder(tmp_path, files)
    _, found, _ = olxcleaner.validate(str(tmp_path / "course"))
    assert [error.description for error in found.errors] == []


@pytest.mark.parametrize(
    ("format", "path"), [("moodle", "//idnumber/text()"), ("canvas", "//item/@ident")]
)
def test_each_variant_has_its_own_identifier(format, path, varied, tmp_path):
    files, _ = unpacked(format, varied, tmp_path)
    names = [name for root in documents(files, ".xml", ".qti") for name in root.xpath(path)]
    assert len(set(names)) == len(names) == sum(COUNTS.values())


def test_adding_a_question_changes_no_other(varied, tmp_path):
    added = '::: question answer=n vary="n=range(50)"\nCount to {{ n }}.\n:::\n\n'
    longer = course_of(tmp_path, VARIED.replace("::: question", added + "::: question", 1))
    before, after = (
        {
            etree.tostring(each)
            for each in documents(unpacked("moodle", course, tmp_path / name)[0], ".xml")[0]
        }
        for name, course in (("before", varied), ("after", longer))
    )
    assert len(after - before) == 21 and not before - after


@pytest.mark.parametrize("format", FORMATS)
def test_a_released_timeline_is_still_packaged(format, varied, tmp_path):
    folder = shutil.copytree(varied.lessons[0].folder, tmp_path / "lesson")
    shutil.copy(REPOSITORY / "tests/package/timeline-0.1.0.json", folder / "timeline.json")
    course = type(varied)("old", "Old", read_lessons([folder]))
    assert export(format, course, tmp_path / "out").paths and files_in(tmp_path / "out")
    if format in READERS:
        (third,), (choice,) = READERS[format](unpacked(format, course, tmp_path / "again")[0])
        assert [third.is_right(each) for each in ("0.333", "0.3335", "0.33")] == [True, True, False]
        assert choice.is_right("Yes") and not choice.is_right("No")
