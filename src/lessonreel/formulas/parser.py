"""TeX to a tree, strictly: whatever is not understood is refused, never dropped."""

import re
import unicodedata
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache

from lessonreel.base.findings import Problem, suggestion
from lessonreel.formulas import vocabulary as tex
from lessonreel.formulas.colours import colour_code
from lessonreel.formulas.grouping import BARS, CLOSERS, OPENERS, grouped
from lessonreel.formulas.measures import with_elements_marked
from lessonreel.formulas.prescripts import with_prescripts
from lessonreel.formulas.source import FIRST_REFERENCE, Source
from lessonreel.formulas.tree import EMPTY, Node, base_of, items, row

MAX_DEPTH = 40
IN_TEXT = -2  # the `at` of a reference inside \text

_GAP = re.compile(r" *\\[,; ] *|[ ~\u2009\u202f]")  # between groups of three digits
_NUMBER = re.compile(
    rf"(?:[0-9]{{1,3}}(?:(?:{_GAP.pattern})[0-9]{{3}}(?![0-9/]))+|[0-9]+)(?:\{{,\}}[0-9]+)*"
    rf"(?:\.(?:[0-9]{{3}}(?:{_GAP.pattern})(?=[0-9]))*[0-9]+)?|(?<!\.)\.[0-9]+"
)
# A number whose marks leave no doubt that its comma is the decimal one: 1{.}200 or 3\mathord{,}142.
_WITH_COMMA = re.compile(
    r"[0-9]{1,3}(?:\{\.\}[0-9]{3})+(?:(?:\\mathord)?\{,\}[0-9]+)?"
    rf"|[0-9]+(?:(?:{_GAP.pattern})[0-9]{{3}})*\\mathord\{{,\}}[0-9]+"
)
_LIGATURE = re.compile(r"\.\.\.|:=|<=>|<=|>=|=>|->|<<|>>|\+/-|(?<=\s)!=")
_LENGTH = re.compile(r"(-?[0-9]{0,3}\.?[0-9]{1,3}) *(em|ex|pt|mu|mm|cm|in|px)")
_EMS = {"em": 1, "ex": 0.43, "pt": 0.1, "px": 0.06, "mu": 0.056, "mm": 0.28, "cm": 2.8, "in": 7.2}
ROW_GAP = re.compile(rf"\[{_LENGTH.pattern}\]")
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ]+")
_LOWERED = re.compile(f"[{''.join(tex.SUBSCRIPTS.values())}]+")
_AS_DRAWN = {"-": "−", "*": "∗", "·": "⋅", "'": "′", "’": "′", "µ": "μ", "...": "…", ":=": "≔"}
_AS_DRAWN |= {"<=": "≤", ">=": "≥", "->": "→", "=>": "⇒", "<=>": "⇔", "<<": "≪", ">>": "≫"}
_AS_DRAWN |= {"+/-": "±", "!=": "≠"}
_CELL_ENDS = ("", "}", "&", "\\\\", "\\right", "\\end")
_STRAY = {
    "": "the formula ends too soon",
    "}": "a } has no { before it",
    "\\right": "\\right has no \\left before it",
    "\\end": "\\end has no \\begin before it",
}


@lru_cache(maxsize=4096)
def parse(formula: str) -> Node:
    parser = Parser(formula)
    tree = parser.lines()
    if stray := parser.take():
        raise Problem(_STRAY[stray])
    level = [tree]
    for _ in range(2 * MAX_DEPTH):  # plain brackets nest too
        level = [child for node in level for child in node.children]
    if level:
        raise _too_deep()
    return tree


def _too_deep() -> Problem:
    return Problem(f"the formula is nested deeper than the limit of {MAX_DEPTH}")


