"""A language, as seven parts that are each imported when first used.

So drawing loads only `writing`, and packaging only `labels`: neither can depend on speech.
"""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from lessonreel.language.parts.captions import CaptionWords
    from lessonreel.language.parts.checks import CheckWords
    from lessonreel.language.parts.grammar import Grammar
    from lessonreel.language.parts.labels import Labels
    from lessonreel.language.parts.phrases import StockPhrases
    from lessonreel.language.parts.speech import SpeechRules
    from lessonreel.language.parts.writing import Writing


@dataclass(frozen=True)
class Language:
    """The `package` has a module for each part: `speech.py` defines `SPEECH`, and so on."""

    tag: str
    package: str

    @cached_property
    def writing(self) -> "Writing":
        return cast("Writing", self._part("writing"))

    @cached_property
    def speech(self) -> "SpeechRules":
        return cast("SpeechRules", self._part("speech"))

    @cached_property
    def grammar(self) -> "Grammar":
        return cast("Grammar", self._part("grammar"))

    @cached_property
    def checks(self) -> "CheckWords":
        return cast("CheckWords", self._part("checks"))

    @cached_property
    def phrases(self) -> "StockPhrases":
        return cast("StockPhrases", self._part("phrases"))

    @cached_property
    def captions(self) -> "CaptionWords":
        return cast("CaptionWords", self._part("captions"))

    @cached_property
    def labels(self) -> "Labels":
        return cast("Labels", self._part("labels"))

    def _part(self, name: str) -> Any:
        return getattr(import_module(f"{self.package}.{name}"), name.upper())
