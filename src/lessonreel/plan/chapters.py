"""A lesson's tree to its blocks, chapter by chapter."""

from collections.abc import Iterator
from itertools import groupby
from pkgutil import resolve_name

from lessonreel.base.blocks import BUILT_IN
from lessonreel.base.pictures import Heading, Title
from lessonreel.base.richtext import Rich, plain_text
from lessonreel.plan.backdrops import with_backdrops
from lessonreel.plan.blocks.questions.pictures.keeping import noted, with_pictures_carried
from lessonreel.plan.blocks.scenes import scene_block, unread_block
from lessonreel.plan.blocks.sections import section_blocks
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block
from lessonreel.plan.text.filling import fill_heading
from lessonreel.plan.titles import titled
from lessonreel.script import tree


def plan_blocks(body: tree.Nodes, title: Rich, context: Context) -> tuple[Block, ...]:
    """`title` heads whatever comes before the first heading, and stands over the first one."""
    blocks: list[Block] = []
    above = title
    chapters = list(_chapters(body))
    for index, (opening, nodes) in enumerate(chapters, 1):
        heading = fill_heading(opening.content, context) if opening else title
        is_repeat = plain_text(heading).casefold() == plain_text(above).casefold()
        kicker = () if is_repeat else above
        start = len(blocks)
        for block, source in _chapter_blocks(nodes, heading, context):
            own = block if blocks[start:] else titled(block, Title(heading, kicker))
            blocks.append(noted(own, source, context))
        if opening and not blocks[start:] and index == len(chapters):
            card = Block(opening.line, "heading", picture=Heading(heading))
            blocks.append(titled(card, Title(heading, kicker)))
        # A heading with nothing of its own stands over the next.
        above = () if blocks[start:] else heading
    # A lesson with values was written for video, so its cards are meant.
    blocks = with_backdrops(blocks, may_outline=not context.report.strict)
    return with_pictures_carried(blocks, context)


def _chapters(body: tree.Nodes) -> Iterator[tuple[tree.Heading | None, tree.Nodes]]:
    opening: tree.Heading | None = None
    nodes: list[tree.Node] = []
    for node in body:
        if isinstance(node, tree.Heading):
            yield opening, tuple(nodes)
            opening, nodes = node, []
        else:
            nodes.append(node)
    yield opening, tuple(nodes)


def _chapter_blocks(
    nodes: tree.Nodes, heading: Rich, context: Context
) -> Iterator[tuple[Block, tree.Nodes]]:
    """Yields each block with the nodes that it came from."""
    for is_block, group in groupby(nodes, key=lambda node: isinstance(node, tree.Container)):
        stretch = tuple(group)
        if not is_block:
            for block in section_blocks(stretch, heading, context):
                yield block, stretch
        for node in stretch:
            if isinstance(node, tree.Container):
                yield _container_block(node, context), (node,)


def _container_block(node: tree.Container, context: Context) -> Block:
    if node.attributes is None:
        return unread_block(node, context)
    if node.name in BUILT_IN and (reader := BUILT_IN[node.name].reader):
        block: Block = resolve_name(f"lessonreel.plan.blocks.{reader}")(node, context)
        return block
    return scene_block(node, context)
