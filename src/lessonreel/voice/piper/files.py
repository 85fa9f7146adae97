"""Where a Piper voice comes from: the hub by name, or the author's own files."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lessonreel.base.findings import Problem
from lessonreel.store.keys import MISSING, digest, file_digest
from lessonreel.store.reads import Reads
from lessonreel.voice.hub import fetch
from lessonreel.voice.piper import HUB_NAME


@dataclass(frozen=True)
class NamedVoice:
    identity: str
    folder: str

    def read(self) -> tuple[bytes, bytes]:
        """Returns the model and its settings."""
        settings, model = (
            fetch(
                "rhasspy/piper-voices",
                f"{self.folder}/{self.identity}{suffix}",
                what=f"the voice '{self.identity}'",
            ).read_bytes()
            for suffix in (".onnx.json", ".onnx")
        )
        return model, settings


@dataclass(frozen=True)
class LocalVoice:
    path: Path

    @cached_property
    def digests(self) -> Reads:
        return {name: file_digest(Path(name)) for name in (str(self.path), f"{self.path}.json")}

    @cached_property
    def identity(self) -> str:
        if MISSING in self.digests.values():
            self.read()  # This raises a `Problem` that names the file and the cause.
        return f"{self.path.stem}-{digest(*self.digests.values())[:16]}"

    def read(self) -> tuple[bytes, bytes]:
        """Returns the model and its settings."""
        try:
            return self.path.read_bytes(), Path(f"{self.path}.json").read_bytes()
        except OSError as error:
            raise Problem(
                f"cannot read {error.filename}: {error.strerror}. "
                "A Piper voice is a .onnx file with its .onnx.json beside it"
            ) from error


VoiceFiles = NamedVoice | LocalVoice


def locate_voice(name: str, root: Path) -> VoiceFiles:
    """Finds a voice by its name on the hub, or by its path from the course's root."""
    match = HUB_NAME.fullmatch(name)
    if not match:
        return LocalVoice(root / (Path(name).expanduser() if name.startswith("~/") else name))
    language, speaker, quality = match[1].lower(), match[3], match[4].lower()
    locale = f"{language}_{match[2].upper()}"
    return NamedVoice(f"{locale}-{speaker}-{quality}", f"{language}/{locale}/{speaker}/{quality}")
