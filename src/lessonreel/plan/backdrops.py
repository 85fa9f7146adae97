"""Finds something better than a heading card for paragraphs that have no picture of their own."""

from collections.abc import Sequence
from dataclasses import replace

from lessonreel.base.blocks import ONLY_WORDS
from lessonreel.base.pictures import Board, Grid, Heading, Held, Listing, Title
from lessonreel.base.richtext import plain_text
from lessonreel.plan.blocks.sections import takes_notes
from lessonreel.plan.blocks.slides import notes_suffice
from lessonreel.plan.model import Block, Cue
from lessonreel.plan.outlines import outlined
from lessonreel.plan.subjects import closest, stems_of
from lessonreel.plan.text.note_cues import text_of
from lessonreel.plan.titles import titled

_STILL = ("image", "table", "code")  # these can be shown again as they are


def with_backdrops(blocks: Sequence[Block], *, may_outline: bool) -> list[Block]:
    """A card is left only where the lesson has nothing else to show."""
    settled: list[Block] = []
    waiting: Block | None = None
    nearest: Block | None = None
    on_stage: Block | None = None
    images = [(block, stems_of(block)) for block in blocks if block.scene == "image"]
    is_foreign = False  # whether the nearest picture is another chapter's
    for block, following, coming in zip(blocks, [*blocks[1:], None], _coming(blocks), strict=False):
        is_foreign = is_foreign or block.chapter is not None
        if waiting:
            block, waiting = _led_by(waiting, block), None
        elif isinstance(block.picture, Heading) and block.sentences:
            if following and _leads_into(block, following):
                waiting = block
                continue
            still = (
                nearest if nearest and nearest.scene in _STILL and takes_notes(nearest) else None
            )
            if is_foreign or not still:
                own = [(still, stems_of(still))] if still else []
                still = closest(block, [*own, *images]) or coming
            block = _backed(block, on_stage, still, may_outline=may_outline)
        settled.append(block)
        on_stage = on_stage if block.scene == "held" else block
        if block.scene not in ONLY_WORDS:
            nearest, is_foreign = block, False
    return settled


def _coming(blocks: Sequence[Block]) -> list[Block | None]:
    """Gives, for each block, the next image of its chapter."""
    images: list[Block | None] = []
    image = None
    for block in reversed(blocks):
        images.append(image)
        image = None if block.chapter is not None else block if block.scene == "image" else image
    return images[::-1]


def _notes(card: Block) -> tuple[Cue, ...]:
    return tuple(cue for cue in card.cues if cue.name == "note")


def _board_notes(card: Block) -> list[Cue]:
    """A board is never wiped, so it needs nothing twice."""
    cues: dict[str, Cue] = {}
    for cue in _notes(card):
        cues.setdefault(plain_text(text_of(cue)).casefold(), cue)
    return [cue for text, cue in cues.items() if text]


def _needs_board(card: Block) -> bool:
    assert isinstance(card.picture, Heading)
    return notes_suffice(len(_board_notes(card)), card.picture.paragraphs)


def _has_formula(card: Block) -> bool:
    return any(run.tex for cue in _notes(card) for run in text_of(cue))


def _leads_into(card: Block, following: Block) -> bool:
    """A chapter's opening words are said over the block that comes next."""
    is_picture = following.chapter is None and following.scene not in ONLY_WORDS
    opens_empty = following.scene in ("steps", "formulas")
    has_own = _needs_board(card) or _has_formula(card)
    return card.chapter is not None and is_picture and not opens_empty and not has_own


def _led_by(card: Block, block: Block) -> Block:
    first = [
        replace(s, pause_before=s.pause_before + card.pause_after) for s in block.sentences[:1]
    ]
    own = (*first, *block.sentences[1:])
    cues = tuple(replace(cue, sentence=cue.sentence + len(card.sentences)) for cue in block.cues)
    return _in_place_of(card, replace(block, sentences=(*card.sentences, *own), cues=cues))


def _backed(card: Block, last: Block | None, still: Block | None, *, may_outline: bool) -> Block:
    """Chooses what the card's words are said over.

    `last` is on the stage, and `still` is an image, a table or a listing that the words are about.
    """
    notes, opens_chapter = _board_notes(card), card.chapter is not None
    if last and opens_chapter and (last.scene in _STILL or getattr(last.picture, "heading", None)):
        last = None  # it is about another chapter, or bears its heading
    held = _in_place_of(card, replace(card, scene="held", picture=Held(), cues=()))
    if not _needs_board(card):
        if still and last and last.scene in _STILL:
            return _over(card, still)
        is_kept = last and last.scene not in ONLY_WORDS and not (notes and opens_chapter)
        if is_kept and not _has_formula(card):
            return held
        if still:
            return _over(card, still)
    if notes:
        if opens_chapter:  # the picture before is another chapter's
            notes[0] = replace(notes[0], sentence=0, word=0)
        return _in_place_of(card, replace(card, scene="notes", picture=Board(), cues=tuple(notes)))
    if last and last.scene not in ("heading", "question"):
        return held
    outline = outlined(card) if may_outline else None
    return _in_place_of(card, outline) if outline else card


def _over(card: Block, shown: Block) -> Block:
    picture = shown.picture
    if isinstance(picture, Grid | Listing):
        picture = replace(picture, heading=())
    return _in_place_of(card, replace(card, scene=shown.scene, picture=picture, cues=_notes(card)))


def _in_place_of(card: Block, block: Block) -> Block:
    assert isinstance(card.picture, Heading)
    title = Title(card.picture.heading, card.picture.kicker)
    return block if card.chapter is None else titled(block, title)
