"""Captions break at punctuation and by length alone."""

from lessonreel.language.model import Language
from lessonreel.language.parts.captions import CaptionWords


def captions(language: Language) -> CaptionWords:
    return CaptionWords(conjunctions=(), prepositions=(), need_the_next_word=())
