"""Reading a lesson from a string, against a small course that needs no Manim."""

import struct
import zlib
from dataclasses import dataclass
from textwrap import dedent

from lessonreel.base.catalogue import CueInfo, Parameter, SceneInfo
from lessonreel.course.model import Course
from lessonreel.plan import read_lesson


@dataclass(frozen=True)
class Step:
    prediction: float
    error: float
    loss: float
    gradient: float
    new_w: float
    new_error: float
    new_loss: float


def gradient_step(x, y, w, rate):
    error = w * x - y
    new_w = w - rate * 2 * error * x
    return Step(w * x, error, error**2, 2 * error * x, new_w, new_w * x - y, (new_w * x - y) ** 2)


CATALOGUE = {
    "GradientStep": SceneInfo(
        "GradientStep",
        "scenes.gradient_step",
        (Parameter("step", required=True), Parameter("caption", is_text=True)),
        (
            CueInfo("predict"),
            CueInfo("tangent"),
            CueInfo("move"),
            CueInfo("show", (Parameter("what", required=True), Parameter("note", is_text=True))),
        ),
    )
}

FRONT = """\
---
title: One update
values:
  x: 2
  y: 6
  w: 1
  rate: 0.1
  step: =gradient_step(x, y, w, rate)
  trip: 8 km
  price: 2 USD/km
  third: =1/3
  rides: =table(distance=[2, 5, 8] * unit("km"), minutes=[11, 21, 28])
---
"""
FRONT_LINES = FRONT.count("\n")


def read(folder, text, *, front="", overrides=None, **settings):
    path = folder / "lesson.md"
    path.write_bytes(text if isinstance(text, bytes) else (front + dedent(text)).encode())
    return read_lesson(
        path,
        file="lesson.md",
        course=Course(folder, folder, "course", "Course", **settings),
        functions={"gradient_step": gradient_step},
        catalogue=lambda: CATALOGUE,
        overrides=overrides or {},
    )


def plan_of(folder, text, *, front=FRONT, **options):
    checked = read(folder, text, front=front, **options)
    assert checked.findings == [], checked.findings
    return checked.plan


def shown(plan):
    return [sentence.shown for sentence in plan.sentences]


def spoken(plan):
    return [sentence.spoken for sentence in plan.sentences]


def png_header(side):
    """A PNG that claims to be that many pixels square, and holds none."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT")
