"""Plain Markdown between headings and blocks: its pictures, and what is said over each.

What is drawn follows from the structure and the notes alone, so rewording draws nothing.
"""

from collections.abc import Iterator
from dataclasses import replace

from lessonreel.base.pictures import Bullets, Formulas, Heading, Item, Picture
from lessonreel.base.richtext import Rich
from lessonreel.plan.blocks.exhibits import Exhibit, FormulaLine, exhibit, formula_lines, lone_table
from lessonreel.plan.blocks.slides import Bullet, Part, Prose, Slide, slides_of
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block, Cue
from lessonreel.plan.text.filling import fill
from lessonreel.plan.text.note_cues import note_cues
from lessonreel.plan.text.notes import notes_in
from lessonreel.plan.text.pieces import CueMark, rich
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree

_SECONDS_TO_READ_A_FORMULA = 2.5
_WITH_NOTES = ("heading", "list", "formulas", "table", "code", "image")
_MOST_LINES_OVER_NOTES = 10  # a longer table or listing is busy turning its pages


def section_blocks(nodes: tree.Nodes, heading: Rich, context: Context) -> list[Block]:
    parts = list(_parts(nodes, context, depth=0))
    return [_block(slide, heading, context) for slide in slides_of(parts)]


def _parts(nodes: tree.Nodes, context: Context, depth: int) -> Iterator[Part]:
    for node in nodes:
        if isinstance(node, tree.Quote):
            yield from _parts(node.body, context, depth)
        elif isinstance(node, tree.ListItem):
            body = node.body
            if body and isinstance(body[0], tree.Paragraph):
                pieces, body = fill(body[0].content, context), body[1:]
                if text := rich(pieces):
                    yield Bullet(node.line, pieces, Item(text, depth, node.marker))
            yield from _parts(body, context, depth + 1)
        elif isinstance(node, tree.Formula):
            yield from formula_lines(node, context)
        elif isinstance(node, tree.Container):
            message = f"'::: {node.name}' cannot stand inside a list or a quote; move it out"
            context.report.error(node.line, message)
        elif isinstance(node, tree.Heading | tree.Paragraph) and not lone_table(node, context):
            pieces = fill(node.content, context)
            if any(piece.text.strip() or piece.kind == "mark" for piece in pieces):
                notes = notes_in(pieces, context.language.grammar)
                is_caption = isinstance(node, tree.Paragraph) and node.is_caption
                yield Prose(node.line, pieces, notes, depth > 0, is_caption)
        elif shown := exhibit(node, context):
            yield shown


def _block(slide: Slide, heading: Rich, context: Context) -> Block:
    def refuse_cue(mark: CueMark) -> None:
        message = f"the cue '{mark.name}' is outside any ':::' block, so it has no scene to start"
        context.report.error(mark.line, message)

    track = Track(context, refuse_cue)
    notes: list[Cue] = []
    footage = None
    for index, part in enumerate(slide.parts):
        if isinstance(part, Prose):
            if index and not slide.kind:
                track.cue(part.line, "paragraph")
            first = len(track.sentences)
            track.say(part.pieces)
            notes += note_cues(part.notes, track.sentences, first, notes)
        elif isinstance(part, Bullet):
            track.cue(part.line, "next")
            track.say(part.pieces)
        elif isinstance(part, FormulaLine):
            read_formula_line(part, track)
        elif footage := part.footage:
            track.cue(part.line, "next")
            if not footage.has_sound:  # it plays under all the words, and not after its lead-in
                track.open_with_first_cue()
    if slide.kind is FormulaLine:
        track.open_with_first_cue()
    line = next((p for p in slide.parts if not isinstance(p, Prose)), slide.parts[0]).line
    card = Heading(heading, paragraphs=len(slide.parts))
    block = replace(track.block(line, *_picture(slide, card)), footage=footage)
    if not takes_notes(block):
        return block
    cues = sorted([*block.cues, *notes], key=lambda cue: (cue.sentence, cue.word))
    return replace(block, cues=tuple(cues))


def takes_notes(block: Block) -> bool:
    lines = block.picture.lines_to_read if block.picture else 0
    return block.scene in _WITH_NOTES and lines <= _MOST_LINES_OVER_NOTES


def read_formula_line(line: FormulaLine, track: Track) -> None:
    if line.reading or not track.sentences:
        track.cue(line.line, "next")
        track.say(line.reading, new_paragraph=False)
    else:
        track.cue_at_end(line.line, "next")
        track.pause += _SECONDS_TO_READ_A_FORMULA


def _picture(slide: Slide, card: Heading) -> tuple[str, Picture]:
    if items := tuple(part.item for part in slide.parts if isinstance(part, Bullet)):
        return "list", Bullets((), items)
    if lines := tuple(part.tex for part in slide.parts if isinstance(part, FormulaLine)):
        return "formulas", Formulas((), lines)
    shown = next((part for part in slide.parts if isinstance(part, Exhibit)), None)
    return (shown.scene, shown.picture) if shown else ("heading", card)
