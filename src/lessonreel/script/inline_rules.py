"""markdown-it inline rules: references, formulas and spans, and other tools' inline markup.

Each token carries `meta["line"]`, the number of line breaks before it in its paragraph.
"""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache

from markdown_it import MarkdownIt, rules_inline
from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_inline import StateInline

from lessonreel.base.findings import Problem
from lessonreel.script.attributes import MAX_LENGTH, read_attributes
from lessonreel.script.macros import definition_end
from lessonreel.script.maths import RUNS
from lessonreel.script.references import REFERENCE
from lessonreel.script.report import excerpt
from lessonreel.script.signs import less_than, times_or_power

Rule = Callable[[StateInline, bool], bool]

ENVIRONMENTS = r"(?:equation|align|alignat|flalign|gather|multline|eqnarray|displaymath)\*?"
NAME = re.compile(r"\{#([^\W\d][\w-]*)\}[ \t]*\Z")
OUR_KEYS = r"\s*(?:(?:cue|check|say|pause)\s*=|\.literal\b)"
# After a word and a space, or at the start, a raised digit is no power.
_FOOTNOTE_MARK = r"(?:(?<=[^\W\d]{4} )|(?<=[^\W\d]{4})(?=\$\^\{?[1*†\\]))"

_TEX_KEYS = r"(?:\[[^\[\]]*+\])?\{([^{}]*+)\}"
_NUMBERED_LINKS = r"\[\d{1,3}\]\([^()\s]{1,500}\)(?:[,; ]{0,2}\[\d{1,3}\]\([^()\s]{1,500}\)){0,9}"
_AFTER_A_SENTENCE = r"""(?:(?<=[a-z]{3}[.!?"”])|(?<=[a-z]{3}[.!?"”] ))(?<!fig\. )(?<!sec\. )"""
_LABEL = r"(?i:fig|tbl|eq|sec|lst|thm|def|exm|exr)[-:][\w-]*\w"

