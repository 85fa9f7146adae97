"""A translation shares its original's values, and is checked against it."""

import json
import subprocess

import pytest

from tests.build.looking import timeline_of

ORIGINAL = """\
---
title: Squares
values:
  side: 3 m
  area: =side**2
---

::: figure
```parts
sq: box at=0 width=side label="area {{ area }}"
```

This [square]{point=sq} covers {{ area }}.

[Now it grows]{set="side=side + 1 m"}, to [{{ area }}]{check="area > 1 m^2"}.
:::

::: question id=rim answer="4 * side"
How far is it round a square of side {{ side }}?
:::
"""
WORDS = {
    "es": [
        "Cuadrados",
        "área",
        "Este [cuadrado]",
        "cubre",
        "Ahora crece",
        "hasta",
        "¿Y el perímetro, con lado",
    ],
    "fr": [
        "Carrés",
        "aire",
        "Ce [carré]",
        "couvre",
        "Il grandit",
        "jusqu'à",
        "Quel périmètre, pour un côté de",
    ],
}
_ENGLISH = [
    "Squares",
    '"area',
    "This [square]",
    "covers",
    "Now it grows",
    ", to",
    "How far is it round a square of side",
]


def translation(tag):
    text = ORIGINAL.replace(
        "values:\n  side: 3 m\n  area: =side**2", f"translates: 01-squares.md\nlanguage: {tag}"
    )
    for english, own in zip(_ENGLISH, WORDS[tag], strict=True):
        text = text.replace(english, {'"': '"', ",": ", "}.get(english[0], "") + own, 1)
    return text


@pytest.fixture
def root(tmp_path, monkeypatch):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "manim.cfg").write_text("[CLI]\npixel_width=256\npixel_height=144\nframe_rate=2\n")
    (tmp_path / "lessons/course.yaml").write_text(
        "title: Shapes\nphrases:\n  es:\n    title: Formas\n"
    )
    (tmp_path / "lessons/01-squares.md").write_text(ORIGINAL)
    for tag in WORDS:
        (tmp_path / f"lessons/01-squares.{tag}.md").write_text(translation(tag))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def errors(lessonreel):
    found = json.loads(lessonreel("check", "--json").out)
    return [(f["file"], f["line"], f["message"]) for f in found if f["severity"] == "error"]


def test_a_changed_value_reaches_every_language_and_the_site_holds_them_all(root, lessonreel):
    assert lessonreel("build", "--voice", "none").status == 0
    edit(root / "lessons/01-squares.md", "side: 3 m", "side: 2.5 m")
    assert lessonreel("package", "--to", "site", "--voice", "none").status == 0
    said = {
        "": "six point two five",
        ".es": "seis coma veinticinco",
        ".fr": "six virgule vingt-cinq",
    }
    for suffix, words in said.items():
        folder, area = root / f"renders/01-squares{suffix}", "6,25" if suffix else "6.25"
        timeline, captions = timeline_of(folder), (folder / "captions.srt").read_text()
        drawn = " ".join(each["text"] for each in timeline["drawn"])
        assert words in timeline["sentences"][0]["spoken"]
        assert timeline["questions"][0]["answer"] == 10
        for text in (drawn, captions):
            assert area in text
            assert not {"9 m²", "16 m²", "12 m"} & {
                text[at : at + n] for at in range(len(text)) for n in (4, 5)
            }
    site = root / "renders/packages/site"
    spanish, english = (site / "index.es.html").read_text(), (site / "index.html").read_text()
    assert "<title>Formas</title>" in spanish and "Squares" not in spanish
    assert "Cuadrados" not in english and 'href="index.fr.html"' in english and "Español" in english

    ran = lessonreel(
        "package", "01-squares", "--to", "moodle", "--language", "fr", "--voice", "none"
    )
    [bank] = (root / "renders/packages/moodle-fr").glob("*.xml")
    assert ran.status == 0 and "Quel périmètre" in bank.read_text()
    assert "How far" not in bank.read_text()


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (
            "[cuadrado]{point=sq}",
            "cuadrado",
            12,
            "the cue 'point=sq' of 01-squares.md:13 is missing",
        ),
        ('{check="area > 1 m^2"}', "{.big}", 14, "the claim 'check=area>1m^2' of 01-squares.md:15"),
        ("4 * side", "3 * side", 17, "is the question '::: question answer=4*side id=rim' in"),
        ("width=side", "width=area/side", 9, "the part 'sq:box"),
        ("language: es", "", 3, "needs its own language"),
        ("01-squares.md", "01-sqares.md", 3, "did you mean '01-squares.md'"),
        ("01-squares.md", "01-squares.fr.md", 3, "itself a translation"),
        ("language: es", "language: es\nvalues:\n  side: 4 m", 6, "no values of its own"),
    ],
)
def test_what_the_two_do_not_share_is_reported_at_its_line(root, lessonreel, old, new, line, cause):
    edit(root / "lessons/01-squares.es.md", old, new)
    found = errors(lessonreel)
    assert {each[:2] for each in found} == {("lessons/01-squares.es.md", line)}
    assert any(cause in each[2] for each in found)


def test_a_question_that_is_left_out_is_reported(root, lessonreel):
    path = root / "lessons/01-squares.fr.md"
    path.write_text(path.read_text().partition("::: question")[0])
    [(file, _, message)] = errors(lessonreel)
    assert file.endswith("fr.md") and "01-squares.md:18 is missing" in message


def test_a_faulty_value_is_reported_once_in_the_original(root, lessonreel):
    edit(root / "lessons/01-squares.md", "=side**2", "=side / 0")
    assert errors(lessonreel) == [("lessons/01-squares.md", 5, "area: division by zero")]


def test_diff_lists_the_translations_that_new_wording_leaves_behind(root, lessonreel):
    git = ["git", "-c", "user.name=t", "-c", "user.email=t@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        subprocess.run([*git, *command], check=True)
    edit(root / "lessons/01-squares.md", "side: 3 m", "side: 5 m")
    assert "left behind" not in lessonreel("diff").out
    edit(root / "lessons/01-squares.md", "covers", "takes up")
    edit(root / "lessons/01-squares.fr.md", "couvre", "occupe")
    behind = lessonreel("diff").out.partition("Translations left behind\n")[2]
    assert behind.split("\n\n")[0].split() == ["lessons/01-squares.es.md"]
