"""A plot's own cues, `next` and `mark`, as directions and parts like any others."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from lessonreel.base.catalogue import CueInfo, Parameter
from lessonreel.base.directions import Direction, direction_in
from lessonreel.base.findings import Problem
from lessonreel.figures.model import PartSpec
from lessonreel.figures.space import Space
from lessonreel.figures.wording import Slot, Stretch
from lessonreel.plan.blocks.arguments import bind_cue
from lessonreel.plan.blocks.figures.parts import WrittenPart, unbraced
from lessonreel.plan.blocks.scenes import refuse_spare_cues
from lessonreel.plan.context import Context
from lessonreel.plan.text.pieces import CueMark
from lessonreel.plan.text.sentences import Track
from lessonreel.values import is_quantity, same
from lessonreel.values.years import are_years

_MOST_MARKED = 8  # values at once; beyond this, the oldest mark gives way


@dataclass
class PlotCues:
    variable: str
    context: Context

    def read(self, mark: CueMark) -> Mapping[str, object] | None:
        """A mark's x may go by the name of the curves' variable."""
        key = "x" if [a.key for a in mark.attributes] == ["x"] else self.variable
        cues = [CueInfo("next"), CueInfo("mark", (Parameter(key, required=True),))]
        arguments = bind_cue(mark, cues, "'::: plot'", self.context)
        return arguments and {"x": arguments[key], "source": unbraced(mark.attributes[0].value)}

    def direct(
        self,
        track: Track,
        series: Sequence[str],
        parts: list[WrittenPart],
        limits: Mapping[str, str],
        space: Space,
    ) -> list[Direction]:
        """Gives every cue a direction, and adds the marks' parts. Returns the series left over.

        Series that no `next` is left for come with the first cue of another kind.
        """
        named = {t for cue in track.cues if (d := direction_in(cue.arguments)) for t in d.show}
        waiting = [name for name in series if name not in named]
        refuse_spare_cues(track.cues, len(waiting), "series", self.context)
        nexts = sum(cue.name == "next" for cue in track.cues)
        if track.cues and track.cues[0].name != "next":
            waiting = waiting[max(0, len(waiting) - nexts) :]
        curves = [
            part for part in parts if part.spec.kind == "curve" and "y" in part.spec.arguments
        ]
        marks: list[tuple[str, ...]] = []
        for index, cue in enumerate(track.cues):
            direction = direction_in(cue.arguments) or Direction()
            if cue.name == "next":
                nexts -= 1
                direction, waiting = Direction(show=tuple(waiting[:1])), waiting[1:]
            else:
                due = len(waiting) if cue.name == "mark" else max(0, len(waiting) - nexts)
                direction = replace(direction, show=(*waiting[:due], *direction.show))
                waiting = waiting[due:]
            if cue.name == "mark":
                with self.context.at(cue.line, "the cue 'mark'"):
                    x = _place(cue.arguments, limits, space, self.context)
                    new = _mark(f"#mark{index}", x, cue.arguments["x"], cue.line, curves)
                    parts += new
                    marks.append(tuple(part.spec.name for part in new))
                    is_crowded = len(marks) > 1 and len(marks) * len(curves) > _MOST_MARKED
                    hidden = marks.pop(0) if is_crowded else ()
                    direction = replace(direction, show=(*direction.show, *marks[-1]), hide=hidden)
            track.cues[index] = replace(cue, arguments={"direction": direction})
        return [Direction(show=(name,)) for name in waiting]


def _place(
    arguments: Mapping[str, object], limits: Mapping[str, str], space: Space, context: Context
) -> str:
    """Gives the mark's x as an expression in the axis's dimension."""
    x = space.x.one(arguments["x"])
    if "from" in limits and "to" in limits:
        low, high = (space.x.one(context.evaluate(limits[key])) for key in ("from", "to"))
        if not (low <= x <= high or same(x, low) or same(x, high)):
            raise Problem(f"{x:g} is outside the plot, which runs from {low:g} to {high:g}")
        if not x and not is_quantity(arguments["x"]):
            return f"({limits['to']}) - ({limits['to']})"
    return str(arguments["source"])


def _mark(
    name: str, x: str, value: object, line: int, curves: Sequence[WrittenPart]
) -> list[WrittenPart]:
    if not curves:
        raise Problem("it marks curves, and this plot has none")
    if type(value) is int:  # as a decimal it counts as a sample of the curve, so sin takes radians
        x = f"1.0 * ({x})"
    specs: list[PartSpec] = []
    for index, curve in enumerate(part.spec for part in curves):
        variable, height = curve.arguments.get("x", "x"), curve.arguments["y"]
        place = PartSpec(
            "",
            "",
            {"at": f"({variable}, ({height}))"},
            each=(variable, f"[{x}]"),
            may_lose_label=True,
        )
        across, up = (
            (Stretch("bold", (slot,)),)
            for slot in (Slot(variable, "year" if are_years(value) else ""), Slot(height))
        )
        guide = replace(place, kind="guide", label=() if index else across, tone="muted")
        specs.insert(index, replace(guide, name=f"{name}.guide{index}"))
        specs.append(
            replace(place, name=f"{name}.dot{index}", kind="dot", label=up, tone=f"@{curve.name}")
        )
    return [WrittenPart(line, spec) for spec in specs]
