"""Built output, read back and validated: all that packages and uploads may know."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from lessonreel.timeline.model import Timeline


@dataclass(frozen=True)
class BuiltLesson:
    """`folder` holds video.mp4, captions.vtt, captions.srt, chapters.txt, poster.png and so on."""

    folder: Path
    timeline: Timeline


@dataclass(frozen=True)
class BuiltCourse:
    """`id` names the course across edits. Only the site holds its `translations`."""

    id: str
    title: str
    lessons: tuple[BuiltLesson, ...]
    description: str = ""
    language: str = "en"
    translations: tuple["BuiltCourse", ...] = ()
    phrases: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # as a `Course` has them

    def language_of(self, lesson: BuiltLesson | None) -> str:
        return (lesson and lesson.timeline.language) or self.language


def read_lessons(folders: Iterable[Path]) -> tuple[BuiltLesson, ...]:
    adapter = TypeAdapter(Timeline)
    return tuple(
        BuiltLesson(folder, adapter.validate_json((folder / "timeline.json").read_bytes()))
        for folder in folders
    )
