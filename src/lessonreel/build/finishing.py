"""Puts a lesson together as its blocks and sentences arrive, and writes its output folder."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from itertools import islice

from lessonreel.base.findings import Finding, Refusal
from lessonreel.base.textfile import display_name
from lessonreel.build.assembly import Assembly
from lessonreel.build.joining import joined
from lessonreel.build.output_files import (
    media_memory,
    prepare_for_video,
    still_pictures,
    text_files,
    write_lesson_video,
)
from lessonreel.build.progress import Progress
from lessonreel.build.records import BuildRecords
from lessonreel.build.shots import DrawnBlock, Step, failure_finding
from lessonreel.build.started import Started
from lessonreel.build.timed_text import timed_question
from lessonreel.build.workers.runner import TaskRunner
from lessonreel.language import language_of
from lessonreel.plan.length import MAX_SECONDS, too_long
from lessonreel.store.reads import merged, untraceable
from lessonreel.timeline.model import Timeline, chapters_from_start


@dataclass(frozen=True)
class Finisher:
    runner: TaskRunner
    records: BuildRecords
    progress: Progress

    def finish(self, started: Started, threads: ThreadPoolExecutor) -> list[Finding]:
        """Waits for the lesson's pictures and speech, and gives the warnings about them."""
        lesson, remember = started.lesson, media_memory(self.runner.cache, self.runner.libraries)
        quality = self.runner.request.quality
        threads.submit(prepare_for_video, quality)
        if not all(block.done() for block in started.blocks):
            for sentence in islice(as_completed(started.narration.sentences), 1):
                sentence.result()  # a voice that cannot be had need not wait for the drawing
        blocks = joined(self._drawn_blocks(started), quality, remember, threads)
        done = [future.result() for future in started.blocks]
        stills = threads.submit(still_pictures, started.plan.title, blocks, remember)
        said = [future.result() for future in started.narration.sentences]

        pictures = started.pictures
        language = language_of(self.runner.request.course, started.plan.language)
        assembly, unused = Assembly(quality.fps, lesson.file, pictures.of), iter(said)
        assembly.warnings += pictures.finish(lesson.file, language.labels)
        for one in blocks:
            assembly.add(one, list(islice(unused, len(one.block.sentences))))
            if assembly.frames > MAX_SECONDS * quality.fps:
                raise Refusal(Finding(lesson.file, one.block.line, too_long()))
        timeline = self._timeline(started, assembly)

        drawn = [*done, *(task.result() for _, task in pictures.tasks)]
        reads = merged([lesson.reads, started.narration.reads, *(d.outcome.reads for d in drawn)])
        note = self.records.note(
            lesson.path,
            lesson.value_names,
            reads,
            [*lesson.findings, *assembly.warnings],
            has_own_id=bool(started.plan.id),
        )
        output = self.records.folder(lesson.path)
        with output.replacing(note) as folder:
            write_lesson_video(
                folder / "video.mp4", assembly, timeline.chapters, quality, remember, threads
            )
            files = text_files(timeline, language) | stills.result() | pictures.files
            for name, data in files.items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_bytes(data)
        self.progress.built(
            lesson.path.stem,
            display_name(output.path / "video.mp4"),
            timeline.duration,
            blocks=[one.reused for one in done],
            sentences=[one.reused for one in said],
        )
        if causes := untraceable(reads):
            self.progress.say(
                f"{lesson.path.stem}: its code {causes[0]}, so that part is done in every build"
            )
        return assembly.warnings

    def _drawn_blocks(self, started: Started) -> Iterator[tuple[DrawnBlock, Step | None]]:
        """Yields each block, with its title, as soon as it is drawn. Errors are raised last."""
        file = started.lesson.file
        errors = []
        for index, block in enumerate(started.plan.blocks):
            one = started.blocks[index].result()
            title = started.titles[index].result().outcome if index in started.titles else None
            if failed := [each for each in (one.outcome, title) if each and each.failure]:
                errors.append(failure_finding(failed[0], block, file, self.runner.code))
                continue
            drawn = DrawnBlock.of(block, one, self.runner.request.quality.fps)
            errors += drawn.wrong_numbers(file)
            if not errors:
                yield drawn, Step(**title.result[0]) if title else None
        if errors:
            raise Refusal(*errors)

    def _timeline(self, started: Started, assembly: Assembly) -> Timeline:
        plan, request = started.plan, self.runner.request
        end = assembly.blocks[-1].end
        return Timeline(
            id=plan.id or self.records.identities[started.lesson.path].id,
            title=plan.title,
            description=plan.description,
            language=plan.language,
            voice=started.narration.voice,
            width=request.quality.width,
            height=request.quality.height,
            fps=assembly.fps,
            frames=assembly.frames,
            chapters=chapters_from_start(plan.title, assembly.chapters),
            sentences=tuple(assembly.sentences),
            blocks=tuple(assembly.blocks),
            cues=tuple(assembly.cues),
            drawn=tuple(sorted(assembly.drawn, key=lambda drawn: drawn.start)),
            questions=(
                *assembly.questions,
                *(
                    replace(timed_question(q, end, end, end, assembly.picture_of), video=False)
                    for q in plan.practice
                ),
            ),
            values=dict(plan.values),
        )
