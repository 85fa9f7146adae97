"""Where a Piper voice comes from: the hub by name, or the author's own files."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lessonreel.base.findings import Problem
from lessonreel.course.voice_names import PIPER_NAME, check_voice_name
from lessonreel.store.keys import digest
from lessonreel.voice.hub import fetch


@dataclass(frozen=True)
class NamedVoice:
    identity: str
    folder: str

    def read(self) -> tuple[bytes, bytes]:
        """The model and its settings."""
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
    def identity(self) -> str:
        return f"{self.path.stem}-{digest(*self.read())[:16]}"

    def read(self) -> tuple[bytes, bytes]:
        """The model and its settings."""
        try:
            return self.path.read_bytes(), Path(f"{self.path}.json").read_bytes()
        except OSError as error:
            raise Problem(
                f"cannot read {error.filename}: {error.strerror}. "
                "A Piper voice is a .onnx file with its .onnx.json beside it"
            ) from error


VoiceFiles = NamedVoice | LocalVoice


def locate_voice(name: str, root: Path) -> VoiceFiles:
    """A path is taken from the course's root."""
    if name.casefold().endswith(".onnx"):
        return LocalVoice(root / (Path(name).expanduser() if name.startswith("~/") else name))
    check_voice_name(name)
    match = PIPER_NAME.fullmatch(name)
    assert match, "'none' and 'recordings' are not Piper's"
    language, speaker, quality = match[1].lower(), match[3], match[4].lower()
    locale = f"{language}_{match[2].upper()}"
    return NamedVoice(f"{locale}-{speaker}-{quality}", f"{language}/{locale}/{speaker}/{quality}")
