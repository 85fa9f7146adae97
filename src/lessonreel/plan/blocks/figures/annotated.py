"""The image that a figure is drawn on."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import ClassVar

from lessonreel.base.directions import Direction, Rest, part_name
from lessonreel.base.richtext import Rich
from lessonreel.figures.image_space import IMAGE, ImageSpace
from lessonreel.figures.model import Figure, ImageFigure, PartSpec
from lessonreel.figures.space import Space
from lessonreel.figures.svg_file import SvgFile
from lessonreel.plan.blocks.clips import is_animated, is_video, refuse_clip_keys
from lessonreel.plan.blocks.figures.parts import WrittenPart
from lessonreel.plan.blocks.images import read_image
from lessonreel.plan.context import Context
from lessonreel.plan.text.filling import fill
from lessonreel.plan.text.pieces import rich
from lessonreel.script import tree

_OPEN_KINDS = ("circle", "box", "ellipse", "polygon")


@dataclass
class Annotated:
    """`ids` are those of an SVG's elements."""

    line: int
    data: bytes
    suffix: str
    caption: Rich
    ids: list[str] = field(default_factory=list)

    scene: ClassVar[str] = "annotated"

    def space(self) -> Space:
        return ImageSpace()

    def with_own_parts(
        self, parts: list[WrittenPart], directions: Sequence[Direction], asides: Collection[str]
    ) -> list[WrittenPart]:
        """Only the ids that the lesson uses become parts, as an editor gives one to every element.

        One that is nearly used counts too, so that it is suggested for the misspelt name.
        """
        taken = {*asides, *(part.spec.name for part in parts)}
        used = {part_name(target) for each in directions for target in each.targets} - taken
        used.update(*(get_close_matches(name, self.ids, 2) for name in used - set(self.ids)))
        for source in (each for part in parts for each in part.spec.arguments.values()):
            used.update([source], re.findall(r"[^\W\d]\w*", source))
        names = [name for name in (IMAGE, *self.ids) if name in {IMAGE, *used} - taken]
        own = (WrittenPart(self.line, PartSpec(name, "fixed", {"key": name})) for name in names)
        return [*own, *map(_left_open, parts)]

    def directed(
        self, directions: Sequence[Direction], start: Rest | None
    ) -> tuple[list[Direction], Rest | None]:
        return list(directions), start

    def under(self, figure: Figure) -> Figure:
        return ImageFigure(**vars(figure), data=self.data, suffix=self.suffix, caption=self.caption)


def read_annotated(image: tree.Image, context: Context) -> Annotated | None:
    report, earlier = context.report, len(context.report.findings)
    if is_video(image):
        report.error(image.line, "a figure cannot be drawn on a clip; move the clip out of it")
        return None
    if not (found := read_image(image, context)):
        # Parts with nothing under them would point at nothing.
        report.findings[earlier:] = (
            replace(f, severity="error") for f in report.findings[earlier:]
        )
        return None
    if is_animated(*found):
        report.warn(image.line, "a figure is drawn on this GIF's first frame, and it does not play")
    refuse_clip_keys(image, context)
    ground = Annotated(image.line, *found, rich(fill(image.caption, context, spoken=False)))
    if ground.suffix == ".svg":
        with context.at(image.line):
            ground.ids = [
                name for name in dict.fromkeys(SvgFile(ground.data).ids) if not name[0].isdigit()
            ]
    return ground


def _left_open(part: WrittenPart) -> WrittenPart:
    if part.spec.kind not in _OPEN_KINDS:
        return part
    return replace(part, spec=replace(part.spec, kind=f"{part.spec.kind} on an image"))
