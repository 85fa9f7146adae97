"""Which picture of a section each of its paragraphs is narrated over."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from lessonreel.base.pictures import Item
from lessonreel.base.richtext import plain_text
from lessonreel.plan.blocks.exhibits import Exhibit, FormulaLine
from lessonreel.plan.text.notes import Note
from lessonreel.plan.text.pieces import Piece, rich

_LONGEST_LEAD_IN = 10
_LONG_PARAGRAPH = 80  # words; only the end of a longer one leads into what follows
_LINES_A_PICTURE = 5
_REACH = 2  # how many paragraphs on each side of a picture are taken to be about it
_FEWEST_NOTES = 3
_NUMBERED = re.compile(r"\w+\.? \d+(?:[.-]\d+)*[.:] ")


@dataclass(frozen=True)
class Prose:
    line: int
    pieces: list[Piece]
    notes: list[Note]
    in_list: bool = False
    is_caption: bool = False

    @property
    def text(self) -> str:
        return plain_text(rich(self.pieces))


@dataclass(frozen=True)
class Bullet:
    line: int
    pieces: list[Piece]
    item: Item


Part = Prose | Bullet | FormulaLine | Exhibit


@dataclass
class Slide:
    """One picture's parts. `kind` is None for paragraphs that are near no picture."""

    kind: type | None
    parts: list[Part] = field(default_factory=list)


def notes_suffice(notes: int, paragraphs: int) -> bool:
    """Whether paragraphs have so much to show that they need no other picture."""
    return notes >= max(paragraphs, _FEWEST_NOTES)


def slides_of(parts: Sequence[Part]) -> list[Slide]:
    slides: list[Slide] = []
    waiting: list[Prose] = []
    for part in parts:
        if isinstance(part, Prose):
            is_under_picture = slides and isinstance(slides[-1].parts[-1], Exhibit) and not waiting
            if is_under_picture and _is_caption(part):
                slides[-1].parts.append(part)
            else:
                waiting.append(part)
            continue
        if not (slides and _continues(slides[-1], waiting, part)):
            waiting = _share_out(waiting, slides, part)
            slides.append(Slide(type(part)))
        slides[-1].parts += [*waiting, part]
        waiting = []
    _share_out(waiting, slides, None)
    return slides


def _is_caption(prose: Prose) -> bool:
    is_italic = all(piece.style == "italic" for piece in prose.pieces if piece.text.strip())
    return prose.is_caption or is_italic or bool(_NUMBERED.match(prose.text))


def _continues(slide: Slide, between: list[Prose], part: Part) -> bool:
    if slide.kind is not type(part):
        return False
    if isinstance(part, Bullet):
        return all(prose.in_list for prose in between)
    if isinstance(part, FormulaLine) and between:
        lines = sum(isinstance(earlier, FormulaLine) for earlier in slide.parts)
        return len(between) == 1 and lines < _LINES_A_PICTURE
    return isinstance(part, FormulaLine)


def _share_out(paragraphs: list[Prose], slides: list[Slide], coming: Part | None) -> list[Prose]:
    """Each paragraph goes to the nearer picture. Those for the coming one are returned."""
    count = len(paragraphs)
    lead_in = int(bool(paragraphs and coming and _leads_in(paragraphs, slides, coming)))
    takes_more = lead_in and not isinstance(coming, Bullet)
    follows_list = bool(slides) and slides[-1].kind is Bullet
    if follows_list:
        stay = max((at for at, prose in enumerate(paragraphs, 1) if prose.in_list), default=0)
    else:
        stay = _REACH if slides else 0
    stay = min(stay, count - lead_in)
    go = min(_REACH if takes_more else lead_in, count - stay)
    far = paragraphs[stay : count - go]
    if not notes_suffice(sum(len(prose.notes) for prose in far), len(far)):
        has_picture = slides and not follows_list
        if takes_more:
            go += len(far) // 2 if has_picture else len(far)
        if has_picture:
            stay = count - go
    if stay:
        slides[-1].parts += paragraphs[:stay]
    if stay < count - go:
        slides.append(Slide(None, [*paragraphs[stay : count - go]]))
    return paragraphs[count - go :]


def _leads_in(waiting: list[Prose], slides: list[Slide], part: Part) -> bool:
    """Whether the last paragraph before a picture is about it, and not about the one before."""
    text = waiting[-1].text
    if isinstance(part, Bullet):
        # A list starts empty, so only a few words are said before its first item.
        return len(text.split()) <= _LONGEST_LEAD_IN and not text.endswith((".", "!", "?"))
    if len(waiting) > 1 or not slides:
        return True
    last = slides[-1]
    has_its_words = last.kind is Bullet or any(isinstance(each, Prose) for each in last.parts)
    if text.endswith(":") or text[-1:].isalnum():
        return has_its_words or len(text.split()) <= _LONG_PARAGRAPH
    return has_its_words and not text[:1].islower() and not waiting[0].in_list
