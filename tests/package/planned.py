"""Built courses whose questions come from real lessons, over the sample's video."""

import re
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from textwrap import dedent

from lessonreel.build.timed_text import timed_question
from lessonreel.timeline.built import read_lessons
from tests.package.sample import SECONDS, built, timeline
from tests.plan.lessons import plan_of

VARIED = """\
---
title: Mixed practice
values:
  w: 2 USD/km
  b: 3 USD
  x: 5 km
  m: 1.25 kg
  g: 9.81 m/s^2
  p: 2/3
  q: 1/4
  n: 5
---
::: question id=trip answer="w * x + b" vary="x=[3, 4, 7, 12] km" vary="b=[0, 2, 5] USD"
At {{ w }}, plus {{ b }}, what does a {{ x:adj }} trip cost?

- [You left out the fixed charge.]{mistake="w * x"}

> ${{ w }} \\cdot {{ x }} + {{ b }} = {{ w * x + b }}$
:::

::: question id=square vary="n=range(1, 8)"
What is ${{ n }}^2$?

- [ ] {{ 2 * n }}
  > That is twice {{ n }}.
- [x] {{ n * n }}
- [ ] {{ n - 1 }}
:::

::: question id=weight answer="m * g" vary="m=[1.25, 0.73, 46.1] kg" video=False
Find the **weight** of {{ m }}, where *gravity* is {{ g }}.

- [That divides by gravity.]{mistake="m / g"}
:::

::: question id=rounded answer="m * g" sigfigs=2 vary="m=[1.25, 0.73, 46.1] kg" video=False
With gravity at {{ g }}, how heavy is {{ m }}?
:::

::: question id=sum answer="p + q" vary="p=[2/3, 1/6, 3/4, 5/6]" vary="q=[1/4, 2/5]" video=False
Work out ${{ p }} + {{ q }}$.

- [That is their product.]{mistake="p * q"}
:::

::: question id=why vary="n=[3, 9]" video=False
Why is {{ n }} odd?

> It leaves a remainder when halved.
:::
"""


def course_of(root, text=VARIED):
    """Its timeline goes through `timeline.json`, and asks the video's questions 10 s apart."""
    plan = plan_of(root, dedent(text), front="")
    in_video = [block.question for block in plan.blocks if block.question]
    questions = (
        *(timed_question(q, 10 * n - 2, 10 * n, 10 * n + 3) for n, q in enumerate(in_video, 1)),
        *(replace(timed_question(q, *[SECONDS] * 3), video=False) for q in plan.practice),
    )
    course = built(root / "built", timeline("practice", plan.title, questions=questions))
    (lesson,) = course.lessons
    (lesson.folder / "timeline.json").write_text(lesson.timeline.to_json(), encoding="utf-8")
    return replace(course, lessons=read_lessons([lesson.folder]))


@dataclass(frozen=True)
class Solution:
    """What to type or choose. `mistake` is a wrong answer, with words of its feedback."""

    id: str
    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    mistake: tuple[str, str] | None = None


COUNTS = {"trip": 12, "square": 6, "weight": 3, "rounded": 3, "sum": 8, "why": 2}


def solved(prompt):
    """Works out a question of `VARIED` from its wording alone, with nothing of the product's."""
    numbers = [Fraction(each) for each in re.findall(r"(?<!\^)\d+(?:\.\d+|/\d+)?", prompt)]

    def figures(number, count):
        return f"{Context(count, ROUND_HALF_UP).divide(*map(Decimal, number.as_integer_ratio())):f}"

    if "trip cost" in prompt:
        w, b, x = numbers
        mistake = (str(w * x), "left out") if b else None
        return Solution("trip", (str(w * x + b),), (f"{w * x + b}.01",), mistake)
    if "What is" in prompt:
        n = numbers[0]
        return Solution("square", (str(n * n),), (str(n - 1),), (str(2 * n), f"twice {n}"))
    if "Find the weight" in prompt:
        m, g = numbers[:2]
        right = tuple(figures(m * g, count) for count in (9, 5, 4, 3))
        wrong = (figures(m * g, 2), figures(m * g * Fraction(102, 100), 3))
        return Solution("weight", right, wrong, (figures(m / g, 3), "divides by gravity"))
    if "how heavy" in prompt:
        g, m, count = numbers
        return Solution("rounded", (figures(m * g, int(count)),), (figures(m * g, 3),))
    if "Work out" in prompt:
        p, q = numbers
        product = p * q if (p + q).denominator > 1 else float(p * q)  # a whole answer is a number
        return Solution("sum", (str(p + q),), (str(p + q + 1),), (str(product), "their product"))
    assert "odd?" in prompt
    return Solution("why")
