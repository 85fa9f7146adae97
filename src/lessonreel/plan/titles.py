"""Puts a chapter's title on its first block."""

from dataclasses import replace

from lessonreel.base.pictures import Board, Bullets, Formulas, Grid, Heading, Listing, Title
from lessonreel.base.richtext import plain_text
from lessonreel.plan.model import Block


def titled(block: Block, title: Title) -> Block:
    """A picture of text keeps the title as its heading. On any other it rides for a moment."""
    block = replace(block, chapter=plain_text(title.heading))
    picture = block.picture
    if isinstance(picture, Heading):
        return replace(block, picture=replace(picture, heading=title.heading, kicker=title.kicker))
    if isinstance(picture, Board | Bullets | Formulas | Grid | Listing):
        block = replace(block, picture=replace(picture, heading=title.heading))
        # One that stays empty for its first words has the title to show meanwhile.
        starts_late = any(cue.sentence or cue.word for cue in block.cues[:1])
        if not (isinstance(picture, Bullets | Formulas) and starts_late):
            title = Title(title.kicker)
    return replace(block, title=title if title.heading else None)
