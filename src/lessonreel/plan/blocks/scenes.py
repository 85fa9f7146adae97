"""`:::` blocks that narrate over one scene, and what all `:::` blocks share."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from lessonreel.base.blocks import NAMED_BLOCKS
from lessonreel.base.directions import KEYS, direction_in, part_name
from lessonreel.base.findings import suggestion
from lessonreel.plan.blocks.arguments import bind, bind_cue, choices_tail, refuse_rival_values
from lessonreel.plan.blocks.declared import declared
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block, Cue
from lessonreel.plan.text.directing import directed
from lessonreel.plan.text.filling import fill
from lessonreel.plan.text.pieces import CueMark
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree
from lessonreel.script.report import excerpt


def flattened(nodes: tree.Nodes) -> Iterator[tree.Node]:
    """With quotes and list items replaced by what they hold."""
    for node in nodes:
        if isinstance(node, tree.Quote | tree.ListItem):
            yield from flattened(node.body)
        else:
            yield node


def narrate(nodes: tree.Nodes, name: str, track: Track, context: Context) -> None:
    """Narrates over a scene that draws its own picture, and reports what it would hide."""
    if item := next((node for node in nodes if isinstance(node, tree.ListItem)), None):
        context.report.warn(item.line, f"inside '::: {name}' a list is narrated, and not drawn")
    for node in flattened(nodes):
        if isinstance(node, tree.Paragraph):
            track.say(fill(node.content, context))
        else:
            refuse_inside(node, name, context)


def refuse_inside(node: tree.Node, name: str, context: Context) -> None:
    what = {tree.Formula: "$$ formula", tree.Container: "block"}.get(type(node))
    what = what or type(node).__name__.lower()
    message = f"'::: {excerpt(name)}' cannot show this {what}; close the block with ':::' before it"
    context.report.error(node.line, message)


def scene_block(node: tree.Container, context: Context) -> Block:
    scene = declared(node.name) if node.name in NAMED_BLOCKS else context.catalogue().get(node.name)
    if not scene:
        catalogue = context.catalogue()
        tail = suggestion(node.name[:60], [*catalogue, *NAMED_BLOCKS])
        tail = tail or f"; there are {', '.join([*sorted(catalogue)[:12], *NAMED_BLOCKS])}"
        context.report.error(node.line, f"unknown scene '{excerpt(node.name)}'{tail}")
        return unread_block(node, context)
    arguments = bind(node.attributes or (), scene.parameters, scene.name, node.line, context)
    check = partial(refuse_rival_values, context=context)
    if node.name not in NAMED_BLOCKS:
        check(node.attributes or (), scene.parameters, scene.name, node.line)

    def read_cue(mark: CueMark) -> Mapping[str, object] | None:
        for cue in scene.cues:
            if cue.name == mark.name and node.name not in NAMED_BLOCKS:
                check(mark.attributes, cue.parameters, f"the cue '{cue.name}'", mark.line)
        return bind_cue(mark, scene.cues, scene.name, context)

    track = Track(context, read_cue)
    with directed(context, [key for key in KEYS if key != "set"]):
        narrate(node.body, node.name, track, context)
    for line, target in targets_of(track):
        if (name := part_name(target)) not in scene.parts:
            tail = choices_tail(name, scene.parts)
            context.report.error(line, f"unknown part '{name}' of {scene.name}{tail}")
    block = track.block(node.line, scene.name)
    if all(direction_in(cue.arguments) for cue in block.cues) and node.name not in NAMED_BLOCKS:
        for cue in scene.cues:  # those that need no argument play by themselves
            if not any(parameter.required for parameter in cue.parameters):
                check((), cue.parameters, f"the cue '{cue.name}'", node.line)
    return replace(block, arguments=arguments)


def targets_of(track: Track) -> Iterator[tuple[int, str]]:
    """Gives each part that the track's directions name, with its line."""
    for cue in track.cues:
        if direction := direction_in(cue.arguments):
            yield from ((cue.line, target) for target in direction.targets)


def unread_block(node: tree.Container, context: Context) -> Block:
    """After a fault in a block's first line, its text is still searched for others."""
    track = Track(context, lambda mark: None)
    with directed(context, KEYS):
        for inner in flattened(node.body):
            if isinstance(inner, tree.Paragraph):
                track.say(fill(inner.content, context))
    return track.block(node.line, node.name)


def refuse_spare_cues(cues: list[Cue], parts: int, what: str, context: Context) -> None:
    for cue in [cue for cue in cues if cue.name == "next"][parts:]:
        context.report.error(
            cue.line, f"this 'next' has nothing left to show: there are {parts} {what}"
        )
