"""Gets tasks done: from the cache if all that they depend on is unchanged, else by a worker."""

import json
import sys
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cached_property, partial

from lessonreel.base.catalogue import Catalogue, CueInfo, Parameter, SceneInfo
from lessonreel.base.findings import Finding, Refusal
from lessonreel.base.textfile import display_name
from lessonreel.build.fingerprints import drawing_fingerprint
from lessonreel.build.installation import Libraries, fonts_digest
from lessonreel.build.request import Request
from lessonreel.build.workers.task import FONTS, PLACE, Executor, Outcome, Task
from lessonreel.store.cache import Cache
from lessonreel.store.keys import digest
from lessonreel.store.reads import Reads, state_of, subject_of, unchanged
from lessonreel.store.tracing import untraced


@dataclass(frozen=True)
class FinishedTask:
    outcome: Outcome
    reused: bool


class TaskRunner:
    """Runs tasks and caches their outcomes.

    What a task reads is known only once it has run. So the cache is asked twice: first for the
    names of those files and libraries, and then, with their present state, for the outcome.
    """

    def __init__(self, request: Request, cache: Cache) -> None:
        self.request, self.cache, self.code = request, cache, request.code
        self._digests = {name: digest(data) for name, data in self.code.sources.items()}

    @cached_property
    def libraries(self) -> Libraries:
        return Libraries(self.cache)

    @cached_property
    def executor(self) -> Executor:
        if self.request.scheduler:
            from lessonreel.build.workers.cluster import Cluster

            return Cluster(self.code, self.request.scheduler)
        return self._local

    @cached_property
    def _local(self) -> Executor:
        from lessonreel.build.workers.processes import Processes

        return Processes(self.code, self.request.jobs)

    def close(self) -> None:
        for name in vars(self).keys() & {"executor", "_local"}:
            vars(self)[name].close()

    def submit(self, task: Task) -> Future[FinishedTask]:
        future: Future[FinishedTask] = Future()

        def keep(finished: Future[bytes], is_remote: bool = False) -> None:
            try:
                data = finished.result()
                if is_remote and not unchanged(self.code.root, Outcome.from_bytes(data).reads):
                    # The worker's files, variables or programs may not be this machine's.
                    self._local.submit(task).add_done_callback(keep)
                else:
                    future.set_result(self._keep(task, data))
            except BaseException as error:
                future.set_exception(error)

        if done := self._cached(task):
            future.set_result(done)
        else:
            is_remote = bool(self.request.scheduler)
            self.executor.submit(task).add_done_callback(partial(keep, is_remote=is_remote))
        return future

    @cached_property
    def _described(self) -> Outcome:
        names = self.code.modules("scenes")
        if not names:
            return Outcome()
        with untraced():
            return self.submit(Task("describe", json.dumps(names).encode())).result().outcome

    @property
    def catalogue_reads(self) -> Reads:
        return self._described.reads

    def catalogue(self) -> Catalogue:
        outcome = self._described
        if failure := outcome.failure:
            file = display_name(self.code.root / (failure.file or "scenes"))
            raise Refusal(Finding(file, failure.line, failure.message))
        return {
            scene["name"]: SceneInfo(
                scene["name"],
                scene["module"],
                tuple(Parameter(**p) for p in scene["parameters"]),
                tuple(
                    CueInfo(cue["name"], tuple(Parameter(**p) for p in cue["parameters"]))
                    for cue in scene["cues"]
                ),
                tuple(scene["parts"]),
            )
            for scene in outcome.result
        }

    def files_of(self, task: Task) -> list[str]:
        """Returns the code and data files that the task read when it last ran."""
        imported, read, _ = self._names(task)
        return [*imported, *map(subject_of, read)]

    def _names(self, task: Task) -> list[list[str]]:
        names: list[list[str]] = json.loads(self.cache.get(self._first_key(task)) or "[[], [], []]")
        return names

    def _cached(self, task: Task) -> FinishedTask | None:
        imported, read, uses = self._names(task)
        reads = {name: state_of(self.code.root, name) for name in read}
        data = self.cache.get(self._key(task, imported, reads, uses))
        return None if data is None else FinishedTask(Outcome.from_bytes(data), reused=True)

    def _keep(self, task: Task, data: bytes) -> FinishedTask:
        done = Outcome.from_bytes(data)
        if not done.failure and unchanged(self.code.root, done.reads):
            self.cache.put(self._key(task, done.imported, done.reads, done.uses), data)
            names = json.dumps([done.imported, list(done.reads), done.uses])
            self.cache.put(self._first_key(task), names.encode())
        return FinishedTask(done, reused=False)

    def _first_key(self, task: Task) -> str:
        return digest(drawing_fingerprint(), sys.version, task.kind, task.payload)

    def _key(self, task: Task, imported: Sequence[str], reads: Reads, uses: Sequence[str]) -> str:
        code = {name: self._digests.get(name) for name in imported}
        return digest(self._first_key(task), code, reads, {use: self._state(use) for use in uses})

    def _state(self, use: str) -> str:
        if use == FONTS:
            return fonts_digest()
        return str(self.code.root) if use == PLACE else self.libraries.digest_of(use)
