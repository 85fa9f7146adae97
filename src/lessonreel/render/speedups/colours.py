"""Setting and blending colours."""

from operator import attrgetter
from typing import Any

import numpy as np
from manim import Camera, ManimColor, VMobject, color_to_int_rgba

from lessonreel.base.patching import ORIGINALS, replaces

_NUMBERS = (float, int, np.float64)
_RGBAS = ("fill_rgbas", "stroke_rgbas", "background_stroke_rgbas")
_ARRAYS = (*_RGBAS, "sheen_direction")
_STYLE_METHODS = ("get_style", "set_style", "set_fill", "set_stroke")
_STYLING = attrgetter(*_STYLE_METHODS)
_SCALARS = ("stroke_width", "background_stroke_width", "sheen_factor")


@replaces(VMobject, "update_rgbas_array", "fdf6f6ff", [(VMobject, "generate_rgbas_array")])
def update_rgbas_array(
    self: VMobject, array_name: str, color: Any = None, opacity: Any = None
) -> Any:
    """One flat colour needs none of the machinery of gradients."""
    if (
        (color is not None and type(color) is not ManimColor)
        or (opacity is not None and type(opacity) not in _NUMBERS)
        or self.sheen_factor != 0
    ):
        return ORIGINALS[VMobject, "update_rgbas_array"](self, array_name, color, opacity)
    rgbas = vars(self).get(array_name)
    if rgbas is None:
        rgbas = vars(self)[array_name] = np.zeros((1, 4))
    if color is not None:
        rgbas[:, :3] = color._internal_value[:3]
    if opacity is not None:
        rgbas[:, 3] = opacity
    return self


@replaces(VMobject, "interpolate_color", "56992045")
def interpolate_color(self: VMobject, mobject1: VMobject, mobject2: VMobject, alpha: float) -> Any:
    """Blend only the styles that differ, since most animations leave most of them alone."""
    for name in _ARRAYS:
        start, end = getattr(mobject1, name), getattr(mobject2, name)
        same = alpha == 1 or start.tobytes() == end.tobytes()
        setattr(self, name, end.copy() if same else (1 - alpha) * start + alpha * end)
    for name in _SCALARS:
        start, end = getattr(mobject1, name), getattr(mobject2, name)
        setattr(
            self, name, end if alpha == 1 or start == end else (1 - alpha) * start + alpha * end
        )
    return self


def _is_styled_as_usual(kind: type[VMobject]) -> bool:
    return issubclass(kind, VMobject) and _STYLING(kind) == _STYLING(VMobject)


@replaces(VMobject, "match_style", "c4f75795", [(VMobject, name) for name in _STYLE_METHODS])
def match_style(self: VMobject, vmobject: VMobject, family: bool = True) -> Any:
    """Copy a flat style directly, since `Write` does this for every glyph of every frame."""
    if (
        (family and self.submobjects)
        or not (_is_styled_as_usual(type(self)) and _is_styled_as_usual(type(vmobject)))
        or (self.sheen_factor or vmobject.sheen_factor or vmobject.background_image)
        or any(len(getattr(vmobject, name)) != 1 for name in _RGBAS)
    ):
        return ORIGINALS[VMobject, "match_style"](self, vmobject, family)
    for name in _RGBAS:
        getattr(self, name)[:] = getattr(vmobject, name)
    background = vmobject.background_stroke_rgbas[0]
    vars(self).update(
        fill_opacity=vmobject.fill_rgbas[:, 3],
        stroke_opacity=vmobject.stroke_rgbas[0, 3],
        stroke_width=vmobject.get_stroke_width(),
        background_stroke_color=[ManimColor(background[:3].tolist())],
        background_stroke_opacity=background[3],
        background_stroke_width=vmobject.get_stroke_width(True),
    )
    return self


@replaces(Camera, "init_background", "c307fc11")
def init_background(self: Camera) -> None:
    """Fill the background by whole pixels, which NumPy does far faster than byte by byte."""
    if self.background_image is None and (self.pixel_array_dtype, self.n_channels) == ("uint8", 4):
        rgba = color_to_int_rgba(self.background_color, self.background_opacity)
        pixel = rgba.astype(np.uint8).view(np.uint32)[0]
        self.background = np.full((self.pixel_height, self.pixel_width, 1), pixel).view(np.uint8)
    else:
        ORIGINALS[Camera, "init_background"](self)
