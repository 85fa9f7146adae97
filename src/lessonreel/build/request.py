"""What a command asks to have built."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

from lessonreel.base.findings import Problem, suggestion
from lessonreel.course.code import CourseCode
from lessonreel.course.model import Course
from lessonreel.quality import Quality


@dataclass(frozen=True)
class Request:
    """The settings of one build.

    `voice` and `language` are from the options of those names.
    `overrides` holds the values from `--set`.
    With `force`, nothing is reused.
    """

    course: Course
    code: CourseCode
    lessons: tuple[Path, ...]
    quality: Quality
    out: Path
    overrides: Mapping[str, str] = field(default_factory=dict)
    voice: str = ""
    language: str = ""
    jobs: int = 1
    scheduler: str | None = None
    force: bool = False
    video_only: bool = False  # leaves out variants and questions' pictures, which only packages use
    cancelled: Event | None = None  # once it is set, the build ends soon, with any error

    def refuse_unknown_overrides(self, value_names: Collection[str]) -> None:
        for name in self.overrides:
            if name not in value_names:
                hint = suggestion(name, value_names)
                raise Problem(f"--set {name}: no chosen lesson has a value of that name{hint}")
