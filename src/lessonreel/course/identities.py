"""The id that platforms and learners' progress know a lesson by, if it sets no `id:` itself."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

PUBLISHED_FILE = "published.json"


@dataclass(frozen=True)
class Identity:
    """`doubt` says why the id may not be the one that a platform holds, and is empty if it is."""

    id: str
    doubt: str = ""


def short_name(lesson: Path) -> str:
    """Returns the file's name without its number, which changes when lessons are reordered."""
    return re.sub(r"^\d+[-_. ]+(?=.)", "", lesson.stem)


def identities(
    lessons: Sequence[Path], published: set[str], built_as: Callable[[Path], str | None]
) -> dict[Path, Identity]:
    """Identifies each lesson of a folder. A lesson keeps the id it was published or built under.

    Lessons that share a short name are told apart by their numbers. Nothing in the files says which
    of them had that name first, so one that is not known already is in doubt.
    """
    namesakes = defaultdict(list)
    for lesson in lessons:
        namesakes[short_name(lesson)].append(lesson)
    return {
        lesson: _identity(lesson, [each for each in group if each != lesson], published, built_as)
        for group in namesakes.values()
        for lesson in group
    }


def _identity(
    lesson: Path, others: list[Path], published: set[str], built_as: Callable[[Path], str | None]
) -> Identity:
    short, whole = short_name(lesson), lesson.stem
    if whole == short and not others:
        return Identity(short)
    built = built_as(lesson)
    if not others:
        was_whole = whole in published and short not in published
        return Identity(whole if was_whole or built == whole else short)
    if short == built and (short in published or whole not in published):
        return Identity(short)
    if whole in published or (built == whole and short not in published) or whole == short:
        return Identity(whole)
    return Identity(
        whole,
        f"{others[0].name} is named '{short}' too, so platforms could mix the two up. If this "
        f"lesson was packaged or published before that one was added, put 'id: {short}' in its "
        f"front matter; if not, put 'id: {whole}'",
    )


def published_ids(root: Path) -> set[str]:
    """Returns the lessons that the course's publishing record lists, in any of its orders."""
    ids: set[str] = set()

    def gather(entry: dict[str, object]) -> None:
        if isinstance(order := entry.get("order"), list):
            ids.update(map(str, order))

    # `publish` reports a record that is damaged.
    with suppress(OSError, ValueError, RecursionError):
        json.loads((root / PUBLISHED_FILE).read_bytes(), object_hook=gather)
    return ids
