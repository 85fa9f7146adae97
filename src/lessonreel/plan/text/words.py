"""Turns pieces into words, each with its shown and its spoken form."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby, pairwise

from lessonreel.base.richtext import Run
from lessonreel.formulas import FilledValue
from lessonreel.language import Language
from lessonreel.language.parts.grammar import Grammar
from lessonreel.plan.text.pieces import CueMark, Piece
from lessonreel.values.format.formatted import ListForm

_CJK = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
# A stretch ends at a space, after a dash between words, or where a CJK sentence does.
_STRETCH = re.compile(r"\s+|[^\s。！？—]+(?:—|[。！？]+[”’」』）]*)?|.")
_BREAKS_AFTER = re.compile(r"[。！？][”’」』）]*\Z")
_URL = re.compile(r"https?://")
_TYPED_NUMBER = re.compile(r"[−-]?[$€£]?\d[\d,.]*")
_LONGEST_WORD = 200


@dataclass(frozen=True)
class TokenPart:
    """The share of a word that comes from one piece. Typed text has no `spoken` form yet."""

    shown: str
    spoken: str | None = None
    is_number: bool = False  # a bare number, whose words a typed neighbour may change

    @property
    def is_typed(self) -> bool:
        return self.spoken is None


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
        token.spoken = _speak(token.parts, token.overridden, language)
    _read_operators(tokens, language)
    _join_amounts(tokens, language)
    _pronounce(tokens, language, pronunciations)
    _pause_around_asides(tokens, language.grammar)
    _keep_words_only(tokens)
    return tokens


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
            if token.shown.endswith(")") and token is not tokens[-2]:
                token.spoken += ","


def _keep_words_only(tokens: list[Token]) -> None:
    """Brackets go, and punctuation that stands alone becomes a pause after the word before it."""
    previous: Token | None = None
    for token in tokens:
        token.spoken = " ".join(re.sub(r"[\[\]()]", " ", token.spoken).split())
        token.spoken = re.sub(r" (?=[.,;:!?])", "", token.spoken)
        if any(map(str.isalnum, token.spoken)):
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
            yield piece, TokenPart("", ""), None, False
        elif piece.kind != "text":
            for index, word in enumerate(piece.words):
                spoken = ("" if index else first) if piece.saying else word.spoken
                part = TokenPart(word.shown, spoken, _is_number(piece, index))
                yield piece, part, None if index else piece.run, index > 0
        else:
            for stretch in _STRETCH.findall(piece.text) or ([""] if first else []):
                said: str | None = None
                if piece.saying and not stretch.isspace():
                    said, first = first, ""
                elif piece.style == "code":
                    said = language.speech.code(stretch[:_LONGEST_WORD])
                yield piece, TokenPart(stretch, said), Run(stretch, piece.style), False
        if piece.saying and (piece.kind != "text" or not first):
            sayings.add(piece.saying)


def _is_number(piece: Piece, index: int) -> bool:
    """Whether that word of a value or formula is a bare number, or an amount of $, € or £."""
    if not isinstance(piece.value, FilledValue):
        return bool(_TYPED_NUMBER.fullmatch(piece.words[index].shown))
    formatted = piece.value.formatted
    if isinstance(formatted.form, ListForm) and index < len(piece.words) - 1:
        formatted = formatted.form.items[index]
    numeral = formatted.numeral
    if numeral is None or numeral.exponent is not None or numeral.sign == "+":
        return False
    return formatted.powers in ({}, {"USD": 1}, {"EUR": 1}, {"GBP": 1})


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
    opened = text.lstrip("(\"“‘'[«")
    word = opened.rstrip(")\"”’']».,;:!?…—")
    return text[: len(text) - len(opened)], word, opened[len(word) :]


@lru_cache(maxsize=10_000)
def _speak_typed(text: str, language: Language) -> str:
    say = language.speech.typed
    _, word, closing = _edges(text)
    if not word:
        return _pauses(text)
    if _URL.match(word):
        return say(word[:_LONGEST_WORD]) + _pauses(closing)
    return say(text) if len(text) <= _LONGEST_WORD else word


def _pauses(punctuation: str) -> str:
    """The punctuation that a voice makes something of."""
    return re.sub(r"[^.,;:!?]", "", punctuation.replace("—", ",").replace("…", ","))


def _speak(parts: list[TokenPart], overridden: bool, language: Language) -> str:
    typed = "".join(part.shown for part in parts if part.is_typed)
    numbers = all(part.is_typed or part.is_number for part in parts)
    if numbers and not overridden and re.search(r"[^\s.,;:!?()\"“”'’—]", typed):
        # "$" before a value or "%" after it changes how the whole is said.
        return _speak_typed("".join(part.shown for part in parts), language)
    said = ""
    for is_typed, group in groupby(parts, key=lambda part: part.is_typed):
        if not is_typed:
            said = " ".join([said, *(part.spoken or "" for part in group)]).strip()
            continue
        text = "".join(part.shown for part in group)
        if language.grammar.suffix.match(text) and said:
            said += text.replace("’", "'")
        elif _edges(text)[1].strip("-"):
            text = text.strip("-") if said else text.rstrip("-")
            said = f"{said} {_speak_typed(text, language)}".strip()
        elif said:
            said += _pauses(text)
    return said


def _read_operators(tokens: list[Token], language: Language) -> None:
    """Between two numbers a hyphen subtracts, an x multiplies and a slash divides."""
    operators = language.speech.operators
    operand = re.compile(rf"[(−$€£-]*(?:\d|{language.grammar.variable.pattern}\W*\Z)")
    if tokens[0].shown == "→" and not tokens[0].overridden:  # a bullet
        tokens[0].spoken = ""
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if token.shown not in operators or not token.parts[0].is_typed:
            continue
        if (
            operand.match(before.shown)
            and operand.match(after.shown)
            and before.shown[-1] not in ",."
        ):
            token.spoken = operators[token.shown]
            token.overridden = True


def _join_amounts(tokens: list[Token], language: Language) -> None:
    """A number and the next word are one token if they are said differently together: "5 km"."""
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined else None
        typed = token.parts and all(part.is_typed for part in token.parts)
        if (
            last
            and typed
            and not token.overridden
            and _may_lead(last, language.grammar)
            and not token.cues
            and not token.pause
        ):
            shown = f"{last.shown} {token.shown}"
            together = _speak_typed(shown, language) if len(shown) < _LONGEST_WORD else ""
            if together and together != f"{_speak_typed(last.shown, language)} {token.spoken}":
                joined[-1] = replace(
                    last, shown=shown, spoken=together, runs=last.runs + token.runs
                )
                continue
        joined.append(token)
    tokens[:] = joined


def _may_lead(token: Token, grammar: Grammar) -> bool:
    """Whether the word may be said together with the next, as a number is with its unit."""
    _, word, closing = _edges(token.shown)
    is_math = token.inside_formula or any(run.style in ("math", "code") for run in token.runs)
    if closing or is_math or token.overridden:
        return False
    if word in grammar.said_with_next:
        return True
    if not all(part.is_typed or part.is_number for part in token.parts):
        return False
    # Any digit can stand for a value here, since only the text around it is in question.
    typed = "".join(part.shown if part.is_typed else "0" for part in token.parts)
    return bool(_TYPED_NUMBER.fullmatch(_edges(typed)[1]))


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
                    token.spoken = ""
                words = " ".join(_speak_typed(word, language) for word in said.split())
                group[0].spoken = words + ending.replace("’", "'") + _pauses(closing)
                length = count
                break
        start += length
