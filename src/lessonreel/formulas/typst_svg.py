"""Typst's SVG as Bézier curves. Each glyph is parsed once."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

import numpy as np
from numpy.typing import NDArray

_Matrix = tuple[complex, complex, complex]  # the images of the x and y steps, and of the origin

_COMMAND = re.compile(r"([MmlhvqcZ])([^MmlhvqcZ]*)")
_SYMBOL = re.compile(r'<symbol id="(\w+)"[^>]*>(.*?)</symbol>', re.DOTALL)
_PATH = re.compile(r'<path d="([^"]*)"')
_HREF = "{http://www.w3.org/1999/xlink}href"
_glyphs: dict[str, NDArray[np.complex128]] = {}


class Outline(NamedTuple):
    """One glyph or rule. `shape` is equal for equal glyphs, and `paint` is its colour as a number.

    `curves` has four points for each, as x + iy, with y upwards from the box labelled <baseline>.
    """

    shape: str
    paint: int
    curves: NDArray[np.complex128]


def read_outlines(svg: str) -> tuple[list[Outline], float]:
    """Give what is drawn on a page, and the page's width. Lengths are in points."""
    body, _, definitions = svg.partition("<defs>")
    for name, content in _SYMBOL.findall(definitions):
        if name not in _glyphs:
            path = _PATH.match(content)  # a bitmap or colour glyph has none
            _glyphs[name] = np.array(_curves(path[1]) if path else [], dtype=complex)
    root = fromstring(body + "</svg>" if definitions else body)
    baseline = 0.0
    outlines = []
    for element, (across, down, origin) in _walk(root, (1, 1j, 0)):
        if element.get("data-typst-label") == "baseline":
            baseline = origin.imag
            continue
        shape, paint, outline = _outline(element)
        if len(outline):
            placed = outline.real * across + outline.imag * down + origin
            outlines.append(Outline(shape, int(paint[1:7], 16), placed.conj() + 1j * baseline))
    return outlines, float(root.attrib["viewBox"].split()[2])


def _walk(parent: Element, matrix: _Matrix) -> Iterator[tuple[Element, _Matrix]]:
    for element in parent:
        inner = matrix
        if transform := element.get("transform"):
            kind, _, arguments = transform[:-1].partition("(")
            given = [float(number) for number in arguments.replace(",", " ").split()]
            if kind == "translate":
                given = [1, 0, 0, 1, *given, 0]
            elif kind == "scale":
                given = [given[0], 0, 0, given[-1], 0, 0]
            a, b, c, d, e, f = given[:6]
            x, y, origin = matrix
            inner = (a * x + b * y, c * x + d * y, e * x + f * y + origin)
        yield element, inner
        yield from _walk(element, inner)


def _outline(element: Element) -> tuple[str, str, NDArray[np.complex128]]:
    fill = element.get("fill", "#000000")
    if name := element.get(_HREF, "")[1:]:
        offset = complex(float(element.get("x", 0)), float(element.get("y", 0)))
        return name, fill, _glyphs[name] + offset
    curves = _curves(element.get("d", ""))
    if fill == "none":
        fill = element.get("stroke", "#000000")
        curves = _stroked(curves, float(element.get("stroke-width", 0)))
    return "rule", fill, np.array(curves, dtype=complex)


def straight(start: complex, end: complex) -> list[complex]:
    return [start, (2 * start + end) / 3, (start + 2 * end) / 3, end]


def _stroked(curves: list[complex], width: float) -> list[complex]:
    """Turn fraction bars and strikes into filled shapes, which scale and fade like glyphs."""
    filled = []
    for start, end in zip(curves[::4], curves[3::4], strict=True):
        if start != end:
            along = (end - start) / abs(end - start) * width / 2
            side = along * 1j
            if len(curves) > 4:  # the sides of a box run on, to fill its corners
                end += along
            corners = (start + side, end + side, end - side, start - side, start + side)
            filled += [point for edge in pairwise(corners) for point in straight(*edge)]
    return filled


def _curves(path: str) -> list[complex]:
    """Convert the relative path commands that Typst writes to cubic curves of four points each."""
    points: list[complex] = []
    here = start = 0j
    for command, arguments in _COMMAND.findall(path):
        given = [float(number) for number in arguments.split()]
        if command in "hv":
            given = [given[0], 0] if command == "h" else [0, given[0]]
        base = 0 if command == "M" else here
        to = [base + complex(x, y) for x, y in zip(given[::2], given[1::2], strict=True)] or [start]
        if command in "Mm":
            start = to[0]
        elif command == "q":
            points += [here, (here + 2 * to[0]) / 3, (to[1] + 2 * to[0]) / 3, to[1]]
        elif command == "c":
            points += [here, *to]
        elif abs(to[0] - here) > 1e-6:
            points += straight(here, to[0])
        here = to[-1]
    return points
