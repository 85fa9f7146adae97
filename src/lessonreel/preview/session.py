"""Keeps a draft of one lesson built, as its files and the tried values change."""

import json
import os
import shutil
import threading
import traceback
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from lessonreel.base.findings import Finding, Problem, Refusal, has_error
from lessonreel.base.textfile import display_name, read_text
from lessonreel.build.pipeline import build
from lessonreel.build.progress import Progress
from lessonreel.build.request import Request
from lessonreel.course.code import PACKAGES
from lessonreel.course.selection import lessons_in
from lessonreel.store.keys import file_digest
from lessonreel.store.outputs import OutputFolder

POLL_SECONDS = 0.1
_VIDEOS_KEPT = 3


class Session:
    """`state` is what the page shows. A failed build changes its findings and nothing else."""

    def __init__(self, lesson: Path, request_for: Callable[[Path], Request], folder: Path) -> None:
        self.state: dict[str, Any] = {"version": 0, "building": True}
        self.videos: dict[str, Path] = {}
        self._request_for, self._folder = request_for, folder
        self._choice: tuple[Path, Mapping[str, str]] = lesson, {}
        self._watched = {lesson.parent}
        self._stop = threading.Event()

    def choose(self, name: str, overrides: Mapping[str, str]) -> bool:
        """Shows that lesson of the course, with those values. No file is touched."""
        lessons = {path.name: path for path in lessons_in(self._choice[0].parent)}
        if name in lessons:
            self._choice = lessons[name], dict(overrides)
        return name in lessons

    def follow(self) -> None:
        built_from = None
        while not self._stop.wait(POLL_SECONDS):
            now = self._choice, _signatures(self._watched)
            if now != built_from:
                built_from = now
                self._rebuild(*now[0])

    def stop(self) -> None:
        self._stop.set()

    def _rebuild(self, lesson: Path, overrides: Mapping[str, str]) -> None:
        if lesson.name != self.state.get("lesson"):
            self._show(timeline=None, video=None, findings=[])
        names = [path.name for path in lessons_in(lesson.parent)]
        self._show(building=True, lesson=lesson.name, lessons=names, overrides=overrides)
        file, result = display_name(lesson), {}
        try:
            request = replace(self._request_for(lesson), out=self._folder, overrides=overrides)
            self._watch(request, _subfolders(request.course.root))
            findings = build(request, Progress())
            if not has_error(findings):
                output = OutputFolder(self._folder / lesson.stem)
                self._watch(request, (Path(name).parent for name in output.note()["reads"]))
                result = self._take(output.path)
        except Refusal as refusal:
            findings = list(refusal.findings)
        except (Problem, OSError) as problem:
            findings = [Finding(file, 0, str(problem))]
        except Exception as error:  # the page must outlive a fault of ours
            traceback.print_exc()
            findings = [Finding(file, 0, f"lessonreel failed: {error!r}")]
        self._show(building=False, findings=_with_source(findings, lesson), **result)

    def _watch(self, request: Request, folders: Iterable[Path]) -> None:
        root = request.course.root
        self._watched |= {root, *(root / folder for folder in folders)}

    def _take(self, output: Path) -> dict[str, Any]:
        """Each video keeps an address of its own, so one that is playing never changes."""
        name = f"{file_digest(output / 'video.mp4')[:16]}.mp4"
        kept = self.videos.pop(name, None) or shutil.copyfile(
            output / "video.mp4", self._folder / f".{name}"
        )
        self.videos[name] = kept
        for old in list(self.videos)[:-_VIDEOS_KEPT]:
            self.videos.pop(old).unlink()
        return {
            "video": name,
            "captions": (output / "captions.vtt").read_text("utf-8"),
            "timeline": json.loads((output / "timeline.json").read_bytes()),
        }

    def _show(self, **changes: Any) -> None:
        self.state = {**self.state, **changes, "version": self.state["version"] + 1}


def _subfolders(root: Path) -> list[Path]:
    """Lists folders to watch.

    A failed build does not say which files it read, and the save that mends it may be in any of
    these.
    """
    tops = ("lessons", "assets", *PACKAGES)
    folders = (folder for top in tops for folder in (root / top).glob("**/"))
    return [folder for folder in folders if "/." not in folder.relative_to(root).as_posix()]


def _signatures(folders: Iterable[Path]) -> dict[str, tuple[int, int]]:
    found = {}
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if not entry.name.startswith("."):
                    with suppress(OSError):
                        status = entry.stat()
                        found[entry.path] = status.st_mtime_ns, status.st_size
    return found


def _with_source(findings: Iterable[Finding], lesson: Path) -> list[dict[str, Any]]:
    lines: list[str] = []
    with suppress(Refusal):
        lines = read_text(lesson).split("\n")
    file = display_name(lesson)
    return [
        asdict(finding)
        | {
            "in_lesson": finding.file == file,
            "source": "".join(lines[finding.line - 1 : finding.line])
            if finding.file == file
            else "",
        }
        for finding in findings
    ]
