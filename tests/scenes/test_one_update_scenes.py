"""The wall of knobs in lesson 4."""

from scenes.many_parameters import ManyParameters
from tests.scenes.rehearsal import SMALL, assert_clean, assert_frames, play


def test_frames():
    takes = play(ManyParameters, cues=[], size=SMALL)
    assert_clean(takes)
    assert_frames([takes[4], takes[-1]], "many_parameters")
