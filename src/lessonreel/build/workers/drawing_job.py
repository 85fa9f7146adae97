"""Everything that a block's pictures depend on, but for code and files."""

from collections.abc import Mapping
from dataclasses import dataclass

from lessonreel.base.pictures import Picture, Replay
from lessonreel.course.model import ThemeSettings
from lessonreel.quality import Quality


@dataclass(frozen=True)
class DrawingJob:
    """What a worker needs to draw one block.

    No wording and no time is here, so neither can make a block be drawn again.
    """

    scene_class: str  # as `module:Class`
    arguments: Mapping[str, object]
    picture: Picture | None
    cues: tuple[tuple[str, Mapping[str, object]], ...]
    theme: ThemeSettings
    language: str  # its tag, which decides how values are written
    quality: Quality


@dataclass(frozen=True)
class StillsJob:
    """What a worker needs to draw a question's picture on white, once for each variant."""

    replays: tuple[Replay, ...]
    theme: ThemeSettings
    language: str
