"""The table of voice engines. Each is a module or folder here that defines `ENGINE`.

Every command imports all of them, so an engine imports its libraries only when it must speak.
"""

from importlib import import_module
from pathlib import Path

from lessonreel.base.findings import Problem, suggestion
from lessonreel.course.model import VoiceSettings
from lessonreel.voice.model import Engine, ListedVoice, RecordedVoice, Voice

ENGINES = (
    "kokoro",
    "piper",
    "recordings",
    "silent",
)


def open_voice(settings: VoiceSettings, root: Path) -> Voice | RecordedVoice:
    """Returns the voice that the settings name. Nothing is fetched or loaded until it must speak.

    >>> open_voice(VoiceSettings("none"), Path()).speak(["Hello", "there."]).samples is None
    True
    """
    return _engine_for(settings.name).open(settings, root)


def check_voice_name(name: str) -> None:
    """Raises `Problem` if no engine recognises the name."""
    _engine_for(name)


def voice_choices() -> str:
    """Lists what may name a voice, as a phrase for help and error messages."""
    *others, last = (engine.choices for engine in _engines())
    return f"{', '.join(others)} or {last}"


def listed_voices() -> list[ListedVoice]:
    return [voice for engine in _engines() for voice in engine.listed]


def _engines() -> list[Engine]:
    return [import_module(f"{__package__}.{name}").ENGINE for name in ENGINES]


def _engine_for(name: str) -> Engine:
    for engine in _engines():
        if engine.recognises(name):
            return engine
    examples = [example for engine in _engines() for example in engine.examples]
    raise Problem(f"'{name}' is not a voice: give {voice_choices()}{suggestion(name, examples)}")
