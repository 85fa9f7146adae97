"""A scene may not draw one number while the narration says the lesson's value of that name."""

import pytest

from lessonreel.base.catalogue import CueInfo, Parameter, SceneInfo
from tests.plan import lessons

PARAMETERS = (Parameter("k"), Parameter("far", defaults_to_none=True), Parameter("size"))
SCENE = SceneInfo("S", "scenes.s", PARAMETERS, (CueInfo("turn", (Parameter("w"),)),))
FRONT = "---\nvalues:\n  k: 5\n  w: 3\n  far: 9\n---\n"


@pytest.fixture
def findings(tmp_path, monkeypatch):
    monkeypatch.setitem(lessons.CATALOGUE, "S", SCENE)

    def findings(arguments, cue):
        words = f"[Look]{{cue=turn {cue}}}" if cue is not None else "Look"
        text = f"{FRONT}::: S {arguments}\n{words} at {{{{ k }}}}.\n:::\n"
        return [f"{each.line}: {each.message}" for each in lessons.read(tmp_path, text).findings]

    return findings


@pytest.mark.parametrize(
    ("arguments", "cue", "expected"),
    [
        ("", "w=w", "7: S would use its own default for 'k'"),
        ("k=k", "", "8: the cue 'turn' would use its own default for 'w'"),
        ("k=k", None, "7: the cue 'turn' would use its own default for 'w'"),
        *((f'k="{typed}"', "w=w", f"7: k={typed} is typed") for typed in ("2", "5", "0", "2 km")),
        *(
            (f'k="{typed}"', "w=w", f"7: k={typed} is typed")
            for typed in ("sqrt(4)", "{{ 1 + 1 }}")
        ),
        ("k=k", "w=2", "8: w=2 is typed"),
    ],
)
def test_a_rival_to_a_value_is_refused(findings, arguments, cue, expected):
    (finding,) = findings(arguments, cue)
    assert finding.startswith(expected)


@pytest.mark.parametrize("arguments", ["k=k", "k=2*k", "k=w", "k=k size=2"])
def test_an_argument_that_follows_a_value_passes(findings, arguments):
    assert findings(arguments, "w=w+1") == []
