"""A lesson as text to read: its chapter list and its transcript."""

import re
from collections.abc import Iterable
from itertools import groupby

from lessonreel.base.labels import Labels
from lessonreel.timeline.clock_time import clock
from lessonreel.timeline.model import (
    StyledText,
    TimedSentence,
    Timeline,
    chapters_from_start,
)

_INLINE_MARKUP = re.compile(r"[\\`*_\[\]<$|~{}#]|&(?=#?\w+;)")
_BLOCK_MARKUP = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+>=:]))")
# A reference's braces, where TeX has no need of them: inside others, or after a sign.
_BRACED_NUMBER = re.compile(
    r"(?<=\{) ?\{([\d.]+)\} ?(?=\})|((?:^|[-+=(<>]|\\(?:times|cdot|approx) ) ?)\{([\d.]+)\}"
)
_EMPHASIS = {"bold": "**", "italic": "*"}


def chapters_text(timeline: Timeline) -> str:
    """As in a YouTube description: "0:00 Title" a line, and always starting at 0:00."""
    chapters = chapters_from_start(timeline.title, timeline.chapters)
    return "".join(f"{clock(c.start)} {' '.join(c.title.split())}\n" for c in chapters)


def transcript_markdown(timeline: Timeline, labels: Labels) -> str:
    """All that is said, under its chapters, with formulas as TeX and questions set apart."""
    events: list[tuple[float, str | TimedSentence]] = [
        (chapter.start, f"## {_escaped(chapter.title)} ({clock(chapter.start)})")
        for chapter in timeline.chapters
    ]
    for number, question in enumerate((each for each in timeline.questions if each.video), 1):
        events.append((question.start, f"**{labels.question_number.format(number=number)}**"))
        if question.kind != "open" or question.explanation:
            events.append((question.pause, f"**{labels.answer}**"))
        events.append((question.end, ""))
    events += [(sentence.start, sentence) for sentence in timeline.sentences]

    paragraphs = [f"# {_escaped(timeline.title)}"]
    is_open = False
    for _, event in sorted(events, key=lambda entry: entry[0]):
        if isinstance(event, str):
            paragraphs.append(event)
        elif is_open and not event.starts_paragraph:
            paragraphs[-1] += f" {_inline(event.spans, event.shown)}"
        else:
            paragraphs.append(_as_block(_inline(event.spans, event.shown)))
        is_open = not isinstance(event, str)
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _inline(spans: Iterable[StyledText], fallback: str) -> str:
    # Neighbours of one style are marked as one, or their marks would run together.
    runs = groupby(spans, key=lambda span: span.style)
    return "".join(_marked(style, list(run)) for style, run in runs).strip() or _escaped(fallback)


def _marked(style: str, spans: list[StyledText]) -> str:
    text = re.sub(r"\s+", " ", "".join(span.text for span in spans))
    if not (core := text.strip()):
        return text
    if style == "math":
        tex = " ".join(word for span in spans for word in span.tex.split())
        tex = _BRACED_NUMBER.sub(lambda found: found[1] or found[2] + found[3], tex)
        # Where `$` means nothing, as in plain CommonMark, "<b" must still not open a tag.
        marked = "${}$".format(re.sub(r"<(?=\S)", "< ", tex)) if tex else _escaped(core)
    elif style == "code":
        fence = "`" * (1 + max(map(len, re.findall("`+", core)), default=0))
        marked = f"{fence} {core} {fence}" if "`" in core else f"`{core}`"
    else:
        mark = _EMPHASIS.get(style, "")
        inner = core.rstrip(".,:;?!") or core  # "**this:**that" would show its asterisks
        marked = f"{mark}{_escaped(inner)}{mark}{core[len(inner) :]}"
    return text.replace(core, marked, 1)


def _escaped(text: str) -> str:
    return _INLINE_MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _as_block(text: str) -> str:
    return _BLOCK_MARKUP.sub(r"\1\\", text)
