"""Pieces to words, each with its shown and its spoken form."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby, pairwise

from lessonreel.base.richtext import Run
from lessonreel.language.english import say
from lessonreel.plan.text.pieces import CueMark, Piece

_CJK = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
# A stretch ends at a space, after a dash between words, or where a CJK sentence does.
_STRETCH = re.compile(r"\s+|[^\s。！？—]+(?:—|[。！？]+[”’」』）]*)?|.")
_BREAKS_AFTER = re.compile(r"[。！？][”’」』）]*\Z")
_ASIDE = re.compile(r"\((?:[^\W\d]{2}|[ei]\.|a\Z)")
_URL = re.compile(r"https?://")
_PLAIN_NUMBER = re.compile(r"[−-]?[$€£]?\d[\d,.]*")
_OPERAND = re.compile(r"[(−$€£-]*(?:\d|[b-z]\W*\Z)")
_OPERATORS = {"-": "minus", "x": "times", "/": "divided by"}
_CODE_OPERATORS = {"-": "minus", "*": "times", "**": "to the power of", "/": "slash", "#": "hash"}
_LONGEST_WORD = 200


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
    parts: list[tuple[str, str | None]] = field(default_factory=list)  # None: as it is typed


def spoken_text(pieces: list[Piece], pronunciations: Mapping[str, str]) -> str:
    return " ".join(token.spoken for token in tokens_of(pieces, pronunciations) if token.spoken)


def tokens_of(pieces: list[Piece], pronunciations: Mapping[str, str]) -> list[Token]:
    """The last token is empty, and holds any cue or pause that follows the last word."""
    tokens = [Token(pieces[0].line if pieces else 0)]

    def next_word() -> None:
        if tokens[-1].parts:
            tokens.append(Token(tokens[-1].line))

    waiting: list[Piece] = []
    for piece, shown, spoken, run, apart in _fragments(pieces):
        if piece.kind == "mark":
            waiting.append(piece)
            continue
        if apart:
            next_word()
            tokens[-1].inside_formula = piece.kind != "text"
        if shown.isspace():
            owner = tokens[-1] if tokens[-1].parts or len(tokens) == 1 else tokens[-2]
            owner.runs.append(Run(" ", piece.style))
            next_word()
            continue
        token = tokens[-1]
        # A mark just before a full stop belongs to the word after it.
        if not token.parts or _edges(shown)[1]:
            _take_marks(token, waiting)
        token.line = token.line if token.parts else piece.line
        token.parts.append((shown, spoken))
        token.overridden |= piece.saying is not None
        token.runs += [run] if run else []
        if _BREAKS_AFTER.search(shown):
            next_word()
    next_word()
    _take_marks(tokens[-1], waiting)
    for token in tokens:
        token.shown = "".join(shown for shown, _ in token.parts)
        token.spoken = _speak(token.parts, token.overridden)
    _read_operators(tokens)
    _join_amounts(tokens)
    _pronounce(tokens, pronunciations)
    _pause_around_asides(tokens)
    _keep_words_only(tokens)
    return tokens


def _pause_around_asides(tokens: list[Token]) -> None:
    """Words in brackets are set off by commas. "(x + 1)" and "(a)" are no asides."""
    is_open = False
    for before, token in pairwise(tokens):
        if token.parts and token.parts[0][1] is None and _ASIDE.match(token.shown):
            is_open = True
            before.spoken += "," * before.spoken[-1:].isalnum()
        if is_open and token.shown.count(")") > token.shown[1:].count("("):
            is_open = False
            token.spoken += "," * (token.shown.endswith(")") and token is not tokens[-2])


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
            typed = "".join(shown for shown, spoken in token.parts if spoken is None)
            previous.spoken += _pauses(re.sub("^[-–]$", ",", typed))[:1]
        token.spoken = ""


def _take_marks(token: Token, marks: list[Piece]) -> None:
    token.cues += [mark.cue for mark in marks if mark.cue]
    token.pause += sum(mark.pause for mark in marks)
    marks.clear()


Fragment = tuple[Piece, str, str | None, Run | None, bool]


def _fragments(pieces: list[Piece]) -> Iterator[Fragment]:
    """Piece, shown, spoken, run, and whether it starts a word though no space precedes it."""
    pieces = _without_cjk_line_breaks(pieces)
    sayings = set()
    for piece in pieces:
        # The first word of a `say=` span carries all its speech.
        first = piece.saying.spoken if piece.saying and piece.saying not in sayings else ""
        if piece.kind == "mark":
            yield piece, "", "", None, False
        elif piece.kind != "text":
            for index, word in enumerate(piece.words):
                spoken = ("" if index else first) if piece.saying else word.spoken
                yield piece, word.shown, spoken, None if index else piece.run, index > 0
        else:
            for stretch in _STRETCH.findall(piece.text) or ([""] if first else []):
                said: str | None = None
                if piece.saying and not stretch.isspace():
                    said, first = first, ""
                elif piece.style == "code":
                    said = _speak_code(stretch)
                yield piece, stretch, said, Run(stretch, piece.style), False
        if piece.saying and (piece.kind != "text" or not first):
            sayings.add(piece.saying)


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


def _speak_code(code: str) -> str:
    """Names are read as words and operators as such; brackets and quotes are not read."""
    if code in _CODE_OPERATORS:
        return _CODE_OPERATORS[code]
    code = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", code[:_LONGEST_WORD])
    code = re.sub(r"(?<!\d)\.(?=[^\W\d])", " dot ", code).replace("==", "=")
    parts = re.findall(r"(?:(?<![\w-])-)?\d+(?:\.\d+)?|[^\W\d_]+|[<>!]=|=|^[<>]$|\+(?=\w|$)", code)
    return " ".join(filter(None, map(say, parts))) + "," * (code.endswith(",") and bool(parts))


@lru_cache(maxsize=10_000)
def _speak_typed(text: str) -> str:
    _, word, closing = _edges(text)
    if not word:
        return _pauses(text)
    if _URL.match(word):
        return say(word[:_LONGEST_WORD]) + _pauses(closing)
    return say(text) if len(text) <= _LONGEST_WORD else word


def _pauses(punctuation: str) -> str:
    """The punctuation that a voice makes something of."""
    return re.sub(r"[^.,;:!?]", "", punctuation.replace("—", ",").replace("…", ","))


def _speak(parts: list[tuple[str, str | None]], overridden: bool) -> str:
    typed = "".join(shown for shown, spoken in parts if spoken is None)
    numbers = all(spoken is None or _PLAIN_NUMBER.fullmatch(shown) for shown, spoken in parts)
    if numbers and not overridden and re.search(r"[^\s.,;:!?()\"“”'’—]", typed):
        # "$" before a value or "%" after it changes how the whole is said.
        return _speak_typed("".join(shown for shown, _ in parts))
    said = ""
    for is_typed, group in groupby(parts, key=lambda part: part[1] is None):
        if not is_typed:
            said = " ".join([said, *(spoken or "" for _, spoken in group)]).strip()
            continue
        text = "".join(shown for shown, _ in group)
        if re.match(r"['’]s\b|s\b|th\b", text) and said:
            said += text.replace("’", "'")
        elif _edges(text)[1].strip("-"):
            said = f"{said} {_speak_typed(text.strip('-') if said else text.rstrip('-'))}".strip()
        elif said:
            said += _pauses(text)
    return said


def _read_operators(tokens: list[Token]) -> None:
    """Between two numbers a hyphen subtracts, an x multiplies and a slash divides."""
    if tokens[0].shown == "→" and not tokens[0].overridden:  # a bullet
        tokens[0].spoken = ""
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if token.shown not in _OPERATORS or token.parts[0][1] is not None:
            continue
        if (
            _OPERAND.match(before.shown)
            and _OPERAND.match(after.shown)
            and before.shown[-1] not in ",."
        ):
            token.spoken = _OPERATORS[token.shown]
            token.overridden = True


def _join_amounts(tokens: list[Token]) -> None:
    """A number and the next word are one token if they are said differently together: "5 km"."""
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined else None
        typed = token.parts and all(spoken is None for _, spoken in token.parts)
        if (
            last
            and typed
            and not token.overridden
            and _may_lead(last)
            and not token.cues
            and not token.pause
        ):
            shown = f"{last.shown} {token.shown}"
            together = _speak_typed(shown) if len(shown) < _LONGEST_WORD else ""
            if together and together != f"{_speak_typed(last.shown)} {token.spoken}":
                joined[-1] = replace(
                    last, shown=shown, spoken=together, runs=last.runs + token.runs
                )
                continue
        joined.append(token)
    tokens[:] = joined


def _may_lead(token: Token) -> bool:
    _, word, closing = _edges(token.shown)
    is_math = token.inside_formula or any(run.style in ("math", "code") for run in token.runs)
    return bool(
        not (closing or is_math or token.overridden)
        and (word == "et" or _PLAIN_NUMBER.fullmatch(word))
    )


def _pronounce(tokens: list[Token], pronunciations: Mapping[str, str]) -> None:
    """An entry in lower case also fits a capitalised word. The longest phrase wins."""
    longest = max((len(phrase.split()) for phrase in pronunciations), default=0)
    start = 0
    while longest and start < len(tokens):
        length = 1
        for count in range(longest, 0, -1):
            group = tokens[start : start + count]
            _, phrase, closing = _edges(" ".join(token.shown for token in group))
            phrase, possessive = re.subn(r"['’]s\Z", "", phrase)
            said = pronunciations.get(phrase, pronunciations.get(phrase.lower()))
            if said is not None and not any(token.overridden for token in group):
                for token in group:
                    token.spoken = ""
                words = " ".join(map(_speak_typed, said.split()))
                group[0].spoken = words + "'s" * possessive + _pauses(closing)
                length = count
                break
        start += length
