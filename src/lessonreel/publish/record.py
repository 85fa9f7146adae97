"""`published.json`: what has been sent, and where. It is committed, so it holds no secret."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from lessonreel.base.findings import Problem
from lessonreel.package.names import require_distinct_lessons
from lessonreel.publish.private import state_folder
from lessonreel.store.atomic import write_atomically
from lessonreel.store.keys import digest
from lessonreel.store.locks import locked
from lessonreel.timeline.built import BuiltCourse

FORMAT = 2  # which adds optional fields to format 1
Report = Callable[[str], None]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")  # what is not understood must not be dropped


class CanvasPart(_Entry):
    """A page, a quiz or the modules' order. `pending` is an import that was not seen to end.

    `id` is a page's number in Canvas, which outlasts a renaming. `questions` gives the key and
    prompt now held under each key that Canvas knows.
    """

    id: int | None = None
    digest: str = ""
    public: bool = False
    questions: dict[str, tuple[str, str]] = {}
    variants: dict[str, int] = {}  # the size of the group under each key that has one
    pending: tuple[int, str] | None = None


class CanvasModule(_Entry):
    """What a lesson's module was last given. Without `id`, the teacher has taken it over."""

    id: int | None = None
    title: str
    has_quiz: bool = False
    public: bool = False


class CanvasCourse(_Entry):
    """`unplaced` names the lessons whose new modules still stand at the end of the list."""

    order: list[str] = []
    parts: dict[str, CanvasPart] = {}
    modules: dict[str, CanvasModule] = {}
    unplaced: list[str] = []


class YouTubeVideo(_Entry):
    """`privacy` is what YouTube last showed. Each field after it is a digest of what was sent."""

    id: str
    replaces: list[str] = []
    privacy: str
    video: str
    details: str
    captions: str = ""
    thumbnail: str = ""


class YouTubePlaylist(_Entry):
    id: str
    privacy: str
    details: str
    videos: list[str] = []


class YouTubeChannel(_Entry):
    channel: str = ""
    order: list[str] = []
    videos: dict[str, YouTubeVideo] = {}
    playlist: YouTubePlaylist | None = None


class Published(_Entry):
    """One course. `canvas` is keyed by the address of the Canvas course."""

    canvas: dict[str, CanvasCourse] = {}
    youtube: YouTubeChannel = YouTubeChannel()

    def lessons(self) -> set[str]:
        return set(self.youtube.order).union(*(each.order for each in self.canvas.values()))


class _File(_Entry):
    format: Literal[1, 2]
    courses: dict[str, Published] = {}


@dataclass(frozen=True)
class PublishingRecord:
    """`course` has the id it was first published under; `save` writes `published` back."""

    course: BuiltCourse
    published: Published
    save: Callable[[], None]


@contextmanager
def open_record(course: BuiltCourse, path: Path, report: Report) -> Iterator[PublishingRecord]:
    """Holds a lock, so that two runs at once cannot both upload a lesson."""
    require_distinct_lessons(course)
    with locked(state_folder() / "locks" / digest(str(path.resolve()))[:16], report):
        file = _read(path)
        if course.id not in file.courses:
            # A course's id follows its title by default, and a new title is no new course.
            lessons = {lesson.timeline.id for lesson in course.lessons}
            earlier = (name for name, each in file.courses.items() if each.lessons() & lessons)
            course = replace(course, id=next(earlier, course.id))

        def save() -> None:
            data = file.model_dump(mode="json", exclude_defaults=True) | {"format": FORMAT}
            write_atomically(path, f"{json.dumps(data, indent=2, ensure_ascii=False)}\n".encode())

        yield PublishingRecord(course, file.courses.setdefault(course.id, Published()), save)


def merged_order(earlier: Sequence[str], course: BuiltCourse) -> list[str]:
    """Returns the lessons in the course's order. Those not chosen this time keep their places."""
    order = [lesson.timeline.id for lesson in course.lessons]
    for index, name in enumerate(earlier):
        if name not in order:
            order.insert(order.index(earlier[index - 1]) + 1 if index else 0, name)
    return order


def _read(path: Path) -> _File:
    try:
        data = json.loads(path.read_text(encoding="utf-8-sig"))
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise Problem(f"{path} was written by a newer lessonreel (format {version}); upgrade")
        return _File.model_validate(data)
    except FileNotFoundError:
        return _File(format=1)
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc'])) or 'its top level'}: {first['msg']}"
    except (ValueError, RecursionError) as error:
        cause = str(error)
    raise Problem(
        f"{path} is damaged ({cause}); mend it or restore it from version control, since"
        " without it everything would be uploaded a second time"
    )
