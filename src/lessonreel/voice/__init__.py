"""A sentence's words to sound and word times."""

import os
from pathlib import Path

from lessonreel.course.model import VoiceSettings
from lessonreel.voice.model import Speech, Voice
from lessonreel.voice.piper.files import locate_voice
from lessonreel.voice.piper.voice import PiperVoice
from lessonreel.voice.silent import SilentVoice

__all__ = ["Speech", "Voice", "open_voice"]

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # else ONNX Runtime reports to its makers


def open_voice(settings: VoiceSettings, root: Path) -> Voice:
    """The voice that the settings name. Nothing is fetched or loaded until it must speak.

    >>> open_voice(VoiceSettings("none"), Path()).speak(["Hello", "there."]).samples is None
    True
    """
    if settings.name.casefold() == "none":
        return SilentVoice(settings.speed)
    return PiperVoice(locate_voice(settings.name, root), settings.speed)
