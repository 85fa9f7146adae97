"""Voices, which turn a sentence's words into sound and word times."""

import os

from lessonreel.voice.engines import check_voice_name, open_voice, voice_choices
from lessonreel.voice.model import RecordedVoice, Speech, Voice

__all__ = ["RecordedVoice", "Speech", "Voice", "check_voice_name", "open_voice", "voice_choices"]

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # else ONNX Runtime reports to its makers