# For each first character: a token type and its pattern, whose one group is the content.
# No pattern runs past a second opening of its own kind, so an unclosed one costs little.
_PATTERNS = {
    "$": [
        ("display", r"\$\$\$([^$]++)\$\$\$"),
        ("display", r"\$\$((?>(?:\\.|[^\\$]|\$(?!\$))+))\$\$"),
        ("math", r"\$`([^`]++)`\$"),
        ("ignored", r"(\$\$\$\$)(?!\S)"),
        ("footnote_mark", rf"{_FOOTNOTE_MARK}\$(?:\{{\}})?\^\{{?([14-9*†]|\\dagger)\}}?\$(?!\w)"),
        ("footnote_mark", r"(?:^|(?<=[^\W\d][.,;])|(?<=[^\W\d][.,;] ))\$\^\{?(\d)\}?\$(?!\w)"),
        # Pandoc's rule, with a reference after the closing dollar counted as a digit.
        ("math", rf"\$(?!\s)((?>(?:\\.|`{RUNS}[^`]*+`|[^\\$`])+))(?<!\s)\$(?!\d|\{{\{{ )"),
        ("math", r"\$(\\[a-zA-Z]+ ?|[-+<>=~])\$(?=\d)"),  # a sign before a typed number
        ("spaced", r"\$((?>(?:\\.|[^\\$`])+))\$(?![\w{$])"),
        ("spaced", r"\$((?=[^$]*\\[a-z]{2})(?>(?:\\.|[^\\$`])+))\$(?=[a-z]{2})"),
    ],
    "\\": [
        ("math", r"\\\\?\(((?>(?:(?!\\\\?[()]).)+))\\\\?\)"),
        # Some editors escape a formula's dollars. An amount of money would start with a digit.
        ("escaped", r"\\\$((?=\\[a-zA-Z]|[a-zA-Z](?![a-zA-Z]))[^$\n]{1,300}?)(?<!\s)\\\$(?!\w)"),
        ("bracketed", r"\\\\?\[((?>(?:(?!\\\\?\]|(?<!\\)\\\[|\s\\\\\[\s).){1,4000}))\\\\?\]"),
        (
            "display",
            rf"(\\begin\{{{ENVIRONMENTS}\}}(?>(?:(?!\\(?:begin|end)\{{{ENVIRONMENTS}\}}).)*)"
            rf"\\end\{{{ENVIRONMENTS}\}})",
        ),
        ("cross_reference", r"\\(?:@ref\(|(?:eq|auto|[cC])?ref\{)([\w:. -]{1,200})[)}]"),
        ("named_citation", rf"\\(?:citet|textcite|citeauthor){_TEX_KEYS}"),
        ("citation", rf"\\(?:paren|auto|foot)?citep?{_TEX_KEYS}"),
        ("ignored", r"\\(newpage|pagebreak|clearpage|noindent|(?:index|label)\{[^{}]*+\})"),
        ("bare_tex", r"(?<![\w:\\])\\([a-zA-Z]{2,})"),
    ],
    "{": [
        ("template", r"(\{\{[<%](?>(?:(?!\{\{|\}\}).)*)\}\}|\{%(?>(?:(?!\{%|%\}).)*)%\})"),
        ("reference", REFERENCE.pattern),
        ("broken_reference", r"(\{\{(?!\{)[^{}\n]{0,60}\}?)"),
        ("stray", rf"(\{{{OUR_KEYS}[^{{}}]*+\}}?)"),
        ("role", r"(\{[a-z][\w:-]{0,40}\}`[^`]++`)"),
        ("ignored", r"\{(:[^{}]*+|\s?[#.][^\W\d][^{}]*+|-|[a-z][\w.-]{0,40}+=[^{}]*+(?<=\S))\}"),
        ("ignored", r'\{ ([a-z][\w-]{1,40}+="[^"]*+"[^{}]*+)\}'),
    ],
    "[": [
        ("ignored", r"\[(\^[^\[\]\s]++|TOC|toc|\[_?(?i:toc)_?\])\](?!\()"),
        ("ignored", r"(?<=[a-z?!])\[\[([a-z]++(?>(?:-\w++)+)|[a-z]{4,}+)\]\]\Z"),  # an anchor
        ("footnote_mark", r"\[\\?\[(\d{1,3})\\?\]\]\(#?[^()\s]{0,200}\)"),
        ("citation", rf"(\[{_NUMBERED_LINKS}\])"),
        ("citation", rf"{_AFTER_A_SENTENCE}({_NUMBERED_LINKS})(?=\.?\s*\Z|\.?\s+[A-Z])"),
        ("numbered", r"(?:(?<=[^\W\d] )|(?<=[^\W\d][.,])|(?<=[.,\"”)] ))(\[\d{1,2}\])(?![(\[{:])"),
        ("footnote_mark", r"\[(\d{1,3})\]\(#[\w:-]{0,20}?(?:fn|note|ref)[\w:-]{0,40}\)"),
        ("import", r"(\[(?:import|include)(?:[:,][^\[\]\n]{1,200})\]\([^()\s]{1,300}\))"),
        ("callout", r"\[![A-Za-z-]{1,20}\](?!\()[-+]?([^\n]*+)"),
        ("template", r"(\[![A-Za-z-]{1,20} (?>(?:[^\[\]\n]|\[[^\[\]\n]*+\])*)\])(?![(\[])"),
        ("wiki_link", r"(?<![\w\]])\[\[(?=[^\[\]]*?[^\W\d]{2})([^\[\]\n]{1,200}+)\]\](?![({])"),
        ("cross_reference", r"\[\]\(#?([\w:.-]{1,200})\)"),
        ("cross_reference", r"\[\\?\[link\\?\]\]\(#?([^()\s]{1,200})\)"),  # OpenStax's
        ("cross_reference", rf"\[-?@({_LABEL})\]"),
        ("citation", r"(\[(?:see |-)?@[^\[\]]++\])(?![(\[])"),
    ],
    "!": [("embed", r"!\[\[([^\[\]\n]{1,300}+)\]\]")],
    "<": [
        ("mathml", r"(<(?:m:|mml:)?math[\s>](?>(?:(?!</?(?:m:|mml:)?math[\s>]).)*)</[\w:]+>)"),
        ("template", r"(<%(?>(?:(?!<%|%>).)*)%>)"),
        ("cross_reference", r"(?<![\w<])<<([^\W\d][\w:.-]{2,200}+)>>(?![\w>])"),  # AsciiDoc's
        # A link that is no address leads to another page of the same site.
        ("cross_reference", r"<(?!mailto:|tel:)[a-z]{3,20}:(?![/:])([^\s<>]{1,200}+)(?<!/)>"),
    ],
    "=": [("highlight", r"(?<![\w=)])==(?![\s=])((?>(?:[^=]|=(?!=)){1,500}))(?<!\s)==(?![\w=])")],
    "~": [("lowered", r"(?<=[A-Za-z)])~(\d{1,3}(?=~)|[a-z][\w+-]{0,5}(?=~(?!\d)))~")],
    "^": [
        ("footnote", r"\^\[((?>(?:[^\[\]]|\[[^\[\]]*+\])*))\]"),
        ("ignored", r"(?<=[^\d\s)] )\^((?![\d-]+$)[a-zA-Z\d-]{3,40})(?=\n|\Z)"),
        ("footnote_mark", r"\A\^(\d{1,2})\^(?= ?[A-Z][a-z]{2})"),
        ("raised", r"(?<=\S)\^([-−]?\d{1,3}\+?|st|nd|rd|th)\^(?![\w({])"),
    ],
    "@": [("cross_reference", rf"(?<!\w)@({_LABEL})")],
    ":": [
        ("role", r"(?<!\w)(:[a-z_]{2,30}:`[^`]++`)"),
        ("ignored", r":(end_tab):"),
        ("template", r"(?<![^\s(])(::[a-z][\w-]{1,30}+(?:\[[^\[\]]*+\])?\{[^{}]*+\})"),
        ("ignored", r"(?<![^\s(]):([a-z][\w-]{1,30}+)(?=\[[^\[\]]*+\])"),
        ("emoji", r"(?<![^\s(*_:|\[>])(?<!::)(:(?:[a-z][a-z_\d]{2,40}|[+-]1|x|100):)(?![\w`])"),
    ],
}
_COMPILED = {
    first: [(kind, re.compile(pattern, re.S)) for kind, pattern in entries]
    for first, entries in _PATTERNS.items()
}
_ALONE_BEFORE = re.compile(r"(?:\A|\n)[ \t]*\Z")
_ALONE_AFTER = re.compile(r"[ \t.,;]*(?:\{#[^{}\n]*\}|\([\w:-]+\))?[ \t]*(?=\n|\Z)")
_ONLY_TAGS_BEFORE = re.compile(r"(?:\A|<(?:div|p)\b[^<>]*>)\s*\Z")
_ONLY_TAGS_AFTER = re.compile(r"\s*(?:\Z|</(?:div|p)>)")
_IMAGE_KEYS = re.compile(r"\{(?![{%:])(?=[^{}]*(?:=|\bsound\b))((?>(?:[^{}]|\{\{[^{}]*+\}\})*))\}")
_BARE_ROLE = re.compile(r".(?:num|eq)?ref.`[^<`]+`")
_SET_NOTATION = re.compile(r"[a-z]=")
_TEX_WORDS = re.compile(
    r"\\(?:text|math|operator|mbox|begin|end)\w*\s*\{[^{}]*\}|\\[a-zA-Z]+|\{\{.{0,200}?\}\}"
)
# Link targets that only another tool can resolve: a template, a path with spaces, a shared label.
_LOOSE_TARGET = re.compile(
    r"\(((?=[^()]*(?:\{[{%]|\.(?i:png|jpe?g|gif|svg|webp|pdf|html|md)\b))[^()]{1,500}?)"
    r'(?:(?<=\w) "(?>(?:[^"\n]|"(?!\))){0,3000})")?\)'
    r"|\[[^\W\d][\w .:-]{1,80}\]"
)


