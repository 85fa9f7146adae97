"""`::: figure`, and all that a plot shares with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from lessonreel.base.directions import KEYS, Direction, Rest, direction_in
from lessonreel.base.findings import has_error
from lessonreel.base.pictures import Heading, Picture
from lessonreel.base.richtext import Run
from lessonreel.figures.kinds.data import Bars, Points
from lessonreel.figures.model import Axes, Figure, FlowFigure
from lessonreel.figures.motion import Motion
from lessonreel.figures.sketching import expressions_of
from lessonreel.figures.space import Space
from lessonreel.plan.blocks.arguments import known_attributes
from lessonreel.plan.blocks.figures.asides import WrittenAside, read_aside
from lessonreel.plan.blocks.figures.grounds import Ground, is_ground, read_ground
from lessonreel.plan.blocks.figures.parts import WrittenPart, read_parts
from lessonreel.plan.blocks.figures.rehearsal import rehearse
from lessonreel.plan.blocks.scenes import narrate
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block, Cue
from lessonreel.plan.text.directing import directed
from lessonreel.plan.text.pieces import CueMark
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree

_ON_AXES = ("bars", "histogram")


def figure_block(node: tree.Container, context: Context) -> Block:
    known_attributes(node.attributes or (), (), "'::: figure'", context)

    def refuse_cue(mark: CueMark) -> None:
        message = f"a figure has no cue '{mark.name}'; its words take {', '.join(KEYS)}"
        context.report.error(mark.line, message)

    track = Track(context, refuse_cue)
    body = read_body(node, track, context)
    if body.parts == [] and not (body.asides or body.ground):
        if any(
            map(is_ground, node.body)
        ):  # the flowchart is left out, so its words need another picture
            return replace(track.block(node.line, "heading", Heading(())), cues=())
        context.report.error(node.line, "'::: figure' needs a ```parts fence, or a formula to show")
    return finished(node.line, track, body, context, axes=axes_for(body))


def plain_flowchart(fence: tree.Code, context: Context) -> Picture | None:
    """Notes that were written for another tool still build, without a chart that has a fault."""
    findings, formulas = context.report.findings, len(context.formulas)
    earlier, picture = len(findings), None
    if ground := read_ground(fence, context):
        track = Track(context, lambda mark: None)
        picture = finished(fence.line, track, Body([], [], ground), context).picture
    errors = [finding for finding in findings[earlier:] if finding.severity == "error"]
    if errors and not context.report.strict:
        del findings[earlier:], context.formulas[formulas:]
        context.report.fault(errors[0].line, errors[0].message, "the flowchart is left out")
        return None
    return picture


@dataclass
class Body:
    """What a block draws. `parts` is None if a fault in them has been reported."""

    parts: list[WrittenPart] | None
    asides: list[WrittenAside]
    ground: Ground | None = None


def axes_for(body: Body) -> Axes | None:
    """Counts and lengths share no scale, so some kinds of part bring axes with them."""
    return Axes() if any(p.spec.kind in _ON_AXES for p in body.parts or ()) else None


def read_body(
    node: tree.Container, track: Track, context: Context, curve_defaults: Mapping[str, str] = {}
) -> Body:
    """Narrates the block's paragraphs on the track, and gives all else."""
    fences = [
        each for each in node.body if isinstance(each, tree.Code) and each.language == "parts"
    ]
    body = Body(read_parts(fences, context, curve_defaults), [])
    grounds = list(filter(is_ground, node.body))
    for extra in grounds[1:]:
        context.report.error(extra.line, "a figure has one image or flowchart; start another here")
    if grounds:
        earlier = len(context.report.findings)
        body.ground = read_ground(grounds[0], context)
        if has_error(context.report.findings[earlier:]):
            body.parts = None
    with directed(context, KEYS):
        for inner in node.body:
            if inner in fences or inner in grounds:
                continue
            with context.at(inner.line):
                if aside := read_aside(inner, f"#aside{len(body.asides)}", context):
                    body.asides.append(aside)
                else:
                    narrate((inner,), node.name, track, context)
    return body


def finished(
    line: int,
    track: Track,
    body: Body,
    context: Context,
    *,
    axes: Axes | None = None,
    space: Space | None = None,
    uncued: Sequence[Direction] = (),
    start: Rest | None = None,
) -> Block:
    """Checks every state of the figure. By now each of the track's cues is a direction."""
    scene = "plot" if axes else "figure"
    cued = [(cue.line, each) for cue in track.cues if (each := direction_in(cue.arguments))]
    space = space or Space.of(axes is not None)
    if (ground := body.ground) and axes:
        context.report.error(ground.line, "a plot or bars cannot share a block with this picture")
        return track.block(line, scene)
    if ground and body.parts is not None:
        scene, space = ground.scene, ground.space()
        taken = {each.aside.name for each in body.asides}
        body.parts = ground.with_own_parts(body.parts, [each for _, each in cued], taken)
        whole, start = ground.directed([each for _, each in cued], start)
        cued, uncued = [(n, d) for (n, _), d in zip(cued, whole, strict=False)], whole[len(cued) :]
    directions = [*cued, *((line, each) for each in uncued)]
    if body.parts is None or not (
        motion := rehearse(body.parts, body.asides, directions, space, context, start=start)
    ):
        return track.block(line, scene)
    track.cues = [
        _with(cue, each) for cue, each in zip(track.cues, motion.directions, strict=False)
    ]
    is_empty = all(map(FlowFigure.is_slot, motion.shown(0)))
    if track.cues and is_empty and not (axes or motion.directions[0].values):
        track.open_with_first_cue()
    specs = tuple(part.spec for part in body.parts)
    asides = tuple(each.aside for each in body.asides)
    expressions = [
        *(expression for spec in specs for expression in expressions_of(spec)),
        *(expression for aside in asides for expression in aside.expressions),
        *(axes.limits.values() if axes else ()),
        *(moved := motion.rests[-1].values),
    ]
    figure = Figure(
        specs,
        context.scope.sheet(expressions, moved),
        asides,
        axes and _labelled(axes, motion),
        1 if space.x.unit is None else space.x.unit,
        1 if space.y.unit is None else space.y.unit,
        tuple(uncued),
        start or Rest(),
    )
    context.history.bodies[line] = body
    return track.block(line, scene, ground.under(figure) if ground else figure)


def _with(cue: Cue, direction: Direction) -> Cue:
    return replace(cue, arguments={"direction": direction})


def _labelled(axes: Axes, motion: Motion) -> Axes:
    """An axis with no label is named after the first table's column, or the curves' variable."""
    parts = (placed for rest in range(len(motion.rests)) for placed in motion.at_rest(rest))
    names = ("", "")
    for placed in parts:
        if isinstance(placed.part, Points | Bars):
            names = placed.part.headers
            break
        if placed.spec.kind == "curve" and "y" in placed.spec.arguments:
            names = (names[0] or placed.spec.arguments.get("x", "x"), "")
    x, y = ((Run(name.replace("_", " ")),) if name.strip() else () for name in names)
    return replace(axes, x_label=axes.x_label or x, y_label=axes.y_label or y)
