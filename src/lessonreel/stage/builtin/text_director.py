"""Directs a built-in scene whose parts are stretches of its text."""

from typing import Any

from manim import Animation, Mobject

from lessonreel.stage.directing import Director


class TextDirector(Director):
    """Hidden text keeps its place, and is only made clear."""

    def open(self) -> None:
        """The scene brings in its own text, without what starts hidden."""

    def showing(self, mobject: Mobject) -> Animation:
        return _fading(mobject, 1)

    def hiding(self, mobject: Mobject) -> Animation:
        return _fading(mobject, 0)


def _fading(text: Any, opacity: float) -> Animation:
    animation: Animation = text.animate(run_time=0.35).set_fill(opacity=opacity).build()
    return animation
