"""Packages against the standards' own schemas and independent checkers."""

import json
import posixpath
import subprocess

import lxml.html
import olxcleaner
import pytest
from lxml import etree

from lessonreel.package.files import write_folder
from tests.package.reading import documents, node_module, schema, unpacked, xml
from tests.package.sample import HOSTILE

MANIFEST_SCHEMAS = {
    "scorm12": ("scorm12", "imscp_rootv1p1p2.xsd", "adlcp_rootv1p2.xsd"),
    "scorm2004": ("scorm2004", "imscp_v1p1.xsd", "adlcp_v1p3.xsd", "imsss_v1p0.xsd"),
    "cc": ("cc11", "ccv1p1_imscp_v1p2_v1p0.xsd", "ccv1p1_lommanifest_v1p0.xsd"),
    "canvas": ("cc11", "ccv1p1_imscp_v1p2_v1p0.xsd", "ccv1p1_lommanifest_v1p0.xsd"),
}


@pytest.fixture(params=["sample", "unsafe"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("format", MANIFEST_SCHEMAS)
def test_a_manifest_is_valid_and_lists_every_file(format, either, tmp_path):
    files, _ = unpacked(format, either, tmp_path)
    data = files.pop("imsmanifest.xml")
    manifest = xml(data)
    assert set(manifest.xpath("//file/@href")) == set(files)
    assert set(manifest.xpath("//@identifierref")) <= set(manifest.xpath("//resource/@identifier"))
    checker = schema(*MANIFEST_SCHEMAS[format])
    checker.assertValid(etree.fromstring(data))
    assert not checker.validate(etree.fromstring(data.replace(b"organizations", b"sections")))


def test_strict_quizzes_are_valid(either, tmp_path):
    files, _ = unpacked("cc", either, tmp_path)
    quizzes = [data for name, data in files.items() if name.endswith("assessment.xml")]
    assert len(quizzes) == len(either.lessons)
    for quiz in quizzes:
        schema("cc11", "ccv1p1_qtiasiv1p2p1_v1p0.xsd").assertValid(etree.fromstring(quiz))


def test_moodle_recognises_the_cartridge_and_its_pages_reach_their_media(sample, tmp_path):
    files, _ = unpacked("cc", sample, tmp_path)
    namespace = b'xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"'
    assert namespace in files["imsmanifest.xml"][:500]
    links = [
        posixpath.normpath(posixpath.join(posixpath.dirname(name), link))
        for name, data in files.items()
        if name.endswith(".html")
        for link in lxml.html.fromstring(data).xpath("//@src | //@href")
    ]
    assert len(links) == 10
    assert set(links) <= set(files)


def test_canvas_finds_each_part_where_it_looks(sample, tmp_path):
    files, _ = unpacked("canvas", sample, tmp_path)
    manifest = xml(files["imsmanifest.xml"])
    assert manifest.xpath("//resource[@href='course_settings/canvas_export.txt']")
    pages = [lxml.html.fromstring(files[n]) for n in files if n.startswith("wiki_content/")]
    for page in pages:
        assert page.xpath("//meta[@name='workflow_state']/@content") == ["unpublished"]
        for link in page.xpath("//@src"):
            assert link.replace("$IMS-CC-FILEBASE$", "web_resources") in files
    quizzes = [quiz.find("assessment").get("ident") for quiz in documents(files, ".xml.qti")]
    for name in quizzes:
        assert f"non_cc_assessments/{name}.xml.qti" in files
        assert xml(files[f"{name}/assessment_meta.xml"]).findtext("available") == "false"
    modules = xml(files["course_settings/module_meta.xml"])
    page_ids = [page.xpath("//meta[@name='identifier']/@content")[0] for page in pages]
    expected = [page_ids[0], quizzes[0], page_ids[1], quizzes[1]]
    assert modules.xpath("//item/identifierref/text()") == expected
    assert modules.xpath("module/workflow_state/text()") == ["unpublished"] * 2
    hidden = xml(files["course_settings/files_meta.xml"]).xpath("//file[hidden='true']/@identifier")
    assert hidden == manifest.xpath("//resource[starts-with(@href, 'web_resources')]/@identifier")


def test_olxcleaner_has_no_complaint(either, tmp_path):
    files, _ = unpacked("olx", either, tmp_path / "out")
    write_folder(tmp_path, files)
    course, found, _ = olxcleaner.validate(str(tmp_path / "course"))
    assert [error.description for error in found.errors] == []
    assert len(course.children) == len(either.lessons)


@pytest.mark.parametrize("name", ["sample", "unsafe"])
def test_captions_pass_the_w3c_parser(name, request):
    lesson = request.getfixturevalue(name).lessons[0]
    script = """
        const [, parser, entities, file] = process.argv;
        const { WebVTTParser } = require(parser);
        const text = require("fs").readFileSync(file, "utf8");
        const { errors, cues } = new WebVTTParser(require(entities)).parse(text, "subtitles");
        console.log(JSON.stringify({ errors, parts: cues.flatMap((cue) => cue.tree.children) }));
    """
    modules = [node_module("webvtt-parser"), node_module("webvtt-parser/html-entities.json")]
    command = ["node", "-e", script, *modules, lesson.folder / "captions.vtt"]
    parsed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert parsed["errors"] == []
    assert {part["type"] for part in parsed["parts"]} == {"text"}
    words = " ".join(part["value"] for part in parsed["parts"]).split()
    assert words == " ".join(each.shown for each in lesson.timeline.sentences).split()
    assert name == "sample" or " ".join(words) == HOSTILE
