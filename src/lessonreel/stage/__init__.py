"""What scenes are written with, and the scenes that need no Python."""

from lessonreel.stage.directing import part
from lessonreel.stage.language import unit_words
from lessonreel.stage.scene import LessonScene, cue
from lessonreel.stage.theme import color, tint
from lessonreel.stage.toolkit.flowchart import Flowchart
from lessonreel.stage.toolkit.graph import Graph
from lessonreel.stage.toolkit.layout import BODY, PIXEL, SAFE, SMALLEST_TEXT, Box
from lessonreel.stage.toolkit.live_text import live, live_number
from lessonreel.stage.toolkit.number_table import NumberTable
from lessonreel.stage.toolkit.parts.drawing import draw
from lessonreel.stage.toolkit.parts.drawn import DrawnPart
from lessonreel.stage.toolkit.parts.labels import arrange_labels
from lessonreel.stage.toolkit.shapes import appear, on_card, panel, ring, swap, title
from lessonreel.stage.toolkit.text import Source, formula, literal, number, read, text
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.warming import warm

__all__ = [
    "BODY",
    "PIXEL",
    "SAFE",
    "SMALLEST_TEXT",
    "Box",
    "DrawnPart",
    "Flowchart",
    "Graph",
    "Label",
    "LessonScene",
    "NumberTable",
    "Source",
    "appear",
    "arrange_labels",
    "color",
    "cue",
    "draw",
    "formula",
    "literal",
    "live",
    "live_number",
    "number",
    "on_card",
    "panel",
    "part",
    "read",
    "ring",
    "swap",
    "text",
    "tint",
    "title",
    "unit_words",
    "warm",
]
