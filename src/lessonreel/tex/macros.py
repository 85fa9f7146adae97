"""Expands macros and environments, both LaTeX's own and those that the author defines."""

import re
from functools import lru_cache
from typing import NamedTuple

from lessonreel.base.findings import Problem
from lessonreel.formulas.source import FIRST_REFERENCE
from lessonreel.tex.definitions import BUILT_IN

MAX_TOKENS = 200_000

_TOKEN = re.compile(
    r"""\\verb\*?(?P<fence>[^a-zA-Z])(?P<verbatim>.*?)(?P=fence)
    | (?P<comment>%[^\n]*(?:\n[ \t]*(?!\s))?)
    | (?P<paragraph>\s*\n[ \t\r]*\n\s*)
    | (?P<word>\\[a-zA-Z]+)(?:(?![ \t\r]*\n\s*\n)\s*)
    | \\[a-zA-Z]+ | \#[1-9] | \\. | \s+ | .""",
    re.VERBOSE | re.DOTALL,
)
_DEFINERS = frozenset(
    {"\\def", "\\let", "\\newcommand", "\\renewcommand", "\\providecommand"}
    | {"\\DeclareMathOperator", "\\newenvironment", "\\renewenvironment"}
)
_BRACES = {"\\bgroup": "{", "\\egroup": "}"}
_AFTER_CENTRED_DOTS = frozenset("+-=<>") | {"\\times", "\\cdot", "\\le", "\\leq", "\\ge", "\\geq"}


class _Macro(NamedTuple):
    """With a `default`, the first of its arguments is optional."""

    body: list[str]
    arguments: int = 0
    default: list[str] | None = None


def expand(preamble: str, body: str) -> tuple[str, list[str]]:
    """Give the body in the reader's commands alone, and the text of each of its `\\special`s.

    The place of the nth is marked by the parser's nth reference.
    """
    expander = _Expander(body, _preamble_over_built_in(preamble))
    return expander.expanded(), expander.specials


def with_own_macros(preamble: str, body: str) -> str:
    """Expand only what the author has defined, and leave LaTeX's commands as they were written."""
    return _Expander(body, _defined_by(preamble)).expanded(only_macros=True)


@lru_cache(maxsize=16)
def _defined_by(preamble: str) -> dict[str, _Macro]:
    return _Expander(preamble, {}).definitions()


@lru_cache(maxsize=16)
def _preamble_over_built_in(preamble: str) -> dict[str, _Macro]:
    return _Expander(preamble, _defined_by(BUILT_IN)).definitions()


def _tokens(source: str) -> list[str]:
    tokens = []
    for found in _TOKEN.finditer(source):
        if found["fence"]:
            letters = (f"\\char{{{ord(letter)}}}" for letter in found["verbatim"])
            tokens += _tokens(f"\\texttt{{{''.join(letters)}}}")
        elif found["paragraph"]:
            tokens.append("\\par")
        elif found[0].isspace() or found[0][1:].isspace():
            tokens.append(" " if found[0].isspace() else "\\ ")
        elif not found["comment"]:
            tokens.append(found["word"] or found[0])
    return tokens


def _written(token: str) -> str:
    is_word = token[0] == "\\" and token[1:].isalpha()
    return _BRACES.get(token, token + " " if is_word else token)