def add_inline_rules(parser: MarkdownIt) -> None:
    ruler = parser.inline.ruler
    ruler.before("escape", "definition", _noting_lines(_definition))
    ruler.before("escape", "image_keys", _noting_lines(_image_keys))
    ruler.before("escape", "patterns", _noting_lines(_by_pattern))
    ruler.before("escape", "times_or_power", times_or_power)
    ruler.before("escape", "less_than", less_than)
    ruler.before("link", "span", _noting_lines(_span))
    ruler.after("image", "loose_link", _noting_lines(_loose_link))
    for name, rule in [
        ("newline", rules_inline.newline),
        ("escape", rules_inline.escape),
        ("backticks", rules_inline.backtick),
        ("link", rules_inline.link),
        ("image", rules_inline.image),
        ("html_inline", rules_inline.html_inline),
    ]:
        ruler.at(name, _noting_lines(rule))


@lru_cache(maxsize=4)
def _line_breaks(source: str) -> list[int]:
    return [match.start() for match in re.finditer("\n", source)]


def _line_at(state: StateInline, position: int) -> int:
    return bisect_left(_line_breaks(state.src), position)


def _noting_lines(rule: Rule) -> Rule:
    """Adds a token after each one that spans lines, since markdown-it keeps no inline positions."""

    def noting(state: StateInline, silent: bool) -> bool:
        start = state.pos
        if not rule(state, silent):
            return False
        if not silent and state.src.find("\n", start, state.pos) >= 0:
            state.push("line", "", 0).meta["line"] = _line_at(state, state.pos)
        return True

    return noting


