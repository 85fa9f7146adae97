"""Worksheets of ten questions, each with twenty variants, a formula and a mistake.

They are timed again with a figure in each question, which makes 200 different pictures.
"""

from collections.abc import Iterator

from benchmarks.bench import Bench, Row

FRONT = """\
---
title: Fares
values:
  w: 2 USD/km
  b: 3 USD
  x: 5 km
---
"""

QUESTION = """
::: question id=fare{n} answer="w * x + b" vary="x=range({n}, 30) * 1 km" vary="b=[2, 4, 5] USD" \
video=False
{figure}At ${{{{ w }}}}$, plus {{{{ b }}}}, what does a {{{{ x:adj }}}} trip cost?

- [You left out the fixed charge.]{{mistake="w * x"}}

> ${{{{ w }}}} \\cdot {{{{ x }}}} + {{{{ b }}}} = {{{{ w * x + b }}}}$
:::
"""

FIGURE = """\
```parts
line from=[0, 0] to=[x, 0] label="{{{{ x }}}}"
dot at=[0, 0] label="{{{{ b }}}}"
box at=[x, x / 5] width=x/{n}/4+x/4 height=x/5 label="{{{{ w * x + b }}}}"
```
"""


def worksheets(bench: Bench) -> Iterator[Row]:
    for pictures, figure in (("None", ""), ("200", FIGURE)):
        yield from ({"Pictures": pictures, **row} for row in _timed(bench, figure))


def _timed(bench: Bench, figure: str) -> Iterator[Row]:
    root = bench.scratch()
    lesson = root / "fares.md"
    questions = (QUESTION.format(n=n, figure=figure.format(n=n)) for n in range(1, 11))
    lesson.write_text(FRONT + "".join(questions))
    bench.lessonreel(root, "build", lesson)
    first = None
    for work, copies in (("Built", 30), ("Built", 300), ("After an edit to a value", 30)):
        if work != "Built":
            lesson.write_text(lesson.read_text().replace("w: 2", "w: 3"))
        run = bench.lessonreel(root, "package", lesson, "--to", "worksheet", "--copies", copies)
        first = first or run
        yield {
            "Lesson": work,
            "Sheets": str(copies),
            "Seconds": f"{run.seconds:.1f}",
            "Time": f"{run.seconds / first.seconds:.1f}×",
            "Largest process": f"{run.megabytes:.0f} MB",
        }
