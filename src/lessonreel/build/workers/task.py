"""What a worker is given and what it gives back. Both are bytes on the way."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import astuple, dataclass, field, replace
from typing import Any, Literal, Protocol

import msgpack

from lessonreel.base.findings import Finding
from lessonreel.store.reads import Reads

FONTS = "the machine's fonts"
PLACE = "the course's folder"


@dataclass(frozen=True)
class Task:
    """Work for one process. Equal work has an equal `payload`, so that is part of the cache key."""

    kind: Literal["describe", "draw"]
    payload: bytes


@dataclass(frozen=True)
class Outcome:
    """`imported` names the course's code that ran, and `reads` what else it read.

    `uses` names the libraries that it loaded or missed, and may hold `FONTS` and `PLACE`.
    `libraries` names those that the course's own code imported.

    A failure names a file from the course's root, or none; `result` then has the steps before it.
    """

    result: Sequence[Any] = ()
    imported: tuple[str, ...] = ()
    reads: Reads = field(default_factory=dict)
    uses: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    failure: Finding | None = None

    def to_bytes(self) -> bytes:
        failure = self.failure and astuple(self.failure)
        packed: bytes = msgpack.packb(
            (self.result, self.imported, self.reads, self.uses, self.libraries, failure)
        )
        return packed

    @classmethod
    def from_bytes(cls, data: bytes) -> "Outcome":
        *fields, failure = msgpack.unpackb(data, use_list=False)
        return replace(cls(*fields), failure=failure and Finding(*failure))


class Executor(Protocol):
    """Runs each task in a fresh process that has imported Manim and no course."""

    def warm(self) -> None: ...

    def submit(self, task: Task) -> Future[bytes]: ...

    def close(self) -> None: ...