def _definition(state: StateInline, silent: bool) -> bool:
    """Pandoc takes a macro's definition outside any formula too."""
    end = definition_end(state.src, state.pos) if state.src[state.pos] == "\\" else 0
    if not 0 < end <= state.posMax:
        return False
    if not silent:
        state.push("math", "", 0).content = state.src[state.pos : end]
    state.pos = end
    return True


def _image_keys(state: StateInline, silent: bool) -> bool:
    """Takes the `{key=value}` that directly follows an image."""
    if state.src[state.pos] != "{" or silent or state.pending:
        return False
    last = next((token for token in reversed(state.tokens) if token.type != "line"), None)
    keys = _IMAGE_KEYS.match(state.src, state.pos, state.posMax)
    if not (keys and last and last.type == "image"):
        return False
    state.push("image_keys", "", 0).content = keys[1]
    state.pos = keys.end()
    return True


def _by_pattern(state: StateInline, silent: bool) -> bool:
    source, start = state.src, state.pos
    for kind, pattern in _COMPILED.get(source[start], ()):
        if not (match := pattern.match(source, start, state.posMax)):
            continue
        content, end = match[1], match.end()
        if kind == "ignored" and _SET_NOTATION.match(content):
            continue
        if kind == "spaced" and not _is_plainly_tex(content):
            continue
        if kind == "math" and source[start] == "\\" and _is_an_aside(content):
            continue
        if kind == "mathml" and _stands_alone(state, start, end):
            kind = "mathml_display"
        if kind in ("display", "bracketed"):
            after = _ALONE_AFTER.match(source, end, state.posMax)
            alone = after and _ALONE_BEFORE.search(source, max(0, start - 40), start)
            if kind == "bracketed" and not alone and not re.search(r"[=\\^_]", content):
                continue  # escaped brackets, as in \[1\]
            # Jekyll writes inline mathematics between doubled dollars too.
            kind = "display" if alone or "\\\\" in content or "\\begin" in content else "doubled"
            end = after.end() if after and kind == "display" else end
        if not silent and _is_only_a_pointer(state, kind, content, end):
            state.pending = state.pending[:-1].rstrip()
            end += 2 if state.pending.endswith(".") and source.startswith(").", end) else 1
        elif kind in ("highlight", "callout") and not silent:
            _read_between(state, *match.span(1))
            state.push(kind, "", 0)
        elif not silent:
            token = state.push(kind, "", 0)
            token.content = content
            if kind == "display" and (name := NAME.search(source, match.end(), end)):
                token.meta["name"] = name[1]
        state.pos = end
        return True
    return False


