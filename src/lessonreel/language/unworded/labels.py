"""The player's labels stay English. Those that go into a lesson's own files become signs."""

from dataclasses import replace

from lessonreel.language.english.labels import LABELS
from lessonreel.language.model import Language
from lessonreel.language.parts.labels import Labels


def labels(language: Language) -> Labels:
    return replace(LABELS, question_number="{number}?", answer="✓", picture_with="{labels}")
