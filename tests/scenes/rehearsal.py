"""What the tests of the course's scenes share."""

from pathlib import Path

from lessonreel.course.settings import load_course
from lessonreel.stage.testing import assert_matches, contact_sheet, rehearse

HERE = Path(__file__).parent
THEME = load_course(HERE.parents[1]).theme
SMALL = (384, 216)


def play(scene, arguments=None, cues=(), size=None):
    """The scene's rests in the course's colours. With no cues, all of its own are played."""
    return rehearse(scene, arguments, cues, theme=THEME, size=size)


def assert_clean(takes):
    findings = {
        each
        for take in takes
        for each in (*take.layout_faults, *take.typed_numbers, *take.false_claims)
    }
    assert not findings, sorted(findings)


def assert_frames(takes, name):
    """Compare these takes, played at a size, with frames/<name>.png."""
    assert_matches(contact_sheet(takes), HERE / "frames" / f"{name}.png")
