"""Piper voices, named as on the hub or by the path of a model."""

import re
from pathlib import Path

from lessonreel.course.model import VoiceSettings
from lessonreel.voice.model import Engine, Voice
from lessonreel.voice.piper.catalogue import VOICES

HUB_NAME = re.compile(r"([a-z]{2,3})[_-]([a-z]{2})-(\w+)-(x_low|low|medium|high)", re.IGNORECASE)


def _is_piper_voice(name: str) -> bool:
    return name.casefold().endswith(".onnx") or bool(HUB_NAME.fullmatch(name))


def _open(settings: VoiceSettings, root: Path) -> Voice:
    from lessonreel.voice.piper.voice import PiperVoice

    return PiperVoice(settings, root)


ENGINE = Engine(
    choices=f"a Piper voice such as {VOICES[0].name}, the path of a .onnx file",
    examples=tuple(voice.name for voice in VOICES),
    recognises=_is_piper_voice,
    open=_open,
    listed=VOICES,
)
