"""Where sentences end, and the narration of one block as it is gathered."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain

from lessonreel.base.directions import Direction
from lessonreel.base.pictures import Picture
from lessonreel.language.parts.grammar import Grammar
from lessonreel.plan.context import Context
from lessonreel.plan.length import SECONDS_A_WORD
from lessonreel.plan.model import Block, Cue, Sentence, Word
from lessonreel.plan.text.pieces import CueMark, Piece, tidy
from lessonreel.plan.text.words import Token, tokens_of
from lessonreel.script.report import excerpt

_ENDING = re.compile(r"""([.!?…。！？]+)([)"”’'\]\xa0»」』）]*)\Z""")
_OPENERS = "(\"“‘'[«¿¡\xa0"
_NUMBERING = re.compile(r"(?:\d{1,2}|[a-z])\.")
# A voice and a caption both need an end, even where the author gave none.
_LONG, _LONGEST = 60, 90


def _ends_sentence(token: Token, following: Token, grammar: Grammar) -> bool:
    ending = _ENDING.search(token.shown[-20:])
    if (
        not ending
        or following.inside_formula
        or not following.shown.strip(".,;:!?")  # a stray stop is no sentence
        or (token.runs and token.runs[0].style == "code" and not _pauses(token))
    ):
        return False
    if ending[0] == "!" and not _pauses(token) and not token.overridden:
        return False  # a factorial
    word = token.shown[: -len(ending[0])].lstrip(_OPENERS)
    first = following.shown.lstrip(_OPENERS)
    is_typed = bool(following.parts) and following.parts[0].is_typed
    if ending[1] != "." or ending[2]:
        return ending[1][-1] in "。！？" or not (is_typed and first[:1].islower())
    if not token.parts[0].is_typed:
        return True
    return grammar.stop_ends_sentence(word, first)


def _pauses(token: Token) -> bool:
    return token.spoken.endswith((".", "!", "?"))


def split_sentences(tokens: list[Token], grammar: Grammar) -> Iterator[list[Token]]:
    sentence: list[Token] = []
    for token in tokens:
        if sentence and not token.inside_formula:
            last = sentence[-1]
            too_long = len(sentence) >= (_LONG if last.shown.endswith((",", ";")) else _LONGEST)
            numbering = len(sentence) == 1 and _NUMBERING.fullmatch(last.shown)
            if token.pause or too_long or (_ends_sentence(last, token, grammar) and not numbering):
                yield sentence
                sentence = []
        sentence.append(token)
    if sentence:
        yield sentence


def _around_timed_moves(sentence: list[Token]) -> Iterator[list[Token]]:
    """Breaks at a comma, so that the words of a later cue wait for a move with its own time."""
    start, comma, seconds = 0, 0, 0.0
    for index, token in enumerate(sentence):
        if token.cues and seconds > 0 and comma:
            yield sentence[start:comma]
            start = comma
        if token.cues:
            comma, seconds = 0, max((m.direction and m.direction.over) or 0 for m in token.cues)
        seconds -= len(token.spoken.split()) * SECONDS_A_WORD
        if token.shown.endswith((",", ";", ":", "—")) and not token.inside_formula:
            comma = index + 1
    yield sentence[start:]


def _stop_pointing(first: Token) -> None:
    """Pointing ends with its paragraph, as the next one starts."""
    for index, mark in enumerate(first.cues):
        if mark.direction:
            direction = replace(mark.direction, point=mark.direction.point or ())
            first.cues[index] = replace(mark, direction=direction)
            return
    first.cues.insert(0, CueMark(first.line, "point", direction=Direction(point=())))


CueReader = Callable[[CueMark], Mapping[str, object] | None]


@dataclass
class Track:
    """One block's sentences and cues. `read_cue` gives a cue's arguments, or None for a fault."""

    context: Context
    read_cue: CueReader
    sentences: list[Sentence] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    pause: float = 0.0
    holds_pointing: bool = False  # past the end of its paragraph
    _is_pointing: bool = False

    def cue(self, line: int, name: str) -> None:
        """Adds a cue on whatever is said next."""
        self.cues.append(Cue(line, name, len(self.sentences)))

    def cue_at_end(self, line: int, name: str) -> None:
        """Adds a cue as the last word so far ends."""
        words = len(self.sentences[-1].words) if self.sentences else 0
        place = (max(0, len(self.sentences) - 1), words)
        # Cues stay in order, even after one that waits for the next sentence.
        place = max([place, *((cue.sentence, cue.word) for cue in self.cues[-1:])])
        self.cues.append(Cue(line, name, *place))

    def open_with_first_cue(self) -> None:
        """Moves the first cue to the start, for a picture that would be empty until that cue."""
        self.cues[0] = replace(self.cues[0], sentence=0, word=0)

    def say(self, pieces: list[Piece], *, new_paragraph: bool = True) -> None:
        language = self.context.language
        *tokens, tail = tokens_of(pieces, language, self.context.course.pronunciations)
        last = next((token for token in reversed(tokens) if token.spoken), None)
        if last and last.spoken[-1].isalnum():
            last.spoken += "."
        if new_paragraph and tokens and self._is_pointing and not self.holds_pointing:
            _stop_pointing(tokens[0])
        sentences = split_sentences(tokens, language.grammar)
        for index, sentence in enumerate(chain.from_iterable(map(_around_timed_moves, sentences))):
            for position, token in enumerate(sentence):
                self._place(token, position)
            self.sentences.append(
                Sentence(
                    line=sentence[0].line,
                    words=tuple(Word(token.shown, token.spoken) for token in sentence),
                    runs=tidy(run for token in sentence for run in token.runs),
                    pause_before=self.pause,
                    starts_paragraph=new_paragraph and not index,
                )
            )
            self.pause = 0.0
        self._place(tail, 0)

    def _place(self, token: Token, word: int) -> None:
        if token.choices:
            self._ask_for_words(token)
        self.pause += token.pause
        for mark in token.cues:
            arguments: Mapping[str, object] | None = {"direction": mark.direction}
            if not mark.direction:
                arguments = {} if mark.automatic else self.read_cue(mark)
            elif mark.direction.point is not None:
                self._is_pointing = bool(mark.direction.point)
            if arguments is not None:
                self.cues.append(Cue(mark.line, mark.name, len(self.sentences), word, arguments))

    def _ask_for_words(self, token: Token) -> None:
        typed = excerpt(token.shown.strip('.,;:?()"“”¿«»\xa0\u202f'), 30)
        readings = " or ".join(f'"{excerpt(choice, 100)}"' for choice in token.choices)
        message = f"'{typed}' could be {readings}; give its words, as in [{typed}]{{say=\"…\"}}"
        self.context.report.fault(token.line, message, "it is said as it is written")

    def block(self, line: int, scene: str, picture: Picture | None = None) -> Block:
        return Block(
            line=line,
            scene=scene,
            picture=picture,
            sentences=tuple(self.sentences),
            cues=tuple(self.cues),
            pause_after=self.pause,
        )
