"""A label that is asked for again, as under `always_redraw`, is copied and not typeset."""

from functools import cache, wraps
from types import NoneType
from typing import Any

import numpy as np
from manim import ManimColor, MarkupText, Mobject, SVGMobject, Text, config
from manim.utils import typst_file_writing

from lessonreel.base.patching import ORIGINALS, replaces
from lessonreel.render.memo import Memo
from lessonreel.render.speedups.copying import copy_into
from lessonreel.render.speedups.glyphs import defaults

_LABELS = Memo(3000)


def _frozen(value: Any) -> Any:
    """Turn an argument into a cache key. Raise TypeError if its value might change unseen."""
    kind = type(value)
    if kind in (str, int, float, bool, NoneType, np.float64):
        return kind, value
    if kind is ManimColor:
        return kind, value.to_rgba().tobytes()
    if kind in (list, tuple, dict):
        return kind, tuple(map(_frozen, value.items() if kind is dict else value))
    raise TypeError


def _remember(label_class: type[Mobject], digest: str) -> None:
    typeset = label_class.__init__

    @replaces(label_class, "__init__", digest)
    @wraps(typeset)
    def initialise(self: Mobject, *arguments: Any, **options: Any) -> None:
        try:
            request = _frozen((arguments, options))
        except TypeError:
            request = None
        if request is None or type(self) is not label_class:
            return typeset(self, *arguments, **options)
        setting = (config.text_dir, config.pixel_width, config.pixel_height)
        key = (request, setting, defaults(label_class, SVGMobject))
        if (known := _LABELS[key]) is not None:
            copy_into(self, known, {})
        else:
            typeset(self, *arguments, **options)
            _LABELS.trim()
            _LABELS.keep(key, self.copy(), 1 + len(self.submobjects))
        return None


_remember(Text, "9a7dd2c4")
_remember(MarkupText, "cea6a274")


@cache
def _fonts(folders: tuple[str, ...]) -> Any:
    import typst

    return typst.Fonts(font_paths=list(folders))


@replaces(typst_file_writing, "typst_to_svg_file", "fb8aee79")
def typst_to_svg_file(
    typst_code: str, preamble: str = "", text_size: float = 10, font_paths: Any = None
) -> Any:
    """Reuse one list of fonts. Manim would search all the machine's fonts for each formula."""
    fonts = _fonts(tuple(map(str, font_paths or ())))
    return ORIGINALS[typst_file_writing, "typst_to_svg_file"](
        typst_code, preamble, text_size, fonts
    )
