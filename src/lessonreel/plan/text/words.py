"""Turns pieces into words, each with its shown and its spoken form."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from lessonreel.base.richtext import Run
from lessonreel.formulas import FilledFormula, FilledValue
from lessonreel.language import Language
from lessonreel.language.parts.grammar import Grammar
from lessonreel.language.parts.speech import Insert, WrittenWord
from lessonreel.plan.text.pieces import CueMark, Piece
from lessonreel.values.format.formatted import ListForm

_CJK = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
# A stretch ends at a space, after a dash between words, or where a CJK sentence does.
# The unbreakable spaces that French puts beside its punctuation are part of the word.
_INNER_SPACE = r"[\xa0\u202f](?=[:;?!»])|(?<=«)[\xa0\u202f]"
_STRETCH = re.compile(rf"(?:[^\s。！？—]|{_INNER_SPACE})+(?:—|[。！？]+[”’」』）]*)?|\s+|.")
_BREAKS_AFTER = re.compile(r"[。！？][”’」』）]*\Z")
# A language with no phrase tables leaves its signs to the voice.
_SAYABLE = re.compile(r"[^\W_]|[+=<>×÷±%/€$£°\u2190-\u22ff]")
_LONGEST_WORD = 200


@dataclass(frozen=True)
class TokenPart:
    """The share of a word that comes from one piece. Typed text has no `insert`."""

    shown: str
    insert: Insert | None = None

    @property
    def is_typed(self) -> bool:
        return self.insert is None


@dataclass
class Token:
    """A word, with the cues that start on it and the pause before it."""

    line: int
    shown: str = ""
    spoken: str = ""
    runs: list[Run] = field(default_factory=list)
    cues: list[CueMark] = field(default_factory=list)
    pause: float = 0.0
    inside_formula: bool = False
    overridden: bool = False
    choices: tuple[str, ...] = ()  # the two ways to say it, if nothing settles which
    parts: list[TokenPart] = field(default_factory=list)


def spoken_text(pieces: list[Piece], language: Language, pronunciations: Mapping[str, str]) -> str:
    tokens = tokens_of(pieces, language, pronunciations)
    return " ".join(token.spoken for token in tokens if token.spoken)


def tokens_of(
    pieces: list[Piece], language: Language, pronunciations: Mapping[str, str]
) -> list[Token]:
    """The last token is empty, and holds any cue or pause that follows the last word."""
    tokens = [Token(pieces[0].line if pieces else 0)]

    def next_word() -> None:
        if tokens[-1].parts:
            tokens.append(Token(tokens[-1].line))

    waiting: list[Piece] = []
    for piece, part, run, apart in _fragments(pieces, language):
        if piece.kind == "mark":
            waiting.append(piece)
            continue
        if apart:
            next_word()
            tokens[-1].inside_formula = piece.kind != "text"
        if part.shown.isspace():
            owner = tokens[-1] if tokens[-1].parts or len(tokens) == 1 else tokens[-2]
            owner.runs.append(Run(" ", piece.style))
            next_word()
            continue
        token = tokens[-1]
        # A mark just before a full stop belongs to the word after it.
        if not token.parts or _edges(part.shown)[1]:
            _take_marks(token, waiting)
        token.line = token.line if token.parts else piece.line
        token.parts.append(part)
        token.overridden |= piece.saying is not None
        token.runs += [run] if run else []
        if _BREAKS_AFTER.search(part.shown):
            next_word()
    next_word()
    _take_marks(tokens[-1], waiting)
    for token in tokens:
        token.shown = "".join(part.shown for part in token.parts)
    tokens = [*_spoken(tokens[:-1], language), tokens[-1]]
    _pronounce(tokens, language, pronunciations)
    _fit_notation(tokens, language.grammar)
    _pause_around_asides(tokens, language.grammar)
    _keep_words_only(tokens)
    return tokens


def _fit_notation(tokens: list[Token], grammar: Grammar) -> None:
    for before, token in pairwise(tokens):
        is_notation = not token.overridden and not token.spoken.startswith(token.shown[:2])
        if is_notation and before.spoken and not token.inside_formula:
            token.spoken = grammar.follow(before.spoken.split()[-1], token.spoken)


def _pause_around_asides(tokens: list[Token], grammar: Grammar) -> None:
    """Words in brackets are set off by commas. "(x + 1)" and "(a)" are no asides."""
    is_open = False
    for before, token in pairwise(tokens):
        if token.parts and token.parts[0].is_typed and grammar.aside.match(token.shown):
            is_open = True
            if before.spoken[-1:].isalnum():
                before.spoken += ","
        if is_open and token.shown.count(")") > token.shown[1:].count("("):
            is_open = False
            if re.search(r"[^?!]\)\Z", token.shown) and token is not tokens[-2]:
                token.spoken += ","


def _keep_words_only(tokens: list[Token]) -> None:
    """Brackets go, and punctuation that stands alone becomes a pause after the word before it."""
    previous: Token | None = None
    if tokens[0].shown == "→" and not tokens[0].overridden:  # a bullet
        tokens[0].spoken = ""
    for token in tokens:
        token.spoken = " ".join(re.sub(r"[\[\]()]", " ", token.spoken).split())
        token.spoken = re.sub(r" (?=[.,;:!?])", "", token.spoken)
        if _SAYABLE.search(token.spoken):
            previous = token
            continue
        if previous and previous.spoken[-1].isalnum():
            typed = "".join(part.shown for part in token.parts if part.is_typed)
            previous.spoken += _pauses(re.sub("^[-–]$", ",", typed))[:1]
        token.spoken = ""


def _take_marks(token: Token, marks: list[Piece]) -> None:
    token.cues += [mark.cue for mark in marks if mark.cue]
    token.pause += sum(mark.pause for mark in marks)
    marks.clear()


def _fragments(
    pieces: list[Piece], language: Language
) -> Iterator[tuple[Piece, TokenPart, Run | None, bool]]:
    """Each part with its piece and run, and whether it starts a word without a space before it."""
    pieces = _without_cjk_line_breaks(pieces)
    sayings = set()
    for piece in pieces:
        # The first word of a `say=` span carries all its speech.
        first = piece.saying.spoken if piece.saying and piece.saying not in sayings else ""
        if piece.kind == "mark":
            yield piece, TokenPart(""), None, False
        elif piece.kind != "text":
            for index, word in enumerate(piece.words):
                insert = Insert("" if index else first) if piece.saying else _insert(piece, index)
                yield piece, TokenPart(word.shown, insert), None if index else piece.run, index > 0
        else:
            for stretch in _STRETCH.findall(piece.text) or ([""] if first else []):
                said = None
                if piece.saying and not stretch.isspace():
                    said, first = Insert(first), ""
                elif piece.style == "code":
                    said = Insert(language.speech.code(stretch[:_LONGEST_WORD]))
                yield piece, TokenPart(stretch, said), Run(stretch, piece.style), False
        if piece.saying and (piece.kind != "text" or not first):
            sayings.add(piece.saying)


def _insert(piece: Piece, index: int) -> Insert:
    """That word of a value or a formula, with the value itself if the word is nothing else."""
    spoken = piece.words[index].spoken
    if isinstance(piece.value, FilledFormula):
        tree = piece.value.tree
        is_bracketed_value = piece.kind == "value" and tree.kind == "fence"
        lone = (tree.children[1] if is_bracketed_value else tree).formatted
        lone = lone if len(piece.words) == 1 else None
        return Insert(spoken, lone, is_formula=True)
    if not isinstance(piece.value, FilledValue):
        return Insert(spoken, is_formula=piece.kind == "math")
    formatted = piece.value.formatted
    if isinstance(formatted.form, ListForm) and index < len(piece.words) - 1:
        formatted = formatted.form.items[index]
    return Insert(spoken, formatted)


def _without_cjk_line_breaks(pieces: list[Piece]) -> list[Piece]:
    kept = []
    for before, piece, after in zip([None, *pieces], pieces, [*pieces[1:], None], strict=False):
        wrapped = piece.text == " " and before and after and after.line > piece.line
        around = before.text[-1:] + after.text[:1] if wrapped and before and after else ""
        if not re.fullmatch(f"[{_CJK}]{{2}}", around):
            kept.append(piece)
    return kept


def _edges(text: str) -> tuple[str, str, str]:
    """Opening punctuation, the word, and closing punctuation."""
    opened = text.lstrip("(\"“‘'[«¿¡\xa0")
    word = opened.rstrip(")\"”’']».,;:!?…—\xa0\u202f")
    return text[: len(text) - len(opened)], word, opened[len(word) :]


def _pauses(punctuation: str) -> str:
    """The punctuation that a voice makes something of."""
    return re.sub(r"[^.,;:!?]", "", punctuation.replace("—", ",").replace("…", ","))


def _spoken(tokens: list[Token], language: Language) -> Iterator[Token]:
    """Words that are said together, such as "5 km", become one token unless a cue parts them."""
    starts = [at for at, token in enumerate(tokens) if token.pause or not at]
    for start, end in pairwise([*starts, len(tokens)]):
        run, kept = tokens[start:end], list[Token]()
        said = language.speech.prose([_written(token) for token in run])
        for token, word in zip(run, said, strict=True):
            if word.joins_previous and not token.cues:
                kept[-1].shown += f" {token.shown}"
                kept[-1].runs += token.runs
                kept[-1].parts += token.parts
            else:
                token.spoken, token.choices = word.spoken, word.choices
                kept.append(token)
        yield from kept


def _written(token: Token) -> WrittenWord:
    word: list[str | Insert] = []
    for is_typed, parts in groupby(token.parts, key=lambda part: part.is_typed):
        if is_typed:
            word.append(re.sub(_INNER_SPACE, "", "".join(part.shown for part in parts)))
        else:
            word += [part.insert for part in parts if part.insert]
    return word


def _pronounce(tokens: list[Token], language: Language, pronunciations: Mapping[str, str]) -> None:
    """An entry in lower case also fits a capitalised word. The longest phrase wins."""
    longest = max((len(phrase.split()) for phrase in pronunciations), default=0)
    start = 0
    while longest and start < len(tokens):
        length = 1
        for count in range(longest, 0, -1):
            group = tokens[start : start + count]
            _, phrase, closing = _edges(" ".join(token.shown for token in group))
            found = language.grammar.possessive.search(phrase)
            ending = found[0] if found else ""
            phrase = phrase.removesuffix(ending)
            said = pronunciations.get(phrase, pronunciations.get(phrase.lower()))
            if said is not None and not any(token.overridden for token in group):
                for token in group:
                    token.spoken, token.choices = "", ()
                words = language.speech.typed(said)
                group[0].spoken = words + ending.replace("’", "'") + _pauses(closing)
                length = count
                break
        start += length
