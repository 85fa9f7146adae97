"""Publishing to Canvas: one small import for each page or quiz that has changed."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from lessonreel.package.canvas import notes
from lessonreel.publish.canvas_api import Address
from lessonreel.publish.canvas_content import Content, Page, Quiz
from lessonreel.publish.canvas_modules import Modules, Unit
from lessonreel.publish.canvas_part import Destination
from lessonreel.publish.record import CanvasCourse, Report, merged_order, open_record
from lessonreel.timeline.built import BuiltCourse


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
    with open_record(course, state_file, report) as record, ExitStack() as connection:
        there = record.published.canvas.setdefault(str(address), CanvasCourse())
        there.order = merged_order(there.order, course)
        to = Destination(address, record, there, public, report, connection)
        units = [Unit(Page(to, lesson), Quiz(to, lesson)) for lesson in course.lessons]
        parts: list[Content | Modules] = [part for each in units for part in (each.page, each.quiz)]
        parts.append(Modules(to, units))  # last, so that they find their items
        due = [part for part in parts if part.is_due()]
        for part in due:
            if dry_run:
                report(f"Would {'send' if part.is_changed() else 'publish'} {part.label}")
            else:
                part.send()
        if not due:
            report(f"Nothing to send: {address} is up to date")
        elif not dry_run:
            report(f"Done: {address}/modules" + ("" if public else " (new items are unpublished)"))
        # A lesson that has lost its last question has no quiz to send, and must still be named.
        if due or any(unit.quiz.sent.questions and not unit.has_quiz for unit in units):
            for note in [*notes(course), *_left_behind(units, there)]:
                report(f"note: {note}")


def _left_behind(units: list[Unit], there: CanvasCourse) -> Iterator[str]:
    chosen = {unit.name for unit in units}
    if others := [name for name in there.order if name not in chosen]:
        yield f"sent earlier, not among these lessons, and left in Canvas: {', '.join(others)}"
    for unit in units:
        yield from unit.quiz.left_behind()
