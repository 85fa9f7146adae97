"""Scripts that stand before their base, as in an isotope. TeX hangs them on whatever came first."""

from collections.abc import Sequence

from lessonreel.formulas.tree import EMPTY, Node, base_of, items

_AMOUNTS = ("number", "reference")


def with_prescripts(nodes: Sequence[Node]) -> list[Node]:
    done: list[Node] = []
    for node in nodes:
        last = done[-1] if done else EMPTY
        takes_scripts = base_of(node).kind in ("letter", "font", "text")
        if takes_scripts and _is_loose(last, done[-2] if len(done) > 1 else EMPTY):
            holder, below, above = last.children
            done[-1:] = filter(None, (holder, Node("prescript", children=(node, below, above))))
        else:
            done.append(node)
    return done


def _is_loose(script: Node, before: Node) -> bool:
    if script.kind != "script" or script.text:
        return False
    holder, below, above = script.children
    if not holder:
        return not before or before.kind in ("symbol", "space", *_AMOUNTS)
    if holder.kind == "space":
        return True
    has_mass = above.kind in _AMOUNTS
    if holder.is_symbol("+→⟶"):
        return has_mass
    return holder.kind == "number" and has_mass and any(p.kind in _AMOUNTS for p in items(below))
