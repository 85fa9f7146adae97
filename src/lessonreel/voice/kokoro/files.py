"""Where Kokoro's files come from: the author's folder of voices, or else the hub."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lessonreel.base.findings import Problem
from lessonreel.base.textfile import display_name
from lessonreel.store.keys import MISSING, digest
from lessonreel.store.reads import Reads, name_of, state_of
from lessonreel.voice.hub import fetch

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"


@dataclass(frozen=True)
class KokoroFile:
    """`own` is used if it is there. If not, `on_hub` is fetched, unless that is empty."""

    own: Path
    on_hub: str
    what: str

    @cached_property
    def reads(self) -> Reads:
        # The model goes by its size and dates, since reading it would slow every build.
        name = name_of(str(self.own), "status" if self.own.suffix == ".onnx" else "")
        return {name: state_of(Path(), name)}

    @property
    def identity(self) -> str:
        return digest(self.on_hub, *self.reads.values())[:16]

    def read(self) -> bytes:
        if self.on_hub and MISSING in self.reads.values():
            place = f"a copy of its {self.on_hub} in the folder {self.own.parent}"
            return fetch(REPOSITORY, self.on_hub, what=self.what, by_hand=place).read_bytes()
        try:
            return self.own.read_bytes()
        except OSError as error:
            raise Problem(f"cannot read {display_name(self.own)}: {error.strerror}") from error


@dataclass(frozen=True)
class ModelFiles:
    """What all of Kokoro's voices share."""

    graph: KokoroFile
    vocabulary: KokoroFile

    @classmethod
    def of(cls, folder: Path) -> "ModelFiles":
        return cls(
            KokoroFile(folder / "model.onnx", "onnx/model.onnx", "Kokoro's model"),
            KokoroFile(folder / "tokenizer.json", "tokenizer.json", "Kokoro's vocabulary"),
        )

    @property
    def identity(self) -> str:
        return digest(self.graph.identity, self.vocabulary.identity)[:16]
