"""A folder for each video, within YouTube's rules. `publish youtube` sends the same things."""

import io
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from lessonreel.package import Exported
from lessonreel.package.files import Files, write_folder
from lessonreel.package.markup import printable
from lessonreel.package.names import numbered
from lessonreel.package.questions import note
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.clock_time import clock
from lessonreel.timeline.model import Timeline, chapters_from_start

_TITLE_CHARACTERS = 100
_DESCRIPTION_BYTES = 5000
_SHORTEST_CHAPTER = 10
_FEWEST_CHAPTERS = 3
_ANGLES = str.maketrans("<>", "＜＞")  # YouTube refuses < and >


@dataclass(frozen=True)
class Listing:
    """A title and description that YouTube accepts, and what had to give for that."""

    title: str
    description: str
    changes: list[str]


def export(course: BuiltCourse, folder: Path) -> Exported:
    lessons = numbered(course)
    for name, lesson in lessons.items():
        text = video_listing(lesson.timeline)
        files: Files = {
            "video.mp4": lesson.folder / "video.mp4",
            "captions.srt": lesson.folder / "captions.srt",
            "thumbnail.jpg": thumbnail(lesson),
            "title.txt": f"{text.title}\n".encode(),
            "description.txt": f"{text.description}\n".encode(),
        }
        write_folder(folder / name, files)
    return Exported([folder / name for name in lessons], notes(course))


def notes(course: BuiltCourse) -> list[str]:
    found = []
    for lesson in course.lessons:
        found += [f"{lesson.folder.name}: {c}" for c in video_listing(lesson.timeline).changes]
        found += note(
            lesson,
            [each for each in lesson.timeline.questions if each.video],
            "asked in the video, not graded",
        )
    return found


def listing(title: str, description: str, ending: str = "") -> Listing:
    """`ending` closes the description, and is the last thing to be cut."""
    changes = []
    if set("<>") & set(title + description + ending):
        changes.append("YouTube refuses < and >, so they are written ＜ and ＞")
    title, description, ending = (
        printable(text).translate(_ANGLES) for text in (title, description, ending)
    )
    title = " ".join(title.split())
    if len(title) > _TITLE_CHARACTERS:
        title = title[: _TITLE_CHARACTERS - 1] + "…"
        changes.append(f"the title is cut to YouTube's {_TITLE_CHARACTERS} characters")
    room = _DESCRIPTION_BYTES - len(f"\n\n{ending}".encode())
    if len(description.encode()) > room:
        changes.append(f"the description is cut to YouTube's {_DESCRIPTION_BYTES:,} bytes")
        description = description.encode()[: max(room, 0)].decode(errors="ignore")
        if room < 0:
            ending = ending.encode()[:_DESCRIPTION_BYTES].rpartition(b"\n")[0].decode()
    return Listing(title, f"{description}\n\n{ending}".strip(), changes)


def video_listing(timeline: Timeline) -> Listing:
    chapters, changes = _long_chapters(timeline), []
    if len(chapters) < _FEWEST_CHAPTERS:
        chapters = []
        if len(timeline.chapters) > 1:
            changes.append("no chapters: YouTube needs three, each of 10 seconds or more")
    elif short := [each.title for each in timeline.chapters if each.title not in dict(chapters)]:
        changes.append(f"chapters under 10 seconds are joined to a neighbour: {', '.join(short)}")
    lines = "\n".join(f"{clock(start)} {' '.join(title.split())}" for title, start in chapters)
    text = listing(timeline.title, timeline.description, lines)
    return Listing(text.title, text.description, changes + text.changes)


def thumbnail(lesson: BuiltLesson) -> bytes:
    """The poster as a JPEG of at most 1280 × 720, well under YouTube's 2 MB."""
    with Image.open(lesson.folder / "poster.png") as poster:
        picture = poster.convert("RGB")
    picture.thumbnail((1280, 720), Image.Resampling.LANCZOS)
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG", quality=92, subsampling=0)
    return encoded.getvalue()


def _long_chapters(timeline: Timeline) -> list[tuple[str, int]]:
    """Titles and whole seconds: the first at 0, and none too short."""
    chapters = chapters_from_start(timeline.title, timeline.chapters)
    ends = [*(chapter.start for chapter in chapters[1:]), timeline.duration]
    kept: list[tuple[str, int]] = []
    for chapter, end in zip(chapters, ends, strict=True):
        start = int(chapter.start) if kept else 0
        if int(end) - start >= _SHORTEST_CHAPTER:
            kept.append((chapter.title, start))
    return kept
