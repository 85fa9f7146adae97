"""How English says values, prose, code and formulas."""

from lessonreel.language.english.prose import PROSE
from lessonreel.language.english.values import value_phrases
from lessonreel.language.reading.speech import speech_rules

SPEECH = speech_rules(PROSE, value_phrases)
