"""Works out a named function, whose argument TeX leaves to the eye, as in sin 2x cos x."""

from dataclasses import replace
from decimal import Decimal
from typing import TYPE_CHECKING

from lessonreel.formulas import functions
from lessonreel.formulas.bounds import Bounds, NotArithmeticError
from lessonreel.formulas.measures import unit_at
from lessonreel.formulas.plain import shown
from lessonreel.formulas.statements import Side
from lessonreel.formulas.tree import EMPTY, Node, base_of, items
from lessonreel.formulas.vocabulary import SPELT_OTHERWISE

if TYPE_CHECKING:
    from lessonreel.formulas.evaluation import Evaluation

_LOG_BASES = (Bounds.around(Decimal(10)), functions.E, Bounds.around(Decimal(2)))


def called(evaluation: "Evaluation", nodes: Side, at: int) -> tuple[Bounds, int]:
    """A named function with its argument, and the index after them."""
    name = base_of(nodes[at]).text
    below, above = nodes[at].children[1:] if nodes[at].kind == "script" else (EMPTY, EMPTY)
    if shown([above]) == "−1":
        name, above = "arc" + name, EMPTY
    end = _argument_end(evaluation, nodes, at + 1)
    argument = list(nodes[at + 1 : end])
    outer = argument[0] if len(argument) == 1 else EMPTY
    is_power = outer.kind == "script" and base_of(outer).kind == "fence" and not above
    if is_power and not outer.children[1] and not evaluation.reads("ln(x)² as ln(x²)"):
        argument, above = [outer.children[0]], outer.children[2]
    result = _applied(evaluation, name, argument, below)
    return result ** evaluation.exact(items(above)) if above else result, end


def _argument_end(evaluation: "Evaluation", nodes: Side, start: int) -> int:
    if start < len(nodes) and base_of(nodes[start]).kind == "fence":
        return unit_at(nodes, start + 1)[1]
    for end in range(start + 1, len(nodes)):
        ahead = [base_of(node).kind for node in nodes[end : end + 2]]
        is_sign = nodes[end].is_symbol("×⋅∗÷∶/")
        if "name" in ahead[: 1 + is_sign]:
            return end
        if (is_sign or ahead[0] == "fence") and not evaluation.reads("sin x/2 as sin(x/2)"):
            return end
    return len(nodes)


def _applied(evaluation: "Evaluation", name: str, argument: Side, base: Node) -> Bounds:
    name = SPELT_OTHERWISE.get(name, name)
    # An angle keeps its unit even where other units are left off, and a concentration loses it.
    is_log = name in ("ln", "log", "lg")
    with_units = not (is_log and evaluation.reads("log of the bare figure"))
    inner = replace(
        evaluation,
        tally=replace(evaluation.tally, with_units=with_units, units=set(), bare=[]),
        symbols={"e": functions.E, **evaluation.symbols} if is_log else evaluation.symbols,
    )
    amounts = [inner.total(part) for part in _listed(argument)]
    if is_log and name != "ln":
        choice = evaluation.tally.reading.choice
        radix = inner.exact(items(base)) if base else _LOG_BASES[choice("base", 3)]
        return functions.applied("ln", amounts) / functions.applied("ln", [radix])
    if base:
        raise NotArithmeticError
    if name in functions.OF_ANGLES and not inner.tally.units and evaluation.reads("degrees"):
        amounts = [amount * functions.DEGREE for amount in amounts]
    result = functions.applied(name, amounts)
    is_degrees = name in functions.TO_ANGLES and evaluation.reads("degrees")
    return result / functions.DEGREE if is_degrees else result


def _listed(argument: Side) -> list[list[Node]]:
    """A function's arguments, which commas part if they are in brackets."""
    is_bracket = len(argument) == 1 and argument[0].kind == "fence"
    if not is_bracket or not argument[0].children[0].is_symbol("([{"):
        return [list(argument)]
    parts: list[list[Node]] = [[]]
    for node in items(argument[0].children[1]):
        if node.is_symbol(",;"):
            parts.append([])
        else:
            parts[-1].append(node)
    return parts
