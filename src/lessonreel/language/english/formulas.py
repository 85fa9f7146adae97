"""A formula as a teacher would say it. What is not known is refused, never skipped."""

import re
from collections.abc import Sequence

from lessonreel.base.findings import Problem
from lessonreel.formulas import idioms
from lessonreel.formulas.measures import measure_at, unit_at
from lessonreel.formulas.tree import Node, base_of, decimal, items, row, table_rows
from lessonreel.formulas.vocabulary import ACCENTS as ACCENT_MARKS
from lessonreel.formulas.vocabulary import LIMIT_FUNCTIONS, RELATIONS, styled
from lessonreel.language.english.amounts import (
    amount_words,
    fraction_words,
    ordinal_words,
    unit_words,
)
from lessonreel.language.english.formula_idioms import link, named_power, trails_off, word_at
from lessonreel.language.english.glossary import (
    ACCENTS,
    FUNCTIONS,
    SYMBOLS,
    letter_words,
    power_words,
)
from lessonreel.language.english.prose import say
from lessonreel.language.english.values import say_value
from lessonreel.values.scalars import TYPED_NUMBER
from lessonreel.values.units.names import CURRENCY_BY_SIGN

_LARGE = {"∑": "sum", "∏": "product", "∫": "integral", "∬": "double integral", "⋃": "union"}
_LARGE |= {"∭": "triple integral", "∮": "contour integral", "⋂": "intersection"}
_FENCES = {"||": "the absolute value of", "‖‖": "the norm of", "⌊⌋": "the floor of"}
_FENCES |= {"⌈⌉": "the ceiling of", "⟨⟩": "the angle bracket of", "{}": "the set of"}
_MARKS = {",": ",", ";": ",", ".": ",", "?": "what", "!": "factorial", "_": "blank", "□": "blank"}
_MARKS |= {"|": "given", "∣": "given", ":": "to", '"': "", "“": "", "”": ""}
_RAISED = {"∗": "star", "⋆": "star", "⊤": "transpose", "†": "dagger"}
_RAISED |= {"+": "plus", "−": "minus", "⟂": "perp"}


def formula_phrases(formula: Node) -> list[str]:
    return _FormulaReader(formula).phrases(items(formula))


def tidy_formula(words: str) -> str:
    """Leaves single spaces and commas between the words, and none at either end."""
    words = re.sub(r"\bnegative the\b", "minus the", " ".join(words.split()))
    return re.sub(r" ?,[ ,]*", ", ", words).strip(", ")


