"""Gathers the wrong numbers that a scene shows, even those that are gone by the end of a cue."""

from collections.abc import Sequence
from functools import wraps
from typing import Any

from manim import Scene

from lessonreel.stage.checks.reading import has_own_number
from lessonreel.stage.checks.sums import false_claims
from lessonreel.stage.checks.visible_text import visible_text
from lessonreel.stage.manim_text import tag_manim_text
from lessonreel.stage.text_tags import TextContent, tag_of


class NumberChecker:
    """Looks before and after each of the scene's animations.

    `given` is the lesson's own text; a scene may draw it whole, in pieces or inside its own.
    """

    def __init__(self, scene: Scene, given: Sequence[str]) -> None:
        self._scene, self._given = scene, given
        self._faults: dict[TextContent, tuple[bool, tuple[str, ...]]] = {}
        self._seen: dict[TextContent, None] = {}
        play = scene.play

        @wraps(play)
        def play_and_look(*animations: Any, **options: Any) -> None:
            self._look()
            play(*animations, **options)
            self._look()

        vars(scene)["play"] = play_and_look

    def take(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Gives the texts with a typed number, and the false claims, shown since the last time."""
        self._look()
        seen, self._seen = self._seen, {}
        typed = (content.text for content in seen if self._faults[content][0])
        false = (message for content in seen for message in self._faults[content][1])
        return tuple(dict.fromkeys(typed)), tuple(dict.fromkeys(false))

    def _look(self) -> None:
        """Finding what a viewer can see is slow, so it is done only if some label is at fault."""
        suspects = set()
        for mobject in self._scene.mobjects:
            tag_manim_text(mobject)
            for shape in mobject.get_family():
                tag = tag_of(shape)
                if tag and "is_literal" not in vars(shape) and self._is_at_fault(tag.content):
                    suspects.add(tag.content)
        if suspects - self._seen.keys():
            for content, outlines in visible_text(self._scene).items():
                if content in suspects and any("is_literal" not in vars(o.shape) for o in outlines):
                    self._seen[content] = None

    def _is_at_fault(self, content: TextContent) -> bool:
        if content not in self._faults:
            self._faults[content] = has_own_number(content, self._given), (*false_claims(content),)
        return any(self._faults[content])
