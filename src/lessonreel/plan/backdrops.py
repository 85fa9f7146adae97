"""Finds something better than a heading card for paragraphs that have no picture of their own."""

from collections.abc import Sequence
from dataclasses import replace

from lessonreel.base.pictures import Board, Heading, Held, Title
from lessonreel.plan.blocks.sections import takes_notes
from lessonreel.plan.blocks.slides import notes_suffice
from lessonreel.plan.model import Block, Cue
from lessonreel.plan.titles import titled

_ONLY_WORDS = ("heading", "notes", "list", "question")
_STILL = ("image", "table", "code")  # these can be shown again as they are


def with_backdrops(blocks: Sequence[Block]) -> list[Block]:
    """A card is left only where the lesson has nothing else to show."""
    settled: list[Block] = []
    waiting: Block | None = None
    nearest: Block | None = None
    image = next((block for block in blocks if block.scene == "image"), None)
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if waiting:
            block, waiting = _led_by(waiting, block), None
        elif isinstance(block.picture, Heading) and block.sentences:
            if following and _leads_into(block, following):
                waiting = block
                continue
            block = _backed(block, settled[-1] if settled else None, nearest, image)
        settled.append(block)
        if block.scene not in (*_ONLY_WORDS, "held"):
            nearest = block
        image = block if block.scene == "image" else image
    return settled


def _notes(card: Block) -> tuple[Cue, ...]:
    return tuple(cue for cue in card.cues if cue.name == "note")


def _needs_board(card: Block) -> bool:
    assert isinstance(card.picture, Heading)
    return notes_suffice(len(_notes(card)), card.picture.paragraphs)


def _has_formula(card: Block) -> bool:
    return any(run.tex for cue in _notes(card) for run in cue.arguments["text"])  # type: ignore[attr-defined]


def _leads_into(card: Block, following: Block) -> bool:
    """A chapter's opening words are said over the block that comes next."""
    is_picture = following.chapter is None and following.scene not in _ONLY_WORDS
    opens_empty = following.scene in ("steps", "formulas")
    has_own = _needs_board(card) or _has_formula(card)
    return card.chapter is not None and is_picture and not opens_empty and not has_own


def _led_by(card: Block, block: Block) -> Block:
    first, *others = block.sentences or [None]
    pause = card.pause_after
    own = (replace(first, pause_before=first.pause_before + pause), *others) if first else ()
    cues = tuple(replace(cue, sentence=cue.sentence + len(card.sentences)) for cue in block.cues)
    return _in_place_of(card, replace(block, sentences=(*card.sentences, *own), cues=cues))


def _backed(card: Block, last: Block | None, nearest: Block | None, image: Block | None) -> Block:
    """`nearest` is the latest picture, and `image` the latest image or else the first to come."""
    notes = _notes(card)
    stays_up = last is not None and last.scene not in ("heading", "question")
    is_up = stays_up and last is not None and last.scene not in _ONLY_WORDS
    can_return = nearest is not None and nearest.scene in _STILL and takes_notes(nearest)
    if not _needs_board(card):
        if can_return:
            return _over(card, nearest)
        if is_up and not (_has_formula(card) or (notes and card.chapter is not None)):
            return _in_place_of(card, replace(card, scene="held", picture=Held(), cues=()))
        if image and not _has_formula(card):
            return _over(card, image)
    if notes:
        if card.chapter is not None:  # the picture before is another chapter's
            notes = (replace(notes[0], sentence=0, word=0), *notes[1:])
        return _in_place_of(card, replace(card, scene="notes", picture=Board(), cues=notes))
    if stays_up:
        return _in_place_of(card, replace(card, scene="held", picture=Held(), cues=()))
    return card


def _over(card: Block, shown: Block | None) -> Block:
    assert shown and shown.picture
    picture = replace(shown.picture, heading=())  # type: ignore[call-arg]
    return _in_place_of(card, replace(card, scene=shown.scene, picture=picture, cues=_notes(card)))


def _in_place_of(card: Block, block: Block) -> Block:
    assert isinstance(card.picture, Heading)
    title = Title(card.picture.heading, card.picture.kicker)
    return block if card.chapter is None else titled(block, title)
