"""A lesson in a language that has no phrase tables."""

import re

import pytest

from lessonreel.base.findings import Refusal
from lessonreel.course.settings import load_course
from lessonreel.language import language_of
from tests.plan.lessons import read, shown, spoken

FRONT = """\
---
language: pt
values:
  n: 8
  d: 1200.5 m
  v: 3 m/s
  trip: 2 mile
  low: -4
  tiny: 1.5e-7
  third: =1/3
---
"""
QUESTION = "::: question answer=trip\nQual a distância?\n:::\n"


def plan_in_portuguese(folder, text, **settings):
    checked = read(folder, text, front=FRONT, **settings)
    (warning,) = checked.findings
    assert (warning.line, warning.severity) == (2, "warning")
    return checked.plan, warning.message


@pytest.mark.parametrize(
    ("text", "as_shown", "as_spoken"),
    [
        ("Chega a {{ n }}.", "Chega a 8.", "Chega a 8."),
        ("São {{ d }}.", "São 1.200,5 m.", "São 1200,5 metros."),
        ("Vai a {{ v }}.", "Vai a 3 m/s.", "Vai a 3 metros por segundo."),
        ("São {{ trip }}.", "São 2 milhas.", "São 2 milhas."),
        ("É {{ tiny }}.", "É 1,5 × 10⁻⁷.", "É 0,00000015."),
        ("É {{ third }}.", "É ≈ 0,333.", "É 0,333."),
        ("São {{ [1.5, 2, 3] }}.", "São 1,5; 2 e 3.", "São 1,5; 2 e 3."),
        ("Assim $x = {{ low }}$.", "Assim x = −4.", "Assim x = −4."),
        ("Assim {{ n }} - {{ n }} = {{ n - n }}.", "Assim 8 - 8 = 0.", "Assim 8 − 8 = 0."),
        ("Assim $y = 1,5 x$.", "Assim y = 1,5x.", "Assim y = 1,5 x."),
        ("Tenha cuidado, Sr. Gil.", "Tenha cuidado, Sr. Gil.", "Tenha cuidado, Sr. Gil."),
    ],
)
def test_no_english_word_is_shown_or_said(tmp_path, text, as_shown, as_spoken):
    plan, _ = plan_in_portuguese(tmp_path, text)
    assert (shown(plan), spoken(plan)) == ([as_shown], [as_spoken])


def test_one_warning_says_what_is_not_spoken(tmp_path):
    text = f"É $a \\times b$.\n\nE $\\sqrt x$ é {{{{ third }}}}.\n\n{QUESTION}"
    plan, warning = plan_in_portuguese(tmp_path, text)
    line = FRONT.count("\n") + 3
    for gap in ("skip ×", f"not spoken on line {line}", "about, answer_is"):
        assert gap in warning
    assert not re.search(r"answer|Give|root|about", " ".join(shown(plan) + spoken(plan)))
    _, warning = plan_in_portuguese(tmp_path, "Olá.")
    assert ";" not in warning


def course_with(folder, settings):
    (folder / "lessons").mkdir()
    (folder / "lessons" / "course.yaml").write_text(settings, encoding="utf-8")
    return load_course(folder)


def test_the_course_gives_the_phrases_of_each_language(tmp_path):
    course = course_with(
        tmp_path,
        """
phrases:
  answer_is: It comes to
  pt:
    about: aproximadamente
    answer_is: A resposta é
    answer_in: Responda em {unit} {assim}.
    "-": menos
""",
    )
    text = "É {{ third }} ou {{ low }}.\n\n" + QUESTION
    plan, _ = plan_in_portuguese(tmp_path, text, phrases=course.phrases)
    assert spoken(plan) == [
        "É aproximadamente 0,333 ou menos 4.",
        "Qual a distância?",
        "Responda em milhas {assim}.",
        "A resposta é 2 milhas.",
    ]
    english = FRONT.replace("language: pt\n", "")
    plan = read(tmp_path, QUESTION, front=english, phrases=course.phrases).plan
    assert spoken(plan)[-1] == "It comes to two miles."


@pytest.mark.parametrize(
    ("phrase", "cause"),
    [
        ("anser_is: Es", "did you mean 'answer_is'"),
        ("answer_in: En", "needs {unit}"),
        ("labels: {chek: A}", "did you mean 'check'"),
        ("labels: {score: A}", "needs {right} {count}"),
        ('labels: {play: "{x}"}', "no braces"),
    ],
)
def test_a_phrase_at_fault(tmp_path, phrase, cause):
    with pytest.raises(Refusal, match=f"course.yaml:2: .*{re.escape(cause)}"):
        course_with(tmp_path, f"phrases:\n  {phrase}\n")


@pytest.mark.parametrize(
    ("front", "course_language", "language", "text"),
    [
        ("lang: de", "en", "de", "1.234,5"),
        ("language: es-MX", "en", "es-MX", "1,234.5"),
        ("language: en", "fr", "en", "1,234.5"),
        ("title: T", "fr", "fr", "1\u202f234,5"),
        ("language: python", "en", "en", "1,234.5"),
    ],
)
def test_the_language_sets_the_marks(tmp_path, front, course_language, language, text):
    front = f"---\n{front}\nvalues:\n  x: 1234.5\n---\n"
    plan = read(tmp_path, "{{ x }}", front=front, language=course_language).plan
    assert (plan.language, shown(plan)) == (language, [text])


def test_sums_are_checked_with_the_language_s_marks(tmp_path):
    true = r"1,5 × 2 = 3. 1.200 + 300 = 1.500. $1,5 \cdot 2 = 3$, $1.200 + 300 = 1.500$."
    text = f"{true} A metade de 8 + 2 = 6.\n\n1,5 + 1,5 = 4.\n\n$2,5 + 1 = 4$"
    findings = read(tmp_path, text, language="pt").findings
    assert [f.line for f in findings if "does not hold" in f.message] == [3, 5]


def test_the_course_words_the_labels_of_each_language(tmp_path):
    settings = "language: de\nphrases:\n  labels: {check: Prüfen}\n  pl:\n    labels:\n"
    course = course_with(tmp_path, settings + "      score: '{right} z {count}'\n")
    german, polish = language_of(course).labels, language_of(course, "pl-PL").labels
    assert (german.check, polish.score) == ("Prüfen", "{right} z {count}")
    assert polish.check != "Prüfen"
