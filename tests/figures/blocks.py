"""Figures from Markdown, for tests: planned, worked out and drawn."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

from lessonreel.base.directions import directions_in
from lessonreel.figures.motion import Motion
from lessonreel.figures.sketching import Sketcher
from lessonreel.figures.space import Space
from tests.plan.lessons import read


def lesson(body, values=None):
    lines = "".join(f"  {name}: {text}\n" for name, text in (values or {"unused": 0}).items())
    return f"---\nvalues:\n{lines}---\n{dedent(body)}"


def figure(parts, words="Look.", opening="figure"):
    return f"::: {opening}\n```parts\n{dedent(parts).strip()}\n```\n\n{dedent(words)}\n:::\n"


@cache
def _checked(text):
    with TemporaryDirectory() as folder:
        return read(Path(folder), text)


def checked(body, **values):
    return _checked(lesson(body, values))


def block_of(body, **values):
    """The last block of a lesson that has no finding."""
    result = checked(body, **values)
    assert result.findings == []
    return result.plan.blocks[-1]


def error_of(body, **values):
    """The one finding, with its line counted from the body's first."""
    [finding] = checked(body, **values).findings
    assert finding.severity == "error"
    return finding.line - 3 - max(len(values), 1), finding.message


def cues_of(block):
    return [(cue.name, cue.arguments) for cue in block.cues]


def motion_of(block):
    picture = block.picture
    space = Space.of(picture.axes is not None, picture.x_unit, picture.y_unit)
    sketcher = Sketcher(picture.parts, picture.asides, picture.sheet.scope(Path.cwd()), space)
    directions = directions_in(cue.arguments for cue in block.cues)
    return Motion(sketcher, [*directions, *picture.uncued])


def parts_of(block, rest=-1):
    """Each part's first copy at one rest, by name."""
    motion = motion_of(block)
    sketch = motion.at_rest(rest % len(motion.rests))
    return {name: copies[0].part for name, copies in sketch.parts.items()}