def _is_only_a_pointer(state: StateInline, kind: str, content: str, end: int) -> bool:
    """Whether a cross-reference is alone in brackets, where "the figure" would say nothing."""
    is_reference = kind == "cross_reference" or (kind == "role" and _BARE_ROLE.fullmatch(content))
    is_closed = state.src.startswith(")", end, state.posMax)
    return bool(is_reference) and is_closed and state.pending.endswith("(")


def _stands_alone(state: StateInline, start: int, end: int) -> bool:
    """Whether MathML is displayed: it says so, or only tags and a full stop stand around it."""
    if re.match(r"""<[^>]*display=["']block""", state.src[start:end]):
        return True
    before = state.src[max(0, start - 500) : start]
    return bool(_ONLY_TAGS_BEFORE.search(before) and _ONLY_TAGS_AFTER.match(state.src, end))


def _is_an_aside(content: str) -> bool:
    """Whether these are words in escaped brackets, as some editors save them, and not TeX."""
    has_words = re.search(r"[a-z]{4}|[a-z]{2}\.? [a-z]{2,3} [a-z]{2}|\b[a-z]\.[a-z]\.", content)
    return bool(has_words) and not re.search(r"[\\^_=+*<>{|]", content)


def _is_plainly_tex(content: str) -> bool:
    """Whether "$ x_t $", with the spaces that MyST allows, cannot be two amounts of money."""
    symbols = _TEX_WORDS.sub("x", content)
    if re.search(r"[\\_^]", content):
        return not re.search(r"[a-z]{2}[,.]?\s+[a-z]{2}", symbols) or symbols != content
    if re.fullmatch(r" *[a-zA-Z]+[(\[]\S*[)\]] *", content):
        return True
    return bool(re.search("[a-zA-Z]", symbols)) and not re.search(
        r"[a-zA-Z]{2}|\d[,.]? a ", symbols
    )


def _loose_link(state: StateInline, silent: bool) -> bool:
    source, start, limit = state.src, state.pos, state.posMax
    is_image = source.startswith("![", start)
    if source[start + is_image] != "[" or (not is_image and source[start - 1 : start].isalnum()):
        return False
    close = parseLinkLabel(state, start + is_image)
    if close < 0 or not (target := _LOOSE_TARGET.match(source, close + 1, limit)):
        return False
    if not silent and is_image:
        token = state.push("image", "", 0)
        token.content = source[start + 2 : close]
        token.attrs["src"] = target[1] or target[0]
    elif not silent:
        _read_between(state, start + 1, close)
    state.pos = target.end()
    return True


def _read_between(state: StateInline, start: int, end: int) -> None:
    limit = state.posMax
    state.pos, state.posMax = start, end
    state.level += 1
    state.md.inline.tokenize(state)
    state.level -= 1
    state.posMax = limit


def _span(state: StateInline, silent: bool) -> bool:
    source, start, limit = state.src, state.pos, state.posMax
    if source[start] != "[":
        return False
    close = parseLinkLabel(state, start)
    if close < 0 or not source.startswith("{", close + 1, limit):
        return False
    if source.startswith(("{{", "{%", "{:"), close + 1):
        return False
    rest = source[close + 2 : min(limit, close + MAX_LENGTH)]
    problem = ""
    try:
        attributes, length = read_attributes(rest, _line_at(state, close), "}")
    except Problem as cause:
        attributes, length = (), rest.find("}") + 1 or len(rest.partition("\n")[0])
        problem = f"cannot read the span '{{{excerpt(rest[:length])}': {cause}"
    if not silent:
        state.push("span_open", "", 1).meta.update(
            attributes=attributes,
            problem=problem,
            line=_line_at(state, close),
            ours=bool(re.search(OUR_KEYS, rest[:length])),
        )
        _read_between(state, start + 1, close)
        state.push("span_close", "", -1)
    state.pos = close + 2 + length
    return True
