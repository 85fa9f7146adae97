"""Plain Markdown between headings and blocks: which picture each paragraph is narrated over.

What is drawn follows from the structure alone, so rewording a sentence draws nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from lessonreel.base.pictures import Bullets, Formulas, Heading, Item, Picture
from lessonreel.base.richtext import Rich, plain_text
from lessonreel.language.parts.grammar import Grammar
from lessonreel.plan.blocks.exhibits import Exhibit, FormulaLine, exhibit, formula_lines, lone_table
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block
from lessonreel.plan.text.filling import fill
from lessonreel.plan.text.pieces import CueMark, Piece, rich
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree

_TERMS_A_CARD = 5
_LONGEST_TERM = 80
_LONGEST_LEAD_IN = 10
_LINES_A_PICTURE = 5
_SECONDS_TO_READ_A_FORMULA = 2.5


@dataclass(frozen=True)
class _Prose:
    line: int
    pieces: list[Piece]
    grammar: Grammar
    in_list: bool = False

    @property
    def has_terms(self) -> bool:
        return not self.in_list and bool(
            _with_term_cues(self.pieces, [], self.grammar) != self.pieces
        )


@dataclass(frozen=True)
class _Bullet:
    line: int
    pieces: list[Piece]
    item: Item


_Part = _Prose | _Bullet | FormulaLine | Exhibit


@dataclass
class _Slide:
    """One picture's parts. `kind` is None for a card, which has prose only."""

    kind: type | None
    parts: list[_Part] = field(default_factory=list)


def section_blocks(nodes: tree.Nodes, heading: Rich, context: Context) -> list[Block]:
    parts = list(_parts(nodes, context, depth=0))
    return [_block(slide, heading, context) for slide in _slides(parts)]


def _parts(nodes: tree.Nodes, context: Context, depth: int) -> Iterator[_Part]:
    for node in nodes:
        if isinstance(node, tree.Quote):
            yield from _parts(node.body, context, depth)
        elif isinstance(node, tree.ListItem):
            body = node.body
            if body and isinstance(body[0], tree.Paragraph):
                pieces, body = fill(body[0].content, context), body[1:]
                if text := rich(pieces):
                    yield _Bullet(node.line, pieces, Item(text, depth, node.marker))
            yield from _parts(body, context, depth + 1)
        elif isinstance(node, tree.Formula):
            yield from formula_lines(node, context)
        elif isinstance(node, tree.Container):
            message = f"'::: {node.name}' cannot stand inside a list or a quote; move it out"
            context.report.error(node.line, message)
        elif isinstance(node, tree.Heading | tree.Paragraph) and not lone_table(node, context):
            pieces = fill(node.content, context)
            if any(piece.text.strip() or piece.kind == "mark" for piece in pieces):
                yield _Prose(node.line, pieces, context.language.grammar, in_list=depth > 0)
        elif shown := exhibit(node, (), context):
            yield shown


def _slides(parts: list[_Part]) -> list[_Slide]:
    slides: list[_Slide] = []
    waiting: list[_Prose] = []
    for part in parts:
        if isinstance(part, _Prose):
            waiting.append(part)
            continue
        if not (slides and _continues(slides[-1], waiting, part)):
            lead_in = [waiting.pop()] if waiting and _leads_in(waiting, slides, part) else []
            _settle(waiting, slides)
            slides.append(_Slide(type(part)))
            waiting = lead_in
        slides[-1].parts += [*waiting, part]
        waiting = []
    _settle(waiting, slides)
    return slides


def _continues(slide: _Slide, between: list[_Prose], part: _Part) -> bool:
    if slide.kind is not type(part):
        return False
    if isinstance(part, _Bullet):
        return all(prose.in_list for prose in between)
    if isinstance(part, FormulaLine) and between:
        lines = sum(isinstance(earlier, FormulaLine) for earlier in slide.parts)
        return len(between) == 1 and not between[0].has_terms and lines < _LINES_A_PICTURE
    return isinstance(part, FormulaLine)


