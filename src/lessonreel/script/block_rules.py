"""markdown-it block rules: `:::` lines, display formulas, and other tools' blocks."""

import re
from bisect import bisect_left

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from lessonreel.script.directives import holds_no_markdown
from lessonreel.script.html import BLOCK_TAGS
from lessonreel.script.inline_rules import ENVIRONMENTS

_MAX_FORMULA_LINES = 100

_COLONS = re.compile(r":{3,}")
_IGNORED = re.compile(
    r"\{:.*\}|\([\w:. -]+\)=|\+\+\+.*|\*\[[^\]]+\]:.*|%(?: .*)?|\^(?:[a-zA-Z\d-]{2,})?"
    r"|\[[^\]^]+\]: *\{[{%].*|--|\?\?\?"
)
_SLIDE_SETTING = re.compile(
    r"(?:class|name|count|layout|template|exclude|background-[a-z]+): [a-z\d][^\s,]*(?:, ?[a-z-]+)*"
)
_TAGS = re.compile(r"#[a-z][\w/-]*(?: +#[^\W\d][\w/-]*)*")
_DIRECTIVE = re.compile(r"(:{3,}) *(\{([\w:-]+)\}.*)")
# CommonMark allows no backtick in a fence's settings, and other tools do.
_TITLED_FENCE = re.compile(r"(`{3,}+) *(\{?(\w++)[ ,][^`=]*+=[^`]*+`(?!.*``).*)")
_OPTION = re.compile(r":[a-z][\w-]*:(?: *(\S.*))?")
_ADMONITION = re.compile(r'(?:(?:!!!|\?\?\?\+?) *\w[\w -]*+|===[+!]? +(?="))(?:"(.*)")?')
_FOOTNOTE = re.compile(r"\[\^[^\]\s]+\]:")
_HTML_LINE = re.compile(rf"</?(?:{'|'.join(BLOCK_TAGS)}|img)(?![\w-])", re.I)
_MARKDOWN_LINE = re.compile(r"```|~~~|:::|#+ |[-*+>] |\d+\. |\||\$\$|<(?:pre|table|!--)")
# What opens a stretch that Markdown must not look into, and what closes it.
_RAW = [
    ("comment", re.compile(r"<!--"), "-->"),
    ("comment", re.compile(r"<style\b", re.I), "</style>"),
    ("embedded", re.compile(r"<(?:script|svg)\b", re.I), "</(?:script|svg)>"),
    ("comment", re.compile(r"<cnx-pi\b"), "</cnx-pi>"),  # OpenStax's notes to its typesetter
    ("embedded", re.compile(r"""<div class=["']mermaid"""), "</div>"),
    ("embedded", re.compile(r"<[A-Z][\w.]*+(?:\s+[\w-]+=[^>]*)?\Z"), r"""(?:^\s*|[/}"'])>"""),
    (
        "highlight",
        re.compile(r"\{(?:%-?|\{<) *(?:highlight|code(?:block)?\b)"),
        r"(?:end|/ *)(?:highlight|code(?:block)?) *(?:-?%|>\})\}",
    ),
    ("pre", re.compile(r"<pre\b", re.I), "</pre>"),
    ("html_table", re.compile(r"<table\b", re.I), "</table>"),
]
_OWN_LINE = re.compile(r"[-*+>#|]|\d+[.)] |.*`")  # for another rule to read first
_FORMULAS = [
    (re.compile(r"\\\\?\["), r"\\\]"),
    (re.compile(rf"\\begin\{{{ENVIRONMENTS}\}}"), rf"\\end\{{{ENVIRONMENTS}\}}"),
]


def add_block_rules(parser: MarkdownIt) -> None:
    ruler = parser.block.ruler
    ruler.disable("html_block")
    for rule in (_marker, _raw, _unbroken, _html):
        ruler.before(
            "table", rule.__name__, rule, {"alt": ["paragraph", "reference", "blockquote", "list"]}
        )


