import re

from tests.build.looking import timeline_of
from tests.package.reading import node_module


def write_lesson(course, name, front, text):
    (course / f"lessons/{name}.md").write_text(f"---\ntitle: T\n{front}\n---\n\n{text}\n")


def test_the_list_gives_language_and_licence(lessonreel):
    listed = lessonreel("voices").out
    assert re.search(r"^en_US-john-medium \* +English \(en-US\) +public domain$", listed, re.M)
    assert re.search(r"^af_heart +English \(en-US\) +Apache 2.0$", listed, re.M)
    assert re.findall(r"^\w\w_\w+", lessonreel("voices", "fr-CA").out, re.M) == ["ff_siwis"]
    assert "no default voice for Esperanto" in lessonreel("voices", "eo").err


def test_one_course_speaks_each_lesson_in_its_language(course, lessonreel, monkeypatch):
    folder = node_module("kokoro-js/voices")
    settings = course / "lessons/course.yaml"
    settings.write_text(f"voice:\n  folder: {folder}\n")
    write_lesson(course, "03-en", "", "Yes.")
    write_lesson(course, "03-es", "language: es", "Sí.")
    write_lesson(course, "03-fr", "language: fr", "Oui.")
    write_lesson(course, "03-eo", "language: eo", "Jes.")

    def voices():
        return [timeline_of(course / f"renders/03-{tag}")["voice"] for tag in ("en", "es", "fr")]

    ran = lessonreel("build", "03")
    assert ran.status == 1 and "03-eo.md: there is no default voice for Esperanto" in ran.err
    assert voices() == ["en_US-john-medium", "ef_dora", "ff_siwis"]

    settings.write_text("voices:\n  es: em_alex\n  eo: none\n")
    monkeypatch.setenv("LESSONREEL_VOICES", str(folder))
    ran = lessonreel("build", "03")
    assert ran.status == 0 and voices() == ["en_US-john-medium", "em_alex", "ff_siwis"]
    assert re.search(r"03-es:.* 0 of 1 sentences", ran.out)
    assert re.search(r"03-fr:.* 1 of 1 sentences", ran.out)


def test_check_reports_a_lessons_language_and_voice_at_their_lines(course, lessonreel):
    write_lesson(course, "03-a", "language: es\nvoice: af_heart", "Hola.")
    write_lesson(course, "03-b", "voice: af_hart", "Hello.")
    write_lesson(course, "03-c", "language: Spanish", "Hola.")
    found = lessonreel("check", "03").err
    assert re.search(r"03-a.md:4: warning: .*'af_heart' is for English.* is Spanish", found)
    assert re.search(r"03-b.md:3: warning: .*did you mean 'af_heart'", found)
    assert "03-c.md:3: warning: 'Spanish' is no language code" in found

    (course / "lessons/course.yaml").write_text("voices:\n  Spanish: ef_dora\n  fr: siwis\n")
    found = lessonreel("check").err
    assert "course.yaml:2: 'Spanish' is no language code" in found
    assert re.search(r"course.yaml:3: .*did you mean 'ff_siwis'", found)