def _leads_in(waiting: list[_Prose], slides: list[_Slide], part: _Part) -> bool:
    """Whether the last paragraph before a picture is about it, and not about the one before."""
    if waiting[-1].has_terms:
        return False
    text = plain_text(rich(waiting[-1].pieces))
    if isinstance(part, _Bullet):
        # A list starts empty, so only a few words are said over it, and never a card's only ones.
        is_brief = len(text.split()) <= _LONGEST_LEAD_IN and not text.endswith((".", "!", "?"))
        return is_brief and bool(slides or len(waiting) > 1)
    if len(waiting) > 1 or not slides:
        return True
    if text.endswith(":") or text[-1:].isalnum():
        return True
    introduced = isinstance(slides[-1].parts[0], _Prose) or slides[-1].kind is _Bullet
    return introduced and not text[:1].islower() and not waiting[0].in_list


def _settle(paragraphs: list[_Prose], slides: list[_Slide]) -> None:
    """Paragraphs stay on the last picture until one has bold terms, which go on a card."""
    terms: list[Rich] = []
    for prose in paragraphs:
        full = len(terms) >= _TERMS_A_CARD
        if not slides or (prose.has_terms and (slides[-1].kind or full)):
            slides.append(_Slide(None))
            terms.clear()
        _with_term_cues(prose.pieces, terms, prose.grammar)
        slides[-1].parts.append(prose)


def _with_term_cues(pieces: list[Piece], terms: list[Rich], grammar: Grammar) -> list[Piece]:
    """Adds each new bold term to `terms`, and a cue before it."""
    cued: list[Piece] = []
    stretches = [list(group) for _, group in groupby(pieces, lambda piece: piece.style == "bold")]
    for stretch, following in zip(stretches, [*stretches[1:], []], strict=False):
        if stretch[0].style == "bold":
            last = replace(stretch[-1], text=stretch[-1].text.rstrip(" .,:;"))
            term = rich(replace(piece, style="plain") for piece in [*stretch[:-1], last])
            text = plain_text(term).casefold()
            known = (plain_text(earlier).casefold() for earlier in terms[-20:])
            is_initial = len(text) == 1 and following and following[0].text[:1].islower()
            is_term = 0 < len(text) <= _LONGEST_TERM and not is_initial
            if is_term and text not in grammar.never_terms and text not in known:
                terms.append(term)
                line = stretch[0].line
                cued.append(Piece(line, kind="mark", cue=CueMark(line, "next", automatic=True)))
        cued += stretch
    return cued


def _block(slide: _Slide, heading: Rich, context: Context) -> Block:
    def refuse_cue(mark: CueMark) -> None:
        message = f"the cue '{mark.name}' is outside any ':::' block, so it has no scene to start"
        context.report.error(mark.line, message)

    track = Track(context, refuse_cue)
    terms: list[Rich] = []
    footage = None
    for index, part in enumerate(slide.parts):
        if isinstance(part, _Prose):
            if index and not slide.kind:
                track.cue(part.line, "paragraph")
            track.say(
                part.pieces
                if slide.kind
                else _with_term_cues(part.pieces, terms, context.language.grammar)
            )
        elif isinstance(part, _Bullet):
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
    line = next((p for p in slide.parts if not isinstance(p, _Prose)), slide.parts[0]).line
    card = Heading(heading, terms=tuple(terms), paragraphs=len(slide.parts))
    return replace(track.block(line, *_picture(slide, card)), footage=footage)


def read_formula_line(line: FormulaLine, track: Track) -> None:
    if line.reading or not track.sentences:
        track.cue(line.line, "next")
        track.say(line.reading, new_paragraph=False)
    else:
        track.cue_at_end(line.line, "next")
        track.pause += _SECONDS_TO_READ_A_FORMULA


def _picture(slide: _Slide, card: Heading) -> tuple[str, Picture]:
    if items := tuple(part.item for part in slide.parts if isinstance(part, _Bullet)):
        return "list", Bullets((), items)
    if lines := tuple(part.tex for part in slide.parts if isinstance(part, FormulaLine)):
        return "formulas", Formulas((), lines)
    shown = next((part for part in slide.parts if isinstance(part, Exhibit)), None)
    return (shown.scene, shown.picture) if shown else ("heading", card)
