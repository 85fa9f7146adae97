"""Captions as WebVTT and SubRip."""

import html
import re

from lessonreel.language import Language
from lessonreel.media.caption_breaks import LONGEST, SHORTEST, Caption, break_into_captions
from lessonreel.timeline.model import Timeline

_LINGER = 0.6
_FLICKER = 0.4  # a shorter gap between two captions is closed
# SubRip has no escapes. An invisible word joiner after these stops players from acting on them.
_SUBRIP_MARKUP = re.compile(
    r"<(?=\s*[/!a-zA-Z][^>]*>)|--(?=>)|\{(?=\\|\w:)|\\(?=[Nnh])|&(?=#?\w+;)"
)


def captions(timeline: Timeline, language: Language) -> list[Caption]:
    """Two lines of 42 characters at most, on screen from 5/6 s to 7 s, one at a time."""
    spoken = break_into_captions(timeline.sentences, timeline.duration, language.captions)
    shown: list[Caption] = []
    free_until = timeline.duration
    for caption in reversed(spoken):
        # Where words come too fast to read, a caption borrows time from the one before.
        start = max(0.0, caption.start - _LINGER, min(caption.start, free_until - SHORTEST))
        start = min(start, free_until - 0.002)
        end = max(caption.end + _LINGER, start + SHORTEST)
        end = min(free_until if end > free_until - _FLICKER else end, start + LONGEST)
        shown.append(Caption(start, end, caption.lines))
        free_until = start
    return shown[::-1]


def vtt(timeline: Timeline, language: Language) -> str:
    return "WEBVTT\n\n" + "".join(
        f"{_period(caption, '.')}\n{html.escape(_text(caption), quote=False)}\n\n"
        for caption in captions(timeline, language)
    )


def srt(timeline: Timeline, language: Language) -> str:
    return "".join(
        f"{number}\n{_period(caption, ',')}\n{_without_markup(_text(caption))}\n\n"
        for number, caption in enumerate(captions(timeline, language), 1)
    )


def _text(caption: Caption) -> str:
    return "\n".join(caption.lines)


def _without_markup(text: str) -> str:
    return _SUBRIP_MARKUP.sub("\\g<0>\N{WORD JOINER}", text)


def _period(caption: Caption, point: str) -> str:
    return f"{_stamp(caption.start, point)} --> {_stamp(caption.end, point)}"


def _stamp(time: float, point: str) -> str:
    seconds, thousandths = divmod(max(0, round(time * 1000)), 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{point}{thousandths:03}"
