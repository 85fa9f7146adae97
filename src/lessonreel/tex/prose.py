"""Sets text: words, paragraphs and lists, with the formulas that stand in them."""

import re
import unicodedata
from dataclasses import replace
from itertools import count

from lessonreel.base.findings import Problem
from lessonreel.formulas.tree import Node
from lessonreel.tex import commands, constructions, glyphs, maths
from lessonreel.tex.boxes import Box, beside, marked, stacked
from lessonreel.tex.paragraphs import Blank, Page, solid
from lessonreel.tex.paragraphs import trimmed as without_end_spaces
from lessonreel.tex.reader import TEXT_ACCENTS
from lessonreel.tex.style import DISPLAY, TEXT, Style

_LIGATURES = {"---": "—", "--": "–", "``": "“", "''": "”", "`": "‘", "'": "’", '"': "”"}
_LIGATURES |= {"!`": "¡", "?`": "¿"}
_LIGATURE = re.compile("|".join(map(re.escape, _LIGATURES)))
# TeX draws an accent, and then the letter. A letter with two accents is left to the font.
_ACCENTED = re.compile(f"([a-zA-Z][{''.join(TEXT_ACCENTS.values())}](?![\u0300-\u036f]))")
_SENTENCE_END = re.compile(r"(?<![A-Z])[.?!:][)'\]]*\Z")
_UNSPACED = re.compile("([\u3040-\u30ff\u4e00-\u9fff][、。，！？]?)")  # a line may break after each
_LIST_INDENT, _LIST_SKIP = 2.5, 0.8


def page(node: Node, style: Style) -> Box:
    setter = _Setter(is_one_line=False)
    return setter.page.finished(setter.add_all(node, style))


def line(node: Node, style: Style, *, trimmed: bool = False) -> Box:
    setter = _Setter(is_one_line=True)
    setter.page.add(Box())  # so that a space at the start counts
    setter.add_all(node, style)
    items = setter.page.items[1:]
    return replace(solid(without_end_spaces(items) if trimmed else items), italic=0, accent_at=None)


def _word(text: str, style: Style) -> Box:
    if style.family != "mono":
        text = _LIGATURE.sub(lambda found: _LIGATURES[found[0]], text)
    boxes = []
    for at, run in enumerate(_ACCENTED.split(unicodedata.normalize("NFD", text))):
        if run[1:] == TEXT_ACCENTS["c"]:
            boxes.append(stacked((0, glyphs.word("¸", style)), (0, glyphs.word(run[0], style))))
        elif at % 2:
            letter = glyphs.word({"i": "ı", "j": "ȷ"}.get(run[0], run[0]), style)
            boxes.append(constructions.accented(letter, run[1], style.but(level=TEXT)))
        elif run:
            boxes.append(glyphs.word(unicodedata.normalize("NFC", run), style))
    return beside(*boxes)


class _Setter:
    def __init__(self, is_one_line: bool) -> None:
        self.page = Page()
        self._is_one_line = is_one_line
        self._last_word = ""
        self._lists: list[tuple[str, count[int]]] = []

    def add_all(self, node: Node, style: Style) -> Style:
        """Add a group, and give the style that is in force at its end."""
        previous = None
        for child in node.children if node.kind == "row" else (node,):
            if switched := commands.switched(child, style):
                style = switched
            elif not (child == previous and child.text == "blank"):
                self._add(child, style)
            previous = child
        return style

    def _add(self, node: Node, style: Style) -> None:
        page, children = self.page, node.children
        match node.text if node.kind == "command" else node.kind:
            case "row":
                self.add_all(node, style)
            case "text" if children:
                self.add_all(children[0], style)
            case "text":
                for at, run in enumerate(filter(None, _UNSPACED.split(node.text))):
                    if at:
                        page.add(Blank(0))
                    page.add(_word(run, style))
                self._last_word = node.text
            case "verbatim":
                page.add(glyphs.word(children[0].text, style))
            case "reference":
                page.add(marked(int(node.text)))
            case "blank" | " " | "tie":
                ends_sentence = node.text == "blank" and _SENTENCE_END.search(self._last_word)
                width = glyphs.space(style) * (4 / 3 if ends_sentence else 1)
                page.add(Box(width) if node.text == "tie" else Blank(width))
                self._last_word = ""
            case "/":
                last = page.items[-1] if page.items else None
                page.add(Box(last.italic if isinstance(last, Box) else 0))
            case "hfill":
                page.add(Blank(0, fills=True))
            case "newline" | "par" | "vspace" | "addvspace" | "display" | "list" | "item":
                if not self._is_one_line:
                    self._add_between_lines(node, style)
                elif node.text in ("display", "list", "item"):
                    raise Problem("a list or a displayed formula cannot stand inside a line")
            case _:
                page.add(maths.formula(node, style.but(level=TEXT, cramped=False, alphabet="")))
                if node.text == "mathinner":  # in text, an ellipsis has a space after its last dot
                    page.add(Box(style.size / 6))
                self._last_word = ""

    def _add_between_lines(self, node: Node, style: Style) -> None:
        page, children = self.page, node.children
        match node.text:
            case "newline":
                if not page.is_in_paragraph:
                    page.add(Box())  # an empty line still takes its room
                page.end_line(style)
                page.skip(style.length(children[0].text))
            case "par":
                page.end_line(style)
            case "vspace":
                page.skip(style.length(children[1].text))
            case "addvspace":
                page.end_line(style)
                page.skip_at_least(style.length(children[1].text))
            case "display":
                page.display(
                    maths.formula(children[0], style.but(level=DISPLAY, alphabet="")), style
                )
            case "list":
                page.end_line(style)
                inside = style.but(indent=style.indent + _LIST_INDENT, align=style.align and 0)
                self._lists.append((children[0].text, count(1)))
                page.end_line(self.add_all(children[1], inside))
                self._lists.pop()
                page.skip_at_least(_LIST_SKIP)
            case "item":
                page.end_line(style)
                page.skip_at_least(_LIST_SKIP / max(1, len(self._lists)))
                label = self._label(children[0], style)
                page.add(beside(Box(-label.width - 0.5), label, Box(0.5)))

    def _label(self, given: Node, style: Style) -> Box:
        if not self._lists:
            raise Problem("\\item can stand only in a list, such as \\begin{itemize}")
        kind, numbers = self._lists[-1]
        is_nested = [each for each, _ in self._lists].count(kind) > 1
        if given or not kind:
            return line(given, style)
        if kind == "bullets":
            return (
                glyphs.word("–", style) if is_nested else glyphs.symbol("∙", style.but(level=TEXT))
            )
        number = next(numbers)
        return glyphs.word(f"({chr(96 + number)})" if is_nested else f"{number}.", style)
