"""The kinds of part. Code is named and not imported, so that a figure loads only its own."""

from functools import cache
from pkgutil import resolve_name

from lessonreel.figures.part import Part

KINDS = {
    "dot": "dots:Dot",
    "text": "dots:Text",
    "line": "lines:Line",
    "arrow": "arrow:Arrow",
    "brace": "brace:Brace",
    "polygon": "areas:Polygon",
    "box": "areas:Box",
    "circle": "areas:Circle",
    "ellipse": "areas:Ellipse",
    "angle": "angle:Angle",
    "icon": "icon:Icon",
    "curve": "curve:Curve",
    "area": "on_curves:Area",
    "tangent": "on_curves:Tangent",
    "points": "data:Points",
    "bars": "data:Bars",
    "histogram": "histogram:Histogram",
    "cells": "cells:Cells",
    "numberline": "number_line:NumberLine",
    "slider": "slider:Slider",
    "knob": "knob:Knob",
}
# Only planning writes these.
_OWN_KINDS = {
    "guide": "guide:Guide",
    "fixed": "fixed:Fixed",
    "circle on an image": "on_image:Circle",
    "box on an image": "on_image:Box",
    "ellipse on an image": "on_image:Ellipse",
    "polygon on an image": "on_image:Polygon",
}


@cache
def kind_named(name: str) -> type[Part]:
    kind: type[Part] = resolve_name(f"{__name__}.{(KINDS | _OWN_KINDS)[name]}")
    return kind
