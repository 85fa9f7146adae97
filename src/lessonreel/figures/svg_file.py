"""An SVG file whose elements can be left out, or drawn alone."""

import re
from collections.abc import Collection, Iterator
from copy import deepcopy
from typing import Any

from lxml import etree
from svgelements import Length

from lessonreel.base.findings import Problem

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_GROUPS = ("svg", "g", "a", "switch")
_DRAWN = (*_GROUPS, "path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_DRAWN_WHOLE = ("text", "image", "use")
_NOT_DISPLAYED = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")

Window = tuple[float, float, float, float]
"""Left, top, right and bottom, as shares of an image's width and height."""


class SvgFile:
    """`height` is in widths. Raises `Problem` for a file that cannot be read."""

    def __init__(self, data: bytes) -> None:
        try:
            self._root = root = etree.fromstring(data.strip(), etree.XMLParser(huge_tree=True))
        except etree.XMLSyntaxError as error:
            raise Problem(f"line {error.lineno} of the SVG file is not valid XML") from None
        try:
            box = root.get("viewBox") or f"0 0 {_pixels(root, 'width')} {_pixels(root, 'height')}"
            _, _, width, height = map(float, re.split(r"[\s,]+", box.strip()))
        except ValueError:
            width = height = 0
        if not (0 < width < 1e9 and 0 < height < 1e9):
            raise Problem("the SVG file has no size; give it a viewBox")
        root.set("viewBox", box)
        self.height = height / width

    @property
    def ids(self) -> list[str]:
        """Names the elements that draw something."""
        return [name for element in _drawn_in(self._root) if (name := element.get("id"))]

    def showing(
        self,
        window: Window,
        size: tuple[int, int],
        *,
        named: Collection[str],
        hidden: Collection[str],
        only: Collection[str] = (),
    ) -> str:
        """Gives an SVG of that window and size. A `named` element that the file hides is shown."""
        root = deepcopy(self._root)
        elements = list(_drawn_in(root))
        wanted = [element for element in elements if element.get("id") in only]
        kept = {each for one in wanted for each in (*one.iterancestors(), *one.iter())}
        for element in elements:
            if element.get("id") in hidden or (only and element not in kept):
                _set_aside(element)
            elif element.get("id") in named:
                element.set("style", _NOT_DISPLAYED.sub("", element.get("style", "")))
                for key in ("display", "visibility"):
                    element.attrib.pop(key, None)
        (left, top, right, bottom), (width, height) = window, size
        across, down = width / (right - left), height / (bottom - top)
        place = {"x": -left * across, "y": -top * down, "width": across, "height": down}
        root.attrib.update({key: f"{number:.4f}" for key, number in place.items()})
        root.set("preserveAspectRatio", "none")
        outer = etree.Element(f"{_NAMESPACE}svg", nsmap={None: _NAMESPACE[1:-1]})
        outer.attrib.update({"width": str(width), "height": str(height)})
        outer.append(root)
        return str(etree.tostring(outer, encoding="unicode"))


def _pixels(root: Any, side: str) -> object:
    return Length(root.get(side, "0")).value(ppi=96, relative_length=0, font_size=16)


def _drawn_in(parent: Any) -> Iterator[Any]:
    for element in parent.iterchildren(etree.Element):
        if (tag := element.tag.rpartition("}")[2]) in (*_DRAWN, *_DRAWN_WHOLE):
            yield element
            yield from _drawn_in(element) if tag in _GROUPS else ()


def _set_aside(element: Any) -> None:
    """Inside `defs` it is not drawn, and yet other elements can still refer to it."""
    defs = element.makeelement(f"{_NAMESPACE}defs")
    element.addprevious(defs)
    defs.append(element)
