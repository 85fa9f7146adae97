"""Notes each picture for a later question to keep, and carries it into one that comes next."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from lessonreel.base.blocks import ONLY_WORDS
from lessonreel.base.directions import directions_in, rests
from lessonreel.base.pictures import Card
from lessonreel.figures.model import Figure
from lessonreel.plan.context import Context
from lessonreel.plan.history import Shown
from lessonreel.plan.model import Block
from lessonreel.script import tree


def noted(block: Block, nodes: tree.Nodes, context: Context) -> Block:
    if block.scene not in ONLY_WORDS:  # a question notes its own picture
        directions = directions_in(cue.arguments for cue in block.cues)
        figure = block.picture if isinstance(block.picture, Figure) else None
        directions += figure.uncued if figure else ()
        body = context.history.bodies.get(block.line)
        context.history.pictures.append(
            Shown(
                block.line,
                block,
                nodes,
                rests(directions, figure.start if figure else None)[-1],
                body,
            )
        )
    return block


def with_pictures_carried(blocks: Sequence[Block], context: Context) -> tuple[Block, ...]:
    """A kept picture that is still on the stage glides aside."""
    carried = list(blocks)
    drawn = [(index, block) for index, block in enumerate(blocks) if block.scene != "held"]
    for (_, before), (index, block) in pairwise(drawn):
        card = block.picture
        is_next = context.history.kept.get(block.line) == before.line
        if is_next and isinstance(card, Card) and card.beside:
            from lessonreel.plan.blocks.questions.pictures.scene import replay_of

            is_laid_anew = before.question or isinstance(before.picture, Figure)
            follows = replay_of(before, context) if is_laid_anew else None
            beside = replace(card.beside, glides=True, follows=follows)
            carried[index] = replace(block, picture=replace(card, beside=beside))
    return tuple(carried)
