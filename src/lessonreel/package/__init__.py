"""Built lessons as packages for course platforms. Each format is the module of its name."""

from __future__ import annotations

from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from lessonreel.base.findings import Problem, suggestion

if TYPE_CHECKING:
    from lessonreel.timeline.built import BuiltCourse

FORMATS = (
    "site",
    "scorm12",
    "scorm2004",
    "cc",
    "canvas",
    "moodle",
    "olx",
    "youtube",
    "udemy",
    "worksheet",
)


@dataclass(frozen=True)
class Exported:
    """`paths` are what the teacher opens or uploads; `notes` say what the format cannot carry."""

    paths: list[Path]
    notes: list[str] = field(default_factory=list)


def export(format: str, course: BuiltCourse, folder: Path, **options: object) -> Exported:
    """Write the course into an empty folder. The same course gives the same bytes.

    `options` are the format's own, such as a worksheet's `copies`.

    Example: `export("scorm12", course, folder).paths` is `[folder / "bikes-scorm12.zip"]`.
    """
    if format not in FORMATS:
        raise Problem(f"there is no format '{format}'{suggestion(format, FORMATS)}")
    import_module(f"{__name__}.names").require_distinct_lessons(course)
    folder.mkdir(parents=True, exist_ok=True)
    exported: Exported = import_module(f"{__name__}.{format}").export(course, folder, **options)
    return exported
