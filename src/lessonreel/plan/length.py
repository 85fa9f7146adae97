"""How long a lesson will run, estimated before any voice or frame."""

import re
from collections.abc import Iterator

from lessonreel.plan.model import Block
from lessonreel.script import tree

MAX_SECONDS = 3 * 3600

SECONDS_A_WORD = 60 / 170
_SECONDS_A_SENTENCE = 0.35
_SECONDS_A_BLOCK = 2.0
_SECONDS_A_LINE = 0.25  # of a table or of code
_LETTERS_A_WORD = 12  # of text with no spaces, as Chinese is written

MAX_TABLE_ROWS = int(MAX_SECONDS / _SECONDS_A_LINE)

# Front matter, comments, styles, inline images, addresses and tags. One left open runs on.
_UNREAD = re.compile(
    r"\A\s*---\n.*?(?:\n---|\Z)|<!--.*?(?:-->|\Z)|<(style|script|svg)\b.*?(?:</\1|\Z)"
    r"|;base64,[\w+/=]+|https?://\S+|</?[a-z][^<>]{0,2000}+>",
    re.S,
)
_TABLE_RULE = re.compile(r"[\s>|:]*+-[-\s|:]*+")


def too_long(cause: str = "here") -> str:
    hours = MAX_SECONDS // 3600
    return f"{cause} the lesson would run past the limit of {hours} hours; split it into several"


def line_seconds(source: str, first_line: int = 1) -> Iterator[tuple[int, float]]:
    """A low estimate for each line, so that a huge file is refused before it is parsed.

    It allows for half the words being markup.
    """
    source = _UNREAD.sub(lambda unread: "\n" * unread[0].count("\n"), source.replace("\r\n", "\n"))
    in_code = in_table = in_prose = False
    for line, text in enumerate(source.split("\n"), first_line):
        words = text.split()
        in_code ^= bool(words) and words[0].startswith(("```", "~~~"))
        in_table = "|" in text and (in_table or bool(_TABLE_RULE.fullmatch(text)))
        is_indented = text.startswith(("    ", "\t")) and not in_prose
        in_prose = bool(words) and not (in_code or in_table or is_indented)
        if in_prose:
            speech = _words_seconds(len(words) / 2, len("".join(words)))
            yield line, max(_SECONDS_A_LINE, speech)
        elif words or in_code:
            yield line, _SECONDS_A_LINE


def least_seconds(node: tree.Node) -> float:
    """The estimate from the tree, so that a long lesson is refused before it is evaluated."""
    match node:
        case tree.Paragraph():
            return _speech_seconds(tree.source_text(node.content, references=False))
        case tree.Heading() | tree.Formula():
            return _SECONDS_A_BLOCK
        case tree.MarkdownTable():
            return len(node.rows) * _SECONDS_A_LINE
        case tree.Code():
            return node.code.count("\n") * _SECONDS_A_LINE
        case tree.ListItem() | tree.Quote() | tree.Container():
            return _SECONDS_A_SENTENCE + sum(map(least_seconds, node.body))
    return 0.0


def block_seconds(block: Block) -> float:
    """The estimate once values are filled in, which can make a sentence or a table far longer."""
    speech = sum(_speech_seconds(s.spoken) + s.pause_before for s in block.sentences)
    reading = block.picture.lines_to_read * _SECONDS_A_LINE if block.picture else 0
    if footage := block.footage:
        reading = footage.seconds + speech * footage.has_sound
    return max(speech, reading) + _SECONDS_A_BLOCK + block.pause_after


def _speech_seconds(text: str) -> float:
    return _words_seconds(len(text.split()), len(text)) + _SECONDS_A_SENTENCE


def _words_seconds(words: float, letters: int) -> float:
    return max(words, letters / _LETTERS_A_WORD) * SECONDS_A_WORD
