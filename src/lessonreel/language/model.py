"""A language, as seven parts that are each imported when first used.

So drawing loads only `writing`, and packaging only `labels`: neither can depend on speech.
"""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from lessonreel.language import given

if TYPE_CHECKING:
    from lessonreel.base.labels import Labels
    from lessonreel.language.parts.captions import CaptionWords
    from lessonreel.language.parts.checks import CheckWords
    from lessonreel.language.parts.grammar import Grammar
    from lessonreel.language.parts.phrases import StockPhrases
    from lessonreel.language.parts.speech import SpeechRules
    from lessonreel.language.parts.writing import Writing

UNWORDED = "lessonreel.language.unworded"
Phrases = tuple[tuple[str, str], ...]  # each is a name or a sign, and its words


@dataclass(frozen=True)
class Language:
    """The `package` has a module for each part: `speech.py` defines `SPEECH`, and so on.

    A part that depends on the region is a function instead, such as `speech(language)`.
    """

    tag: str
    package: str
    phrases_given: Phrases = ()  # by course.yaml

    @property
    def has_words(self) -> bool:
        return self.package != UNWORDED

    def given(self, name: str) -> str:
        return dict(self.phrases_given).get(name, "")

    @cached_property
    def writing(self) -> "Writing":
        return cast("Writing", self._part("writing"))

    @cached_property
    def speech(self) -> "SpeechRules":
        return cast("SpeechRules", self._part("speech"))

    @cached_property
    def grammar(self) -> "Grammar":
        return given.grammar_with(self._part("grammar"), dict(self.phrases_given))

    @cached_property
    def checks(self) -> "CheckWords":
        return cast("CheckWords", self._part("checks"))

    @cached_property
    def phrases(self) -> "StockPhrases":
        return given.phrases_with(self._part("phrases"), dict(self.phrases_given))

    @cached_property
    def captions(self) -> "CaptionWords":
        return cast("CaptionWords", self._part("captions"))

    @cached_property
    def labels(self) -> "Labels":
        return given.labels_with(self._part("labels"), dict(self.phrases_given))

    def _part(self, name: str) -> Any:
        module = import_module(f"{self.package}.{name}")
        return getattr(module, name.upper(), None) or getattr(module, name)(self)
