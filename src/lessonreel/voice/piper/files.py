"""Where a Piper voice comes from: the hub by name, or the author's own files."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lessonreel.base.findings import Problem
from lessonreel.course.model import VoiceSettings
from lessonreel.store.keys import MISSING, digest, file_digest
from lessonreel.store.reads import Reads
from lessonreel.voice.hub import fetch, own_path
from lessonreel.voice.piper import HUB_NAME


@dataclass(frozen=True)
class NamedVoice:
    """A voice on the hub. `own` is where the author could put a copy, and has not."""

    identity: str
    language: str
    folder: str
    own: Path

    @property
    def digests(self) -> Reads:
        return {str(self.own): MISSING}

    def read(self) -> tuple[bytes, bytes]:
        """Returns the model and its settings."""
        place = f"{self.own.name} and its .onnx.json in the folder {self.own.parent}"
        settings, model = (
            fetch(
                "rhasspy/piper-voices",
                f"{self.folder}/{self.identity}{suffix}",
                what=f"the voice '{self.identity}'",
                by_hand=place,
            ).read_bytes()
            for suffix in (".onnx.json", ".onnx")
        )
        return model, settings


@dataclass(frozen=True)
class LocalVoice:
    path: Path

    @property
    def language(self) -> str | None:
        try:
            settings = json.loads(Path(f"{self.path}.json").read_bytes())
            return str(settings.get("language", {}).get("code") or settings["espeak"]["voice"])
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return None  # The fault is reported when the voice is loaded.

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


def locate_voice(settings: VoiceSettings, root: Path) -> VoiceFiles:
    """Finds a voice by its path, or by its name: in the folder of voices, or else on the hub."""
    match = HUB_NAME.fullmatch(settings.name)
    if not match:
        return LocalVoice(own_path(settings.name, root))
    language, speaker, quality = match[1].lower(), match[3], match[4].lower()
    locale = f"{language}_{match[2].upper()}"
    name = f"{locale}-{speaker}-{quality}"
    own = own_path(settings.folder, root) / f"{name}.onnx"
    if own.is_file():
        return LocalVoice(own)
    return NamedVoice(name, language, f"{language}/{locale}/{speaker}/{quality}", own)
