"""A course's settings, as data."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

VOICES_FOLDER = "voices"
# The stock phrases that a course may give, each with the name in braces that it must hold.
PHRASES = dict.fromkeys(("about", "answer_is", "answers_are", "several_right", "as_fraction"), "")
PHRASES |= dict.fromkeys(("answer", "untitled", "figure", "table", "equation", "section"), "")
PHRASES |= {"title": "", "description": ""}  # the course's own, in another language
PHRASES |= {"answer_in": "{unit}", "question": "{number}"}
PHRASES |= {"round_to_figures": "{count}", "round_to_decimals": "{count}"}
LABEL = "labels."  # starts the name under which a label is kept among the phrases


def is_language_tag(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", text))


@dataclass(frozen=True)
class Asset:
    """A file that the theme names, by content, so that it is part of every key."""

    name: str
    data: bytes


@dataclass(frozen=True)
class ThemeSettings:
    """`colors` maps a quantity's name to "#rrggbb" or a palette name. `font`: a family or file."""

    base: Literal["dark", "light"] = "dark"
    background: str | None = None
    colors: Mapping[str, str] = field(default_factory=dict)
    font: str | Asset | None = None
    logo: Asset | None = None


@dataclass(frozen=True)
class VoiceSettings:
    """`name` is what the author wrote, if anything; an engine in `lessonreel.voice` recognises it.

    A voice's files are looked for in `folder`, from the course's root, before they are fetched.
    """

    name: str = ""
    speed: float = 1.0
    folder: str = VOICES_FOLDER


@dataclass(frozen=True)
class Course:
    """`root` holds `lessons/`, `core/` and `scenes/`. For a lone lesson, it is its folder.

    A lone lesson may also show images from anywhere in its `repository`.
    """

    root: Path
    lessons_folder: Path
    id: str
    title: str
    description: str = ""
    language: str = "en"
    voice: VoiceSettings = VoiceSettings()
    voices: Mapping[str, str] = field(default_factory=dict)  # by language tag, in lower case
    theme: ThemeSettings = field(default_factory=ThemeSettings)
    pronunciations: Mapping[str, str] = field(default_factory=dict)
    repository: Path | None = None
    # By language tag, in lower case: the words for a name in `PHRASES`, or for a sign.
    phrases: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
