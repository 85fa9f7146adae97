"""Presentation MathML, as textbooks and word processors export it, to TeX."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from lessonreel.base.findings import Problem

MAX_DEPTH = 80

_LAYOUTS = {
    "mfrac": r"\frac{%s}{%s}",
    "msup": "{%s}^{%s}",
    "msub": "{%s}_{%s}",
    "msubsup": "{%s}_{%s}^{%s}",
    "munder": r"{%s}\limits_{%s}",
    "mover": r"{%s}\limits^{%s}",
    "munderover": r"{%s}\limits_{%s}^{%s}",
}
_WRAPPERS = dict.fromkeys(["math", "mrow", "mstyle", "mpadded", "mtd", "merror"], "%s")
_WRAPPERS |= {"msqrt": r"\sqrt{%s}", "mphantom": r"\phantom{%s}"}
_OVER = {"^": "hat", "ˆ": "hat", "~": "tilde", "˜": "tilde", "˙": "dot", "¨": "ddot"}
_OVER |= {"→": "vec", "⃗": "vec", "⏞": "overbrace"} | dict.fromkeys("¯‾_—–-―", "overline")
_UNDER = {"⏟": "underbrace", "︸": "underbrace"} | dict.fromkeys("¯_—–-―̲", "underline")
_ENCLOSURES = {"box": "boxed", "top": "overline", "bottom": "underline", "radical": "sqrt"}
_FONTS = {"bold": "mathbf", "double-struck": "mathbb", "script": "mathcal", "normal": "mathrm"}
_ESCAPES = {sign: "\\" + sign for sign in "{}%$#&_"}
_ESCAPES |= {"\\": r"\textbackslash ", "^": r"\textasciicircum ", "~": r"\textasciitilde "}
_ESCAPED = str.maketrans(_ESCAPES)
_FUNCTION = re.compile(r"(?:arc)?(?:sin|cos|tan)h?|sec|csc|cot|log|ln|exp|lim|max|min|det|gcd")
# Some exporters write each side of a decimal point as an element of its own.
_SPLIT_DECIMAL = re.compile(r"(?<=\d) {1,9}\. {1,9}(?=\d)")
_SPLIT_BEFORE_A_UNIT = re.compile(r"(?<=\d) {1,9}\. {1,9}\\text\{(\d+) ?")
_UNIT_OF_TIME = re.compile(r"\\(sec|min) +(?=\}(?![_^]|\\limits)|\Z)")  # nothing is its argument
_GOES_ON = re.compile(r"[a-z.,;:?)]|\\:")


@dataclass
class _Element:
    name: str
    attributes: dict[str, str | None]
    text: str = ""
    children: list["_Element"] = field(default_factory=list)


class _Reader(HTMLParser):
    """An HTML parser knows the named characters, such as &times;, and an XML one does not."""

    def __init__(self) -> None:
        super().__init__()
        self.open = [_Element("mrow", {})]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if len(self.open) > MAX_DEPTH:
            raise Problem(f"it nests past the limit of {MAX_DEPTH}")
        element = _Element(tag.rpartition(":")[2], dict(attrs))
        self.open[-1].children.append(element)
        self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if len(self.open) == 1 or self.open.pop().name != tag.rpartition(":")[2]:
            raise Problem(f"its </{tag}> closes nothing")

    def handle_data(self, data: str) -> None:
        self.open[-1].text += data


def mathml_to_tex(source: str) -> str:
    """Raises `Problem` for whatever is not understood.

    >>> mathml_to_tex("<math><msup><mi>s</mi><mn>2</mn></msup></math>")
    '{s}^{2}'
    """
    reader = _Reader()
    reader.feed(source)
    tex = _tex(reader.open[0], alone=True)
    tex = _SPLIT_BEFORE_A_UNIT.sub(r".\1\\,\\text{", _SPLIT_DECIMAL.sub(".", tex))
    return _UNIT_OF_TIME.sub(r"\\text{\1}", tex)


def with_whole_sentences(source: str) -> str:
    """Joins a sentence that an exporter broke with a blank line after its inline MathML."""
    if "</math>" not in source:
        return source
    lines = source.split("\n")
    for at in range(len(lines) - 3, -1, -1):
        line, gap, rest = lines[at].rstrip(), lines[at + 1], lines[at + 2].strip()
        if not line.endswith("</math>") or gap.strip():
            continue
        lead = line.rpartition("<math")[0].strip() or (lines[at - 1].strip() if at else "")
        is_inline = bool(lead) and not re.search(r"</?(?:div|p)\b[^<>]*>\Z", lead[-500:])
        closes_emphasis = lead.endswith("*") and rest.startswith("*")
        if is_inline and (closes_emphasis or _GOES_ON.match(rest)):
            # Empty comments keep the lines' numbers, and end no paragraph.
            filler = gap + "<!---->"
            lines[at : at + 3] = line + " " * rest[0].isalpha() + rest, filler, filler
    return "\n".join(lines)


def _tex(element: _Element, *, alone: bool = False) -> str:
    """`alone` says that the element is the whole formula, so that a table is its lines."""
    name, children = element.name, element.children
    if name in ("mi", "mn", "mo", "mtext", "ms"):
        return _token(element)
    if name == "semantics" and children:
        is_tex = (c for c in children if c.attributes.get("encoding") == "application/x-tex")
        return next((child.text for child in is_tex), "") or _tex(children[0], alone=alone)
    if name == "mtable":
        return _table(element, alone=alone)
    if name in ("mspace", "none"):
        is_wide = re.fullmatch(r"[1-9][\d.]*em", element.attributes.get("width") or "")
        return r"\quad " if is_wide else r"\, " if name == "mspace" else ""
    parts = [
        _tex(child, alone=alone and len(children) == 1 and name != "msqrt") for child in children
    ]
    if name in _WRAPPERS:
        return _WRAPPERS[name] % " ".join(parts)
    if name == "mfenced":
        opening, closing = (
            element.attributes.get(key, default) or ""
            for key, default in (("open", "("), ("close", ")"))
        )
        between = (element.attributes.get("separators", ",") or " ")[0]
        return opening.translate(_ESCAPED) + between.join(parts) + closing.translate(_ESCAPED)
    notation = element.attributes.get("notation") or ""
    if name == "menclose" and (
        command := "cancel" if "strike" in notation else _ENCLOSURES.get(notation)
    ):
        return rf"\{command}{{{' '.join(parts)}}}"
    return _laid_out(element, parts)


def _laid_out(element: _Element, parts: list[str]) -> str:
    name = element.name
    if len(parts) == 2:
        mark = element.children[1].text.strip()[:1]
        if name == "mroot":
            return rf"\sqrt[{parts[1]}]{{{parts[0]}}}"
        if accent := {"mover": _OVER, "munder": _UNDER}.get(name, {}).get(mark):
            return rf"\{accent}{{{parts[0]}}}"
        if name == "mfrac" and re.fullmatch(r"0\D*", element.attributes.get("linethickness") or ""):
            return rf"\begin{{matrix}}{parts[0]}\\ {parts[1]}\end{{matrix}}"
        if name == "msup" and parts[1] in ("∘", "°"):
            return parts[0] + "°"
    if name not in _LAYOUTS or _LAYOUTS[name].count("%s") != len(parts):
        raise Problem(f"its <{name}> cannot be read")
    return _LAYOUTS[name] % tuple(parts)


def _token(element: _Element) -> str:
    text = " ".join(element.text.split())
    escaped = text.translate(_ESCAPED)
    if _FUNCTION.fullmatch(text):
        return f"\\{text} "
    if re.search(r"[^\W\d]{2}", text) or (element.name == "mtext" and text.isalpha()):
        return rf"\text{{{escaped}}}"
    font = _FONTS.get(element.attributes.get("mathvariant") or "")
    if font and text.isalpha():
        return rf"\{font}{{{escaped}}}"
    return re.sub(r"(?<=\d),(?=\d{3}\b)", "{,}", escaped).replace("–", "−")


def _table(element: _Element, *, alone: bool) -> str:
    rows = [[_tex(cell) for cell in row.children] for row in element.children]
    if not alone:
        return r"\begin{matrix}" + r"\\ ".join(" & ".join(row) for row in rows) + r"\end{matrix}"
    return r"\\ ".join(r" \quad ".join(filter(str.strip, row)) for row in rows)
