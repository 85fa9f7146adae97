"""Finds what is left of any tool's markup in a paragraph, by what prose never has.

Prose is words, numbers, punctuation and signs. It has no settings in braces or tags, no commands,
no keys and no runs of marks. So a dialect that nobody has named is still kept from the voice.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

OPAQUE = "\ufffc"  # stands for code, a value or a formula, which is never markup by itself

_GROUP = r"\{(?>(?:[^{}]|\{(?>(?:[^{}]|\{[^{}]*+\})*)\})*)\}"
_QUOTED = r"""(?:"[^"]{0,500}+"|'[^']{0,500}+')"""
# Each kind of sign takes with it all that it encloses or is joined to.
_SHAPES = {
    "program": r"\A\s*(?:import\s(?:[^.'\"]{1,300}?\sfrom\s)?['\"][@.\w]\S*['\"]"
    r"|export\s+(?:const|default|function)\s[\w ]{0,60}[=({]|\.\. [\w:-]+::|-+8<-|<<< [@.]).*",
    # Prose starts with no marks, except a sign before a number or a symbol.
    "opening": r"\A\s*(?:(?:/{3,}+|[!?]{3}\+?) ?[a-zA-Z-]++(?: \||:)?|\*++|[<>]{3,}+"
    r"|(?:[←-⇿⟵-⟿]++|[-=]++>)(?= *[A-Z][a-z]++ [a-z]| +[a-z]{4})"
    r"|[-<>=!?:|#%^~]++(?= +[\"“]?[A-Z][a-z]{2}))",
    "ending": r"(?<=[a-z]{3} )>++(?=\s*\Z)|[*\\]++(?=\s*\Z)|\A\s*\]++\s*\Z",
    "tag": rf"</[^\W\d][\w.:-]*+\s*>|<[^\W\d][\w.:-]*+\s*/>|<[!?][-\w\[][^<>]*+>?|(?<!\S)/>"
    r"|<[A-Z]\w++(?:\.[A-Z][^<>]{0,200}+>|\s[^<>]{0,500}/>)"
    rf"|<[^\W\d][\w.:-]*+(?=(?:\s+[\w:@#.-]++){{1,9}}=(?:[\"'{{{OPAQUE}]|http))"
    rf"(?>(?:{_QUOTED}|{_GROUP}|[^<>])*)>?",
    "command": rf"(?<![:\\])(?<![^\W\d]{{3}})\\[a-zA-Z]{{2,}}+\*?(?:\[[^\[\]]*+\](?=\{{))?"
    rf"(?>(?:[_^]?{_GROUP}|[_^][^\W_]++|\d++(?:\.\d++)?)*)",
    "braces": _GROUP,
    "setting": rf"(?<![\w-])[a-z][\w.-]{{1,40}}+={_QUOTED}",
    "target": r"(?<=\])\((?=[^\s()]*[/#])[^\s()]*+\)|!(?=\[)|\((?:ref:|\\?#[a-z]+:)[\w:.-]++\)"
    r"|(?<![^\s(])[\w.-]*+/[\w./%-]{0,200}\.(?i:png|jpe?g|gif|svg|webp)\b",
    # A name that is fenced by marks, as in :wave:, &nbsp; and .pull-left[, is for a program.
    "name": r"(?<![\w:])(?>(?::[a-z][\w-]++)+):(?!\w)|(?<![^\s\[])\.[a-z][\w-]++(?=\[)"
    r"|&(?:[a-zA-Z]{2,10}\d{0,2}|#x?[\da-fA-F]{1,6});"
    r"|\[[^\[\]@]{0,60}(?<!\w)@[^\W\d][^\[\]]*+\]",
    "citation": rf"(?<![\w{OPAQUE}])-?@[^\W\d_]++(?:[-_:]?\d|[-_:]\w)(?>(?:[-:]?\w)*)",
    # Nothing is raised to a power at the start of a paragraph, or after a sentence.
    "footnote": r"(?:\A|(?<=[a-z]\[)|(?<=[a-z]\[ )|(?<=[a-z]{4}[.,:;!?])"
    r"|(?<=[a-z]{4}[.,:;!?][\"”)])|(?<=[a-z]{4})(?=¹(?!\w)))"
    r"[⁰¹²³⁴-⁹]++(?!\w| ?[A-Z][a-z]?\b(?! [a-z]))",
    # After @, a plain word is still a word of the sentence.
    "marks": rf"(?<![\w{OPAQUE}/])@++(?=[^\W\d]{{2}})|`++|[{{}}]|(?<![\w)])\\(?![\w\\])"
    r"|(?<!\S)(?=\S{0,9}?(?:--|==|—|\|:-))[-—=+:|]{3,}+(?!\S)"
    r"|(?P<twice>[$\\~#^])(?>(?P=twice)+)|(?P<thrice>[:=/])(?>(?P=thrice){2,})",
    # A star multiplies only between two things.
    "stars": r"\*(?>(?: \*)+)|\*++(?=[.,;:!?)])|(?<=[^\d\s])\*{2,}+(?= )"
    r"|(?<=[a-z]{3} )\*\*(?= [a-z]{3})"
    r"|(?<=[a-z]{3})\*\*(?=[a-z]{2})|(?<= )\*{2,}+(?=\S)|(?<=[a-z]{3} )\*(?=[^\W\d]{2,30} [a-z])",
}
_SHAPE = re.compile("|".join(f"(?P<{kind}>{shape})" for kind, shape in _SHAPES.items()), re.S)
# A set, or a group in typed notation, such as {1, 2}, {x | x > 0} or the {n+1} of 2^{n+1}.
_NOTATION = re.compile(
    rf"\{{\s*(?!\"?[^\W\d][\w.-]++\"?[=:])(?:[-−+±]?\.?\d|[\w({{\"'“‘√∅…{OPAQUE}]|-\w|\}})"
    r'(?>(?:(?!=")[^\\#@`])*)\Z'
)
_WORDS_IN = re.compile(r"\\(?:text|emph|under|mbox)\w*\{([^{}\\]*)\}|\\\w+\{([^{}\\]* [^{}\\]*)\}")


@dataclass(frozen=True)
class Leftover:
    """`kept` is the place of any words in it that are prose, as in `\\emph{these}`."""

    start: int
    end: int
    kind: str
    kept: range = range(0)


def leftovers_in(text: str) -> Iterator[Leftover]:
    for found in _SHAPE.finditer(text):
        if found.lastgroup == "braces" and _NOTATION.match(found[0]):
            continue
        words = _WORDS_IN.fullmatch(text, *found.span())
        kept = range(*words.span(words.lastindex or 0)) if words else range(0)
        yield Leftover(*found.span(), found.lastgroup or "", kept)
