"""The start-up work that every block would otherwise repeat."""

from importlib import import_module

from lessonreel import values
from lessonreel.stage.builtin import built_in_scenes
from lessonreel.stage.typeset.compiler import typesetter


def warm() -> None:
    """Load what drawing needs. Call it before forking workers.

    It typesets nothing, because Typst would start threads, and a fork loses those.
    """
    import_module("lessonreel.stage.performance")
    built_in_scenes()
    typesetter(None, False)
    values.warm()
