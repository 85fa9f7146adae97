import random
import re

import pytest

from lessonreel.base.richtext import plain_text
from tests.plan import lessons
from tests.plan.lessons import plan_of, read

FRONT = """\
---
values:
  w: 2 USD/km
  b: 3 USD
  x: 5 km
  cost: =w * x + b
  n: 4
  k: 3
  rate: 5%
  part: 1/2
  name: Ann
  marks: [1, 2]
---
"""
TRIP = """\
::: question answer=cost vary="x=[3 km, 4 km, 7 km, 12 km]" vary="b=[0 USD, 5 USD]"
At {{ w }}, plus {{ b }}, what does a {{ x:adj }} trip cost?

- [You left out the {{ b }}.]{mistake="w * x"}

> ${{ w }} \\cdot {{ x }} + {{ b }} = {{ cost }}$
:::
"""
MANY = """\
::: question answer="n * k" vary="n=range(2, 40)" vary="k=range(2, 40)"
What is {{ n }} times {{ k }}?
:::
"""


def question(tmp_path, text):
    return plan_of(tmp_path, text, front=FRONT).questions[-1]


def prompts(asked):
    return [plain_text(variant.prompt) for variant in asked.variants]


def test_prompt_answer_explanation_and_mistakes_all_follow(tmp_path):
    asked = question(tmp_path, TRIP)
    assert (asked.answer, [mistake.answer for mistake in asked.mistakes]) == (13, [10])
    expected = [(x, b) for x in (3, 4, 7, 12) for b in (0, 5)]
    assert prompts(asked) == [
        f"At $2/km, plus ${b}, what does a {x} km trip cost?" for x, b in expected
    ]
    for variant, (x, b) in zip(asked.variants, expected, strict=True):
        assert variant.answer == 2 * x + b
        assert plain_text(variant.explanation).endswith(f"= ${2 * x + b}")
        told = [(each.answer, plain_text(each.feedback)) for each in variant.mistakes]
        assert told == ([(2 * x, "You left out the $5.")] if b else [])


def test_the_video_has_the_lessons_own_values_and_no_mistakes(tmp_path):
    plain = re.sub(r' vary="[^"]*"|- \[You.*', "", TRIP)
    varied, same = (plan_of(tmp_path, text, front=FRONT).blocks[0] for text in (TRIP, plain))
    assert (varied.sentences, varied.picture) == (same.sentences, same.picture)
    assert varied.question.key == same.question.key


def test_twenty_of_many_are_picked_and_no_other_edit_moves_them(tmp_path):
    picked = prompts(question(tmp_path, MANY))
    assert len(set(picked)) == 20
    assert prompts(question(tmp_path, TRIP + MANY + MANY)) == picked
    reworded = prompts(question(tmp_path, MANY.replace("What is", "Find")))
    assert [each.replace("Find", "What is") for each in reworded] == picked
    assert picked[:2] == ["What is 3 times 19?", "What is 4 times 10?"]  # in every release


@pytest.mark.parametrize(
    ("vary", "shown"),
    [
        ("part=[1/3, 3/4]", ["1/3", "3/4"]),
        ("rate=[2%, 7.5%]", ["2%", "7.5%"]),
        ("b=[$4, $4, $12.5]", ["$4", "$12.50"]),
        ("x=[2, 9] km", ["2 km", "9 km"]),
        ("x=[x, 2 * x]", ["5 km", "10 km"]),
        ("n=marks * 3", ["3", "6"]),
        ("name=[Bo, Cy]", ["Bo", "Cy"]),
        ("marks=[[3, 4], [5, 6, 7]]", ["3 and 4", "5, 6 and 7"]),
        ("cost=[1 USD, 2 USD]", ["$1", "$2"]),
    ],
)
def test_lists_as_teachers_write_them(tmp_path, vary, shown):
    text = f'::: question vary="{vary}"\nTake {{{{ {vary.partition("=")[0]} }}}}\n:::'
    assert [each.replace(", and", " and") for each in prompts(question(tmp_path, text))] == [
        f"Take {each}" for each in shown
    ]


@pytest.mark.parametrize(
    ("arguments", "body", "kept"),
    [
        ("answer=k/n", 'Divide {{ k }} by [{{ n }}]{check="n > 0"}.', "1 2 3 4"),
        ('answer=n-k check="n >= k"', "From {{ n }} take {{ k }}.", "3 4"),
        ("", "Square {{ n }}.\n\n- [x] {{ n * n }}\n- [ ] {{ n + n }}", "1 3 4"),
        ("", "Square {{ n }}.\n\n- [x] ${{ n }}^2$\n- [ ] ${{ n }} + {{ n }}$", "1 3 4"),
    ],
)
def test_combinations_that_are_left_out(tmp_path, arguments, body, kept):
    asked = question(tmp_path, f'::: question {arguments} vary="n=[0, 1, 2, 3, 4]"\n{body}\n:::')
    place = -1 if "Divide" in body else 0
    assert [re.findall(r"\d", each)[place] for each in prompts(asked)] == kept.split()


