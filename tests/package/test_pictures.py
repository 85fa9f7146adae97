"""Each variant's picture reaches each platform by the way that its source takes an image."""

import posixpath
from base64 import b64decode
from dataclasses import replace
from io import BytesIO

import lxml.html
import pypdfium2
import pytest
from lxml import etree
from PIL import Image

from lessonreel.package import export
from lessonreel.timeline.model import QuestionPicture
from tests.chromium import is_in_sight
from tests.package.learner import Learner
from tests.package.planned import course_of
from tests.package.reading import documents, schema, unpacked, xml

LESSON = """\
---
values:
  n: 10
---
::: question id=red answer=n vary="n=[60, 120, 180]"
How red is {{ n }}?
:::

::: question id=why
Why?
:::
"""
ALT = 'A "red" <b>patch</b> & no more'


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """The prompts are all alike, and each picture is as red as its answer says."""
    root = tmp_path_factory.mktemp("pictures")
    course = course_of(root, LESSON)
    (lesson,) = course.lessons
    (lesson.folder / "pictures").mkdir()

    def pictured(variant):
        red = int(variant.answer or 0)
        Image.new("RGB", (400, 300), (red, 0, 0)).save(lesson.folder / f"pictures/{red}.png")
        picture = QuestionPicture(f"pictures/{red}.png", ALT, 200, 150)
        return replace(variant, prompt="How red?", prompt_spans=(), picture=picture)

    questions = tuple(
        replace(pictured(each), variants=tuple(map(pictured, each.variants)))
        for each in lesson.timeline.questions
    )
    timeline = replace(lesson.timeline, questions=questions)
    return replace(course, lessons=(replace(lesson, timeline=timeline),))


def redness(data):
    return Image.open(BytesIO(data)).getpixel((0, 0))[0]


def image_in(html):
    (image,) = lxml.html.fromstring(f"<div>{html}</div>").iter("img")
    return image


def test_moodle_has_the_file_inside_the_question_text(course, tmp_path):
    """question/format/xml/format.php: import_text_with_files, and import_files_as_draft."""
    found = {}
    for text in documents(unpacked("moodle", course, tmp_path)[0], ".xml")[0].iter("questiontext"):
        image, file = image_in(text.findtext("text")), text.find("file")
        assert image.get("src") == f"@@PLUGINFILE@@{file.get('path')}{file.get('name')}"
        assert (image.get("alt"), file.get("encoding")) == (ALT, "base64")
        found[text.getparent().findtext("answer/text")] = redness(b64decode(file.text))
    assert found == {"60": 60, "120": 120, "180": 180, None: 0}


def test_canvas_links_to_a_hidden_file_of_the_course(course, tmp_path):
    """canvas_link_migrator, link_parser.rb, parse_url: the token is the course's file folder."""
    files, _ = unpacked("canvas", course, tmp_path)
    manifest, settings = xml(files["imsmanifest.xml"]), xml(files["course_settings/files_meta.xml"])
    found = {}
    for item in documents(files, ".qti")[0].iter("item"):
        image = image_in(item.findtext("presentation/material/mattext"))
        path = image.get("src").replace("$IMS-CC-FILEBASE$", "web_resources")
        (key,) = manifest.xpath("//resource[@type='webcontent'][@href=$p]/@identifier", p=path)
        assert settings.xpath("//file[@identifier=$key][hidden='true'][usage_rights]", key=key)
        assert image.get("alt") == ALT
        found[item.findtext(".//varequal")] = redness(files[path])
    assert found == {"60": 60, "120": 120, "180": 180, None: 0}


def test_a_cartridge_has_the_pictures_in_its_quiz_folder(course, tmp_path):
    """Moodle (backup/cc/entities.class.php, update_sources) and Canvas (standard/converter.rb,
    replace_urls) both start from that folder. Moodle also decodes the HTML once too often."""
    files, _ = unpacked("cc", course, tmp_path)
    (quiz,) = (name for name in files if name.endswith("assessment.xml"))
    manifest, found = xml(files["imsmanifest.xml"]), []
    needed = manifest.xpath(
        "//resource[@identifier=//resource[file/@href=$quiz]/dependency/@identifierref]/file/@href",
        quiz=quiz,
    )
    for text in xml(files[quiz]).xpath("//presentation/material/mattext/text()"):
        image = image_in(text)
        assert "patch" in image.get("alt") and not set(image.get("alt")) & set('"<>&')
        path = posixpath.dirname(quiz) + "/" + image.get("src").replace("$IMS-CC-FILEBASE$", "")
        found += [redness(files[path])] if path in needed else []
    assert found == [10, 0]
    schema("cc11", "ccv1p1_qtiasiv1p2p1_v1p0.xsd").assertValid(etree.fromstring(files[quiz]))


def test_open_edx_links_to_a_static_file(course, tmp_path):
    """capa_block.py, get_problem_html: `/static/` after a quotation mark becomes the course's."""
    files, _ = unpacked("olx", course, tmp_path)
    found = {}
    for name in (name for name in files if "/problem/" in name):
        problem = xml(files[name])
        (image,) = problem.xpath("p/img")
        assert image.get("alt") == ALT and b'src="/static/' in files[name]
        found[problem[1].get("answer")] = redness(files[f"course{image.get('src')}"])
    assert found == {"60": 60, "120": 120, "180": 180}
    assert any(b'src="/static/0.png"' in data for name, data in files.items() if "/html/" in name)


def test_each_worksheet_has_the_picture_that_its_key_answers(course, tmp_path):
    sheets, key = map(pypdfium2.PdfDocument, export("worksheet", course, tmp_path, copies=3).paths)
    reds = []
    for page in sheets:
        first, _ = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        reds.append(str(first.get_bitmap().to_pil().convert("RGB").getpixel((0, 0))[0]))
    words = key[0].get_textpage().get_text_range().split()
    assert reds == [word for word in words if word in ("60", "120", "180")] and len(set(reds)) == 3


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1280, 800)])
def test_the_player_shows_each_variants_picture(size, course, page, tmp_path):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(export("site", course, tmp_path).paths[0].as_uri())
    learner, shown = Learner(page), []
    learner.find("#outline [data-question='0']").click()
    picture = page.get_by_role("img", name=ALT)
    for _ in range(4):
        picture.evaluate("image => image.decode()")
        # On a wide screen the video itself shows the first.
        assert is_in_sight(picture) == bool(shown or size[0] < 1000)
        assert picture.bounding_box()["height"] > 130
        shown.append(redness((tmp_path / picture.get_attribute("src")).read_bytes()))
        learner.type_answer(str(shown[-1]))
        assert learner.text(".verdict") == "Correct"
        learner.press("Try another")
    assert sorted(shown) == [10, 60, 120, 180]
    learner.seek(1)
    assert picture.count() == 0


def test_scorm_lists_the_pictures(course, tmp_path):
    files, _ = unpacked("scorm12", course, tmp_path)
    listed = xml(files["imsmanifest.xml"]).xpath("//file/@href")
    assert {f"media/{red}.png" for red in (0, 10, 60, 120, 180)} <= {*listed} & files.keys()
