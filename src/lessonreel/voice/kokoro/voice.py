"""A Kokoro voice: the model that they all share, and a small file that gives it one speaker."""

from pathlib import Path

from lessonreel.course.model import VoiceSettings
from lessonreel.store.reads import Reads
from lessonreel.voice.hub import own_path
from lessonreel.voice.kokoro.catalogue import LANGUAGES, NAMES
from lessonreel.voice.kokoro.files import KokoroFile, ModelFiles
from lessonreel.voice.neural import NeuralVoice, Speak


class KokoroVoice(NeuralVoice):
    language: str

    def __init__(self, settings: VoiceSettings, root: Path) -> None:
        super().__init__(settings.speed)
        self.name = Path(settings.name).stem.casefold()
        self.language = LANGUAGES[self.name[0]]
        folder = own_path(settings.folder, root)
        self._model = ModelFiles.of(folder)
        file, what = f"{self.name}.bin", f"the voice '{self.name}'"
        if settings.name.casefold() in NAMES:
            self._speaker = KokoroFile(folder / file, f"voices/{file}", what)
        else:
            self._speaker = KokoroFile(own_path(settings.name, root), "", what)

    @property
    def model_identity(self) -> str:
        return f"kokoro {self._model.identity} {self.name} {self._speaker.identity}"

    @property
    def files(self) -> Reads:
        return self._speaker.reads | self._model.graph.reads | self._model.vocabulary.reads

    def load(self) -> Speak:
        from lessonreel.voice.kokoro.synthesis import Synthesiser

        return Synthesiser(self._model, self._speaker, self.language).speak