class Parser(Source):
    depth = 0

    def lines(self, until: str = "") -> Node:
        table = self.table("aligned", until)
        if len(table.children) == 1 and len(table.children[0].children) == 1:
            return table.children[0].children[0]
        return table if table.children else EMPTY

    def table(self, layout: str, until: str = "") -> Node:
        lines = []
        while True:
            while self.accept("\\hline"):
                lines.append(Node("rule"))
            cells = [self.cell(until)]
            while self.accept("&"):
                cells.append(self.cell(until))
            if any(cells):
                lines.append(Node("row", children=tuple(cells)))
            if not self.accept("\\\\"):
                return Node("table", layout, tuple(lines))
            self.match(ROW_GAP, skip_blanks=False)

    def cell(self, until: str = "") -> Node:
        self.descend()
        nodes: list[Node] = []
        while (token := self.peek()) not in _CELL_ENDS and token != until:
            if token in ("\\over", "\\choose"):
                self.take()
                parts = (row(grouped(nodes)), self.cell(until))
                nodes = [Node("fraction" if token == "\\over" else "binomial", children=parts)]
            elif node := self.scripted(EMPTY if token in "^_" else self.atom()):
                if nodes and _is_typed_apart(nodes[-1], base_of(node), self.tex):
                    nodes.append(Node("space", "0.25"))
                nodes.append(node)
        self.depth -= 1
        return row(grouped(with_elements_marked(with_prescripts(nodes))))

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise _too_deep()

    def scripted(self, base: Node) -> Node:
        limits = self.accept("\\limits")
        self.accept("\\nolimits")
        scripts: dict[str, Node] = {}
        primes = []
        while True:
            token = self.peek()
            if token == "'":
                primes.append(self.atom())
                continue
            if token in ("^", "_"):
                script = self.argument(self.take())
            elif typed := self.match(_RAISED) or self.match(_LOWERED):
                token = "^" if _RAISED.match(typed) else "_"
                script = parse(unicodedata.normalize("NFKC", typed))
            else:
                break
            if token in scripts:
                raise Problem(f"two {token} in a row are ambiguous; group them with braces")
            scripts[token] = script
        below, above = scripts.get("_", EMPTY), scripts.get("^", EMPTY)
        if primes:
            above = row([*primes, above] if above else primes)
        if base.kind == "brace":
            label = below if base.text == "underbrace" else above
            base = Node("brace", base.text, (base.children[0], label))
            below, above = (EMPTY, above) if label is below else (below, EMPTY)
        if not below and not above:
            return base
        return Node("script", "limits" if limits else "", (base, below, above))

    def argument(self, command: str) -> Node:
        if self.peek() in (*_CELL_ENDS, "^", "_"):
            raise Problem(f"{command} is missing what it applies to")
        self.descend()
        node = self.atom(whole_number=False)
        self.depth -= 1
        return node

    def option(self, command: str) -> Node:
        if not self.accept("["):
            return EMPTY
        node = self.cell(until="]")
        self.close("]", f"the [ after {command}")
        return node

    def close(self, token: str, opener: str) -> None:
        if not self.accept(token):
            raise Problem(f"{opener} is never closed with {token}")

    def atom(self, *, whole_number: bool = True) -> Node:
        self.peek()
        at = self.at
        if whole_number and (number := self.match(_WITH_COMMA)):
            text = re.sub(r"\\mathord|[{}]", "", _GAP.sub("\u202f", number))
            size = Decimal(re.sub("[.\u202f]", "", text).replace(",", "."))
            return Node("number", text, at=at, value=size)
        if whole_number and (number := self.match(_NUMBER)):
            return Node("number", _GAP.sub("\u202f", number).replace("{,}", ","), at=at)
        token = self.match(_LIGATURE) or self.take()
        if token == "{":
            body = self.lines()
            self.close("}", "a {")
            return body
        if token == "~":
            token = "\\ "
        if token.startswith("\\"):
            return self.command(token[1:], at)
        return _character(_AS_DRAWN.get(token, token), at)

    def command(self, name: str, at: int) -> Node:
        command = "\\" + name
        if name in tex.SPACES:
            return Node("space", str(tex.SPACES[name]))
        if name in tex.FUNCTIONS or name in tex.LIMIT_FUNCTIONS:
            return Node("name", name)
        if name in tex.ACCENTS:
            return Node("accent", name, (self.argument(command),))
        if name in tex.FONTS:
            return Node("font", name, (self.argument(command),))
        if name in tex.FONT_SWITCHES:
            return Node("font", tex.FONT_SWITCHES[name], (self.cell(),))
        if name in tex.TEXT_FONTS:
            return Node("font", tex.TEXT_FONTS[name], (self.text(command),))
        if name in tex.IGNORED:
            return EMPTY
        if (node := self.construction(name, command)) is not None:
            return node
        if letter := tex.character(name):
            return _character(letter, at)
        if name in ("newcommand", "renewcommand", "def", "DeclareMathOperator"):
            raise Problem(f"{command} is not supported; write the macro out where it is used")
        known = (*tex.FUNCTIONS, *tex.ACCENTS, *tex.FONTS, *tex.COMMON, "frac", "sqrt", "text")
        nearest = suggestion(command, ("\\" + each for each in known)) if len(name) > 2 else ""
        if get_close_matches(name, tex.FUNCTIONS, cutoff=0.7):
            # The nearest function is another one: \atan is not \tan.
            nearest = f"; if it names a function, write \\operatorname{{{name}}}"
        raise Problem(f"unknown command {command}{nearest}")

    def construction(self, name: str, command: str) -> Node | None:
        match name:
            case "frac" | "binom":
                parts = (self.argument(command), self.argument(command))
                return Node("fraction" if name == "frac" else "binomial", children=parts)
            case "sqrt":
                index = self.option(command)
                return Node("root", children=(self.argument(command), index))
            case "text":
                return self.text(command)
            case "ce":
                self.descend()
                from lessonreel.formulas.chemistry.command import chemistry

                equation = chemistry(self, self.atom)
                self.depth -= 1
                return equation
            case "left":
                left, body = self.delimiter(command), self.lines()
                self.close("\\right", command)
                return Node("fence", children=(left, body, self.delimiter("\\right")))
            case "begin":
                return self.environment(self.raw_argument(command))
            case "operatorname" | "mathop":
                self.accept("*")
                body = self.argument(command)
                leaves = [node for node in body.walk() if not node.children]
                if leaves and all(leaf.kind in ("letter", "text", "space") for leaf in leaves):
                    words = (" " if leaf.kind == "space" else leaf.text for leaf in leaves)
                    return Node("name", "".join(words))
                return Node("font", "mathrm", (body,))
            case "color" | "textcolor":
                self.option(command)
                code = colour_code(self.raw_argument(command))
                body = self.cell() if name == "color" else self.argument(command)
                return Node("colour", code, (body,))
            case "part":  # its name is for the stage, which reads it before this does
                self.raw_argument(command)
                return self.argument(command)
            case "cancel" | "boxed" | "phantom":
                return Node("effect", name, (self.argument(command),))
            case "doubleprime":
                return row([Node("symbol", "′")] * 2)
            case "fbox":
                return Node("effect", "boxed", (self.text(command),))
            case "E" if self.peek() in ("[", "(", "_", "\\left"):  # alone, it could be any E
                return Node("font", "mathbb", (Node("letter", "E"),))
            case _ if len(name) == 3 and name.startswith("bf"):
                return Node("font", "mathbf", (Node("letter", name[2]),))
            case "displaystyle" | "textstyle":
                return Node("effect", "display" if name[0] == "d" else "inline", (self.cell(),))
            case "overbrace" | "underbrace":
                return Node("brace", name, (self.argument(command), EMPTY))
            case "overset" | "underset":
                label, base = self.argument(command), self.argument(command)
                scripts = (EMPTY, label) if name == "overset" else (label, EMPTY)
                return Node("script", "limits", (base, *scripts))
            case "xrightarrow" | "xleftarrow":
                arrow = Node("symbol", "⟶" if name == "xrightarrow" else "⟵")
                below = self.option(command)
                return Node("script", "limits", (arrow, below, self.argument(command)))
            case "not":
                struck = self.argument(command)
                symbol = unicodedata.normalize("NFC", struck.text + "\u0338")
                if struck.kind != "symbol" or (len(symbol) > 1 and symbol != tex.NOT_PERPENDICULAR):
                    raise Problem("\\not must stand before a relation, as in \\not\\in")
                return Node("symbol", symbol)
            case "pmod":
                body = row([Node("name", "mod"), self.argument(command)])
                fence = Node("fence", children=(Node("symbol", "("), body, Node("symbol", ")")))
                return row([Node("space", "0.5"), fence])
            case "hspace":
                self.accept("*")
                if not (length := _LENGTH.fullmatch(self.raw_argument(command))):
                    raise Problem("\\hspace needs a length, like {1em}")
                return Node("space", f"{min(max(float(length[1]) * _EMS[length[2]], -1), 4):.3f}")
            case "substack" | "mathord":
                return self.argument(command)
            case "label" | "tag" | "vphantom" | "vspace" | "require":
                self.accept("*")
                self.raw_argument(command)
                return EMPTY
        return None

    def delimiter(self, command: str) -> Node:
        mark = self.argument(command)
        if not mark.is_symbol(OPENERS + CLOSERS + BARS + ".<>"):
            raise Problem(f"{command} must be followed by a bracket or a dot")
        return Node("symbol", {".": "", "<": "⟨", ">": "⟩"}.get(mark.text, mark.text))

    def environment(self, name: str) -> Node:
        kind = name.removesuffix("*")
        if kind in ("alignat", "alignedat"):
            self.raw_argument(name)
        if kind in tex.LINE_ENVIRONMENTS:
            body, brackets = self.lines(), ""
        elif kind in ("cases", "dcases"):
            body, brackets = self.table("cases"), "{"
        elif kind in tex.MATRICES:
            columns = "".join(self.raw_argument(name).split()) if kind == "array" else "c"
            if not re.fullmatch(r"(\|*[lcr])+\|*", columns):
                raise Problem(f"an array's columns may be l, c, r and |, not {{{columns}}}")
            body, brackets = self.table(columns), tex.MATRICES[kind]
        else:
            raise Problem(f"unknown environment {{{name}}}")
        self.close("\\end", f"\\begin{{{name}}}")
        if (ended := self.raw_argument("\\end")) != name:
            raise Problem(f"\\begin{{{name}}} is closed by \\end{{{ended}}}")
        if not brackets:
            return body
        left, right = Node("symbol", brackets[0]), Node("symbol", brackets[1:])
        return Node("fence", children=(left, body, right))

    def text(self, command: str) -> Node:
        if not self.accept("{"):
            return Node("font", "mathrm", (self.argument(command),))
        self.descend()
        parts: list[Node] = []
        while (token := self.take(skip_blanks=False)) != "}":
            if not token:
                raise Problem(f"the {{ after {command} is never closed")
            for part in items(self.in_text(token)) if token == "{" else [self.in_text(token)]:
                if parts and part.kind == parts[-1].kind == "text":
                    part = Node("text", (parts.pop().text + part.text).replace("  ", " "))
                parts.append(part)
        self.depth -= 1
        return row(parts)

    def in_text(self, token: str) -> Node:
        if token == "{":
            self.at -= 1
            return self.text("\\text")
        if token == "$":
            formula = self.lines(until="$")
            self.close("$", "a $ inside \\text")
            return formula
        if token.startswith("\\") or ord(token) >= FIRST_REFERENCE:
            node = self.command(token[1:], -1) if token[0] == "\\" else _character(token, IN_TEXT)
            return Node("text", node.text) if node.kind == "symbol" else node
        return Node("text", " " if token.isspace() or token == "~" else token)


def _is_typed_apart(first: Node, second: Node, source: str) -> bool:
    """Whether a space parts two numbers. Without it, 1 1/2 would be drawn as 11/2."""
    return first.kind == second.kind == "number" and source[second.at - 1].isspace()


def _character(letter: str, at: int) -> Node:
    if ord(letter) >= FIRST_REFERENCE:
        return Node("reference", str(ord(letter) - FIRST_REFERENCE), at=at)
    if letter in "0123456789":
        return Node("number", letter, at=at)
    top, slash, bottom = unicodedata.normalize("NFKC", letter).partition("\u2044")
    if slash and top and bottom:  # ½ and its kin
        return Node("fraction", children=(Node("number", top), Node("number", bottom)))
    parts = unicodedata.normalize("NFD", letter)
    for accent, mark in tex.ACCENTS.items():
        if parts[1:] == mark:
            return Node("accent", accent, (_character(parts[0], at),))
    if unicodedata.category(letter) == "Cf":  # invisible, and left behind by pasting
        return EMPTY
    return Node("letter" if letter.isalpha() else "symbol", letter, at=at)
