"""Listings whose code is in another file. Each tool's way of naming it becomes mdBook's."""

import re
from collections.abc import Sequence

from lessonreel.script import tree
from lessonreel.script.report import Report

INCLUDE = re.compile(
    r"^[ \t]*\{\{ *#(?:rustdoc_)?include +([^\s:{}]+)(?::([\w:-]*))? *\}\}[ \t]*$", re.M
)

_IMPORT = re.compile(r"\[\w+(?::(\d*)-?(\d*))?([^\]]*)\]\(([^()\s]+)\)")
_LANGUAGE = re.compile(r"""lang[:=] *["']([\w+#-]+)""")
_SAMPLE = re.compile(r"^\{% *(?:(sample)\b[^{}\n]*|method *|common *|endmethod *)%\}[ \t]*$", re.M)
_ANCHOR = re.compile(r"\bANCHOR(_END)?: *([\w-]+)")


def imported(link: str, line: int) -> tree.Code:
    """Reads GitBook's `[import:2-7, lang:"c"](a.c)`."""
    parts = _IMPORT.fullmatch(link)
    assert parts
    first, last, options, path = parts.groups("")
    language = _LANGUAGE.search(options)
    directive = "{{#include " + f"{path}:{first}:{last}" + "}}"
    return tree.Code(line, directive, language[1].lower() if language else "")


def with_one_sample(source: str, first_line: int, report: Report) -> str:
    """GitBook has a tab for each language's sample, and a video shows the one that is open."""
    kept: list[str] = []
    done = samples = 0
    for tag in _SAMPLE.finditer(source):
        between = source[done : tag.start()]
        kept.append("\n" * between.count("\n") if samples > 1 else between)
        done, samples = tag.end(), samples + 1 if tag[1] else 0
        if samples == 2:
            line = first_line + source.count("\n", 0, done)
            report.warn(line, "the samples in other languages are left out")
    return "".join(kept) + source[done:]


def part_of(lines: Sequence[str], wanted: str) -> list[str]:
    """Gives the lines that mdBook's `2:7`, `2:`, `2` or an anchor's name stands for.

    >>> part_of(["a", "b", "c"], "2:"), part_of(["a", "// ANCHOR: x", "b", "// ANCHOR_END: x"], "x")
    (['b', 'c'], ['b'])
    """
    if numbers := re.fullmatch(r"(\d{0,9})(?::(\d{0,9}))?", wanted):
        first, last = numbers[1], numbers[1] if numbers[2] is None else numbers[2]
        lines = lines[max(int(first or 1) - 1, 0) : int(last) if last else None]
        return [line for line in lines if not _ANCHOR.search(line)]
    kept, is_inside = [], False
    for line in lines:
        if anchor := _ANCHOR.search(line):
            is_inside = not anchor[1] if anchor[2] == wanted else is_inside
        elif is_inside:
            kept.append(line)
    return kept
