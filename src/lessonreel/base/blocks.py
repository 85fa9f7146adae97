"""The table of built-in blocks. Code is named and not imported, so each part loads only its own."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class BuiltInBlock:
    """`scene` is a class under `stage/builtin/`, which declares the block's arguments and cues.

    `reader` is a function under `plan/blocks/`, for a block that makes its picture from what is
    written inside it. Without one, the block is narrated over its scene like a course's own.
    """

    name: str
    scene: str
    reader: str | None = None
    written_as: Literal[":::", "markdown"] = ":::"
    is_only_words: bool = False

    @property
    def scene_class(self) -> str:
        """The class's full name, as `module:Class`."""
        return f"lessonreel.stage.builtin.{self.scene}"


_TABLE = (
    BuiltInBlock("heading", "heading:HeadingScene", written_as="markdown", is_only_words=True),
    BuiltInBlock("title", "title:TitleScene", written_as="markdown", is_only_words=True),
    BuiltInBlock("notes", "board:BoardScene", written_as="markdown", is_only_words=True),
    BuiltInBlock("held", "board:HeldScene", written_as="markdown", is_only_words=True),
    BuiltInBlock("list", "bullets:BulletsScene", written_as="markdown", is_only_words=True),
    BuiltInBlock("formulas", "formulas:FormulasScene", written_as="markdown"),
    BuiltInBlock("table", "table:TableScene", written_as="markdown"),
    BuiltInBlock("image", "illustration:IllustrationScene", written_as="markdown"),
    BuiltInBlock("clip", "clip:ClipScene", written_as="markdown"),
    BuiltInBlock("flowchart", "flowchart:FlowchartScene", written_as="markdown"),
    BuiltInBlock("annotated", "annotated:AnnotatedScene", written_as="markdown"),
    BuiltInBlock("figure", "figure:FigureScene", "figures.figure:figure_block"),
    BuiltInBlock("plot", "plot:PlotScene", "figures.plot:plot_block"),
    BuiltInBlock("steps", "formulas:FormulasScene", "steps:steps_block"),
    BuiltInBlock("code", "listing:ListingScene", "code:code_block"),
    BuiltInBlock(
        "question", "question:QuestionScene", "questions:question_block", is_only_words=True
    ),
)

BUILT_IN = {block.name: block for block in _TABLE}

# These make no poster, and are no picture to keep up or to return to.
ONLY_WORDS = tuple(block.name for block in _TABLE if block.is_only_words)

# A lesson opens one of these with `::: name`.
NAMED_BLOCKS = tuple(block.name for block in _TABLE if block.written_as == ":::")
