"""Compares two versions of a course, lesson by lesson."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from lessonreel.base.findings import Refusal, has_error
from lessonreel.base.textfile import display_name
from lessonreel.build.changes import changes
from lessonreel.build.editions import original_name
from lessonreel.build.identities import front_texts
from lessonreel.build.planning import PlannedLesson, all_findings, plan_lessons
from lessonreel.build.request import Request
from lessonreel.build.workers.runner import TaskRunner
from lessonreel.build.workers.task import Task
from lessonreel.course.identities import short_name
from lessonreel.language import language_for
from lessonreel.plan.model import Block
from lessonreel.script.document import body_of
from lessonreel.script.report import Report
from lessonreel.script.source import read_source
from lessonreel.store.cache import Cache
from lessonreel.store.keys import file_digest


def compare(old: Request | None, new: Request) -> Iterator[str]:
    """Yields the report's lines. Lessons are matched by identity, so renumbering is no change."""
    after = _by_identity(new)
    if has_error(findings := all_findings(after.values())):
        raise Refusal(*findings)
    before = _by_identity(old) if old else {}
    with closing(TaskRunner(new, Cache.from_environment())) as runner:
        for identity, lesson in after.items():
            was = before.pop(identity, None)
            if was and not was.plan:
                yield f"\n{lesson.file}: did not pass its check before, so all of it counts as new"
                was = None
            sections = changes(was, lesson, partial(_changed_files, old, runner))
            if old and was and (behind := _left_behind(old, new, was, lesson)):
                sections["Translations left behind"] = behind
            renamed = was and was.path.name != lesson.path.name
            if sections or renamed:
                state = " (new)" if not was else f" (was {was.path.name})" if renamed else ""
                yield f"\n{lesson.file}{state}"
            for heading, lines in sections.items():
                yield f"  {heading}"
                yield from (f"    {line}" for line in lines)
    yield from (f"\nlessons/{lesson.path.name} (removed)" for lesson in before.values())


def _left_behind(
    old: Request, new: Request, was: PlannedLesson, lesson: PlannedLesson
) -> list[str]:
    """Names the translations whose wording has stood still while their original's has changed."""
    if _wording(was.path, old) == _wording(lesson.path, new):
        return []
    earlier = {short_name(path): path for path in old.lessons}
    return [
        display_name(path)
        for path in new.lessons
        if original_name(path, new) == lesson.path.name
        and short_name(path) in earlier
        and _wording(earlier[short_name(path)], old) == _wording(path, new)
    ]


def _wording(path: Path, request: Request) -> list[str]:
    report = Report("", language_for(request.course.language).phrases.cross_references)
    texts = front_texts(path, request)
    named = [texts[key].text for key in ("title", "description") if key in texts]
    return [*named, *body_of("\n".join(read_source(path).texts), report).split()]


def _by_identity(request: Request) -> dict[str, PlannedLesson]:
    lessons = {lesson.path: lesson for lesson in plan_lessons(request)}
    uses = Counter(map(short_name, lessons))
    return {
        short_name(path) if uses[short_name(path)] == 1 else path.stem: lesson
        for path, lesson in lessons.items()
    }


def _changed_files(old: Request | None, runner: TaskRunner, task: Task, block: Block) -> list[str]:
    """Returns the changed files among those that the block read when it was last drawn.

    If it was never drawn, all of the course's code counts.
    """
    if old is None or block.picture:
        return []
    names = runner.files_of(task) or {*old.code.sources, *runner.code.sources}
    roots = old.course.root, runner.code.root
    return sorted(name for name in names if len({file_digest(root / name) for root in roots}) > 1)
