"""What a figure may be drawn on: an image or a flowchart."""

from collections.abc import Collection, Sequence
from typing import ClassVar, Protocol

from lessonreel.base.directions import Direction, Rest
from lessonreel.figures.model import Figure
from lessonreel.figures.space import Space
from lessonreel.plan.blocks.figures.parts import WrittenPart
from lessonreel.plan.context import Context
from lessonreel.script import tree


class Ground(Protocol):
    scene: ClassVar[str]
    line: int

    def space(self) -> Space: ...

    def with_own_parts(
        self, parts: list[WrittenPart], directions: Sequence[Direction], asides: Collection[str]
    ) -> list[WrittenPart]:
        """Puts its own parts under the lesson's, unless a figure that is kept has them already."""

    def directed(
        self, directions: Sequence[Direction], start: Rest | None
    ) -> tuple[list[Direction], Rest | None]:
        """Completes the directions, adds any that have no cue, and says how the figure starts."""

    def under(self, figure: Figure) -> Figure: ...


def is_ground(node: tree.Node) -> bool:
    is_chart = isinstance(node, tree.Code) and node.language == "mermaid"
    return is_chart or isinstance(node, tree.Image)


def read_ground(node: tree.Node, context: Context) -> Ground | None:
    """Gives None after a finding. Each kind is imported only by a lesson that has one."""
    if isinstance(node, tree.Image):
        from lessonreel.plan.blocks.figures.annotated import read_annotated

        return read_annotated(node, context)
    from lessonreel.plan.blocks.figures.flowchart import read_flowchart

    assert isinstance(node, tree.Code)
    return read_flowchart(node, context)
