"""One substance, such as CuSO₄·5H₂O(s), read from its spelling."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from lessonreel.base.findings import Problem
from lessonreel.formulas.chemistry.elements import ATOMIC_NUMBERS, PARTICLES
from lessonreel.formulas.tree import EMPTY, Kind, Node, items, row

BONDS = "−=≡"
DOT = "⋅"
HELD = "[\ue000-\uf8ff]"
_FIRST_HELD = 0xE000
_MOST_HELD = 6000
_DEEPEST = 6

_AMOUNT = rf"0\.[0-9]+|[0-9]+|{HELD}"
_SCRIPT = re.compile(rf"([_^])({HELD})")
_COUNT = re.compile(rf"_?({_AMOUNT})")
_SYMBOL = re.compile(rf"[A-Z][a-z]?|[{PARTICLES}]")
_JOINT = re.compile(rf"([{BONDS}])(?=[A-Z\[]|\([A-Z])|[*.·{DOT}]({_AMOUNT}|[nx])?(?=[A-Z(\[])")
_OXIDATION = re.compile(r"\((I{2,3}|IV|VI{1,3})\)|(?<=[a-z])\(([IV])\)")
_STATE = re.compile(r"\((s|l|g|aq)\)")
_TYPED_SCRIPT = re.compile(
    r"([_^])([-−]?[0-9]+[-+−](?![0-9A-Z])|[-−]?[0-9]+|[-+−]|[a-z][-+−]?)"
    r"|([⁰¹²³⁴-⁹]*[⁺⁻](?![⁰¹²³⁴-⁹])|⁻?[⁰¹²³⁴-⁹]+)|(₋?[₀-₉]+|[ₙₓ])"
)


@dataclass
class Spelling:
    """Chemistry as one line of text, in which a private-use character holds each parsed node."""

    nodes: list[Node] = field(default_factory=list)

    def hold(self, node: Node) -> str:
        if len(self.nodes) == _MOST_HELD:
            raise Problem(f"the formula is past the limit of {_MOST_HELD:,} counts and charges")
        self.nodes.append(node)
        return chr(_FIRST_HELD + len(self.nodes) - 1)

    def node(self, text: str) -> Node:
        """The node that a character holds, or the one that typed digits and signs stand for."""
        if re.fullmatch(HELD, text):
            return self.nodes[ord(text) - _FIRST_HELD]
        parts = re.findall(r"[0-9.]+|.", text.replace("-", "−"))
        return row([Node(_kind(part), part) for part in parts])

    def typed(self, text: str) -> str:
        """Typed text, with each script held. "SO₄²⁻" and "SO_4^2-" come out alike."""

        def held(script: re.Match[str]) -> str:
            content = unicodedata.normalize("NFKC", script[2] or script[0])
            return (script[1] or ("^" if script[3] else "_")) + self.hold(self.node(content))

        return _TYPED_SCRIPT.sub(held, text).replace("-", "−").replace("#", "≡")


def _kind(part: str) -> Kind:
    return "number" if part[0].isdigit() else "letter" if part.isalpha() else "symbol"


@dataclass(frozen=True)
class Part:
    """An element, a particle, a bond, a hydrate's dot, or the opening bracket of a group."""

    symbol: str
    count: Node = EMPTY  # for a dot, how many there are of all that follows
    inside: tuple["Part", ...] = ()
    mass_number: Node = EMPTY
    atomic_number: Node = EMPTY
    oxidation: str = ""  # in Roman numerals


@dataclass(frozen=True)
class Substance:
    parts: tuple[Part, ...]
    charge: Node = EMPTY  # as it is drawn, such as 2+
    state: str = ""

    def walk(self) -> Iterator[Part]:
        pending = list(self.parts)
        while pending:
            yield (part := pending.pop())
            pending += part.inside

    @property
    def symbols(self) -> list[str]:
        return [part.symbol for part in self.walk() if part.symbol.isalpha()]

    @property
    def is_real(self) -> bool:
        """Whether it is made of elements and particles, and of no stand-in such as X or R."""
        return all(symbol in ATOMIC_NUMBERS or symbol in PARTICLES for symbol in self.symbols)


def is_charge(script: Node) -> bool:
    parts = items(script)
    return 0 < len(parts) < 3 and parts[-1].is_symbol("+−")


def read_substance(text: str, spelling: Spelling) -> Substance | None:
    """Gives None unless all of the text is one substance."""
    reader = _Reader(text, spelling)
    parts, charge = reader.parts(0), reader.charge()
    state = reader.take(_STATE)
    if not parts or reader.at < len(text):
        return None
    substance = Substance(parts, charge, state[1] if state else "")
    has_particle = any(symbol in PARTICLES for symbol in substance.symbols)
    return None if has_particle and (len(parts) > 1 or parts[0].inside) else substance


@dataclass
class _Reader:
    text: str
    spelling: Spelling
    at: int = 0

    def take(self, pattern: re.Pattern[str] | str) -> re.Match[str] | None:
        if found := re.compile(pattern).match(self.text, self.at):
            self.at = found.end()
        return found

    def parts(self, depth: int) -> tuple[Part, ...]:
        parts: list[Part] = []
        while not _STATE.match(self.text, self.at):
            start = self.at
            if parts and (joint := self.take(_JOINT)):
                parts.append(Part(joint[1] or DOT, self.spelling.node(joint[2] or "")))
            elif part := self.part(depth):
                parts.append(part)
            else:
                self.at = start
                break
        return tuple(parts)

    def part(self, depth: int) -> Part | None:
        before = {}
        while script := self.take(_SCRIPT):
            before[script[1]] = self.spelling.node(script[2])
        if symbol := self.take(_SYMBOL):
            part = Part(symbol[0], EMPTY, (), before.get("^", EMPTY), before.get("_", EMPTY))
            if is_charge(part.mass_number):
                return None
        elif not before and depth < _DEEPEST and (bracket := self.take(r"[(\[]")):
            part = Part(bracket[0], inside=self.parts(depth + 1))
            if not part.inside or not self.take(r"\)" if bracket[0] == "(" else r"\]"):
                return None
        else:
            return None
        if oxidation := self.take(_OXIDATION):
            part = replace(part, oxidation=oxidation[1] or oxidation[2])
        count = self.take(_COUNT)
        return replace(part, count=self.spelling.node(count[1])) if count else part

    def charge(self) -> Node:
        start = self.at
        if found := self.take(rf"\^({HELD})([+−]?)|()([+−])"):
            size, sign = (self.spelling.node(text) for text in found.groups("")[:2])
            charge = row(items(row([size, sign, self.spelling.node(found[4] or "")])))
            if is_charge(charge):
                return charge
        self.at = start
        return EMPTY
