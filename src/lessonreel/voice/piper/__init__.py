"""Piper voices, named as on the hub or by the path of a model."""

from lessonreel.course.model import DEFAULT_VOICE
from lessonreel.voice.model import Engine
from lessonreel.voice.piper.files import is_piper_voice
from lessonreel.voice.piper.voice import PiperVoice

ENGINE = Engine(
    choices=f"a Piper voice such as {DEFAULT_VOICE}, the path of a .onnx file",
    examples=(DEFAULT_VOICE,),
    recognises=is_piper_voice,
    open=PiperVoice,
)
