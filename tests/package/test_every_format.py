import os
import re
import tracemalloc
import zipfile
from dataclasses import replace

import lxml.html
import pytest

from lessonreel.base.findings import Problem
from lessonreel.package import FORMATS, export
from tests.package.reading import documents, files_in, unpacked
from tests.package.sample import HOSTILE, RULE, UPDATE, built, numeric, timeline


@pytest.mark.parametrize("format", FORMATS)
def test_the_same_course_gives_the_same_bytes(format, sample, tmp_path, monkeypatch):
    export(format, sample, tmp_path / "first")
    elsewhere = built(tmp_path / "elsewhere")
    for path in (tmp_path / "elsewhere").rglob("*.*"):
        os.utime(path, (10**9, 10**9))
        path.chmod(0o600)
    monkeypatch.setattr("time.time", lambda: 2 * 10**9)
    export(format, elsewhere, tmp_path / "second")
    assert files_in(tmp_path / "first") == files_in(tmp_path / "second") != {}


@pytest.mark.parametrize("format", ["site", "scorm2004", "cc", "canvas", "moodle", "olx"])
def test_identifiers_survive_edits_and_reordering(format, sample, tmp_path):
    def identifiers(course, name):
        files, _ = unpacked(format, course, tmp_path / name)
        text = b" ".join([*map(str.encode, files), *files.values()])
        return set(re.findall(rb"\bi[0-9a-f]{31}\b", text))

    loss, slope = UPDATE.questions
    questions = (
        replace(slope, id="q1", choices=slope.choices[::-1]),
        replace(loss, id="q2", answer=5.76, prompt="And now?"),
    )
    edited = replace(UPDATE, title="A single step", questions=questions)
    after = built(tmp_path / "edited", RULE, edited, title="A new title")
    before = identifiers(sample, "before")
    assert before == identifiers(after, "after")
    assert len(before) >= 5
    assert not before & identifiers(replace(sample, id="another"), "another")


def test_a_choice_keeps_its_identifier_when_choices_are_reordered(sample, tmp_path):
    def choices(course, name):
        quiz = documents(unpacked("canvas", course, tmp_path / name)[0], ".qti")[0]
        return {e.findtext(".//mattext"): e.get("ident") for e in quiz.iter("response_label")}

    loss, slope = UPDATE.questions
    turned = replace(UPDATE, questions=(loss, replace(slope, choices=slope.choices[::-1])))
    assert choices(sample, "a") == choices(built(tmp_path / "turned", turned), "b")


def shown_texts(files):
    """Each text as its reader would get it: XML parsed, then any HTML within it parsed too."""
    pages = [data.decode() for name, data in files.items() if name.endswith(".html")]
    for root in documents(files, ".xml", ".qti"):
        embedded = root.xpath("//mattext | //*[@format='html']/text")
        pages += [element.text for element in embedded if element.text]
        assert not root.xpath("//img | //script")
        for element in root.iter():
            yield from element.attrib.values()
            if element not in embedded:
                yield element.text or ""
    for page in pages:
        tree = lxml.html.document_fromstring(page)
        assert not tree.xpath("//img | //*[@onerror]")
        for guard in tree.xpath("//span[not(@*)][.='<' or .='&']"):
            guard.drop_tag()
        yield from tree.xpath("//text()[not(parent::script)] | //@content")


@pytest.mark.parametrize(
    ("format", "least"),
    [("site", 12), ("scorm12", 14), ("scorm2004", 14), ("cc", 12), ("canvas", 14), ("olx", 12)],
)
def test_hostile_text_stays_text(format, least, unsafe, tmp_path):
    files, _ = unpacked(format, unsafe, tmp_path)
    touched = [text for text in shown_texts(files) if "漢" in text or "onerror=" in text]
    assert len(touched) >= least
    assert [text for text in touched if HOSTILE not in text] == []
    assert all(re.fullmatch(r"[\w./-]+", name, re.ASCII) for name in files)


def test_hostile_text_stays_text_for_moodle(unsafe, tmp_path):
    files, _ = unpacked("moodle", unsafe, tmp_path)
    category, *touched = (text for text in shown_texts(files) if "漢" in text)
    assert len(touched) >= 10
    assert [text for text in touched if HOSTILE not in text] == []
    # Moodle's own reading: a doubled slash is a slash, and a single one separates.
    names = [name.replace("//", "/").strip() for name in re.split("(?<!/)/(?!/)", category)]
    assert names == ["$course$", "top", HOSTILE, HOSTILE]


def test_hostile_text_stays_text_in_the_folders(unsafe, tmp_path):
    udemy, _ = unpacked("udemy", unsafe, tmp_path / "udemy")
    quiz = next(data for name, data in udemy.items() if name.endswith("quiz.txt")).decode()
    assert quiz.startswith(f"{HOSTILE}\n[x] {HOSTILE}\n")
    youtube, notes = unpacked("youtube", unsafe, tmp_path / "youtube")
    title = next(data for name, data in youtube.items() if name.endswith("title.txt")).decode()
    assert title.strip() == HOSTILE.replace("<", "＜").replace(">", "＞")
    assert any("refuses < and >" in note for note in notes)


@pytest.mark.parametrize("format", ["site", "scorm12", "cc", "olx"])
def test_videos_are_streamed_and_stored(format, tmp_path):
    course = built(tmp_path / "built", UPDATE)
    export(format, course, tmp_path / "warm")
    size = 24_000_000
    os.truncate(course.lessons[0].folder / "video.mp4", size)
    tracemalloc.start()
    path = export(format, course, tmp_path / "out").paths[0]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < size / 8
    assert sum(each.stat().st_size for each in path.parent.rglob("*")) > size  # zeros would shrink
    if format == "scorm12":
        assert zipfile.ZipFile(path).getinfo("index.html").compress_type == zipfile.ZIP_DEFLATED


@pytest.mark.parametrize("format", [each for each in FORMATS if each != "worksheet"])
def test_a_lesson_with_no_narration_chapter_or_question_is_packaged(format, tmp_path):
    exported = export(format, built(tmp_path / "built", timeline("урок", "Урок")), tmp_path / "out")
    assert exported.paths
    assert all(path.exists() for path in exported.paths)


def test_lessons_named_without_latin_letters_get_a_file_each(tmp_path):
    course = built(tmp_path / "built", timeline("один", "Один"), timeline("два", "Два"))
    files, _ = unpacked("cc", course, tmp_path / "out")
    assert len({data for name, data in files.items() if name.endswith(".mp4")}) == 2


def test_bad_requests_are_refused_with_the_cause(sample, tmp_path):
    with pytest.raises(Problem, match="did you mean 'scorm12'"):
        export("scorm1.2", sample, tmp_path / "a")
    with pytest.raises(Problem, match="lesson1 and lesson2 share the id 'one-update'"):
        export("site", built(tmp_path / "twins", UPDATE, UPDATE), tmp_path / "b")
    many = timeline("many", "Many", questions=tuple(numeric(f"q{n}") for n in range(600)))
    with pytest.raises(Problem, match="keeps 4,096 characters"):
        export("scorm12", built(tmp_path / "many", many), tmp_path / "c")
