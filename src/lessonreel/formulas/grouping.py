"""Finds the structure that TeX leaves to the eye: pairs of brackets, and 1,200 as one number."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from lessonreel.formulas.tree import Node, base_of, row
from lessonreel.formulas.vocabulary import OPERATORS, RELATIONS

OPENERS = "([{⟨⌊⌈"
CLOSERS = ")]}⟩⌋⌉"
BARS = "|‖"
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


def grouped(nodes: Sequence[Node]) -> list[Node]:
    """The nodes with each pair of brackets made a fence. A bracket with no partner stays as is."""
    done: list[Node] = []
    opened: list[int] = []
    turned = _turned_brackets(nodes)
    for at, node in enumerate(nodes):
        mark = base_of(node)
        if turned.get(at) == "opens":
            opened.append(len(done))
            done.append(node)
            continue
        if mark.is_symbol(CLOSERS):
            while opened and done[opened[-1]].is_symbol(BARS):
                opened.pop()
        if opened and (at in turned or _closes(mark, done[opened[-1]], done[-1])):
            start = opened.pop()
            # A pair seldom follows a number or has a power, so 5(1,200) holds one number.
            before = done[start - 1] if start else mark
            is_factor = before.kind in ("number", "reference") or before.is_symbol("×÷")
            has_power = mark is not node and bool(node.children[2])
            inside = _with_thousands(done[start + 1 :], bracketed=not (is_factor or has_power))
            fence = Node("fence", children=(done[start], row(inside), mark))
            done[start:] = [
                fence if mark is node else replace(node, children=(fence, *node.children[1:]))
            ]
        else:
            if node.is_symbol(OPENERS + BARS):
                opened.append(len(done))
            done.append(node)
    return _with_thousands(done, bracketed=False)


def _turned_brackets(nodes: Sequence[Node]) -> dict[int, str]:
    """The places of the brackets that face away from an interval, as in ]0; 1] and [0; 1[."""
    marks = "".join(base_of(n).text if base_of(n).is_symbol("[],;∪∩") else "x" for n in nodes)
    turned: dict[int, str] = {}
    if _are_nested(marks):
        return turned
    for found in re.finditer(r"[\[\]]x+[,;]x+(?:\]|\[(?!x+\]))|\[[x,;]*\]", marks):
        if found[0][0] == "]":
            turned[found.start()] = "opens"
        if found[0][-1] == "[":
            turned[found.end() - 1] = "closes"
    return turned


def _are_nested(marks: str) -> bool:
    """Whether the square brackets pair off as usual."""
    depths = list(accumulate((mark == "[") - (mark == "]") for mark in marks))
    return not depths or (min(depths) >= 0 and not depths[-1])


def _closes(mark: Node, opener: Node, previous: Node) -> bool:
    if mark.is_symbol(BARS):
        return mark == opener and not previous.is_symbol(OPERATORS + RELATIONS + BARS + ",")
    return mark.is_symbol(CLOSERS)


def _with_thousands(nodes: list[Node], *, bracketed: bool) -> list[Node]:
    """In brackets, (1,200) is a pair of numbers, unless it is (1,000) or has arithmetic."""
    is_list = bracketed and not any(node.is_symbol(OPERATORS) for node in nodes[1:])
    done: list[Node] = []
    for node in nodes:
        last = base_of(node)
        if last.kind == "number" and len(done) > 1 and done[-1].is_symbol(","):
            first = done[-2]
            text = f"{first.text},{last.text}"
            touching = first.kind == "number" and first.at + len(first.text) + 1 == last.at
            if touching and _THOUSANDS.fullmatch(text) and (not is_list or last.text[0] == "0"):
                joined = replace(first, text=text)
                if last is not node:
                    joined = replace(node, children=(joined, *node.children[1:]))
                done[-2:] = [joined]
                continue
        done.append(node)
    return done
