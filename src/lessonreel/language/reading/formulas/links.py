"""The words and pauses that a teacher adds to a formula, though it has no sign for them."""

import re

from lessonreel.formulas import idioms
from lessonreel.formulas.idioms import bare_letter
from lessonreel.formulas.tree import Node, base_of, items
from lessonreel.language.reading.formulas.brackets import is_call
from lessonreel.language.reading.formulas.place import Place
from lessonreel.values.units.quantities import is_unit


def link(place: Place) -> str:
    """The unwritten word between two neighbours, such as "of" or "times"."""
    phrase = _link(place)
    return place.say(phrase) if phrase else ""


def _link(place: Place) -> str:
    if place.previous is None:
        return ""
    node, previous = place[0], place.nodes[place.previous]
    base = base_of(node)
    if base_of(previous).kind == "name" or previous.is_symbol("…⋯"):
        return ""
    if _is_remark(place):
        return "pause"
    if is_call(place):
        is_listed = any(part.is_symbol(",;") for part in items(base.children[1]))
        is_point = is_listed and place.wording.is_a("point_name", bare_letter(previous).text)
        return "with_coordinates" if is_point else "of"
    is_factor = base.kind not in ("symbol", "text") or base.is_symbol("∞∑∏∫∇√∛")
    if not is_factor or not idioms.is_operand(place[-1]) or base.text == "mod" or not base:
        return ""
    if base.kind == "fence" and items(base.children[1])[:1] == [Node("name", "mod")]:
        return "pause"
    if previous.kind == "fraction" and (found := idioms.derivative(*previous.children)):
        if not found.function:
            return "of"
        if base.kind == "fence" and base.children[1] in found.variables:
            return "at_a_point"
    if bare_letter(node).text == "d" and bare_letter(place[1]).kind == "letter":
        return ""
    if place.previous in place.substances or place[1].is_symbol("!"):  # 2n! is not (2n)!
        return "" if place.previous in place.substances else "times"
    is_simple = bare_letter(previous).kind in ("letter", "number") or previous.kind == "value"
    is_power = previous.kind == "script" and previous.children[2].text not in ("", "2", "3", "′")
    if is_simple and not is_power and bare_letter(node).kind in ("letter", "row"):
        return ""
    return "times"


def _is_remark(place: Place) -> bool:
    """Whether it is words in brackets, as in 3.14 (2 d.p.), which multiply nothing."""
    if place[0].kind == "text":
        return place[0].text.lstrip().startswith("(")
    if place[0].kind != "fence" or not (idioms.is_amount(place[-1]) or place[-1].is_symbol("°%")):
        return False
    texts = [node.text for node in items(place[0].children[1]) if node.kind == "text"]
    return any(
        re.search(r"\w[ .]+\w|^ *[sd][fp] *$", text) and not is_unit(text.strip()) for text in texts
    )


def trails_off(place: Place) -> bool:
    """Whether a + after the node would sound like part of it without a pause, as in √x + 1."""
    node = place[0]
    if found := place.substances.get(place.at):
        return bool(found.substance.charge)
    if node.kind == "script":
        return node.children[2].text not in ("2", "3") and any(
            part.kind == "letter" for script in node.children[1:] for part in script.walk()
        )
    return node.kind in ("root", "fence", "binomial") or (
        node.kind == "fraction" and not idioms.is_amount(node.children[1])
    )
