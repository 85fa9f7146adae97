"""Keeps a draft of one lesson built, as its files and the tried values change."""

import threading
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from uuid import uuid4

from lessonreel.base.findings import Finding, Problem, Refusal, has_error
from lessonreel.base.textfile import display_name
from lessonreel.build.pipeline import build
from lessonreel.build.progress import Progress
from lessonreel.build.request import Request
from lessonreel.course.selection import LESSON_SUFFIXES, lessons_in
from lessonreel.preview.drafts import Drafts
from lessonreel.preview.rows import script_rows
from lessonreel.preview.watching import Watcher, course_folders
from lessonreel.script.source import read_source
from lessonreel.store.outputs import OutputFolder
from lessonreel.store.reads import subject_of

POLL_SECONDS = 0.05
_PAUSE_SECONDS = 0.5
_AUTHORED = (*LESSON_SUFFIXES, ".py", ".yaml", ".cfg")


class Session:
    """`state` is what the page shows. One thread looks for saves, and another builds."""

    def __init__(self, lesson: Path, request_for: Callable[[Path], Request], folder: Path) -> None:
        self.state: dict[str, Any] = {}
        self.drafts = Drafts(folder)
        self._request_for, self._folder = request_for, folder
        self._choice: tuple[Path, Mapping[str, str]] = lesson, {}
        self._texts: dict[Path, dict[int, str]] = {}
        self._first_names: dict[Path, str] = {}
        self._watcher = Watcher()
        self._watcher.watch([lesson.parent])
        self._cancelled_for_data = False
        self._due, self._cancelled = threading.Event(), threading.Event()
        self._stopped = threading.Event()
        self._builder = threading.Thread(target=self._keep_building, daemon=True)
        self._show(lesson, {}, building=True)

    def start(self) -> None:
        self._due.set()
        self._builder.start()
        threading.Thread(target=self._keep_looking, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        self._start_again()
        self._builder.join(1)

    def choose(self, name: str, overrides: Mapping[str, str]) -> bool:
        """Shows that lesson of the course, with those values. No file is touched."""
        lessons = {path.name: path for path in lessons_in(self._choice[0].parent)}
        if name in lessons:
            self._choice = lessons[name], dict(overrides)
            self._start_again()
        return name in lessons

    def _start_again(self) -> None:
        self._cancelled.set()
        self._due.set()

    def _keep_looking(self) -> None:
        while not self._stopped.wait(POLL_SECONDS):
            changed = self._watcher.changes()
            if any(path.suffix.lower() in _AUTHORED for path in changed):
                self._start_again()
            elif changed and not self._cancelled_for_data:
                # Only once, as the course's own code may be what writes the data.
                self._cancelled_for_data = True
                self._start_again()
            elif changed:
                self._due.set()

    def _keep_building(self) -> None:
        while self._due.wait() and not self._stopped.is_set():
            self._due.clear()
            self._cancelled = threading.Event()
            self._follow_rename()
            self._rebuild(*self._choice)
            if not self._due.is_set():
                self._cancelled_for_data = False

    def _follow_rename(self) -> None:
        """A lesson that is gone has become the one with its text, or else the only new one."""
        lesson, overrides = self._choice
        texts = {path: _lines_of(path) for path in lessons_in(lesson.parent)}
        if lesson in texts:
            self._texts = texts
            return
        same = [path for path, text in texts.items() if text == self._texts.get(lesson)]
        new = [path for path in texts if path not in self._texts]
        for heirs in (same, new):
            if len(heirs) == 1:
                self._first_names[heirs[0]] = self._key(lesson)
                self._choice, self._texts = (heirs[0], overrides), texts
                return

    def _key(self, lesson: Path) -> str:
        """Names a lesson across renames."""
        return self._first_names.get(lesson, lesson.name)

    def _rebuild(self, lesson: Path, overrides: Mapping[str, str]) -> None:
        if lesson.name == self.state["lesson"]:
            self._publish(building=True, overrides=overrides)
        else:
            self._show(lesson, overrides, building=True)
        findings, tried = self._build(lesson, overrides, keep=True), []
        if overrides and has_error(findings):
            own = self._build(lesson, {}, keep=False)
            faulty = {(one.file, one.line, one.severity) for one in own}
            tried = [one for one in findings if (one.file, one.line, one.severity) not in faulty]
        if not self._cancelled.is_set():
            self._show(lesson, overrides, findings, tried, building=False)
        may_vary = any("vary" in line for line in _lines_of(lesson).values())
        if may_vary and not (overrides or has_error(findings)):
            self._check_variants(lesson, findings)

    def _check_variants(self, lesson: Path, findings: list[Finding]) -> None:
        """The video needs no variant, so they are checked once it shows and the author pauses."""
        if self._due.wait(_PAUSE_SECONDS):
            return
        from lessonreel.build.planning import all_findings, plan_lessons

        with suppress(Refusal, Problem, OSError):  # the next build reports these
            request = replace(self._request_for(lesson), cancelled=self._cancelled)
            more = [each for each in all_findings(plan_lessons(request)) if each not in findings]
            if more and not self._due.is_set():
                self._show(lesson, {}, [*findings, *more], building=False)

    def _build(self, lesson: Path, overrides: Mapping[str, str], *, keep: bool) -> list[Finding]:
        file, source = display_name(lesson), _lines_of(lesson)
        if not lesson.is_file():
            return [Finding(file, 0, "this lesson is gone; bring it back, or choose another")]
        try:
            request = self._request_for(lesson)
            root = request.course.root
            is_wider = self._watcher.watch(course_folders(root))
            request = replace(
                request,
                out=self._folder,
                overrides=overrides,
                cancelled=self._cancelled,
                video_only=True,
            )
            findings = build(request, Progress())
            if keep and not has_error(findings) and not self._cancelled.is_set():
                output = OutputFolder(self._folder / lesson.stem)
                read = map(subject_of, output.note()["reads"])
                is_wider |= self._watcher.watch(root / Path(name).parent for name in read)
                self.drafts.keep(self._key(lesson), output.path, source)
            if is_wider:  # a file there may have been saved since it was read
                self._due.set()
        except Refusal as refusal:
            return list(refusal.findings)
        except (Problem, OSError) as problem:
            return [Finding(file, 0, str(problem))]
        except Exception as error:  # the page must outlive a fault of ours
            if not self._cancelled.is_set():
                traceback.print_exc()
            return [Finding(file, 0, f"lessonreel failed: {error!r}")]
        return findings

    def _show(
        self,
        lesson: Path,
        overrides: Mapping[str, str],
        findings: Sequence[Finding] = (),
        tried: Sequence[Finding] = (),
        *,
        building: bool,
    ) -> None:
        draft = self.drafts.of.get(self._key(lesson))
        self._publish(
            building=building,
            lesson=lesson.name,
            key=self._key(lesson),
            lessons=[path.name for path in lessons_in(lesson.parent)],
            overrides=overrides,
            title=draft.timeline.title if draft else lesson.name,
            video=draft and draft.video,
            captions=draft and draft.captions,
            values=draft.timeline.values if draft else {},
            rows=script_rows(draft, display_name(lesson), _lines_of(lesson), findings, tried),
        )

    def _publish(self, **changes: Any) -> None:
        """A version is never used twice, so a page that outlives a restart sees the change."""
        self.state = {**self.state, **changes, "version": uuid4().hex}


def _lines_of(lesson: Path) -> dict[int, str]:
    with suppress(Refusal, OSError):
        return read_source(lesson).lines()
    return {}
