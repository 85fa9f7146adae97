"""What a task used of the machine that it ran on."""

import sys

from manim import MarkupText, Text, Typst

from lessonreel.build.workers.task import FONTS, PLACE
from lessonreel.store.tracing import Trace, watch


def watch_for_fonts() -> None:
    """Manim's own texts are set in the machine's fonts. The stage's report for themselves."""
    for text_class in (Text, MarkupText, Typst):
        watch(text_class, "__init__", _note_fonts)


def _note_fonts(trace: Trace, /, *_: object, **__: object) -> None:
    trace.uses_fonts = True


def uses_of(trace: Trace) -> tuple[str, ...]:
    """The process ran only this task, so each library that it has loaded counts."""
    uses = set(trace.missing_libraries)
    for name, module in list(sys.modules.items()):
        package = name.partition(".")[0]
        if package not in uses and package != "lessonreel":  # the engine has a key of its own
            attributes = getattr(module, "__dict__", {})
            # A module may be listed under a second name, as `__main__` is.
            is_own_name = getattr(attributes.get("__spec__"), "name", None) == name
            if is_own_name and "-packages/" in (attributes.get("__file__") or ""):
                uses.add(package)
    if trace.uses_fonts:
        uses.add(FONTS)
    if trace.knows_place:
        uses.add(PLACE)
    return tuple(sorted(uses))
