"""Empties comments before the Markdown is read, so that none can reach the video.

A comment may start in a list item and run over blank lines, which no rule of Markdown's can follow.
"""

import re

from lessonreel.script.report import Report, excerpt

_EMPTY = "<!---->"  # one for each line keeps the lines' numbers, and ends no paragraph
_START = re.compile(
    r"^[ \t>]*+(?P<fence>`{3,}+(?=[^`\n]*$)|~{3,}+)|(?P<ticks>(?<!`)`++)|(?P<pre><pre\b)"
    r"|(?P<formula>\$\$)|(?P<html><!--)|(?P<kramdown>\{::comment\})|(?P<mdx>\{/\*)"
    r"|(?P<liquid>\{%-? *comment)|(?P<obsidian>(?<![\d}\\%])%%(?! (?:\d+|[a-z])\b *[=)]))"
    r"|<(?P<hidden>div|span|p|aside|section)(?=\s)"
    r"(?:[^<>]{0,300}display: *none|[^<>=]{0,99}\shidden\b)",
    re.M,
)
_ENDS = {
    "html": "-->",
    "obsidian": "%%",
    "kramdown": r"\{:/(?:comment)?\}",
    "mdx": r"\*/\}",
    "liquid": r"endcomment *-?%\}",
    "pre": "</pre>",
    "formula": r"\$\$|\n(?=[ \t]*\n)",
}
_SHOWN = ("fence", "ticks", "pre", "formula")
_INDENTED_CODE = re.compile(r"\n[ \t]*\n(?:(?: {4}|\t).*\n)*(?: {4}|\t)[^\n]*\Z")
_DIRECTIVE = re.compile(r"\s*(?:_?[a-z]\w*:|fit\s*$|$)")
_LOOK_BACK = 500


def without_comments(source: str, first_line: int, report: Report) -> str:
    kept: list[str] = []
    done = at = 0
    line = first_line
    unclosed = set[str]()
    while start := _START.search(source, at):
        kind = start.lastgroup or ""
        pattern = _end_of(kind, start[kind])
        limit = start.end() + _LOOK_BACK if kind == "ticks" else len(source)
        end = (
            None
            if pattern in unclosed
            else re.compile(pattern, re.M).search(source, start.end(), limit)
        )
        at = end.end() if end else start.end()
        if not end and kind != "ticks":
            unclosed.add(pattern)
        if (
            kind in _SHOWN
            or not end
            or (kind == "html" and _may_be_code(source, start.start(), at))
        ):
            continue
        line += source.count("\n", done, start.start())
        comment = source[start.end() : end.start()]
        if kind == "html" and report.has_speaker_notes and not _DIRECTIVE.match(comment):
            message = f"the speaker note '{excerpt(comment, 30)}' is left out"
            report.warn(line, f"{message}; make it a paragraph to have it narrated")
        breaks = source.count("\n", start.start(), at)
        kept += [source[done : start.start()], "\n".join([_EMPTY] * (breaks + 1))]
        done, line = at, line + breaks
    return "".join(kept) + source[done:]


def _end_of(kind: str, opening: str) -> str:
    if kind == "fence":
        return rf"^[ \t>]*{opening}{opening[0]}*[ \t]*$|\Z"
    if kind == "ticks":
        return rf"(?<!`){opening}(?!`)|\n(?=[ \t]*\n)"
    return f"</{opening}>" if kind == "hidden" else _ENDS[kind]


def _may_be_code(source: str, start: int, end: int) -> bool:
    """An indented comment is left to Markdown's own rules, where they can tell its end."""
    is_simple = "\n" not in source[start:end] or source.endswith(("    ", "\t"), 0, start)
    return is_simple and bool(_INDENTED_CODE.search(source, max(0, start - _LOOK_BACK), start))
