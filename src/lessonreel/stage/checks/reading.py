"""What a frame says, and which of its numbers the scene typed for itself."""

import dataclasses
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from lessonreel.stage.checks.visible_text import VisibleOutline
from lessonreel.stage.text_tags import TextContent

# Not the 2 of "H2O" or "w2": a digit after a letter is part of a name.
_NUMBER = re.compile(r"(?<![^\W_])[0-9]+(?:[.,][0-9]+)*")


def reading_time(text: str) -> float:
    """The seconds that a viewer needs to read `text`, at 25 characters a second."""
    return len(text) / 25


def drawn(texts: Mapping[TextContent, Sequence[VisibleOutline]]) -> Iterator[str]:
    """Yield what each text reads, with "…" in place of a value that is not showing yet."""
    for content, outlines in texts.items():
        if not content.listed:
            continue
        values = {name for name, _ in content.values}
        showing = {part for seen in outlines for part in seen.tag.parts}
        if all(values & set(seen.tag.parts) for seen in outlines):
            text = " ".join(shown for name, shown in content.values if name in showing)
        else:
            text = content.text
            for name, shown in content.values:
                if name not in showing and shown.strip():
                    text = "…".join(text.rsplit(shown, 1))
        yield text.strip()


def strings_in(value: Any) -> Iterator[str]:
    """Yield all the text in a lesson's arguments. Its digits were checked with the lesson."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from strings_in([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from strings_in(item)
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        yield from strings_in([getattr(value, field.name) for field in dataclasses.fields(value)])
    elif hasattr(value, "column"):
        columns = value.stored.values()
        yield from value.names
        yield from (
            str(cell) for column in columns if isinstance(column[0], str) for cell in column
        )


def has_own_number(content: TextContent, given: Iterable[str]) -> bool:
    """Whether the text holds a number which the scene typed, and the lesson did not give it."""
    if not any(map(_NUMBER.search, content.typed)):
        return False
    trusted = sorted({text for text in given if _NUMBER.search(text)}, key=len, reverse=True)
    return any(_is_own(piece.strip(), trusted) for piece in content.typed)


def _is_own(piece: str, trusted: Sequence[str]) -> bool:
    if not _NUMBER.search(piece):
        return False
    if any(piece in text and _whole(piece).search(text) for text in trusted):
        return False
    for text in trusted:
        piece = _whole(text).sub(" ", piece) if text in piece else piece
    return bool(_NUMBER.search(piece))


def _whole(text: str) -> re.Pattern[str]:
    """Make a pattern that matches `text`, but not as part of a longer number."""
    return re.compile(rf"(?<![0-9])(?<![0-9][.,]){re.escape(text)}(?![.,]?[0-9])")