@pytest.mark.parametrize(
    ("answer", "mistake", "typed"),
    [
        ("answer=x", "'500 m'", "0.5 km"),
        ("answer=cost", "x.magnitude", "$5"),
        ("answer=w*x", "x/w", "$2.50"),
        ("answer=rate", "rate/2", "2.5%"),
        ("answer=1/4 format=.0%", "4/1", "400%"),
        ("answer=part*part", "part/3", "1/6"),
        ("answer=n/3 sigfigs=2", "k/7", "0.43"),
    ],
)
def test_a_mistake_is_what_the_learner_would_type(tmp_path, answer, mistake, typed):
    asked = question(tmp_path, f"::: question {answer}\nWell?\n\n- [No.]{{mistake={mistake}}}\n:::")
    assert [each.answer_shown for each in asked.mistakes] == [typed]


def test_a_choice_has_feedback_of_its_own(tmp_path):
    text = "::: question\nWell?\n\n- [x] Yes\n- [ ] No\n  > It is {{ n }}.\n\n> Why.\n:::"
    asked = question(tmp_path, text)
    told = [(plain_text(each.text), plain_text(each.feedback)) for each in asked.choices]
    assert (told, plain_text(asked.explanation)) == ([("Yes", ""), ("No", "It is 4.")], "Why.")


@pytest.mark.parametrize(
    ("arguments", "body", "cause"),
    [
        ('vary="n=[1]"', "{{ n }}?", "only one variant"),
        ('vary="n=[1, 2]"', "{{ k }}?", "only one variant"),
        ('vary="n=[1, 2]" check="n > 3"', "{{ n }}?", "no variant from the 2 tried"),
        ('vary="n=[1, 2]"', "Well?\n\n> {{ n }}", "only one variant"),
        ('vary="n=range(10001)"', "{{ n }}?", "limit of 10,000"),
        ('answer=n*k vary="n=[1, 2]" vary="k=[7]"', "{{ n }}?", "show each varied value"),
        ('vary="nn=[1, 2]"', "{{ n }}?", "did you mean 'n'"),
        ('vary="[1, 2]"', "{{ n }}?", "name and a list"),
        ('vary="n=7"', "{{ n }}?", "takes a list"),
        ('vary="n=[1, 2]" vary="n=[3, 4]"', "{{ n }}?", "varied twice"),
        ('vary="n=[1,000, 2,500]"', "{{ n }}?", "two ways"),
        ('vary="rate=[3, 7]"', "{{ rate }}?", "3 cannot take the place of 5%"),
        ('vary="x=[3, 7]"', "{{ x }}?", "give each item its unit"),
        ('vary="x=[3 s, 7 s]"', "{{ x }}?", "3 s cannot take the place of 5 km"),
        ('answer=k/n vary="n=[0, 1, 2]"', "{{ n }}?", "division by zero (when n is 0)"),
        ('vary="n=[4, 5]"', "${{ n }} + {{ n }} = {{ 2**k }}$?", "does not hold"),
        ('answer=cost vary="b=[1 USD, 2 USD]"', "{{ x }}?", "show each varied value"),
        ('answer=n*k vary="n=range(900)" vary="k=[2, 3]"', "{{ n }}?", "show each varied value"),
        ("answer=n", "Well [no]{mistake=k}?", "stands alone"),
        ("answer=n", "Well?\n\n- []{mistake=k}", "no feedback"),
        ("answer=n", "Well?\n\n- [No.]{mistake=name}", "one number"),
        ("", "Well?\n\n- [x] Yes\n- [ ] No\n- [No.]{mistake=k}", "indented under it"),
    ],
)
def test_faults_are_reported_once(tmp_path, arguments, body, cause):
    checked = read(tmp_path, f"::: question {arguments}\n{body}\n:::", front=FRONT)
    (finding,) = checked.findings
    assert cause in finding.message and finding.line >= 14


def test_chance_in_the_courses_code_does_not_tie_one_question_to_another(tmp_path, monkeypatch):
    def picked(text):
        random.seed(0)  # as a build does for each lesson
        return prompts(question(tmp_path, text))

    monkeypatch.setattr(lessons, "gradient_step", lambda top: random.randrange(top))
    rolled = '::: question vary="n=[100, 200]"\nRoll {{ gradient_step(n) }} of {{ n }}.\n:::\n'
    assert picked(rolled) == picked(rolled + rolled)
