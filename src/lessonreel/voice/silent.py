"""The voice "none": no sound, and times estimated from the length of each word."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from lessonreel.voice.model import Engine, Speech, Voice

NAME = "none"
_SECONDS_A_WORD = 0.08
_SECONDS_A_LETTER = 0.055
_SECONDS_A_SYLLABLE_SIGN = 0.2  # Chinese, Japanese and Korean
_SECONDS_A_PAUSE = 0.2
_PAUSES = tuple(",;:.?!—，、；：。？！")


@dataclass(frozen=True)
class SilentVoice(Voice):
    name = NAME
    speed: float = 1.0

    @property
    def identity(self) -> str:
        return f"{NAME} speed={self.speed}"

    def speak(self, words: Sequence[str]) -> Speech:
        times = []
        start = end = 0.0
        for item in words:
            end = start + sum(map(_seconds, item.split())) / self.speed
            times.append((start, end))
            start = end
            if item.endswith(_PAUSES):
                start += _SECONDS_A_PAUSE / self.speed
        return Speech(None, end, tuple(times))


def _seconds(word: str) -> float:
    wide = [unicodedata.east_asian_width(letter) == "W" for letter in word if letter.isalnum()]
    letters = sum(_SECONDS_A_SYLLABLE_SIGN if is_wide else _SECONDS_A_LETTER for is_wide in wide)
    return letters + _SECONDS_A_WORD if wide else 0.0


ENGINE = Engine(
    choices=f"'{NAME}'",
    examples=(NAME,),
    recognises=lambda name: name.casefold() == NAME,
    open=lambda settings, root: SilentVoice(settings.speed),
)
