"""Planning reads a built-in scene's cues from its source. Python's own view must agree."""

from inspect import signature
from pkgutil import resolve_name

import pytest

from lessonreel.base.blocks import BUILT_IN
from lessonreel.plan.blocks.declared import declared
from lessonreel.stage.scene import cues_of


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_cues_read_from_the_source_are_those_of_the_class(name):
    cues = cues_of(resolve_name(BUILT_IN[name].scene_class))
    expected = {
        cue: [
            (each.name, each.annotation is str, each.default is each.empty)
            for each in list(signature(method).parameters.values())[1:]
            if each.kind is not each.KEYWORD_ONLY
        ]
        for cue, method in cues.items()
    }
    assert expected == {
        cue.name: [(each.name, each.is_text, each.required) for each in cue.parameters]
        for cue in declared(name).cues
    }
