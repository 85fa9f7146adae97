"""The words that a teacher adds to a formula, or finds in it, though it has no sign for them."""

import re
from collections.abc import Sequence

from lessonreel.formulas.idioms import (
    bare_letter,
    derivative,
    is_amount,
    is_call,
    is_operand,
    is_vector,
)
from lessonreel.formulas.tree import Node, base_of, items

_SHORT_WORDS = ("sin", "cos", "tan", "log", "ln", "exp", "max", "min", "new", "old", "net", "out")


def link(nodes: Sequence[Node], at: int, previous: Node | None) -> str:
    """The unwritten word between two neighbours: "of", "times", "and", or none."""
    node = nodes[at]
    base = base_of(node)
    if previous is None or base_of(previous).kind == "name" or previous.text == "arg":
        return ""
    if is_call(nodes, at):
        return "of"
    if previous.is_symbol("…⋯"):
        return ""
    is_factor = base.kind not in ("symbol", "text") or base.is_symbol("∞∑∏∫∇")
    if not is_factor or not is_operand(nodes[at - 1]) or base.text == "mod" or not base:
        return ""
    if base.kind == "fence" and items(base.children[1])[:1] == [Node("name", "mod")]:
        return ","
    if node.kind == "fraction" and all(part.text.isdigit() for part in (previous, *node.children)):
        return "and"
    if previous.kind == "fraction" and (found := derivative(*previous.children)):
        if not found.function:
            return "of"
        if base.kind == "fence" and base.children[1] in found.variables:
            return "at"
    if (
        bare_letter(node).text == "d"
        and at + 1 < len(nodes)
        and bare_letter(nodes[at + 1]).kind == "letter"
    ):
        return ""
    is_simple = bare_letter(previous).kind in ("letter", "number") or previous.kind == "value"
    is_power = previous.kind == "script" and previous.children[2].text not in ("", "2", "3", "′")
    if is_simple and not is_power and bare_letter(node).kind in ("letter", "row"):
        return ""
    return "times"


def word_at(nodes: Sequence[Node], at: int) -> str:
    """Finds a word typed as bare letters, like the "loss" of $loss = 16$. A product is no word."""
    if at and nodes[at - 1].kind == "letter" and nodes[at - 1].at + 1 == nodes[at].at:
        return ""
    word = ""
    for node in map(base_of, nodes[at : at + 30]):
        if node.kind != "letter" or node.at != base_of(nodes[at]).at + len(word):
            break
        word += node.text
    is_pronounceable = re.fullmatch("[A-Za-z][a-z]{3,}", word) and re.search("[aeiou]", word)
    is_word = is_pronounceable and not re.search("abc|xy|dx|dt$", word)
    return word if is_word or word in _SHORT_WORDS else ""


def trails_off(node: Node) -> bool:
    """Whether a + after the node would sound like part of it without a pause, as in √x + 1."""
    if node.kind == "script":
        return node.children[2].text not in ("2", "3") and any(
            part.kind == "letter" for script in node.children[1:] for part in script.walk()
        )
    return node.kind in ("root", "fence", "binomial") or (
        node.kind == "fraction" and not is_amount(node.children[1])
    )


def named_power(base: Node, raised: Sequence[Node]) -> str:
    """The word for a superscript that is no power, or nothing."""
    typed = "".join(bare_letter(part).text for part in raised)
    is_matrix = bare_letter(base).text.isupper() or is_vector(base)
    if typed == "T" and bare_letter(base).text != "e" and not is_amount(base):
        return "transpose"
    if typed == "−1" and (is_matrix or base.text in ("f", "g")):
        return "inverse"
    return ""
