"""A lesson's tree to its blocks, chapter by chapter."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pkgutil import resolve_name

from lessonreel.base.blocks import BUILT_IN
from lessonreel.base.pictures import Heading
from lessonreel.base.richtext import Rich, plain_text
from lessonreel.plan.blocks.questions.pictures.keeping import noted, with_pictures_carried
from lessonreel.plan.blocks.scenes import scene_block, unread_block
from lessonreel.plan.blocks.sections import section_blocks
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block
from lessonreel.plan.text.filling import fill
from lessonreel.plan.text.pieces import rich
from lessonreel.script import tree


def plan_blocks(body: tree.Nodes, title: Rich, context: Context) -> tuple[Block, ...]:
    """`title` heads whatever comes before the first heading, and is on the first card."""
    blocks: list[Block] = []
    for opening, nodes in _chapters(body):
        heading = rich(fill(opening.content, context, spoken=False)) if opening else title
        is_title = plain_text(heading).casefold() == plain_text(title).casefold()
        kicker = () if blocks or is_title else title
        chapter = list(_chapter_blocks(nodes, heading, context))
        card = Heading(heading, kicker)
        if chapter and isinstance(chapter[0].picture, Heading):
            picture = replace(chapter[0].picture, kicker=kicker)
            chapter[0] = replace(chapter[0], picture=picture)
        elif opening and (not blocks or not chapter or isinstance(nodes[0], tree.Container)):
            chapter.insert(0, Block(opening.line, "heading", picture=card))
        if chapter:
            chapter[0] = replace(chapter[0], chapter=plain_text(heading))
        blocks += chapter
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


def _chapter_blocks(nodes: tree.Nodes, heading: Rich, context: Context) -> Iterator[Block]:
    for is_block, group in groupby(nodes, key=lambda node: isinstance(node, tree.Container)):
        stretch = tuple(group)
        if not is_block:
            for block in section_blocks(stretch, heading, context):
                yield noted(block, stretch, context)
        for node in stretch:
            if isinstance(node, tree.Container):
                yield noted(_container_block(node, heading, context), (node,), context)


def _container_block(node: tree.Container, heading: Rich, context: Context) -> Block:
    if node.attributes is None:
        return unread_block(node, context)
    if node.name in BUILT_IN and (reader := BUILT_IN[node.name].reader):
        block: Block = resolve_name(f"lessonreel.plan.blocks.{reader}")(node, heading, context)
        return block
    return scene_block(node, context)
