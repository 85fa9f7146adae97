"""What a course's scenes accept, as data, so that lessons are checked without Manim."""

import re
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Parameter:
    """An argument of a scene or a cue.

    If `is_text`, a lesson gives it text and not an expression. A default of `None` stands
    for nothing, and so is told apart from a value.
    """

    name: str
    is_text: bool = False
    required: bool = False
    defaults_to_none: bool = False


@dataclass(frozen=True)
class CueInfo:
    name: str
    parameters: tuple[Parameter, ...] = ()


@dataclass(frozen=True)
class SceneInfo:
    """A class in `scenes/`. An ordinary Manim scene has no parameters, cues or parts."""

    name: str
    module: str
    parameters: tuple[Parameter, ...] = ()
    cues: tuple[CueInfo, ...] = ()
    parts: tuple[str, ...] = ()


Catalogue = Mapping[str, SceneInfo]


def takes_text(annotation: object) -> bool:
    """Whether the annotation, or its source, is `str`, an optional `str` or literal strings."""
    written = "str" if annotation is str else str(annotation).replace("typing.", "")
    written = re.sub(r"^Optional\[(.*)\]$", r"\1", written).removesuffix(" | None")
    return written == "str" or written.startswith(("Literal['", 'Literal["'))
