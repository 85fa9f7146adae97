"""What scenes are written with, and the scenes that need no Python."""

from lessonreel.stage.directing import part
from lessonreel.stage.scene import LessonScene, cue
from lessonreel.stage.theme import color, tint
from lessonreel.stage.toolkit.graph import Graph
from lessonreel.stage.toolkit.layout import BODY, SAFE, Box
from lessonreel.stage.toolkit.live_text import live, live_number
from lessonreel.stage.toolkit.shapes import appear, panel, swap, title
from lessonreel.stage.toolkit.text import formula, literal, number, text
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.warming import warm

__all__ = [
    "BODY",
    "SAFE",
    "Box",
    "Graph",
    "Label",
    "LessonScene",
    "appear",
    "color",
    "cue",
    "formula",
    "literal",
    "live",
    "live_number",
    "number",
    "panel",
    "part",
    "swap",
    "text",
    "tint",
    "title",
    "warm",
]