class _Expander:
    def __init__(self, source: str, macros: dict[str, _Macro]) -> None:
        self.specials: list[str] = []
        self._macros = dict(macros)
        self._pending = _tokens(source)[::-1]
        self._environments: list[str] = []
        self._budget = MAX_TOKENS

    def definitions(self) -> dict[str, _Macro]:
        """Take the definitions and skip the rest, which is about packages and pages."""
        while self._pending:
            if (token := self._pending.pop()) in _DEFINERS:
                try:
                    self._define(token)
                except Problem:  # the command is reported as unknown if it is ever used
                    continue
        return self._macros

    def expanded(self, *, only_macros: bool = False) -> str:
        output = []
        while self._pending:
            token = self._pending.pop()
            if token in self._macros:
                self._call(token)
            elif token in _DEFINERS:
                self._define(token)
            elif only_macros:
                output.append(_written(token))
            elif token in ("\\begin", "\\end"):
                self._environment(token, "".join(self._argument(token)))
            elif token == "\\dots":
                self._push(["\\cdots" if self._next() in _AFTER_CENTRED_DOTS else "\\ldots"])
            elif token == "\\ce":  # chemistry has a notation of its own
                output += map(_written, [token, "{", *self._argument(token), "}"])
            elif token == "\\special":
                output.append(chr(FIRST_REFERENCE + len(self.specials)))
                self.specials.append("".join(self._argument(token)))
            elif ord(token[0]) >= FIRST_REFERENCE:
                raise Problem("it holds a private-use character")
            else:
                output.append(_written(token))
        if self._environments:
            raise Problem(f"\\begin{{{self._environments[-1]}}} is never closed")
        return "".join(output)

    def _push(self, tokens: list[str]) -> None:
        self._budget -= len(tokens) + 1
        if self._budget < 0:
            raise Problem(f"its macros expand to more than the limit of {MAX_TOKENS:,} tokens")
        self._pending += reversed(tokens)

    def _call(self, name: str) -> None:
        body, count, default = self._macros[name]
        given = [] if default is None else [self._option(name) or default]
        given += [self._argument(name) for _ in range(count - len(given))]
        values = {f"#{number}": tokens for number, tokens in enumerate(given, 1)}
        self._push([each for token in body for each in values.get(token, [token])])

    def _environment(self, command: str, name: str) -> None:
        if command == "\\begin":
            if f"\\end{name}" not in self._macros:
                raise Problem(f"unknown environment {{{name}}}")
            self._environments.append(name)
            self._push(["\\begingroup", f"\\{name}"])
        elif not self._environments:
            raise Problem(f"\\end{{{name}}} has no \\begin before it")
        elif (opened := self._environments.pop()) != name:
            raise Problem(f"\\begin{{{opened}}} is closed by \\end{{{name}}}")
        else:
            self._push([f"\\end{name}", "\\endgroup"])

    def _define(self, command: str) -> None:
        starred = self._accept("*")
        name = "".join(self._argument(command))
        if command == "\\let":
            self._accept("=")
            meaning = self._argument(command)
            self._macros[name] = self._macros.get("".join(meaning), _Macro(meaning))
        elif command == "\\DeclareMathOperator":
            words = self._argument(command)
            self._macros[name] = _Macro(["\\operatorname", *"*" * starred, "{", *words, "}"])
        elif command == "\\def":
            count = 0
            while self._accept(f"#{count + 1}"):
                count += 1
            if self._next() != "{":
                raise Problem(f"\\def{name} may have only plain arguments, like #1#2")
            self._macros[name] = _Macro(self._argument(command), count)
        else:
            digits, default = "".join(self._option(command) or "0"), self._option(command)
            if not re.fullmatch("[0-9]", digits):
                raise Problem(f"{command} needs a number of arguments from 0 to 9, not [{digits}]")
            macro = _Macro(self._argument(command), int(digits), default)
            if command.endswith("environment"):
                self._macros[f"\\{name}"] = macro
                self._macros[f"\\end{name}"] = _Macro(self._argument(command))
            elif command != "\\providecommand" or name not in self._macros:
                self._macros[name] = macro

    def _next(self) -> str:
        while self._pending and self._pending[-1] == " ":
            self._pending.pop()
        return self._pending[-1] if self._pending else ""

    def _accept(self, token: str) -> bool:
        return self._next() == token and bool(self._pending.pop())

    def _argument(self, command: str) -> list[str]:
        if self._accept("{"):
            return self._until("}", command)
        if self._next() in ("", "}"):
            raise Problem(f"{command} is missing what it applies to")
        if self._accept("\\special"):  # a part of the formula starts between a macro and this
            special = self._argument(command)
            return ["\\special", "{", *special, "}", *self._argument(command)]
        return [self._pending.pop()]

    def _option(self, command: str) -> list[str] | None:
        return self._until("]", command) if self._accept("[") else None

    def _until(self, closer: str, command: str) -> list[str]:
        tokens: list[str] = []
        depth = 0
        while self._pending:
            token = self._pending.pop()
            if token == closer and not depth:
                return tokens
            depth += {"{": 1, "}": -1}.get(token, 0)
            tokens.append(token)
        raise Problem(f"the argument of {command} is never closed with {closer}")
