"""A substance as the nodes that draw it."""

from collections.abc import Sequence

from lessonreel.formulas.chemistry.substances import BONDS, DOT, Part, Substance
from lessonreel.formulas.tree import EMPTY, Node, row

_CLOSERS = {"(": ")", "[": "]"}


def substance_node(substance: Substance) -> Node:
    nodes = _parts(substance.parts, substance.charge)
    if substance.state:
        nodes.append(Node("text", f"({substance.state})"))
    return Node("substance", children=(row(nodes),))


def bracketed(bracket: str, body: Node) -> Node:
    return Node(
        "fence", children=(Node("symbol", bracket), body, Node("symbol", _CLOSERS[bracket]))
    )


def _parts(parts: Sequence[Part], charge: Node = EMPTY) -> list[Node]:
    nodes: list[Node] = []
    for at, part in enumerate(parts, 1):
        if part.symbol == DOT:
            nodes += filter(None, (Node("symbol", DOT), part.count))
        elif part.symbol in BONDS:
            nodes.append(Node("text", part.symbol))  # as text, it has no space around it
        else:
            nodes.append(_scripted(part, charge if at == len(parts) else EMPTY))
    return nodes


def _scripted(part: Part, charge: Node) -> Node:
    if part.inside:
        # Brackets that are text keep their size beside subscripts.
        opener, closer = Node("text", part.symbol), Node("text", _CLOSERS[part.symbol])
        return row([opener, *_parts(part.inside), _with_scripts(closer, part.count, charge)])
    name = part.symbol + (f"({part.oxidation})" if part.oxidation else "")
    node = _with_scripts(Node("text", name), part.count, charge)
    if part.mass_number or part.atomic_number:
        return Node("prescript", children=(node, part.atomic_number, part.mass_number))
    return node


def _with_scripts(base: Node, count: Node, charge: Node) -> Node:
    return Node("script", "", (base, count, charge)) if count or charge else base
