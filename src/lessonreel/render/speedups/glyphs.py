"""Text and formulas reach Manim as SVG. Here each glyph is imported once, and then copied."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple
from xml.etree import ElementTree

import numpy as np
import svgelements
from manim import RIGHT, MarkupText, MathTypst, Mobject, SVGMobject, Text, Typst, VGroup, VMobject
from manim.mobject.svg.svg_mobject import VMobjectFromSVGPath

from lessonreel.base.patching import ORIGINALS, replaces
from lessonreel.render.memo import Memo

_HREF = "{http://www.w3.org/1999/xlink}href"
_PLACING = ("transform", "x", "y", _HREF)
_GLYPHS = Memo(2000)

Attributes = tuple[tuple[str, str], ...]


class _UnsupportedSvg(Exception):
    """The SVG has more in it than glyphs and rules."""


class _SvgPath(NamedTuple):
    """One path of an SVG, with the styles and the transform that apply to it."""

    styles: tuple[Attributes, ...]
    """The styles of the groups around the path, from the outside in, and then its own."""
    matrix: svgelements.Matrix
    is_glyph: bool


def defaults(*classes: type) -> tuple[Any, ...]:
    """Give a key that changes when `set_default` is called on these classes or their bases."""
    return tuple(vars(each).get("__init__") for each in (*classes, VMobject, Mobject))


@replaces(SVGMobject, "generate_mobject", "9b5b83a0", [(SVGMobject, "get_mobjects_from")])
def generate_mobject(self: SVGMobject) -> Any:
    try:
        leaves = _leaves_of(self)
    except _UnsupportedSvg:
        return ORIGINALS[SVGMobject, "generate_mobject"](self)
    parts = [part for leaf in leaves for part in _parts(self, leaf)]
    self.add(*parts)
    self.id_to_vgroup_dict = {"root": VGroup(*parts)}
    return self.flip(RIGHT)


def _leaves_of(mobject: SVGMobject) -> list[_SvgPath]:
    if (
        type(mobject) not in (Text, MarkupText, Typst, MathTypst)
        or vars(mobject).get("track_baselines")
        or vars(mobject).get("_svg_leaf_labels")
        or mobject.generate_config_style_dict() != {"stroke-width": "0"}
    ):
        raise _UnsupportedSvg
    root = ElementTree.parse(mobject.get_file_path()).getroot()
    defined = {f"#{element.get('id')}": element for element in root.iterfind("{*}defs//*[@id]")}
    outermost = ((("stroke-width", "0"),),)
    return list(_leaves(root, defined, _SvgPath(outermost, svgelements.Matrix(), False)))


def _leaves(
    parent: ElementTree.Element | list[ElementTree.Element],
    defined: dict[str, ElementTree.Element],
    around: _SvgPath,
) -> Iterator[_SvgPath]:
    for element in parent:
        tag, attributes = element.tag.rpartition("}")[2], element.attrib
        if tag == "defs":
            continue
        named = not re.fullmatch(r"(surface\d+)?", attributes.get("id", ""))
        refers = any("url(" in value for value in attributes.values())
        if refers or "data-typst-label" in attributes or (named and not around.is_glyph):
            raise _UnsupportedSvg
        matrix = around.matrix
        if "transform" in attributes:
            matrix = svgelements.Matrix(attributes["transform"]) * matrix
        style = tuple(item for item in attributes.items() if item[0] not in (*_PLACING, "id"))
        leaf = _SvgPath((*around.styles, style), matrix, around.is_glyph)
        if tag == "path":
            yield leaf
        elif tag in ("g", "symbol"):
            yield from _leaves(element, defined, leaf)
        elif tag == "use" and attributes.get(_HREF) in defined:
            x, y = float(attributes.get("x", 0)), float(attributes.get("y", 0))
            placed = _SvgPath(leaf.styles, svgelements.Matrix(1, 0, 0, 1, x, y) * matrix, True)
            yield from _leaves([defined[attributes[_HREF]]], defined, placed)
        else:
            raise _UnsupportedSvg


def _parts(owner: SVGMobject, leaf: _SvgPath) -> list[VMobject]:
    matrix = leaf.matrix
    if not leaf.is_glyph or any(name == "stroke" for style in leaf.styles for name, _ in style):
        numbers = " ".join(repr(matrix[index]) for index in range(6))
        return _imported(owner, ((("transform", f"matrix({numbers})"),), *leaf.styles))
    key = (leaf.styles, repr(owner.path_string_config), defaults(VMobjectFromSVGPath))
    glyphs = _GLYPHS[key]
    if glyphs is None:
        _GLYPHS.trim()
        glyphs = _GLYPHS.keep(key, _imported(owner, leaf.styles), 1)
    linear = np.array([[matrix.a, matrix.b, 0], [matrix.c, matrix.d, 0], [0, 0, 1]])
    parts = [glyph.copy() for glyph in glyphs]
    for part in parts:
        part.points = part.points @ linear + (matrix.e, matrix.f, 0)
    return parts


def _imported(owner: SVGMobject, styles: tuple[Attributes, ...]) -> list[VMobject]:
    """Run Manim's own import on an SVG that has only this path."""
    inner = root = ElementTree.Element("svg")
    for style in styles:
        inner = ElementTree.SubElement(inner, "g", dict(style))
    inner.tag = "path"
    svg = svgelements.SVG.parse(BytesIO(ElementTree.tostring(root)))
    paths = (shape for shape in svg.elements() if isinstance(shape, svgelements.Path))
    return [part for part in map(owner.get_mob_from_shape_element, paths) if part is not None]
