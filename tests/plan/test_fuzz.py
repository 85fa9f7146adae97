"""Any text gives a plan that holds together, or findings at lines that exist."""

import random

import pytest

from tests.plan.lessons import FRONT, read

SCRAPS = [
    *"[]{}()$\\\"'`*_|<>#:=-.,!^@~% \t\n\x00é好。\ufffc",
    *["\n", "\n\n", " ", " ", "word ", "A ", "a ", "16", "two ", " is ", " = ", " × ", "e.g. "],
    *[
        "{{",
        "}}",
        "{{ x }}",
        "{{ third }}",
        "{{ trip:adj }}",
        "{{ rides }}",
        "{{ '' }}",
        "{{ [x, y] }}",
    ],
    *[
        "$$",
        "\n$$\n",
        "$x^2$",
        "\\(",
        "\\)",
        "\\[",
        "\\]",
        "\\\\",
        "&",
        "\\begin{align}",
        "\\end{align}",
    ],
    *[
        "]{",
        "]{cue=next}",
        "]{cue=move}",
        "]{pause=1}",
        ']{say="b"}',
        ']{say=""}',
        "]{.literal}",
        "[]{pause=1}",
    ],
    *["]{cue=mark t=1}", "]{cue=line at=w}", ']{check="x < y"}', "]{cue=show what=", "**", "~~"],
    *["\n:::\n", "\n::: ", "\n::: note\n", "\n::: steps\n", "\n::: code of=gradient_step\n"],
    *[
        "\n::: GradientStep step=step",
        "\n::: question",
        " answer=",
        " tolerance=",
        " format=",
        " id=",
    ],
    *["\n::: plot x=t from=0 to=2 curve=t", " points=rides", " bars=", " curve=", " label=", " y="],
    *[
        "x",
        "trip",
        "rides",
        "step",
        "third",
        "rides.minutes",
        "True",
        "1e400",
        "10**400",
        "5%",
        ".1%",
    ],
    *[
        "\n- ",
        "\n- [x] ",
        "\n- [ ] ",
        "\n1. ",
        "\n> ",
        "\n# ",
        "\n    ",
        "\n---\n",
        "\n|a|b|\n|-|-|\n",
    ],
    *[
        "\n```",
        "\n```\n",
        "{note}",
        "{math}",
        "{figure}",
        "{r}",
        "![",
        "](a.png)",
        "](",
        "[^1]",
        "[^1]: ",
    ],
    *[
        "<!--",
        "-->",
        "<div>",
        "</h1>",
        "<table><td>",
        "</table>",
        "<img src=",
        "<pre>",
        "</pre>",
        "<sup>",
    ],
    *[
        "{%",
        "%}",
        "{% highlight",
        "{% endhighlight %}",
        "\n!!! note\n",
        "{ref}`a`",
        "[@a]",
        "@fig-a",
    ],
]
FRAMES = [
    "{}",
    "{}",
    "::: GradientStep step=step\n{}\n:::",
    "::: question\nWhy?\n{}\n:::",
    "::: {}\nHi.\n:::",
]


def scribble(seed):
    chance = random.Random(seed)
    text = "".join(chance.choices(SCRAPS, k=chance.choice([2, 4, 8, 16, 40])))
    return chance.choice(["", FRONT]) + chance.choice(FRAMES).format(text)


def assert_sound(checked, text):
    assert checked.plan or any(finding.severity == "error" for finding in checked.findings)
    assert all(1 <= finding.line <= text.count("\n") + 1 for finding in checked.findings)
    for block in checked.plan.blocks if checked.plan else ():
        places = [(cue.sentence, cue.word) for cue in block.cues]
        assert places == sorted(places)
        assert all(sentence <= len(block.sentences) for sentence, _ in places)
        for sentence in block.sentences:
            assert sentence.words
            assert not set(sentence.spoken) & set("{}[]$\\`*#|<>0123456789")


@pytest.mark.parametrize("start", range(0, 1500, 500))
def test_scribbles(tmp_path, start):
    for seed in range(start, start + 500):
        text = scribble(seed)
        assert_sound(read(tmp_path, text.encode()), text)
