"""Writes a line on an image in our font, and in the machine's for each character that it lacks."""

import subprocess
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from shutil import which

from PIL import ImageDraw, ImageFont

from lessonreel.base.fonts import SANS


def write(
    pen: ImageDraw.ImageDraw, at: tuple[float, float], text: str, ink: str, size: int
) -> None:
    """`at` is the left end of the baseline, which all the fonts share."""
    left, baseline = at
    for run, font in _runs(text, size):
        pen.text((left, baseline), run, ink, font, anchor="ls")
        left += font.getlength(run)


def width_of(text: str, size: int) -> float:
    return sum(font.getlength(run) for run, font in _runs(text, size))


def _runs(text: str, size: int) -> Iterator[tuple[str, ImageFont.FreeTypeFont]]:
    files = [str(SANS)]

    def file_for(character: str) -> str:
        known = (file for file in files if character.isascii() or _has(file, character))
        if not (file := next(known, None)):
            files.append(file := _system_font(character))
        return file

    for file, run in groupby(text, file_for):
        yield "".join(run), _loaded(file, size)


@cache
def _system_font(character: str) -> str:
    if not which("fc-match"):
        return str(SANS)
    query = [
        "fc-match",
        "--format=%{file}",
        f"sans:scalable=true:color=false:charset={ord(character):x}",
    ]
    return subprocess.run(query, capture_output=True, text=True).stdout or str(SANS)


@cache
def _has(file: str, character: str) -> bool:
    font = _loaded(file, 16)
    return list(font.getmask(character)) != list(font.getmask("\uffff"))


@cache
def _loaded(file: str, size: int) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    except OSError:  # an emoji font has bitmaps of one size only
        return _loaded(str(SANS), size)
