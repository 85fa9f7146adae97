"""Whatever a figure's author types, it is drawn or refused with a finding."""

import random

import pytest

from lessonreel.figures.kinds import KINDS, kind_named
from lessonreel.stage.testing import rehearse
from tests.figures.blocks import checked, cues_of, figure

VALUES = {"x": 2, "n": 3, "d": "2 m", "a": "30°", "w": "cat", "xs": [1, 2, 2, 5], "p": "40%"}
POINTS = [
    "[0, 0]",
    "[x, 1]",
    "[n, -x]",
    "polar(x,a)",
    "3",
    "one",
    "one[0]",
    "[1e9, 0]",
    "[1e-9, 0]",
]
NUMBERS = ["0", "1", "x", "n", "-x", "p", "x/3", "1e6", "1e-7"]
ODD = [
    "d",
    "a",
    "w",
    "xs",
    "[]",
    "[[1, 2]]",
    "True",
    "None",
    "1/0",
    "one",
    "[d, x]",
    "table(a=xs,b=xs)",
]
FITTING = {
    **dict.fromkeys(("at", "from", "to", "by"), POINTS + NUMBERS),
    "corners": ["[[0, 0], [x, 0], [0, n]]", "[[0, 0], [0, 0], [0, 0]]"],
    "y": ["x**2", "1/x", "sqrt(x)", "0", "tan(x)"],
    "x": ["x"],
    "name": ["sun", "w"],
    **dict.fromkeys(("under", "of"), ("one", "xs", "x")),
    "items": ["xs", "w"],
    "filled": ["1", "xs>x", "p"],
    "turn": ["a"],
    "label": ["A", '"{{ x }}"', '"$a = {{ n }}$"', '"{{ xs }} {{ w }}"', '""', '" "'],
    "color": ["red", '"red if x > 1 else blue"'],
    "fill": ["True", "False", "p", "green"],
    "dashed": ["True"],
    "each": ['"i in xs"', '"i in range(n - 3)"', '"i in w"'],
}
SPANS = [
    *(
        f"{key}={target}"
        for key in ("show", "hide", "point", "zoom")
        for target in ("one", "two", "one[1]")
    ),
    *(
        f'set="{move}"'
        for move in ("x=0.5", "x=-x", "n=7", "a=400°", "w=dog", "xs=xs*2", "xs=[4,1]", "p=0")
    ),
    'set="n=5" by=1',
    'set="x=9" over=0',
    "zoom=all",
]


def random_part(name, chance):
    kind = chance.choice(list(KINDS))
    takes = kind_named(kind)
    optional = (*takes.allows, "label", "label", "color", "fill", "dashed")
    keys = {*takes.needs, *(key for key in optional if chance.random() < 0.55)}
    keys |= {"each"} if chance.random() < 0.1 else set()
    pick = {
        key: ODD if chance.random() < 0.03 else FITTING.get(key, NUMBERS) for key in sorted(keys)
    }
    return f"{name}: {kind} " + " ".join(f"{key}={chance.choice(pick[key])}" for key in pick)


@pytest.mark.parametrize("seed", range(2))
def test_a_figure_that_passes_its_check_is_drawn(seed):
    chance, drawn = random.Random(seed), 0
    while drawn < 10:
        parts = "\n".join(random_part(name, chance) for name in ("one", "two"))
        words = " ".join(f"[Go]{{{chance.choice(SPANS)}}}." for _ in range(2))
        body = figure(parts, words, chance.choice(["figure", "figure", "plot from=-1 to=4"]))
        print(body)
        result = checked(body, **VALUES)
        assert result.plan or all(finding.line > 0 for finding in result.findings)
        if result.plan:
            block = result.plan.blocks[-1]
            assert len(rehearse(block.picture, cues=cues_of(block), size=None, fps=3)) == 3
            drawn += 1
