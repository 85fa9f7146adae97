"""The plain cartridge, as Moodle's importer reads it. Places are in moodle/moodle, backup/cc."""

import html
import re
from dataclasses import replace

import lxml.html

from lessonreel.timeline.model import StyledText, TimedChoice
from tests.package.reading import documents, unpacked
from tests.package.sample import UPDATE, built, choice, timeline

CUBE = StyledText("11³", "math", "11^3", "<math><msup><mn>11</mn><mn>3</mn></msup></math>")


def shown(source):
    """The text that a learner sees.

    entity11.quiz.class.php, get_answers, drops a text that PHP calls empty. entities.class.php,
    safexml, decodes entities once too often. Cleaning then keeps only the text of MathML and of
    <details>, and takes a < that can start no tag for text, as a browser does.
    """
    decoded = html.unescape("" if source == "0" else source)
    repaired = re.sub("<(?![a-zA-Z!/])", "&lt;", decoded)
    return " ".join(lxml.html.fromstring(f"<div>{repaired}</div>").text_content().split())


def quiz_of(question, folder):
    course = built(folder / "built", timeline("one", "One", questions=(question,)))
    (quiz,) = documents(unpacked("cc", course, folder / "out")[0], "assessment.xml")
    return quiz


def test_prompts_choices_and_feedback_read_as_they_were_written(tmp_path):
    texts = ["0", "x<y and y>z", "R&amp;D", "11³"]
    asked = choice("q", 10, "Is a<b?", dict.fromkeys(texts[:-1], False))
    asked = replace(asked, choices=(*asked.choices, TimedChoice("11³", (CUBE,), True)))
    found = [shown(each.text) for each in quiz_of(asked, tmp_path).iter("mattext")]
    assert found == ["Is a<b?", *texts, "Answer: 11³"]


def test_each_of_several_right_choices_earns_its_share(tmp_path):
    """entity11.quiz.class.php, get_answers, counts only the tests that say `case`."""
    quiz = quiz_of(choice("q", 10, "Which?", {"w": True, "x": False, "b": True}), tmp_path)
    labels = {
        each.get("ident"): each.findtext(".//mattext") for each in quiz.iter("response_label")
    }
    right = quiz.xpath("//respcondition[setvar=100]//varequal[@case='Yes'][not(parent::not)]")
    assert [shown(labels[each.text]) for each in right] == ["w", "b"]


def test_the_page_gives_no_answer_away_and_links_to_the_transcript(tmp_path):
    """entity11.resource.class.php, create_node_course_modules_mod_resource, keeps the body."""
    course = built(tmp_path / "built", replace(UPDATE, description="When x<y, then y>x."))
    files, notes = unpacked("cc", course, tmp_path / "out")
    (page,) = (data.decode() for name, data in files.items() if name.endswith(".html"))
    text = shown(page.partition("<body>")[2].partition("</body>")[0])
    assert text.startswith("When x<y, then y>x.")
    assert "0.64" not in text
    (link,) = lxml.html.fromstring(page).xpath("//a[.='Transcript']/@href")
    transcript = files[f"web_resources{link[1:]}"].decode("utf-8-sig")
    assert (
        "The loss is x². We take one step.\n\nWhat is the loss now? It falls to 0.64." in transcript
    )
    assert any("for Moodle use scorm12" in note for note in notes)