def _text(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def _push(state: StateBlock, kind: str, start: int, end: int, content: str) -> Token:
    token = state.push(kind, "", 0)
    token.map, token.content = [start, end], content
    state.line = end
    return token


def _lines(state: StateBlock, start: int, end: int) -> str:
    return "\n".join(_text(state, line) for line in range(start, end))


def _next_line_with(state: StateBlock, pattern: str, line: int) -> int:
    """The first line from `line` on that has `pattern`, or one past the last."""
    cache = state.env.setdefault("lines_with", {})
    if pattern not in cache:
        search = re.compile(pattern, re.I).search
        lines = state.src.split("\n")
        cache[pattern] = [n for n, text in enumerate(lines) if search(text)] + [len(lines) + 1]
    found: list[int] = cache[pattern]
    return found[bisect_left(found, line)]


def _marker(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """One line that structures the text. `:::` lines are paired later, when the tree is built."""
    text = _text(state, start)
    if state.is_code_block(start):
        return False
    if not silent and _directive(state, start, end):
        return True
    if _COLONS.match(text):
        kind, content = "colons", text.strip(":").strip()
    elif (
        (_IGNORED.fullmatch(text) or _is_option(state, start)) and not (silent and text[0] in "%:-")
    ) or (_TAGS.fullmatch(text) and not silent and (" " in text or text.islower())):
        kind, content = "comment", text
    elif admonition := _ADMONITION.fullmatch(text):
        kind, content = "admonition", admonition[1] or ""
    elif _FOOTNOTE.match(text):
        kind, content = "footnote", text
    else:
        return False
    if silent:
        return True
    stop = start + 1
    if kind in ("admonition", "footnote"):
        while stop < end and (
            state.isEmpty(stop)
            or state.sCount[stop] > state.sCount[start]
            or (
                kind == "footnote"
                and not state.isEmpty(stop - 1)
                and _text(state, stop)[0].isalnum()
            )
        ):
            stop += 1
    body = state.getLines(start + 1, stop, state.sCount[start] + 4, False)
    _push(state, kind, start, stop, content).meta["body"] = body
    return True


def _directive(state: StateBlock, start: int, end: int) -> bool:
    """MyST takes colons for any fence, also where what it holds is no Markdown."""
    text = _text(state, start)
    opening = _DIRECTIVE.fullmatch(text) or _TITLED_FENCE.fullmatch(text)
    if not opening or (text[0] == ":" and not holds_no_markdown(opening[3])):
        return False
    last = _next_line_with(state, rf"^[\s>]*{opening[1]}{text[0]}*\s*$", start + 1)
    if last >= end:
        return False
    body = state.getLines(start + 1, last, state.sCount[start], True)
    _push(state, "directive", start, last + 1, body).info = opening[2]
    return True


def _is_option(state: StateBlock, line: int) -> bool:
    """Whether a line is a MyST option like ":class: tip", or a slide's like "class: center".

    Either follows the line that opens its block, or another option.
    """
    if _SLIDE_SETTING.fullmatch(_text(state, line)):
        opener = _text(state, line - 1) if line else ""
        is_first = line < 3 and not _lines(state, 0, line).strip()
        return is_first or opener == "---" or bool(_SLIDE_SETTING.fullmatch(opener))
    if not line or not (option := _OPTION.fullmatch(_text(state, line))):
        return False
    before = _text(state, line - 1)
    is_myst = _DIRECTIVE.match(before) or _OPTION.fullmatch(before)
    return bool(is_myst or (before[:1] == ":" and " " not in (option[1] or "")))


def _raw(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    text = _text(state, start)
    if not text.startswith(("<", "{%", "{{<", "%%")) or state.is_code_block(start):
        return False
    is_open = text.startswith("<!--") and _next_line_with(state, "-->", start) > state.lineMax
    if is_open or text.partition(" ")[0] == "%%":
        if not silent:
            _push(state, "unclosed_comment", start, end, "-->" if is_open else "%%")
        return True
    for kind, opening, closing in _RAW:
        if opening.match(text) and (last := _next_line_with(state, closing, start)) < end:
            if silent:
                # A comment on one line of a paragraph does not end the paragraph.
                return last > start or not text.startswith("<!--")
            source = state.getLines(start, last + 1, state.blkIndent, False)
            closed = re.search(closing, source, re.I)
            split = closed.end() if closed else len(source)
            _push(state, kind, start, last + 1, source[:split])
            line = start + source.count("\n", 0, split)
            _push(state, "prose", line, last + 1, source[split:].strip())
            return True
    return False


def _unbroken(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Keeps the lines of a formula together, though one looks like a list item."""
    text = _text(state, start)
    if state.is_code_block(start) or not ("$$" in text or "<math" in text or text.startswith("\\")):
        return False
    if (closed := _mathml_end(state, start, end)) > start and not _OWN_LINE.match(text):
        last = closed
    elif text.count("$$") % 2 and not _OWN_LINE.match(text):
        last = _next_line_with(state, r"\$\$", start + 1)
    elif closing := next((close for begin, close in _FORMULAS if begin.match(text)), None):
        last = _next_line_with(state, closing, start)
    else:
        return False
    if last >= min(end, start + _MAX_FORMULA_LINES):
        return False
    if any(_text(state, line).startswith((":::", "# ", "## ")) for line in range(start, last)):
        return False
    if not silent:
        _push(state, "prose", start, last + 1, _lines(state, start, last + 1))
    return True


def _mathml_end(state: StateBlock, line: int, end: int) -> int:
    """The line that closes any MathML that is left open on this one."""
    text = _text(state, line)
    if text.rfind("<math") <= text.rfind("</math"):
        return line
    last = _next_line_with(state, "</math", line + 1)
    return last if last < end else line


def _html(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Lines of HTML are prose, however far they are indented; their tags are dropped later."""
    if not _HTML_LINE.match(_text(state, start)) or (silent and state.parentType == "paragraph"):
        return False
    if silent:
        return True
    stop = _mathml_end(state, start, end) + 1
    while stop < end and not state.isEmpty(stop) and not _MARKDOWN_LINE.match(_text(state, stop)):
        stop = _mathml_end(state, stop, end) + 1
    _push(state, "prose", start, stop, _lines(state, start, stop))
    return True
