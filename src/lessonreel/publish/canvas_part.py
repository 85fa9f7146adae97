"""What pages, quizzes and modules share in Canvas: where they go, and a resumable import."""

from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.package.files import Files, write_zip
from lessonreel.publish.canvas_api import Address, CanvasApi
from lessonreel.publish.record import CanvasCourse, CanvasPart, PublishingRecord, Report


@dataclass
class Destination:
    """One Canvas course during one run. It needs a token only once `api` is used."""

    address: Address
    record: PublishingRecord
    there: CanvasCourse
    public: bool
    report: Report
    connection: ExitStack

    @cached_property
    def api(self) -> CanvasApi:
        return self.connection.enter_context(CanvasApi(self.address, self.report))

    def report_missing(self, label: str, entry: str) -> None:
        self.report(
            f"note: Canvas no longer has {label}, so it was not published; to send it anew, remove"
            f' "{entry}" from published.json'
        )


class Part:
    """A page, a quiz or the modules, with its entry in the record."""

    def __init__(self, to: Destination, key: str, label: str) -> None:
        self.to, self.course, self.key, self.label = to, to.record.course, key, label
        self.sent = to.there.parts.get(key, CanvasPart())

    def save(self) -> None:
        self.to.there.parts[self.key] = self.sent
        self.to.record.save()

    def wait_for_earlier_import(self) -> None:
        """Even an outdated import has to end first, or it could overwrite the new one."""
        if self.sent.pending:
            self.to.report(f"Waiting for the earlier import of {self.label}")
            self._finish_import(*self.sent.pending)

    def run_import(self, files: Files, digest: str) -> None:
        """Records `digest` once the files have arrived."""
        with TemporaryDirectory() as folder:
            cartridge = write_zip(Path(folder, "lessonreel.imscc"), files)
            migration = self.to.api.start_import(cartridge)
        self.sent.digest, self.sent.pending = "", (migration, digest)
        self.save()
        if faults := self._finish_import(migration, digest):
            raise Problem(f"Canvas could not import {self.label}: {'; '.join(faults)}")

    def _finish_import(self, migration: int, digest: str) -> list[str]:
        faults = self.to.api.finish_import(migration)
        self.sent.digest, self.sent.pending = "" if faults else digest, None
        self.save()
        return faults


def settings_of(resource: Mapping[str, Any], names: Iterable[str]) -> dict[str, str]:
    """Those of the named settings that have a value, as a cartridge writes them."""
    return {name: str(resource[name]) for name in names if resource.get(name) is not None}
