"""A build, from the request to its findings. Heavy imports wait until there is work for them."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from lessonreel.base.findings import Finding, has_error
from lessonreel.build.collector import starting_up
from lessonreel.build.progress import Progress
from lessonreel.build.records import BuildRecords
from lessonreel.build.request import Request


def build(request: Request, progress: Progress) -> list[Finding]:
    """Builds what changed. If any lesson fails its check, nothing is drawn."""
    records = BuildRecords(request)
    current = {lesson: records.current(lesson) for lesson in request.lessons}
    stale = [lesson for lesson, known in current.items() if known is None]
    names = {name for known in current.values() if known for name in known.value_names}
    if not stale:
        request.refuse_unknown_overrides(names)
    findings: list[Finding] = []
    for lesson, known in current.items():
        if known:
            progress.say(f"{lesson.stem}: up to date")
            findings += known.warnings
    if stale or records.orphans():
        from lessonreel.store.locks import locked

        with locked(request.out, progress.say), closing(progress):
            findings += _rebuild(stale, names, records, progress)
            if not has_error(findings):
                for orphan in records.orphans():
                    orphan.remove()
                    progress.say(f"{orphan.path.name}: removed, as its lesson is gone")
    return findings


def _rebuild(
    stale: Sequence[Path], value_names: set[str], records: BuildRecords, progress: Progress
) -> list[Finding]:
    from lessonreel.build.cancelling import stopping
    from lessonreel.build.narrator import Narrator, speech_threads
    from lessonreel.build.workers.runner import TaskRunner
    from lessonreel.store.cache import Cache

    request, cache = records.request, Cache.from_environment(refill=records.request.force)
    with ExitStack() as cleanup:
        cleanup.callback(cache.trim)
        threads = speech_threads(request.jobs)
        cleanup.callback(threads.shutdown, cancel_futures=True)
        runner = cleanup.enter_context(closing(TaskRunner(request, cache)))
        cleanup.enter_context(stopping(request.cancelled, runner, threads))
        # Manim and the first voice load on other cores while the lessons are read.
        if request.force or not all(records.folder(lesson).note() for lesson in stale):
            runner.executor.warm()

        with starting_up():
            from lessonreel.build.casting import cast_voice

            narrator = Narrator(request.course, cache, runner.libraries, threads)
            if stale:
                narrator.warm(cast_voice(stale[0], request)[0])

            from lessonreel.build.planning import all_findings, check_ids, plan_lesson
            from lessonreel.build.production import Production

            lessons = [plan_lesson(lesson, runner) for lesson in stale]
            check_ids(lessons, records)
        findings = all_findings(lessons)
        if has_error(findings):
            return findings
        request.refuse_unknown_overrides(value_names.union(*(one.value_names for one in lessons)))
        findings += Production(runner, narrator, records, progress).produce(lessons)
        if cache.is_read_only:
            progress.say(f"The cache, {cache.folder}, cannot be written, so nothing was kept in it")
        return findings
