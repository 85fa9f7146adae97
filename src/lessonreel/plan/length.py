"""How long a lesson will run, estimated before any voice or frame."""

import re
from collections.abc import Iterator

from lessonreel.base.pictures import Grid, Listing
from lessonreel.plan.model import Block
from lessonreel.script import tree

MAX_SECONDS = 3 * 3600

_SECONDS_A_WORD = 60 / 170
_SECONDS_A_SENTENCE = 0.35
_SECONDS_A_BLOCK = 2.0
_SECONDS_A_ROW = 0.25
_SECONDS_A_LINE_OF_CODE = 0.25
_LETTERS_A_WORD = 12  # of text with no spaces, as Chinese is written

MAX_TABLE_ROWS = int(MAX_SECONDS / _SECONDS_A_ROW)

# Front matter, comments, styles, inline images, addresses and tags. One left open runs on.
_UNREAD = re.compile(
    r"\A\s*---\n.*?(?:\n---|\Z)|<!--.*?(?:-->|\Z)|<(style|script|svg)\b.*?(?:</\1|\Z)"
    r"|;base64,[\w+/=]+|https?://\S+|</?[a-z][^<>]{0,2000}+>",
    re.S,
)
_TABLE_RULE = re.compile(r"[\s>|:]*+-[-\s|:]*+")


def too_long(cause: str = "here") -> str:
    return f"{cause} the lesson would run past the limit of 3 hours; split it into several"


def line_seconds(source: str) -> Iterator[tuple[int, float]]:
    """Too little for each line, taking half its words for markup: enough to refuse unparsed."""
    source = _UNREAD.sub(lambda unread: "\n" * unread[0].count("\n"), source.replace("\r\n", "\n"))
    in_code = in_table = in_prose = False
    for line, text in enumerate(source.split("\n"), 1):
        words = text.split()
        in_code ^= bool(words) and words[0].startswith(("```", "~~~"))
        in_table = "|" in text and (in_table or bool(_TABLE_RULE.fullmatch(text)))
        is_indented = text.startswith(("    ", "\t")) and not in_prose
        in_prose = bool(words) and not (in_code or in_table or is_indented)
        if in_prose:
            unspaced = len("".join(words)) / _LETTERS_A_WORD
            speech = max(len(words) / 2, unspaced) * _SECONDS_A_WORD
            yield line, max(_SECONDS_A_LINE_OF_CODE, speech)
        elif words or in_code:
            yield line, _SECONDS_A_LINE_OF_CODE


def least_seconds(node: tree.Node) -> float:
    """From the tree alone, so that a long lesson is refused before anything is worked out."""
    match node:
        case tree.Paragraph():
            return _speech_seconds(tree.source_text(node.content, references=False))
        case tree.Heading() | tree.Formula():
            return _SECONDS_A_BLOCK
        case tree.Table():
            return len(node.rows) * _SECONDS_A_ROW
        case tree.Code():
            return node.code.count("\n") * _SECONDS_A_LINE_OF_CODE
        case tree.ListItem() | tree.Quote() | tree.Container():
            return _SECONDS_A_SENTENCE + sum(map(least_seconds, node.body))
    return 0.0


def block_seconds(block: Block) -> float:
    speech = sum(_speech_seconds(s.spoken) + s.pause_before for s in block.sentences)
    reading = 0.0
    if isinstance(block.picture, Grid):
        reading = len(block.picture.rows) * _SECONDS_A_ROW
    elif isinstance(block.picture, Listing):
        reading = block.picture.code.count("\n") * _SECONDS_A_LINE_OF_CODE
    return max(speech, reading) + _SECONDS_A_BLOCK + block.pause_after


def _speech_seconds(text: str) -> float:
    words = max(len(text.split()), len(text) / _LETTERS_A_WORD)
    return words * _SECONDS_A_WORD + _SECONDS_A_SENTENCE
