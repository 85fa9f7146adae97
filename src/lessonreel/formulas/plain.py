"""A formula as one line of plain Unicode, for captions."""

import re
import unicodedata
from collections.abc import Sequence

from lessonreel.formulas.numbers import recurring_at
from lessonreel.formulas.tree import Node, base_of, items, spread, table_rows
from lessonreel.formulas.vocabulary import (
    ACCENTS,
    OPERATORS,
    RELATIONS,
    SUBSCRIPTS,
    SUPERSCRIPTS,
    styled,
)


def shown(nodes: Sequence[Node]) -> str:
    return normalised(_row(nodes))


def normalised(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub(" +", " ", text).strip(" ").replace("∶", ":"))


def _row(nodes: Sequence[Node]) -> str:
    return "".join(node_texts([item for node in nodes for item in spread(node)]))


def node_texts(nodes: Sequence[Node]) -> list[str]:
    """The text of each node in a spread row, with the spaces that it wants around it."""
    parts = []
    after_operand = False
    for index, node in enumerate(nodes):
        text = _show(node)
        base = base_of(node)
        following = nodes[index + 1] if index + 1 < len(nodes) else None
        if base.is_symbol(RELATIONS + "∣") or (
            after_operand and node.is_symbol(OPERATORS + "∪∩") and text != "/"
        ):
            text = f" {text} "
        elif node.is_symbol(":") and index and all(map(_is_amount, (nodes[index - 1], following))):
            text = " : "
        elif node.is_symbol(",;:") and not (index and recurring_at(nodes, index - 1)):
            text += " "
        elif base.kind == "name" or base.is_symbol("∑∏∫"):
            called = following and following.kind == "fence" and base.kind == "name"
            text = (" " if after_operand else "") + text + ("" if called else " ")
        elif (node.kind == "root" and _binds(following)) or (
            node.formatted and node.formatted.has_operator and _is_substance(following)
        ):
            text = f"({text})"
        elif node.kind == "prescript" and index and nodes[index - 1].kind in ("number", "value"):
            text = " " + text
        elif node.kind == "fraction":
            if index and nodes[index - 1].kind == "number" and text[:1].isdigit():
                text = " " + text
            elif _binds(following) or (index and _binds(nodes[index - 1], "/÷∶")):
                text = f"({text})"
        parts.append(text)
        if node.kind != "space":
            after_operand = not base.is_symbol(RELATIONS + OPERATORS + ",;:([")
    return parts


def _is_amount(node: Node | None) -> bool:
    return node is not None and node.kind in ("number", "value")


def _is_substance(node: Node | None) -> bool:
    return node is not None and node.kind == "substance"


def _binds(node: Node | None, also: str = "") -> bool:
    """Whether a neighbour would seem to belong to a fraction or root that has no brackets."""
    if node is not None and node.is_symbol(also):
        return True
    return (
        node is not None
        and node.kind != "space"
        and not node.is_symbol(RELATIONS + OPERATORS + ",;:.")
    )


def _show(node: Node) -> str:
    parts = node.children
    match node.kind:
        case "space":
            return " " if float(node.text) > 0 else ""
        case "script" if parts[0].is_symbol("→⟶←⟵⇌⇄") and node.text:
            labels = "; ".join(shown([label]) for label in (parts[2], parts[1]) if label)
            return f"{parts[0].text} [{labels}]"
        case "prescript":
            below, above = _script(parts[1], SUBSCRIPTS, "_"), _script(parts[2], SUPERSCRIPTS, "^")
            return above + below + _row(parts[:1])
        case "substance":
            return _row(parts).replace(" ", "").replace("⋅", "·")
        case "script":
            base = f"({shown(parts[:1])})" if parts[0].kind == "fraction" else _row(parts[:1])
            below, above = _script(parts[1], SUBSCRIPTS, "_"), _script(parts[2], SUPERSCRIPTS, "^")
            return base.strip() + below + above
        case "fraction":
            return f"{_operand(parts[0])}/{_operand(parts[1])}"
        case "binomial":
            return f"C({shown(parts[:1])}, {shown(parts[1:])})"
        case "root":
            return f"{_script(parts[1], SUPERSCRIPTS, '')}√{_operand(parts[0])}"
        case "fence":
            return parts[0].text + shown(parts[1:2]) + parts[2].text
        case "accent":
            under, mark = shown(parts), ACCENTS[node.text]
            if node.text in ("overline", "bar") and under.isalnum():
                return "".join(each + mark for each in under)
            return _enclosed(parts[0], under) + mark
        case "brace":
            return shown(parts[:1]) + (f" [{shown(parts[1:])}] " if parts[1] else "")
        case "font" if node.text in ("mathbb", "mathcal"):
            return "".join(styled(letter, node.text) for letter in _row(parts))
        case "table":
            lines = ([shown([cell]).rstrip(",") for cell in cells] for cells in table_rows(node))
            return "; ".join(", ".join(cells) for cells in lines)
    return _row(parts) if parts else node.text


def _operand(node: Node) -> str:
    return _enclosed(node, shown([node]))


def _enclosed(node: Node, text: str) -> str:
    inside = items(node)
    is_single = len(inside) == 1 and inside[0].kind != "fraction"
    if is_single and (value := inside[0].formatted):
        is_single = not (value.negative or value.has_operator or " " in value.shown)
    is_differential = len(inside) == 2 and inside[0].text in ("d", "∂", "Δ")
    return text if is_single or is_differential else f"({text})"


def _script(node: Node, small: dict[str, str], mark: str) -> str:
    text = shown([node])
    tight = text.replace(" ", "")
    if not tight.strip("′∗†"):
        return tight.replace("∗", "*")
    is_word = len(tight) > 2 and tight.isalpha()
    if not is_word and all(letter in small for letter in tight):
        return "".join(small[letter] for letter in tight)
    return mark + (text if text.isalnum() else _enclosed(node, text))