class _FormulaReader:
    def __init__(self, formula: Node) -> None:
        self.letters = {node.text for node in formula.walk() if node.kind == "letter"}

    def read(self, node: Node, marks: dict[str, str] | None = None) -> str:
        return " ".join(filter(None, self.phrases(items(node), marks)))

    def phrases(self, nodes: Sequence[Node], marks: dict[str, str] | None = None) -> list[str]:
        """The words for each node of a row; "" for one that an earlier phrase took in."""
        said: list[str] = []
        previous = None
        while (at := len(said)) < len(nodes):
            node, end = nodes[at], at + 1
            if marks and node.kind == "symbol" and node.text in marks:
                words = marks[node.text]
            else:
                words, end = self.phrase(nodes, at)
                words = f"{link(nodes, at, previous)} {words}".strip()
            if end < len(nodes) and nodes[end].is_symbol("+−") and trails_off(node):
                words += ","
            said += [words] + [""] * (end - at - 1)
            previous = node
        return said

    def phrase(self, nodes: Sequence[Node], at: int) -> tuple[str, int]:
        node = nodes[at]
        following = nodes[at + 1] if at + 1 < len(nodes) else None
        if measure := measure_at(nodes, at):
            return amount_words(f"{decimal(measure.number):f}", measure.unit), measure.end
        if at and idioms.is_amount(nodes[at - 1]) and (unit := unit_at(nodes, at))[0]:
            return unit_words(unit[0], plural=not _is_one(nodes[at - 1])), unit[1]
        if (
            node.text in CURRENCY_BY_SIGN
            and following
            and re.fullmatch(TYPED_NUMBER, following.text)
        ):
            return amount_words(following.text, CURRENCY_BY_SIGN[node.text]), at + 2
        if node.kind == "letter" and (word := word_at(nodes, at)):
            last = nodes[at + len(word) - 1]
            scripts = self.scripts(last) if last.kind == "script" else ""
            return FUNCTIONS.get(word, word).removeprefix("the ") + scripts, at + len(word)
        if node.is_symbol("−") and idioms.starts_operand(nodes, at):
            # −4² is not (−4)².
            is_power = following and following.kind == "script" and idioms.is_amount(following)
            return "the negative of" if is_power else "negative", at + 1
        if node.is_symbol("⋅") and following and idioms.is_vector(following):
            return "dot" if at and idioms.is_vector(nodes[at - 1]) else "times", at + 1
        if node.is_symbol("∼") and idioms.starts_operand(nodes, at):
            return "about", at + 1
        if node.is_symbol("∼") and following and idioms.is_amount(following):
            return "is about", at + 1
        if node.is_symbol(":") and any(later.is_symbol("→") for later in nodes[at : at + 6]):
            return "from", at + 1
        if node.kind == "script" and base_of(node).is_symbol("∇"):
            below, above = node.children[1:]
            words = "del " + power_words(self.read(above)) if above else "the gradient"
            if below:
                words += f" with respect to {self.read(below)}"
            return f"{words} of", at + 1
        if node.text == "arg" and following and base_of(following).text in ("min", "max"):
            return self.operator(following, "arg") + " of", at + 2
        if base_of(node).kind == "name" or base_of(node).text in _LARGE:
            takes = following is not None and not following.is_symbol(RELATIONS + ",;.")
            return self.operator(node) + (" of" if takes and node.text != "mod" else ""), at + 1
        if base_of(node).kind == "fence":
            return self.bracketed(nodes, at), at + 1
        return self.node(node), at + 1

    def node(self, node: Node) -> str:
        parts = node.children
        match node.kind:
            case "value" if node.formatted:
                return say_value(node.formatted)
            case "letter":
                both_cases = node.text.isupper() and node.text.lower() in self.letters
                return ("capital " if both_cases else "") + letter_words(node.text)
            case "symbol":
                if node.text in _MARKS or node.text in SYMBOLS:
                    return _MARKS.get(node.text, SYMBOLS.get(node.text, ""))
                if node.text in CURRENCY_BY_SIGN:
                    return unit_words(CURRENCY_BY_SIGN[node.text])
                if node.is_symbol("()[]{}"):
                    return "open bracket" if node.is_symbol("([{") else "end bracket"
            case "text":
                return _name(node.text.strip())
            case "font":
                return self.font(node)
            case "script" if parts[0].text == "mathbb" and not parts[1]:  # ℝ² is "R two"
                size = self.read(parts[2], {"×": "by"})
                return f"{self.read(parts[0].children[0])} {size}"
            case "script":
                is_wide = parts[0].kind in ("root", "fraction")
                return self.read(parts[0]) + (", all" if is_wide else "") + self.scripts(node)
            case "fraction":
                return self.fraction(*parts)
            case "binomial":
                return f"{self.operand(parts[0])} choose {self.operand(parts[1])}"
            case "root":
                return f"the {self.root(parts[1])} root of {self.operand(parts[0])}"
            case "accent":
                if mark := ACCENTS.get(ACCENT_MARKS[node.text]):
                    return f"{self.operand(parts[0])} {mark}"
                if node.text in ("vec", "underline"):
                    return ("vector " if node.text == "vec" else "") + self.read(parts[0])
            case "brace":
                label = f", which is {self.read(parts[1])}," if parts[1] else ""
                return self.read(parts[0]) + label
            case "table":
                return self.table(node)
        what = f"\\{node.text}" if node.kind == "accent" else f"'{node.text}'"
        raise Problem(f"there are no words for {what}")

    def operand(self, node: Node) -> str:
        """A sum is marked off, so that the ear knows where it starts and ends."""
        return f"the quantity {self.read(node)}," if idioms.is_sum(node) else self.read(node)

    def font(self, node: Node) -> str:
        inside = items(node.children[0])
        if not inside or any(part.kind != "letter" for part in inside):
            return self.read(node.children[0])
        word = "".join(part.text for part in inside)
        if node.text == "mathbb":
            special = {"E": "the expected value", "P": "the probability"}
            return special.get(word) or SYMBOLS.get(styled(word[0], "mathbb")) or _name(word)
        is_word = len(word) > (2 if idioms.is_vector(node) else 1)
        return _name(word) if is_word else self.read(node.children[0])

    def scripts(self, node: Node) -> str:
        base, below, above = node.children
        words = ""
        if base.is_symbol(RELATIONS):
            return f", {self.read(above)}, {self.read(below)},"
        if below:
            index = self.read(below, {",": ""})
            is_label = word_at(items(below) or [below], 0) or all(
                part.kind in ("number", "value", "text", "font") for part in items(below)
            )
            words = f" {index}" if is_label else f" sub {index}"
            if not is_label and idioms.is_sum(below):
                words += ","
        raised = [part for part in items(above) if not part.is_symbol("′")]
        if primes := len(items(above)) - len(raised):
            words += " " + {2: "double prime", 3: "triple prime"}.get(primes, "prime " * primes)
        if not raised:
            return words
        if len(raised) == 1 and raised[0].text in _RAISED:
            return f"{words} {_RAISED[raised[0].text]}"
        if special := named_power(base, raised):
            return f"{words} {special}"
        if len(raised) == 1 and raised[0].kind == "fence" and idioms.is_index(raised[0]):
            return f"{words} superscript {self.read(raised[0].children[1])}"
        unsigned = raised[1:] if raised[0].is_symbol("−") else raised
        pause = "," if len(unsigned) > 1 else ""
        return f"{words} {power_words(self.operand(row(raised)))}{pause}"

    def operator(self, node: Node, prefix: str = "") -> str:
        """A function name, sum or integral, with its scripts."""
        base = base_of(node)
        name = prefix + base.text.replace(" ", "")
        words = f"the {_LARGE[name]}" if name in _LARGE else FUNCTIONS.get(name, _name(base.text))
        if base is node:
            return words
        below, above = node.children[1:]
        if name in _LARGE and below and above:
            return f"{words} from {self.read(below)} to {self.read(above)}"
        if name.startswith("lim") and not above:
            return f"{words} as {self.read(below, {'→': 'approaches'})}"
        if name in _LARGE or (name in LIMIT_FUNCTIONS and not above):
            limit = self.read(below or above, {"∈": "in", ",": "and"})
            return f"{words} {'over' if below else 'up to'} {limit}"
        if name == "log" and below and not above:
            return f"log base {self.read(below)}"
        if [part.text for part in items(above)] == ["−", "1"] and not below:
            return f"inverse {words.removeprefix('the ')}"
        return words + self.scripts(node)

    def bracketed(self, nodes: Sequence[Node], at: int) -> str:
        node = nodes[at]
        left, body, right = base_of(node).children
        pair, inside = left.text + right.text, items(body)
        scripts = self.scripts(node) if node.kind == "script" else ""
        if len(inside) == 1 and inside[0].kind == "table":
            matrix = self.table(inside[0]) + scripts
            return f"the determinant of {matrix}" if pair == "||" else matrix
        if not left.text and right.text in "|]" and scripts:
            below, above = (self.read(part) for part in node.children[1:])
            where = f"from {below} to {above}" if above else f"at {below}"
            return f"{self.read(body)}, evaluated {where},"
        if pair == "||" and body.kind == "fence" and body.children[0].is_symbol("|"):
            pair, body = "‖‖", body.children[1]
        if pair == "{}" and scripts and all(node.children[1:]):
            below, above = (self.read(part) for part in node.children[1:])
            return f"the set of {self.read(body)}, from {below} to {above},"
        if pair in _FENCES:
            marks = dict.fromkeys("|∣:", "such that") if pair == "{}" else None
            inner = self.read(body, marks) + "," if marks else self.operand(body)
            return f"{_FENCES[pair]} {inner}{',' if scripts else ''}{scripts}"
        if at and idioms.is_call(nodes, at):
            words = self.read(
                body, {";": ", given", "‖": "relative to", ",": "and" if len(inside) == 3 else ","}
            )
            if idioms.is_sum(body) and not any(part.is_symbol(RELATIONS + ",;") for part in inside):
                words = f"the quantity {words}"
            return words + ("," if len(inside) > 1 or scripts else "") + scripts
        if ends := idioms.interval(nodes, at):
            low, high = map(self.read, ends)
            kind = {"[]": "closed", "()": "open"}.get(pair)
            if kind:
                return f"the {kind} interval from {low} to {high},{scripts}"
            end = "start" if pair[0] == "[" else "end"
            return f"the interval from {low} to {high}, including only its {end},{scripts}"
        words = self.read(body)
        is_powered = scripts.startswith((" squared", " cubed", " to the"))
        if len(nodes) == 1 and not scripts:
            return words
        if idioms.is_sum(body) and any(idioms.is_sum(part) for part in idioms.brackets_in(body)):
            return f"open bracket, {words}, end bracket,{scripts}"
        if idioms.is_sum(body) or (
            scripts and len(inside) > 1 and not idioms.is_amount(row(inside[1:]))
        ):
            return f"the quantity {words},{' all' if is_powered else ''}{scripts}"
        if at and nodes[at - 1].is_symbol("/÷") and len(inside) > 1:
            return f"the quantity {words},{scripts}"
        return f"{words},{scripts}" if scripts else words

    def fraction(self, top: Node, bottom: Node) -> str:
        if derivative := idioms.derivative(top, bottom):
            order = {2: "second ", 3: "third "}.get(derivative.order, "")
            kind = order + ("partial derivative" if derivative.is_partial else "derivative")
            of = f" of {self.read(derivative.function)}" if derivative.function else ""
            respect = " and ".join(map(self.read, derivative.variables))
            return f"the {kind}{of} with respect to {respect},"
        if all(re.fullmatch("[0-9]{1,2}", part.text) for part in (top, bottom)):
            return fraction_words(int(top.text), int(bottom.text))
        if unit := unit_at([Node("fraction", children=(top, bottom))], 0)[0]:
            return unit_words(unit)
        if len(items(top)) == len(items(bottom)) == 1 and "fraction" not in (top.kind, bottom.kind):
            return f"{self.read(top)} over {self.read(bottom)}"
        is_tall = any(part.kind in ("fraction", "root") for part in items(top)) or idioms.is_sum(
            top
        )
        return f"{self.operand(top)}{', all' if is_tall else ''} over {self.operand(bottom)},"

    def root(self, index: Node) -> str:
        words = self.read(index)
        if words in ("", "two", "three"):
            return "cube" if words == "three" else "square"
        if index.kind in ("number", "value") and re.fullmatch("[0-9]{1,9}", index.text):
            return ordinal_words(int(index.text))
        return "enth" if words == "n" else f"order {words}"

    def table(self, table: Node) -> str:
        lines = [[self.read(cell) for cell in cells] for cells in table_rows(table)]
        if table.text == "cases":
            return ", ".join(map(_case, lines)) + ","
        columns = max(map(len, lines), default=0)
        if 1 in (len(lines), columns):
            entries = ", ".join(cell for line in lines for cell in line)
            return f"the {'column' if columns == 1 else 'row'} vector {entries},"
        size = f"{amount_words(str(len(lines)))} by {amount_words(str(columns))}"
        rows = (f"{ordinal_words(n)} row, {', '.join(line)}," for n, line in enumerate(lines, 1))
        return f"the {size} matrix with {' '.join(rows)}"


def _is_one(node: Node) -> bool:
    return node.formatted is not None and say_value(node.formatted) == "one"


def _case(cells: list[str]) -> str:
    condition = " ".join(cells[1:])
    is_worded = not condition or re.match(r"(?i)(if|for|when|otherwise|else|with)\b", condition)
    return f"{cells[0]} {'' if is_worded else 'if '}{condition}"


def _name(text: str) -> str:
    if len(text) == 1 and text.isalpha():
        return letter_words(text)
    return FUNCTIONS[text] if text in ("Var", "Cov") else say(text)
