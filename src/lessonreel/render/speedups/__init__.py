"""Faster versions of the parts of Manim that dominate a profile. Importing this installs them.

Each gives Manim's own result, up to rounding in the last digit, and leaves any case that it does
not know to the original. `base.patching` installs none whose original has changed.
"""

from lessonreel.render.speedups import (
    axes,
    building,
    colours,
    copying,
    families,
    geometry,
    glyphs,
    labels,
    playing,
)

__all__ = [
    "axes",
    "building",
    "colours",
    "copying",
    "families",
    "geometry",
    "glyphs",
    "labels",
    "playing",
]
