"""The TeX parser, made to read text as well as formulas, and to keep all that affects the look.

A lesson's parser finds what a formula means: it pairs brackets, joins digits and drops sizes. This
one leaves each symbol as it was typed. Macros have been expanded before it reads.
"""

import re
import unicodedata

from lessonreel.base.findings import Problem
from lessonreel.formulas import vocabulary
from lessonreel.formulas.parser import Parser, parse
from lessonreel.formulas.source import FIRST_REFERENCE
from lessonreel.formulas.tree import EMPTY, Node
from lessonreel.tex.style import LENGTH, SWITCHES

TEXT_ACCENTS = dict(
    zip(
        "'`\"^~=.uvHrc",
        "\u0301\u0300\u0308\u0302\u0303\u0304\u0307\u0306\u030c\u030b\u030a\u0327",
        strict=True,
    )
)
ROLES = ("ord", "op", "bin", "rel", "open", "close", "punct", "inner")

# Each letter is one argument: a formula (f), text (t), whichever of those surrounds it (a), a
# delimiter (d) or source (s). A capital is an optional one, and * an optional star.
_ARGUMENTS = {
    **dict.fromkeys([*SWITCHES, "em", "par", "hfill", "/", " "], ""),
    **{f"math{role}": "f" for role in ROLES},
    **dict.fromkeys(["widehat", "widetilde", "ensuremath"], "f"),
    **dict.fromkeys(["overrightarrow", "overleftarrow", "overleftrightarrow"], "f"),
    **dict.fromkeys(["xrightarrow", "xleftarrow"], "Ff"),
    **dict.fromkeys(["overset", "underset"], "ff"),
    **dict.fromkeys(["text", "mbox", "fbox"], "t"),
    **dict.fromkeys(["phantom", "hphantom", "vphantom", "smash", "underline"], "a"),
    **dict.fromkeys(
        ["mathrlap", "mathllap", "mathclap", "sout", "cancel", "bcancel", "xcancel"], "a"
    ),
    **dict.fromkeys(["hspace", "vspace", "addvspace"], "*s"),
    "mathchoice": "ffff",
    "mathraise": "sa",
    "scalebox": "st",
    "operatorname": "*f",
    "middle": "d",
    "sized": "sd",
    "rule": "Sss",
    "color": "Ss",
    "fontsize": "ss",
    "parbox": "Sst",
    "item": "T",
}
_TOKEN = re.compile(r"\\[a-zA-Z]+ ?|\\.|\$\$|.", re.DOTALL)
_WORD = re.compile(r"[^\\{}$&^_#~\s\]\U000f0000-\U0010ffff]+|\]")
_OPTION = re.compile(r"\[[^\]]*\]")
_STAR = re.compile(r"\*")
_FORMULAS = {"$": "$", "\\(": "\\)", "$$": "$$", "\\[": "\\]"}
_INFIXES = ("\\over", "\\atop", "\\choose")
_CLOSERS = {
    "": "it ends too soon",
    "}": "a } has no { before it",
    "&": "an & can stand only in a table or between aligned formulas; write \\& for the sign",
    "\\\\": "\\\\ cannot stand inside braces or brackets in a formula",
    "\\right": "\\right has no \\left before it",
    **dict.fromkeys(
        ["$", "$$", "\\)", "\\]"], "a $ or the like ends a formula that is not its own"
    ),
    **dict.fromkeys(["\\endgroup", "\\endhalign", "\\endlist"], "an environment ends too soon"),
}


def command(name: str, *children: Node) -> Node:
    return Node("command", name, children)


def read_text(source: str) -> Node:
    reader = _Reader(source)
    text = reader.prose()
    reader.close("", "")
    return text


