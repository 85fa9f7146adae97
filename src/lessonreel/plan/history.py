"""The pictures that a lesson has shown so far, one of which a question may keep."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from lessonreel.base.directions import Rest
from lessonreel.base.pictures import SceneCue
from lessonreel.plan.model import Block
from lessonreel.script import tree

if TYPE_CHECKING:
    from lessonreel.plan.blocks.figures.figure import Body


@dataclass(frozen=True)
class Shown:
    """A picture as the block on `line` left it. `block` first drew it, from the `nodes`.

    Questions that have kept it since then added the `words`, which gave it the `later` cues.
    """

    line: int
    block: Block
    nodes: tree.Nodes
    rest: Rest
    body: "Body | None" = None
    words: tree.Nodes = ()
    later: tuple[SceneCue, ...] = ()


@dataclass
class History:
    """Both mappings go by a block's line. `kept` says whose picture each question keeps."""

    pictures: list[Shown] = field(default_factory=list)
    bodies: "dict[int, Body]" = field(default_factory=dict)
    kept: dict[int, int] = field(default_factory=dict)

    def before(self, line: int) -> Shown | None:
        return next((each for each in reversed(self.pictures) if each.line < line), None)
