"""A course in which each lesson has a language of its own."""

import zipfile
from dataclasses import replace

import pytest

from lessonreel.package import export
from tests.package.learner import Learner
from tests.package.sample import built, numeric, timeline


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    asked = (numeric("q", 1.125, 0, 2, prompt="?", answer_shown="1,125"),)
    lessons = (timeline(tag, tag, language=tag, questions=asked) for tag in ("en", "es", "de"))
    course = built(tmp_path_factory.mktemp("mixed"), *lessons)
    return replace(course, phrases={"de": {"labels.right": "Richtig"}})


def test_the_page_takes_on_the_words_and_the_decimal_mark_of_each_lesson(mixed, page, tmp_path):
    page.goto(export("site", mixed, tmp_path).paths[0].as_uri())
    learner = Learner(page)
    for at, tag, heading, verdict in [
        (1, "es", "Lecciones", "Correcto"),
        (2, "de", "☰", "Richtig"),
    ]:
        learner.find("#lessons a").nth(at).click()
        learner.until(f"document.documentElement.lang === '{tag}'")
        learner.find("#outline [data-question]").click()
        learner.find("input[name=answer]").fill("1,125")
        page.keyboard.press("Enter")
        assert learner.find("#lessons-heading").text_content() == heading
        assert learner.text(".verdict") == verdict


def test_a_cartridge_tags_each_page_with_its_lesson_s_language(mixed, tmp_path):
    with zipfile.ZipFile(export("cc", mixed, tmp_path).paths[0]) as cartridge:
        pages = [cartridge.read(n).decode() for n in cartridge.namelist() if n.endswith(".html")]
    (spanish,) = [page for page in pages if '<html lang="es">' in page]
    assert 'srclang="es" label="Subtítulos"' in spanish
    (german,) = [page for page in pages if '<html lang="de">' in page]
    assert "Captions" not in german
