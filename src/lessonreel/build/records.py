"""Decides whether a lesson's output is up to date, before any heavy import."""

import json
from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass
from pathlib import Path

from lessonreel.base.findings import Finding
from lessonreel.build.fingerprints import machine_fingerprint
from lessonreel.build.request import Request
from lessonreel.course.identities import identities, published_ids
from lessonreel.course.selection import lessons_in
from lessonreel.store.keys import digest
from lessonreel.store.outputs import OutputFolder
from lessonreel.store.reads import Reads, unchanged


@dataclass(frozen=True)
class UpToDate:
    """What the last build recorded about a lesson that needs no building."""

    value_names: frozenset[str]
    warnings: tuple[Finding, ...]


class BuildRecords:
    """Reads and writes the note in each output folder, which says what it was made from."""

    def __init__(self, request: Request) -> None:
        self.request = request
        course, sources = request.course, request.code.sources
        everyone = sorted({*request.lessons, *lessons_in(course.lessons_folder)})
        self.identities = identities(everyone, published_ids(course.root), self._built_as)
        wording = (course.language, course.pronunciations, course.phrases)
        settings = repr((wording, request.voice, course.voice, course.voices, course.title))
        self._shared = digest(
            machine_fingerprint(),
            str(Path.cwd()),
            settings,
            repr(course.theme),
            astuple(request.quality),
            list(sources),
            *sources.values(),
        )

    def folder(self, lesson: Path) -> OutputFolder:
        return OutputFolder(self.request.out / lesson.stem)

    def current(self, lesson: Path) -> UpToDate | None:
        folder = self.folder(lesson)
        note = folder.note()
        names = note.get("value_names", [])
        if (
            not self.request.force
            and note.get("key") == self._key(lesson, names)
            and folder.is_intact()
            and unchanged(self.request.course.root, note["reads"])
        ):
            return UpToDate(frozenset(names), tuple(Finding(*row) for row in note["warnings"]))
        return None

    def note(
        self,
        lesson: Path,
        value_names: Collection[str],
        reads: Reads,
        warnings: Iterable[Finding],
        *,
        has_own_id: bool,
    ) -> dict[str, object]:
        identity = self.identities[lesson]
        return {
            "key": self._key(lesson, value_names),
            "lesson": lesson.name,
            "id": None if has_own_id or identity.doubt else identity.id,
            "origin": digest(str(lesson.parent)),
            "value_names": sorted(value_names),
            "reads": reads,
            "warnings": [astuple(warning) for warning in warnings],
        }

    def orphans(self) -> list[OutputFolder]:
        """Returns the output of this course's lessons that have since been removed or renamed."""
        lessons = self.request.course.lessons_folder
        folders = (OutputFolder(path) for path in self.request.out.glob("[!.]*/"))
        return [
            folder
            for folder in folders
            if (note := folder.note()).get("origin") == digest(str(lessons))
            and not (lessons / note["lesson"]).exists()
        ]

    def _built_as(self, lesson: Path) -> str | None:
        """Returns the id that the lesson's file name gave it when it was last built."""
        folder = self.folder(lesson)
        note = folder.note()
        if "id" in note or not note:
            return note.get("id")
        try:  # The first release noted no id.
            return str(json.loads((folder.path / "timeline.json").read_bytes())["id"])
        except (OSError, ValueError, LookupError, TypeError):
            return None

    def _key(self, lesson: Path, value_names: Collection[str]) -> str:
        used = {name: text for name, text in self.request.overrides.items() if name in value_names}
        return digest(self._shared, str(lesson), astuple(self.identities[lesson]), used)
