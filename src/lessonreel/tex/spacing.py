"""The space between a formula's atoms, which depends on the role of each."""

from collections.abc import Sequence
from typing import NamedTuple

from lessonreel.tex.boxes import Box
from lessonreel.tex.reader import ROLES
from lessonreel.tex.style import SCRIPT, Style

INTEGRALS = "∫∬∭∮∯∰"
_CHARACTERS = {
    "op": INTEGRALS + "∑∏∐⋀⋁⋂⋃⨀⨁⨂⨄⨆",
    "bin": "+−±∓×⋅÷∗∘∙⋆∖∧∨∩∪⊎⊓⊔⊕⊖⊗⊘⊙⊚⊛⊝⊞⊟⊠⊡†‡⋄≀⨿◁▷▽◯⋉⋊⊻⊼∔⋇⋋⋌⋎⋏⋒⋓⋖⋗",
    "rel": "=<>:∈∉∋∝∣∤∥∦∴∵⊢⊣⟂⊸⋈⋍⋐⋑⋔⌢⌣⊏⊐⊑⊒",
    "open": "([{⟨⌊⌈⟦⌜⌞",
    "close": ")]}⟩⌋⌉⟧⌝⌟!?",
    "punct": ",;",
}
# Each is the first and the last of a run of relations in Unicode.
_RELATION_BLOCKS = ("←⇿", "∼∽", "≁⊋", "⊨⊵", "⋘⋭", "⟰⟿", "⩽⫌")
# The space in mu from each role to each of `ROLES`. One in brackets is left out of scripts.
_SPACES = {
    "ord": "0 3 (4) (5) 0 0 0 (3)",
    "op": "3 3 0 (5) 0 0 0 (3)",
    "bin": "(4) (4) 0 0 (4) 0 0 (4)",
    "rel": "(5) (5) 0 0 (5) 0 0 (5)",
    "open": "0 0 0 0 0 0 0 0",
    "close": "0 3 (4) (5) 0 0 0 (3)",
    "punct": "(3) (3) 0 (3) (3) (3) (3) (3)",
    "inner": "(3) 3 (4) (5) (3) 0 (3) (3)",
}


class Atom(NamedTuple):
    """A space or a mark has no role. `limits` puts an operator's scripts below and above it."""

    role: str
    box: Box
    style: Style
    limits: bool = False
    middle: str = ""  # a delimiter that grows with the brackets around it


def role_of(character: str) -> str:
    if any(block[0] <= character <= block[1] for block in _RELATION_BLOCKS):
        return "rel"
    return next((role for role, among in _CHARACTERS.items() if character in among), "ord")


def spaced(atoms: Sequence[Atom]) -> list[Box]:
    roles = _with_signs([atom.role for atom in atoms if atom.role])
    boxes, before, index = [], "open", 0
    for atom in atoms:
        if atom.role:
            space = _SPACES[before].split()[ROLES.index(roles[index])]
            if space != "0" and not (space[0] == "(" and atom.style.level >= SCRIPT):
                boxes.append(Box(int(space.strip("()")) * atom.style.mu))
            before, index = roles[index], index + 1
        boxes.append(atom.box)
    return boxes


def _with_signs(roles: list[str]) -> list[str]:
    """A binary operator that lacks an operand, like the minus of −1, is an ordinary atom."""
    roles = ["open", *roles, "close"]
    for at in range(1, len(roles) - 1):
        lacks_left = roles[at - 1] in ("bin", "op", "rel", "open", "punct")
        if roles[at] == "bin" and (lacks_left or roles[at + 1] in ("rel", "close", "punct")):
            roles[at] = "ord"
    return roles[1:-1]
