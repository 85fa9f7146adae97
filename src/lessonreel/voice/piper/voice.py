"""A Piper voice."""

from pathlib import Path

from lessonreel.course.model import VoiceSettings
from lessonreel.store.reads import Reads
from lessonreel.voice.neural import NeuralVoice, Speak
from lessonreel.voice.piper.files import locate_voice


class PiperVoice(NeuralVoice):
    def __init__(self, settings: VoiceSettings, root: Path) -> None:
        super().__init__(settings.speed)
        self.name = Path(settings.name).name
        self._files = locate_voice(settings, root)
        self.language = self._files.language

    @property
    def model_identity(self) -> str:
        return f"piper {self._files.identity}"

    @property
    def files(self) -> Reads:
        return self._files.digests

    def load(self) -> Speak:
        from lessonreel.voice.piper.synthesis import Synthesiser

        return Synthesiser(self._files).speak
