"""The player: one page with its script and styles inside, so that it works from `file://`."""

import base64
import hashlib
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from importlib.resources import files as resources

from markupsafe import Markup

from lessonreel.package import questions
from lessonreel.package.files import Files, digest
from lessonreel.package.labels import labels_of, language_of
from lessonreel.package.markup import render
from lessonreel.package.names import identifier, question_identifier, stem
from lessonreel.package.player import spoilers
from lessonreel.package.player.marking import marking_data, other_variants
from lessonreel.package.transcript import sections
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.model import TimedQuestion

PAGE = "index.html"

# Joined in this order into one module, because a page on `file://` may not import any.
_SCRIPTS = (
    "dom labels numbers progress scorm playback captions controls keys transcript quiz outline"
    " search player main"
)
_STYLES = "theme layout controls question transcript outline search"
_CODE_LENGTH = 5  # as in progress.js
_CUE = re.compile(r"^([\d:.]+) --> ([\d:.]+).*\n((?:.+\n?)*)", re.MULTILINE)


@dataclass(frozen=True)
class _Stop:
    """A line of a lesson's outline: a chapter, or the question with that number."""

    time: float
    title: str
    question: int | None = None


@dataclass(frozen=True)
class Link:
    """A link to the course's page in one language."""

    page: str
    language: str
    name: str


def player_files(
    course: BuiltCourse,
    *,
    scorm: str = "",
    progress_limit: int = 10**6,
    languages: Sequence[Link] = (),
) -> Files:
    """`scorm` is the format whose run-time keeps the progress; without one, the browser does."""
    files: Files = {}
    lessons = []
    for lesson in course.lessons:
        video, poster = lesson.folder / "video.mp4", lesson.folder / "poster.png"
        # Named by content, so that no browser plays a cached video against new questions.
        media = f"media/{stem(course, lesson)}-{digest(video, poster)[:8]}"
        files |= {f"{media}.mp4": video, f"{media}.png": poster}
        asked = [each for q in lesson.timeline.questions for each in (q, *q.variants)]
        files |= {f"media/{n}": path for n, path in questions.picture_files(lesson, asked).items()}
        lessons.append(_lesson_data(course, lesson, media))
    used = (language_of(course, lesson) for lesson in (None, *course.lessons))
    page = render(
        "player/index.html",
        course=course,
        languages=languages,
        labels=labels_of(course),
        labels_of=partial(labels_of, course),
        digits=language_of(course).writing.notation.digits,
        script_labels={
            each.tag: {**asdict(each.labels), "decimal_mark": each.writing.notation.decimal_mark}
            for each in used
        },
        data={
            "id": identifier(course),
            "scorm": scorm,
            "limit": progress_limit,
            "lessons": lessons,
        },
        script=_joined("script", _SCRIPTS, "js"),
        style=_joined("style", _STYLES, "css"),
        stem=partial(stem, course),
        sections=sections,
        stops=_stops,
        spoilers=spoilers,
        code=_code,
        questions=questions,
        other_variants=other_variants,
    )
    return {PAGE: page, **files}


def longest_progress(course: BuiltCourse) -> int:
    """The room that progress.js cannot do without: a code, a value and a dot for each entry."""
    asked = sum(len(lesson.timeline.questions) for lesson in course.lessons)
    return (_CODE_LENGTH + 5) * len(course.lessons) + (_CODE_LENGTH + 2) * asked


def _lesson_data(course: BuiltCourse, lesson: BuiltLesson, media: str) -> dict[str, object]:
    timeline = lesson.timeline
    captions = (lesson.folder / "captions.vtt").read_text(encoding="utf-8")
    return {
        "name": stem(course, lesson),
        "code": _code(identifier(course, timeline.id)),
        "title": timeline.title,
        "language": course.language_of(lesson),
        "media": media,
        "duration": timeline.duration,
        "shape": timeline.width / timeline.height,
        "silent": timeline.voice == "none",
        "captions": [
            [_seconds(a), _seconds(b), text.strip()] for a, b, text in _CUE.findall(captions)
        ],
        "questions": [_question_data(course, lesson, each) for each in timeline.questions],
    }


def _question_data(
    course: BuiltCourse, lesson: BuiltLesson, question: TimedQuestion
) -> dict[str, object]:
    name = question_identifier(course, lesson, question)
    return {
        "id": name,
        "code": _code(name),
        "prompt": question.prompt,
        "video": question.video,
        "pause": question.pause,
        "past": spoilers.past_the_answer(lesson.timeline, question),
        **marking_data(question),
        "variants": list(map(marking_data, other_variants(question))),
    }


def _stops(lesson: BuiltLesson) -> list[_Stop]:
    chapters = [_Stop(chapter.start, chapter.title) for chapter in lesson.timeline.chapters]
    asked = [_Stop(q.pause, q.prompt, index) for index, q in enumerate(lesson.timeline.questions)]
    return sorted(chapters + asked, key=lambda stop: stop.time)


def _code(name: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(name.encode()).digest()).decode()[:_CODE_LENGTH]


def _seconds(stamp: str) -> float:
    parts = reversed(stamp.split(":"))
    return round(sum(float(part) * 60.0**power for power, part in enumerate(parts)), 3)


def _joined(folder: str, names: str, suffix: str) -> Markup:
    paths = (resources(__name__) / folder / f"{name}.{suffix}" for name in names.split())
    return Markup("\n".join(path.read_text(encoding="utf-8") for path in paths))