class _Reader(Parser):
    in_formula = False
    equations = 0
    tag: Node | None = None  # of the present line; EMPTY if it is to have none

    def take(self, *, skip_blanks: bool = True) -> str:
        token = self.match(_TOKEN, skip_blanks=skip_blanks)
        return token.rstrip() if token[1:2].isalpha() else token

    def close(self, token: str, opener: str) -> None:
        if token == "$" and self.peek() == "$$":  # one formula ends, and another starts
            self.at += 1
        elif (found := self.take()) != token:
            # The source is inside an environment, so what is left open meets the end of that.
            is_last = token and (not found or found.startswith("\\end"))
            unclosed = f"{opener} is never closed with {token}"
            raise Problem(unclosed if is_last else _CLOSERS.get(found, unclosed))

    def lines(self, until: str = "") -> Node:
        return self.cell(until)

    def cell(self, until: str = "") -> Node:
        self.descend()
        outer, self.in_formula = self.in_formula, True
        nodes: list[Node] = []
        while (token := self.peek()) not in _CLOSERS and token != until:
            if token in _INFIXES:
                top = Node("row", children=tuple(nodes))
                nodes = [command(self.take()[1:], top, self.cell(until))]
            elif node := self.scripted(EMPTY if token in "^_" else self.atom()):
                nodes.append(node)
        self.in_formula = outer
        self.depth -= 1
        return Node("row", children=tuple(nodes))

    def scripted(self, base: Node) -> Node:
        if base.kind == "reference":  # scripts cannot reach across the start of a part
            return base
        return super().scripted(command("nolimits", base) if self.accept("\\nolimits") else base)

    def expect_argument(self, command: str) -> None:
        if self.peek() in _CLOSERS:
            raise Problem(f"{command} is missing what it applies to")

    def argument(self, command: str) -> Node:
        self.expect_argument(command)
        node = super().argument(command)
        if node.kind == "reference":
            return Node("row", children=(node, self.argument(command)))
        return node

    def delimiter(self, command: str) -> Node:
        marks = [node for node in self.argument(command).walk() if not node.children]
        if len(marks) != 1 or not marks[0].is_symbol("()[]{}⟨⟩⌊⌋⌈⌉|‖∣/\\↑↓↕⇑⇓.<>⟦⟧"):
            raise Problem(
                f"{command.replace('sized', 'big')} must be followed by a bracket or a dot"
            )
        return Node("symbol", {".": "", "<": "⟨", ">": "⟩"}.get(marks[0].text, marks[0].text))

    def atom(self, *, whole_number: bool = False) -> Node:
        if self.accept("{"):
            body = self.cell()
            self.close("}", "a {")
            return command("group", body)
        if (token := self.peek()) in set("<=>+-:.!"):  # TeX does not join <= or ... into one sign
            return Node("symbol", self.take().replace("-", "−"))
        if token in ("\\[", "\\(", "#"):
            raise Problem(f"{token} cannot stand inside a formula")
        return super().atom(whole_number=False)

    def command(self, name: str, at: int) -> Node:
        if name in _ARGUMENTS:
            return command(name, *(self.parameter(kind, f"\\{name}") for kind in _ARGUMENTS[name]))
        match name:
            case "begingroup":
                body = self.cell() if self.in_formula else self.prose()
                self.close("\\endgroup", "an environment")
                return body
            case "halign":
                return self.grid(*(self.raw_argument("a table") for _ in range(3)))
            case "list":
                kind, body = self.raw_argument("a list"), self.prose()
                self.close("\\endlist", "a list")
                return command("list", Node("text", kind), body)
            case "ce":
                return parse("\\ce{" + self.raw_argument("\\ce") + "}")
            case "kern":
                if not (length := self.match(LENGTH)):
                    raise Problem("\\kern and \\hskip need a length, like 1em")
                return command("hspace", EMPTY, Node("text", length))
            case "char":
                if not re.fullmatch("[0-9]{1,5}", code := self.raw_argument("\\char")):
                    raise Problem("\\char needs a character's number in braces")
                return command("verbatim", Node("text", chr(int(code))))
            case "tag":
                bare, label = self.parameter("*", ""), self.parameter("t", "\\tag")
                self.tag = label if bare else _bracketed(label)
                return EMPTY
            case "nonumber":
                self.tag = EMPTY
                return EMPTY
            case "selectfont":
                return EMPTY
            case "hline" | "cline":
                raise Problem(f"\\{name} can stand only at the start of a table's row")
        return super().command(vocabulary.SYNONYMS.get(name, name), at)

    def parameter(self, kind: str, name: str) -> Node:
        match kind:
            case "*":
                return Node("text", "*") if self.accept("*") else EMPTY
            case "s":
                return Node("text", self.raw_argument(name))
            case "S":
                return Node("text", self.match(_OPTION)[1:-1])
            case "d":
                return self.delimiter(name)
            case "F":
                return self.option(name)
            case "T" if self.accept("["):
                label = self.prose(until="]")
                self.close("]", f"the [ after {name}")
                return command("mbox", label)
            case "T":
                return EMPTY
            case "a" if not self.in_formula:
                return command("mbox", self.text(name))
        return self.text(name) if kind == "t" else self.argument(name)

    def text(self, command: str) -> Node:
        self.expect_argument(command)
        if not self.accept("{"):
            token = self.take()
            return self.in_text(token) if token[0] == "\\" else Node("text", token)
        body = self.prose()
        self.close("}", f"the {{ after {command}" if command else "a {")
        return body

    def prose(self, until: str = "") -> Node:
        self.descend()
        outer, self.in_formula = self.in_formula, False
        nodes: list[Node] = []
        while True:
            start = self.at
            token = self.take(skip_blanks=False)
            if token == until or (token in _CLOSERS and token not in ("\\\\", *_FORMULAS)):
                self.at = start
                break
            if _WORD.match(token):
                self.at = start
                nodes.append(Node("text", self.match(_WORD, skip_blanks=False)))
            else:
                nodes.append(self.in_text(token))
        self.in_formula = outer
        self.depth -= 1
        return Node("row", children=tuple(nodes))

    def in_text(self, token: str) -> Node:
        if token in _FORMULAS:
            body = self.cell()
            self.close(_FORMULAS[token], f"a {token}")
            return command("ensuremath" if token in ("$", "\\(") else "display", body)
        if token == "{":
            self.at -= 1
            return self.text("")
        if token == "\\\\":
            return command("newline", self.row_gap())
        if token in ("^", "_", "#"):
            raise Problem(f"{token} can stand only in a formula, between $ and $")
        if token.isspace() or token == "~":
            return command("tie" if token == "~" else "blank")
        if ord(token[0]) >= FIRST_REFERENCE:
            return Node("reference", str(ord(token) - FIRST_REFERENCE))
        if mark := TEXT_ACCENTS.get(token[1:]):
            letters = "".join(node.text for node in self.text(token).walk() if node.kind == "text")
            return Node(
                "text", unicodedata.normalize("NFC", (letters or "\xa0").replace("ı", "i") + mark)
            )
        node = self.command(token[1:], -1)
        is_sign = node.kind == "symbol" and (len(token) == 2 or token.startswith("\\text"))
        return command("verbatim", Node("text", node.text)) if is_sign else node

    def row_gap(self) -> Node:
        self.match(_STAR, skip_blanks=False)
        return Node("text", self.match(_OPTION, skip_blanks=False)[1:-1] or "0pt")

    def grid(self, kind: str, stretch: str, columns: str) -> Node:
        """Read a table. Its rows each hold the gap below, and then the cells."""
        kind, _, numbered = kind.partition(" ")
        lines, outer_tag = [], self.tag
        while True:
            while (token := self.peek()) in ("\\hline", "\\cline") and self.take():
                lines.append(Node("rule", self.raw_argument(token) if token == "\\cline" else ""))
            self.tag = None
            cells: list[Node] = []
            while not cells or self.accept("&"):
                cells.append(self.prose(until="\\\\") if kind == "tabular" else self.cell())
            goes_on = self.accept("\\\\")
            if goes_on or any(cells):
                gap = self.row_gap() if goes_on else Node("text", "0pt")
                lines.append(Node("row", children=(gap, *cells)))
                if self.tag is None and numbered:
                    self.equations += 1
                    self.tag = _bracketed(Node("text", str(self.equations)))
                if self.tag:
                    lines.append(command("tag", self.tag))
            if not goes_on:
                break
        self.close("\\endhalign", "a table")
        self.tag = outer_tag
        options = (Node("text", each) for each in (kind, stretch, columns))
        return command("halign", *options, *lines)


def _bracketed(label: Node) -> Node:
    return Node("row", children=(Node("text", "("), label, Node("text", ")")))
