"""Goes along each row of a formula, and says what stands there."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from lessonreel.base.findings import Problem
from lessonreel.formulas import idioms
from lessonreel.formulas.chemistry.recognition import Occurrence, substances_in
from lessonreel.formulas.tree import Node, items
from lessonreel.formulas.vocabulary import ACCENTS, styled
from lessonreel.language.reading.formulas import amounts, brackets, links, names, signs, structures
from lessonreel.language.reading.formulas.place import Place
from lessonreel.language.reading.formulas.scripts import scripted
from lessonreel.language.reading.wording import Wording

# At each place in a row, the first of these that gives words is used.
_PHRASES = (
    names.combination,
    amounts.electron_shells,
    names.substance,
    amounts.amount,
    amounts.unit,
    names.word,
    names.operator,
    signs.sign,
    brackets.bracketed,
)
# By the accent, and the number of capitals under it.
_ON_POINTS = {("hat", 3): "hat_on_points", ("overline", 2): "bar_on_points"}


def tidy(words: str) -> str:
    """Leaves single spaces and commas between the words, and none at either end."""
    return re.sub(r" ?,[ ,]*", ", ", " ".join(words.split())).strip(", ")


@dataclass
class FormulaReader:
    formula: Node
    wording: Wording
    prose: Callable[[str], str]  # says the text inside a formula
    upright: bool = False  # whether the row being read is inside \mathrm
    _letters: set[str] = field(init=False)  # those that are variables

    def __post_init__(self) -> None:
        runs, end = [""], -1
        for node in (node for node in self.formula.walk() if node.kind == "letter"):
            runs += [""] if node.at != end else []
            runs[-1], end = runs[-1] + node.text, node.at + 1
        words = {
            run
            for run in runs
            if run in self.wording.functions or self.wording.is_a("bare_word", run)
        }
        self._letters = {letter for run in runs if run not in words for letter in run}

    def say(self, phrase: str, *parts: str) -> str:
        return self.wording.say(phrase, *parts)

    def read(self, node: Node, marks: Mapping[str, str] | None = None) -> str:
        """`marks` gives the phrase for each sign that has a meaning of its own there."""
        return " ".join(filter(None, self.phrases(items(node), marks)))

    def phrases(
        self,
        nodes: Sequence[Node],
        marks: Mapping[str, str] | None = None,
        substances: Mapping[int, Occurrence] | None = None,
    ) -> list[str]:
        """The words for each node of a row; "" for one that an earlier phrase took in."""
        if substances is None:
            substances = substances_in(nodes, upright=self.upright)
        said: list[str] = []
        previous = None
        while (at := len(said)) < len(nodes):
            place = Place(self, nodes, at, previous, substances)
            node, end = nodes[at], at + 1
            if marks and node.kind == "symbol" and node.text in marks:
                words = self.say(marks[node.text])
            else:
                found = next(filter(None, (phrase(place) for phrase in _PHRASES)), None)
                words, end = (found.words, found.end) if found else (self.node(node), end)
                if not found or found.is_linked:
                    words = f"{links.link(place)} {words}".strip()
            if end < len(nodes) and nodes[end].is_symbol("+−") and links.trails_off(place):
                words += ","
            said += [words] + [""] * (end - at - 1)
            previous = at
        return said

    def node(self, node: Node) -> str:
        parts = node.children
        match node.kind:
            case "value" if node.formatted:
                return self.wording.value(node.formatted.form)
            case "letter":
                name = self.wording.letter(node.text)
                both_cases = node.text.lower() in self._letters - {node.text}
                return self.say("capital", name) if both_cases else name
            case "text":
                return self.name(node.text.strip())
            case "substance":
                return self.read(parts[0])
            case "font":
                return self._font(node)
            case "script":
                return scripted(self, node)
            case "fraction":
                return structures.fraction(self, *parts)
            case "binomial":
                return self.say("choose", *map(self.operand, parts))
            case "root":
                return structures.root(self, *parts)
            case "accent" if words := self._accent(node):
                return words
            case "brace":
                label = self.say("label", self.read(parts[1])) if parts[1] else ""
                return self.read(parts[0]) + label
            case "table":
                return structures.table(self, node)
            case "prescript":
                raise Problem("there are no words for a script before this symbol")
        what = f"\\{node.text}" if node.kind == "accent" else f"'{node.text}'"
        raise Problem(f"there are no words for {what}")

    def operand(self, node: Node) -> str:
        """A sum is marked off, so that the ear knows where it starts and ends."""
        return self.quantity(node) if idioms.is_sum(node) else self.read(node)

    def quantity(self, node: Node) -> str:
        return self.say("quantity", self.read(node)) + ","

    def name(self, text: str) -> str:
        if len(text) == 1 and text.isalpha():
            return self.wording.letter(text)
        is_function = text in ("Var", "Cov", "Re", "Im")
        return self.wording.functions[text] if is_function else self.prose(text)

    def _accent(self, node: Node) -> str:
        (body,) = node.children
        letters = "".join(part.text if part.kind == "letter" else "?" for part in items(body))
        phrase = _ON_POINTS.get((node.text, len(letters)))
        if node.text == "hat" and letters in ("A", "B", "C"):
            phrase = "hat_on_points"
        if phrase and letters.isalpha() and letters.isupper():
            return self.say(phrase, self.read(body))
        if mark := self.wording.accents.get(ACCENTS[node.text]):
            is_wide = any(part.kind == "symbol" for part in items(body))
            return f"{self.quantity(body) if is_wide else self.read(body)} {mark}"
        if node.text == "vec":
            return self.say("vector", self.read(body))
        return self.read(body) if node.text == "underline" else ""

    def _font(self, node: Node) -> str:
        (body,) = node.children
        inside = items(body)
        word = "".join(part.text for part in inside)
        if inside and all(part.kind == "letter" for part in inside):
            if node.text == "mathbb" and word in ("E", "P"):
                return self.wording.functions["Pr" if word == "P" else word]
            if node.text == "mathbb":
                return self.wording.symbols.get(styled(word[0], "mathbb")) or self.name(word)
            if len(word) > (2 if idioms.is_vector(node) else 1):
                return self.name(word)
        outer, self.upright = self.upright, node.text == "mathrm"
        words = self.read(body)
        self.upright = outer
        return words
