"""Publishing to Canvas: one small import for each page or quiz that has changed."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from lessonreel.base.findings import Problem
from lessonreel.package import canvas as flavour
from lessonreel.package.files import Files, digest, write_zip
from lessonreel.package.names import stem
from lessonreel.publish.canvas_api import Address, CanvasApi
from lessonreel.publish.record import (
    CanvasCourse,
    CanvasPart,
    PublishingRecord,
    Report,
    merged_order,
    open_record,
)
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.model import TimedQuestion


@dataclass(frozen=True)
class _Part:
    """One thing to import into Canvas.

    `digest` does not cover whether it is public, so that a later run without `--public` sends
    nothing.
    """

    key: str
    label: str
    digest: str
    files: Files
    page: str = ""
    questions: dict[str, tuple[str, str]] = field(default_factory=dict)


def publish(
    course: BuiltCourse,
    state_file: Path,
    *,
    dry_run: bool,
    report: Report,
    course_url: str | None = None,
    public: bool = False,
) -> None:
    """Sends what `state_file` does not show as sent. A dry run needs no token and no network."""
    address = Address.parse(course_url)
    with open_record(course, state_file, report) as record:
        there = record.published.canvas.setdefault(str(address), CanvasCourse())
        there.order = merged_order(there.order, course)
        due = [
            part for part in _parts(record.course, there, public) if _is_due(part, there, public)
        ]
        if not due:
            report(f"Nothing to send: {address} is up to date")
        elif dry_run:
            for part in due:
                report(f"Would {'send' if _is_new(part, there) else 'publish'} {part.label}")
        else:
            with CanvasApi(address, report) as canvas:
                for part in due:
                    _send(canvas, record, there, part, public)
            report(f"Done: {address}/modules" + ("" if public else " (new items are unpublished)"))
        for note in [*flavour.notes(course), *_left_behind(course, there)] if due else ():
            report(f"note: {note}")


def _parts(course: BuiltCourse, there: CanvasCourse, public: bool) -> Iterator[_Part]:
    modules = []
    for lesson in course.lessons:
        name, label = lesson.timeline.id, lesson.folder.name
        page = flavour.page(course, lesson)
        yield _Part(
            f"{name}/page",
            f"the page, video and captions of {label}",
            digest(*(content for each in page for content in each.files.values())),
            flavour.bundle(course, page),
            page=stem(course, lesson),
        )
        places = _places(lesson, there.parts.get(f"{name}/quiz", CanvasPart()))
        questions = tuple(replace(each, key=place) for place, each in places.items())
        in_place = replace(lesson, timeline=replace(lesson.timeline, questions=questions))
        if quiz := flavour.quiz(course, in_place):
            yield _Part(
                f"{name}/quiz",
                f"the quiz of {label}",
                digest(*quiz[0].files.values()),
                flavour.bundle(course, flavour.quiz(course, in_place, public=public)),
                questions={place: (each.key, each.prompt) for place, each in places.items()},
            )
        # Canvas deletes an item that a module no longer lists, so a quiz once sent stays listed.
        has_quiz = bool(quiz) or f"{name}/quiz" in there.parts
        modules.append(flavour.Module(lesson, there.order.index(name) + 1, has_quiz))
    # Last and together: Canvas then finds their items, and keeps new modules in order.
    outline = flavour.bundle(course, [], modules)[flavour.MODULES]
    files = flavour.bundle(course, [], modules, public=public)
    yield _Part("modules", "the modules", digest(outline), files)


def _places(lesson: BuiltLesson, sent: CanvasPart) -> dict[str, TimedQuestion]:
    """Gives each question its identifier in Canvas.

    An import cannot remove a question, so a new one takes over the identifier of one that has gone.
    """
    known = {key: place for place, (key, _) in sent.questions.items()}
    current = {question.key for question in lesson.timeline.questions}
    free = (place for key, place in known.items() if key not in current)
    places = {}
    for question in lesson.timeline.questions:
        own = question.key
        while own in sent.questions:
            own += "+"
        places[known.get(question.key) or next(free, own)] = question
    return places


def _is_due(part: _Part, there: CanvasCourse, public: bool) -> bool:
    return _is_new(part, there) or (public and not there.parts[part.key].public)


def _is_new(part: _Part, there: CanvasCourse) -> bool:
    sent = there.parts.get(part.key)
    return sent is None or sent.digest != part.digest


def _send(
    canvas: CanvasApi, record: PublishingRecord, there: CanvasCourse, part: _Part, public: bool
) -> None:
    sent = there.parts.get(part.key, CanvasPart())
    wanted = part.digest + ("+public" if public and not part.page else "")
    if sent.pending:
        # Even an outdated import has to end first, or it could overwrite the new one.
        canvas.report(f"Waiting for the earlier import of {part.label}")
        migration, content = sent.pending
        arrived = not canvas.finish_import(migration) and content == wanted
    else:
        arrived = bool(part.page) and not _is_new(part, there)
    if not arrived:
        canvas.report(f"Sending {part.label}")
        with TemporaryDirectory() as folder:
            migration = canvas.start_import(write_zip(Path(folder, "lessonreel.imscc"), part.files))
        there.parts[part.key] = sent
        sent.digest, sent.pending = "", (migration, wanted)
        sent.questions |= part.questions
        record.save()
        if faults := canvas.finish_import(migration):
            sent.pending = None
            record.save()
            raise Problem(f"Canvas could not import {part.label}: {'; '.join(faults)}")
    sent.digest, sent.pending = part.digest, None
    record.save()
    if public and part.page:
        canvas.report(f"Publishing {part.label}")
        canvas.publish_page(part.page)
    # Modules that were added without --public are unpublished, whatever the others are.
    sent.public = public or (sent.public and part.key != "modules")
    record.save()


def _left_behind(course: BuiltCourse, there: CanvasCourse) -> Iterator[str]:
    chosen = {lesson.timeline.id: lesson for lesson in course.lessons}
    if others := [name for name in there.order if name not in chosen]:
        yield f"sent earlier, not among these lessons, and left in Canvas: {', '.join(others)}"
    for name, lesson in chosen.items():
        sent = there.parts.get(f"{name}/quiz", CanvasPart())
        used = _places(lesson, sent)
        for prompt in (
            prompt for place, (_, prompt) in sent.questions.items() if place not in used
        ):
            yield (
                f"{lesson.folder.name} no longer asks '{prompt}', but an import removes no"
                " question; delete it from the Canvas quiz if you have not yet"
            )
