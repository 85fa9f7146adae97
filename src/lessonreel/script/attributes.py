"""The grammar that spans and blocks share: `key=value`, quoted if it has spaces."""

import re

from lessonreel.base.findings import Problem
from lessonreel.script.report import excerpt
from lessonreel.script.tree import Attribute

MAX_LENGTH = 4000

_KEY = re.compile(r"([.#][\w:.-]+)|([^\W\d][\w.-]*)=")
_SPACE = re.compile(r"\s*")
_QUOTED = re.compile(r""""((?>(?:\\.|[^"\\])*))"|'((?>(?:\\.|[^'\\])*))'|“([^”]*)”""", re.S)
_BARE_STEP = re.compile(r"""[^\s(){}\[\]"']+|(?<!\w)(?:"[^"\n]*"|'[^'\n]*')|.""", re.S)


def read_attributes(text: str, line: int, closer: str = "") -> tuple[tuple[Attribute, ...], int]:
    """The attributes that `text` starts with, and the offset after `closer` or the text's end.

    >>> [(a.key, a.value) for a in read_attributes('cue=mark t="2 * r[0]"} and', 1, "}")[0]]
    [('cue', 'mark'), ('t', '2 * r[0]')]
    """
    attributes: list[Attribute] = []
    position = 0
    while True:
        start = _skip_space(text, position)
        if closer and text.startswith(closer, start):
            return tuple(attributes), start + 1
        if start == len(text):
            if closer:
                raise Problem(f"the closing '{closer}' is missing")
            return tuple(attributes), start
        key = _KEY.match(text, start)
        if not key or (attributes and start == position):
            raise Problem(
                f"expected key=value at '{excerpt(text[start:], 20)}'; "
                "a value with spaces needs quotes, and '=' has no space around it"
            )
        value, position = ("", key.end()) if key[1] else _value(text, key)
        attributes.append(Attribute(line + text.count("\n", 0, start), key[1] or key[2], value))


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _value(text: str, key: re.Match[str]) -> tuple[str, int]:
    start = position = key.end()
    if quoted := _QUOTED.match(text, start):
        mark = text[start]
        value = quoted[0][1:-1].replace("\\" + mark, mark)
        return value.replace("\n", " "), quoted.end()
    if text.startswith(('"', "'", "“"), start):
        raise Problem(f"the quote after '{key[0]}' is never closed")
    depth = 0
    while step := _BARE_STEP.match(text, position):
        if depth == 0 and (step[0].isspace() or step[0] == "}"):
            break
        depth += (step[0] in ("(", "[", "{")) - (step[0] in (")", "]", "}"))
        position = step.end()
    if depth:
        raise Problem(f"the brackets after '{key[0]}' do not match")
    if position == start:
        raise Problem(f"'{key[0]}' has no value")
    return text[start:position].replace("\n", " "), position
