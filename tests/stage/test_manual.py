import re
from pathlib import Path

import pytest

from lessonreel import stage
from lessonreel.figures import kinds
from lessonreel.stage.testing import UPDATE_SWITCH, rehearse
from tests.figures.blocks import block_of, figure

DOCS = Path(__file__).parents[2] / "docs"


def examples(page):
    return re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def scene_in(example):
    return re.search(r"class (\w+)", example)[1]


def test_the_manuals_scene_passes_the_manuals_test(tmp_path, monkeypatch):
    monkeypatch.setenv(UPDATE_SWITCH, "1")
    names = {"FRAMES": tmp_path}
    for example in examples("scenes.md"):
        exec(example, names)
    names["test_fare"]()
    assert (tmp_path / "fare.png").exists()


@pytest.mark.parametrize("example", examples("scene-toolkit.md"), ids=scene_in)
def test_a_drawing_in_the_manual_plays_cleanly(example):
    names = {}
    exec(example, names)
    rests = rehearse(names[scene_in(example)], size=(96, 54), fps=3)
    assert not any(rest.layout_faults or rest.typed_numbers for rest in rests)
    assert rests[0].frame.tobytes() != rests[-1].frame.tobytes()


def test_the_manuals_new_kind_of_part_serves_lessons_and_scenes(tmp_path, monkeypatch):
    [source] = [each for each in examples("extending.md") if "(Part)" in each]
    (tmp_path / "cross.py").write_text(source)
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(tmp_path)])
    monkeypatch.setitem(kinds.KINDS, "cross", "cross:Cross")
    block = block_of(figure('cross at=[1, 2] label="here"'))
    assert rehearse(block.picture, size=None)[0].drawn == ("here",)
    assert stage.draw("cross", at=[1, 2]).get_center() == pytest.approx([1, 2, 0])
