r"""A lesson's own TeX commands, from `\newcommand` and its kin, written out where they are used."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from lessonreel.base.findings import Problem

_DEFINERS = r"(?:(?:re)?newcommand|providecommand|DeclareMathOperator|g?def)(?![a-zA-Z])"

_LONGEST_GROUP = 4000
_MAX_USES = 1000  # in one formula
_MAX_CHARACTERS = 500_000  # in one lesson

_COMMAND = re.compile(r"\\(?:[a-zA-Z]+|.)", re.S)
_DEFINER = re.compile(rf"\\{_DEFINERS}")
_HEAD = re.compile(
    rf"\\(?P<definer>{_DEFINERS})(?P<star>\*?)\s*+(?P<brace>\{{\s*+)?(?P<name>\\(?:[a-zA-Z]+|\S))"
    r"(?(brace)\s*+\})\s*+(?:\[(?P<count>\d)\]\s*+(?:\[(?P<default>[^\[\]]*+)\]\s*+)?"
    r"|(?P<parameters>(?:#\d){1,9})\s*+)?(?=\{)"
)
_BRACE = re.compile(r"\\.|[{}]", re.S)
_TOKEN = re.compile(r"\s*(\\[a-zA-Z]+|\\.|[^}\s])", re.S)
_OPTION = re.compile(r"\s*\[([^\[\]]*)\]")
_NO_EFFECT = re.compile(r"(?<![\\\d])%.*\n|\\(?:ensuremath|xspace)(?![a-zA-Z])")


@dataclass(frozen=True)
class _Macro:
    body: str
    count: int
    default: str | None


_LOGOS = {f"\\{name}": _Macro(f"\\text{{{name}}}", 0, None) for name in ("LaTeX", "TeX")}


@dataclass
class Macros:
    known: dict[str, _Macro] = field(default_factory=_LOGOS.copy)
    written: int = 0

    def expand(self, tex: str) -> str:
        r"""`tex` with its definitions learnt and removed, and each known macro written out.

        >>> Macros().expand(r"\newcommand{\sq}[1]{#1^2} \sq{x}")
        ' x^2'
        """
        done, at, uses = list[str](), 0, 0
        while found := _COMMAND.search(tex, at):
            done.append(tex[at : found.start()])
            if _DEFINER.fullmatch(found[0]):
                at = self._learn(tex, found.start())
                done.append("\n" * tex.count("\n", found.start(), at))
            elif macro := self.known.get(found[0]):
                body, end = _applied(macro, tex, found)
                tex, at, uses = _joined([body, tex[end:]]), 0, uses + 1
                self.written += len(body) + 1
                if uses > _MAX_USES or self.written > _MAX_CHARACTERS:
                    raise Problem(
                        f"{found[0]} expands past the limit of {_MAX_USES:,} uses in a formula or "
                        f"{_MAX_CHARACTERS:,} characters in a lesson; does a macro use itself?"
                    )
            else:
                done.append(found[0])
                at = found.end()
        return _joined([*done, tex[at:]])

    def _learn(self, tex: str, start: int) -> int:
        head = _HEAD.match(tex, start)
        if not head or not (end := _group_end(tex, head.end())):
            raise Problem(r"cannot read this definition; write \newcommand{\name}[1]{… #1 …}")
        body = _NO_EFFECT.sub("", tex[head.end() + 1 : end - 1]).replace("\n", " ")
        if head["definer"] == "DeclareMathOperator":
            body = rf"\operatorname{head['star']}{{{body}}}"
        count = int(head["count"] or len(head["parameters"] or "") // 2)
        if head["definer"] != "providecommand" or head["name"] not in self.known:
            self.known[head["name"]] = _Macro(body, count, head["default"])
        return end


def definition_end(text: str, start: int) -> int:
    """Where the definition that starts here ends, or 0 if there is none."""
    head = _HEAD.match(text, start)
    return _group_end(text, head.end()) if head else 0


def _group_end(tex: str, start: int) -> int:
    depth = 0
    for brace in _BRACE.finditer(tex, start, start + _LONGEST_GROUP):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            return brace.end()
    return 0


def _applied(macro: _Macro, tex: str, use: re.Match[str]) -> tuple[str, int]:
    """The macro's body with its arguments in place, and where they end."""
    arguments, at = [], use.end()
    if macro.default is not None:
        option = _OPTION.match(tex, at)
        arguments.append(option[1] if option else macro.default)
        at = option.end() if option else at
    while len(arguments) < macro.count:
        token = _TOKEN.match(tex, at)
        at = (_group_end(tex, token.start(1)) if token[1] == "{" else token.end()) if token else 0
        if not token or not at:
            wanted = f"{macro.count} argument{'s' if macro.count > 1 else ''}"
            raise Problem(f"{use[0]} needs {wanted}, of up to {_LONGEST_GROUP:,} characters")
        argument = tex[token.start(1) : at]
        is_reference = re.fullmatch(r"\{\{ [^{}]* \}\}", argument)
        arguments.append(
            argument[1:-1].strip() if token[1] == "{" and not is_reference else argument
        )
    given = {f"#{number}": argument for number, argument in enumerate(arguments, 1)}
    return _joined(given.get(part, part) for part in re.split(r"(#\d)", macro.body)), at


def _joined(parts: Iterable[str]) -> str:
    """Joins the parts, with a space wherever a command would run on into a letter."""
    spaced = [""]
    for part in filter(None, parts):
        runs_on = part[0].isalpha() and re.search(r"\\[a-zA-Z]+\Z", spaced[-1][-40:])
        spaced.append(f" {part}" if runs_on else part)
    return "".join(spaced)
