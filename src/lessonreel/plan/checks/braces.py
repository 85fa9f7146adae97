"""References that were written with the wrong braces, and would be shown as symbols."""

import re

from lessonreel.plan.context import Context
from lessonreel.script import tree

_BODY = r"((?>(?:[^{}\\]){1,200}))"
_DOUBLE = re.compile(rf"\{{\{{{_BODY}\}}\}}")
_SINGLE = re.compile(rf"(?<![\w{{}}^\\])\{{{_BODY}\}}")
_NAME = re.compile(r"""(?<![\w."'])[^\W\d]\w*+(?!\()""")
_OPERAND = (
    r"[-(\s]*+(?>(?:\w++\([-(\s]*+)*)"  # signs, brackets and the names of functions
    r"""[\w.]++(?>(?:\[[^\[\]]*+\]|\("[^"]*+"\)|\.\w++|[)\s])*)"""
)
_EXPRESSION = re.compile(rf"{_OPERAND}(?>(?:(?:\*\*|[-+*/^,]){_OPERAND})*)(?::\s*[\w.,%+]+\s*)?")
# Beside a symbol in single braces, doubled ones are TeX: \frac{{a}}{b}.
_BESIDE_SYMBOL = re.compile(r"\\[dt]?frac(?:\{\{\w\}\}\{[^\W\d]\}|\{[^\W\d]\}\{\{\w\}\})")


def refuse_single_braces(text: tree.Text, context: Context) -> None:
    for match in () if text.style == "code" else _SINGLE.finditer(text.text):
        is_set = "," in match[1].partition(":")[0] and "(" not in match[1]
        if not is_set and _is_about_values(match[1], context):
            context.report.error(
                text.line,
                f"a reference has two pairs of braces: write '{_mended(match[1])}', "
                f"or mark it [{match[0]}]{{.literal}} to show the braces",
            )


def refuse_tight_references(part: tree.Text, context: Context) -> None:
    for match in _DOUBLE.finditer(_BESIDE_SYMBOL.sub(lambda tex: " " * len(tex[0]), part.text)):
        if _is_about_values(match[1], context):
            rule = (
                "a power is **"
                if "^" in match[1]
                else "there is a space inside each pair of braces"
            )
            context.report.error(
                part.line + part.text.count("\n", 0, match.start()),
                f"in a formula's reference, {rule}: write '{_mended(match[1])}' for the value, "
                "or single braces for the symbols",
            )


def _is_about_values(source: str, context: Context) -> bool:
    if not context.scope.values or not _EXPRESSION.fullmatch(source):
        return False
    names = set(_NAME.findall(source.partition(":")[0])) - {"pi"}
    return bool(names) and all(name in context.scope.values for name in names)


def _mended(source: str) -> str:
    return "{{ " + source.strip().replace("^", "**") + " }}"
