"""Fences: plain code, R Markdown's and Quarto's chunks, and MyST's directives."""

# ruff: noqa: SIM905 (a list of words reads best as one string)

import re
from collections.abc import Callable
from dataclasses import replace

from lessonreel.script import tree
from lessonreel.script.maths import read_tex
from lessonreel.script.report import Report, excerpt

_INFO = re.compile(r"\s*(\{)?\s*\.?(=?[\w+#:-]*)[^}]*\}?\s*(.*)")
_HEADER = re.compile(r'\sheader="(.*)"')
# "warning", "error" and "output" are missing, as they often hold what a program printed.
_PROSE_FENCE = re.compile(r"(?:\w+/)?(?:note|tip|hint|warn|smart|important|caution|quote\b.*)")
_OPTIONS = re.compile(r"(?::[\w-]+:.*\n(?: +\S.*\n)*)+")
_HIDDEN = re.compile(r"\b(?:include|echo)\s*(?:=\s*F(?:ALSE)?\b|:\s*false)|remove-(?:cell|input)")
_GRAPHIC = re.compile(r"""include_graphics\(\s*["']([^"']+)""")
_CODE = {"code", "code-block", "code-cell", "sourcecode"}
_RUN_LANGUAGES = ("r", "python", "julia", "ojs")
_USE_NOTEBOOK = "build from a notebook that has its outputs saved, or add it as an image"
CALLOUTS = set(
    "admonition attention caution danger dropdown card epigraph error exercise hint important "
    "margin note seealso sidebar solution tab-item tab-set tip topic warning table list-table "
    "glossary grid grid-item grid-item-card toggle only div theorem definition example "
    "lemma corollary proposition proof remark block block2 asis objectives questions keypoints "
    "discussion challenge callout".split()
)
_NOT_FOR_VIDEO = set(
    "bibliography contents eval-rst include index literalinclude raw tableofcontents toctree "
    "youtube".split()
)
_CHART = re.compile(
    r"fig[-.]cap|label: *fig-|\b(?:plt|sns|px|alt)\.\w+\(|\bax\w*\.(?:bar|scatter|imshow)\w*\("
    r"|\b(?:\w*plot|hist|curve|pie)\("
)
_NOT_RUN = re.compile(r"\beval\s*(?:=\s*F|:\s*false)")


def holds_no_markdown(name: str) -> bool:
    return name.startswith("glue") or name in {*_CODE, *_NOT_FOR_VIDEO, "figure", "image", "math"}


def draws_a_chart(code: str) -> bool:
    return bool(_CHART.search(code))


def read_fence(
    info: str, body: str, line: int, report: Report, markdown: Callable[[str, int], tree.Nodes]
) -> tree.Nodes:
    """`markdown` reads the text inside a directive, given its first line."""
    parts = _INFO.match(info)
    braced, name, argument = parts.groups() if parts else (None, "", "")
    if name == "math":
        skipped, tex = _without_options(body)
        pieces = read_tex(tex or argument, line + 1 + skipped, report)
        return (tree.Formula(line, tree.Math(line, pieces)),) if pieces else ()
    if name.lower() in ("parts", "mermaid"):  # blank lines stay, as each line's number is needed
        skipped, code = _without_options(body) if braced else (0, body)
        return (tree.Code(line, "\n" * skipped + code, name.lower()),)
    if not braced:
        header = _HEADER.search(info)
        if header or (_PROSE_FENCE.fullmatch(info.strip()) and not report.strict):
            return markdown(header[1] if header else "", line) + markdown(body, line + 1)
        return _code(line, body, name)
    if name in _NOT_FOR_VIDEO or name.startswith("="):
        report.warn(line, f"the {{{name}}} block is left out")
        return ()
    if name.endswith(("-start", "-end")):
        return ()
    skipped, content = _without_options(body)
    if name in ("figure", "image"):
        under = markdown(content, line + 1 + skipped)
        captions = (
            replace(n, is_caption=True) if isinstance(n, tree.Paragraph) else n for n in under
        )
        return tree.Image(line, argument.strip()), *captions
    if name.startswith("glue"):
        report.warn(line, f"'{excerpt(argument)}' is made by code that is not run; {_USE_NOTEBOOK}")
        return markdown(content, line + 1 + skipped)
    if name == "comment":
        return ()
    if name in CALLOUTS or name.startswith("prf:"):
        title = "" if name in ("only", "solution", "grid", "div") else argument
        return markdown(title, line) + markdown(content, line + 1 + skipped)
    options = info + body[: len(body) - len(content)] + "".join(re.findall(r"(?m)^#\|.*\n", body))
    if _HIDDEN.search(options):
        if graphic := _GRAPHIC.search(body):
            return (tree.Image(line, graphic[1]),)
        report.warn(line, "this hidden code is not run, so whatever it would show is left out")
        return ()
    is_run = name in ("code-cell", *_RUN_LANGUAGES) and not _NOT_RUN.search(options)
    if is_run and draws_a_chart(f"{info}\n{body}"):
        report.warn(line, f"this code is not run, so its chart is not made; {_USE_NOTEBOOK}")
    return _code(line, re.sub(r"(?m)^#\|.*\n", "", content), argument if name in _CODE else name)


def _without_options(body: str) -> tuple[int, str]:
    """How many lines a directive's options take, and the rest."""
    if body.startswith("---\n") and (end := body.find("\n---\n")) > 0:
        length = end + 5
    else:
        length = options.end() if (options := _OPTIONS.match(body)) else 0
    return body.count("\n", 0, length), body[length:]


def _code(line: int, code: str, language: str) -> tree.Nodes:
    code = code.strip("\n").rstrip()
    return (tree.Code(line, code, language.strip().lower()),) if code else ()
