"""Kokoro voices, named as on the hub or by the path of a voice's file."""

from pathlib import Path

from lessonreel.course.model import VoiceSettings
from lessonreel.voice.kokoro.catalogue import LANGUAGES, NAMES, VOICES
from lessonreel.voice.model import Engine, Voice


def _is_kokoro_voice(name: str) -> bool:
    file = Path(name.casefold())
    if file.suffix == ".bin":
        return file.name[0] in LANGUAGES and file.name[1:3] in ("f_", "m_")
    return name.casefold() in NAMES


def _open(settings: VoiceSettings, root: Path) -> Voice:
    from lessonreel.voice.kokoro.voice import KokoroVoice

    return KokoroVoice(settings, root)


ENGINE = Engine(
    choices="a Kokoro voice such as af_heart",
    examples=NAMES,
    recognises=_is_kokoro_voice,
    open=_open,
    listed=VOICES,
)
