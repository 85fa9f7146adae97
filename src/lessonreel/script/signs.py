"""Tells the signs of arithmetic from the markup that is typed with the same characters."""

import re
from functools import lru_cache

from markdown_it.rules_inline import StateInline

from lessonreel.script.html import FLAG_ATTRIBUTES, UNPAIRED_TAGS, tag_name

_LETTER = "A-Za-zΑ-ω"
_ENDS_OPERAND = re.compile(rf"(?:[\d)%²³$'{_LETTER}]|\}}\}}|\.literal\}})\Z")
_STARTS_OPERAND = re.compile(rf"[-−]?(?:[\d(√{_LETTER}]|\.\d|\{{\{{|\$\S|\[[-−]?\d)")
_BASE = re.compile(rf"(?:[\d)]|\}}\}}|(?<![^\W\d])[{_LETTER}])\Z")
_EXPONENT = re.compile(rf"-?(?:[\d(]|\{{\{{|[{_LETTER}]\b)")
# The x of 2*x* is in italics, and the 2 of H**2**O is bold.
_WRAPPED = re.compile(rf"\*[{_LETTER}]+\*(?![\d{{{_LETTER}]|\((?!\*))|\*\*\w+\*\*")
_OPENED_WORD = re.compile(r"(?<![\w})])\*\w+\Z")
_CLOSING = re.compile(r"[^*]{0,2000}?[^\s*]\*+(?![\w({*])")
_ATTRIBUTE = re.compile(r"""\s+([^\s=>/]+)(\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+))?""")
_TAG = re.compile(r"<[a-zA-Z][\w-]*((?:\s[^<>]{0,500})?)>")


def times_or_power(state: StateInline, silent: bool) -> bool:
    """Between two operands, * multiplies and ** raises to a power; neither starts emphasis."""
    source, at = state.src, state.pos
    if source[at] != "*" or _WRAPPED.match(source, at):
        return False
    width = 2 if source.startswith("**", at) else 1
    left, right = (_BASE, _EXPONENT) if width == 2 else (_ENDS_OPERAND, _STARTS_OPERAND)
    if not left.search(source, max(0, at - 9), at) or not right.match(source, at + width):
        return False
    ends_word = _OPENED_WORD.search(source, max(0, at - 20), at)
    if _is_open(state, width) and (ends_word or not _CLOSING.match(source, at + width)):
        return False  # as in *f*(x)
    if not silent:
        state.pending += "^" if width == 2 else " × "
    state.pos += width
    return True


def _is_open(state: StateInline, width: int) -> bool:
    """Whether the last run of stars opened emphasis, which a run of this width could close."""
    last = state.delimiters[-1] if state.delimiters else None
    if last is None or last.marker != ord("*") or not last.open or last.length < width:
        return False
    before = state.delimiters[-last.length - 1 : -last.length]
    return not (last.close and any(each.open and not each.close for each in before))


def less_than(state: StateInline, silent: bool) -> bool:
    """In "p<a and q>b" and in "a<b>c" there is no tag."""
    source, at = state.src, state.pos
    if source[at] != "<" or not (tag := _TAG.match(source, at)):
        return False
    name = tag_name(tag[0])[0]
    attributes = _ATTRIBUTE.findall(tag[1])
    has_words = any(not value and key.lower() not in FLAG_ATTRIBUTES for key, value in attributes)
    is_inside = source[at - 1 : at].isalnum() or source.endswith(("}}", ")"), 0, at)
    if not (has_words or (is_inside and name not in UNPAIRED_TAGS)):
        return False
    if name in closed_tags(source) or any(value[-1:] in "\"'" for _, value in attributes if value):
        return False
    if not silent:
        state.pending += "<"
    state.pos += 1
    return True


@lru_cache(maxsize=4)
def closed_tags(source: str) -> frozenset[str]:
    return frozenset(re.findall(r"</([a-z][\w-]*)", source.lower()))
