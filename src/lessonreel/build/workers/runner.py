"""Gets tasks done: from the cache if all that they depend on is unchanged, else by a worker."""

import json
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cached_property

from lessonreel.base.catalogue import Catalogue, CueInfo, Parameter, SceneInfo
from lessonreel.base.findings import Finding, Refusal
from lessonreel.base.textfile import display_name
from lessonreel.build.fingerprints import fingerprint
from lessonreel.build.request import Request
from lessonreel.build.workers.task import Executor, Outcome, Task
from lessonreel.store.cache import Cache
from lessonreel.store.keys import digest, file_digest
from lessonreel.store.reads import Reads, unchanged, untraced


@dataclass(frozen=True)
class FinishedTask:
    """A task's outcome, with a key that covers everything that the outcome came from."""

    key: str
    outcome: Outcome
    reused: bool


class TaskRunner:
    """Runs tasks and caches their outcomes.

    Which files a task reads is known only once it has run. So the cache is asked twice: first for
    the names of those files, and then, with the digests of their content, for the outcome.
    """

    def __init__(self, request: Request, cache: Cache) -> None:
        self.request, self.cache, self.code = request, cache, request.code
        self.catalogue_reads: Reads = {}
        self._digests = {name: digest(data) for name, data in self.code.sources.items()}

    @cached_property
    def executor(self) -> Executor:
        if self.request.scheduler:
            from lessonreel.build.workers.cluster import Cluster

            return Cluster(self.code, self.request.scheduler)
        from lessonreel.build.workers.processes import Processes

        return Processes(self.code, self.request.jobs)

    def close(self) -> None:
        if "executor" in vars(self):
            self.executor.close()

    def submit(self, task: Task) -> Future[FinishedTask]:
        future: Future[FinishedTask] = Future()

        def keep(finished: Future[bytes]) -> None:
            try:
                future.set_result(self._keep(task, finished.result()))
            except BaseException as error:
                future.set_exception(error)

        if done := self._cached(task):
            future.set_result(done)
        else:
            self.executor.submit(task).add_done_callback(keep)
        return future

    @cached_property
    def _described(self) -> Outcome:
        names = self.code.modules("scenes")
        if not names:
            return Outcome()
        with untraced():
            return self.submit(Task("describe", json.dumps(names).encode())).result().outcome

    def catalogue(self) -> Catalogue:
        outcome = self._described
        if failure := outcome.failure:
            file = display_name(self.code.root / (failure.file or "scenes"))
            raise Refusal(Finding(file, failure.line, failure.message))
        self.catalogue_reads = outcome.reads
        return {
            scene["name"]: SceneInfo(
                scene["name"],
                scene["module"],
                tuple(Parameter(**p) for p in scene["parameters"]),
                tuple(
                    CueInfo(cue["name"], tuple(Parameter(**p) for p in cue["parameters"]))
                    for cue in scene["cues"]
                ),
            )
            for scene in outcome.result
        }

    def files_of(self, task: Task) -> list[str]:
        """Returns the code and data files that the task read when it last ran."""
        imported, files = self._names(task)
        return [*imported, *files]

    def _names(self, task: Task) -> tuple[tuple[str, ...], list[str]]:
        imported, files = json.loads(self.cache.get(self._first_key(task)) or "[[], []]")
        return imported, files

    def _cached(self, task: Task) -> FinishedTask | None:
        imported, files = self._names(task)
        key = self._key(task, imported, {n: file_digest(self.code.root / n) for n in files})
        data = self.cache.get(key)
        return None if data is None else FinishedTask(key, Outcome.from_bytes(data), reused=True)

    def _keep(self, task: Task, data: bytes) -> FinishedTask:
        outcome = Outcome.from_bytes(data)
        key = self._key(task, outcome.imported, outcome.reads)
        if not outcome.failure and unchanged(self.code.root, outcome.reads):
            self.cache.put(key, data)
            names = json.dumps([outcome.imported, list(outcome.reads)])
            self.cache.put(self._first_key(task), names.encode())
        return FinishedTask(key, outcome, reused=False)

    def _first_key(self, task: Task) -> str:
        return digest(fingerprint(), task.kind, task.payload)

    def _key(self, task: Task, imported: tuple[str, ...], reads: Reads) -> str:
        return digest(self._first_key(task), {n: self._digests.get(n) for n in imported}, reads)
