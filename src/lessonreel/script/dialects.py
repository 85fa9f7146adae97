"""Other tools' inline markup, and ours where it is miswritten: what each becomes, or why not."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from lessonreel.base.directions import KEYS
from lessonreel.base.findings import Problem
from lessonreel.script import tree
from lessonreel.script.cross_references import fitted
from lessonreel.script.emoji import stand_in
from lessonreel.script.includes import imported
from lessonreel.script.mathml import mathml_to_tex
from lessonreel.script.maths import unrun
from lessonreel.script.raised import as_script
from lessonreel.script.report import excerpt

if TYPE_CHECKING:
    from lessonreel.script.inlines import InlineReader

_PICTURE = re.compile(r"(?i)\.(?:png|jpe?g|gif|svg|webp|bmp)\Z")


_SILENT_TEMPLATE = re.compile(r"\{%-?\s*(?:raw|end\w+|assign|capture)\b")


_DIRECTS = re.compile(rf"(?:{'|'.join(KEYS)})=")


def read_other_markup(reader: "InlineReader", kind: str, content: str) -> None:
    quoted = excerpt(content)
    if kind == "stray" or (kind == "ignored" and reader.report.strict and _DIRECTS.match(content)):
        message = f"'{quoted}' must directly follow its words in brackets: [words]{{…}}"
        reader.report.error(reader.line, message)
    elif kind == "broken_reference":
        reader.report.fault(reader.line, f"'{quoted}' has no closing '}}}}'", "it is left out")
    elif kind == "template" and not _SILENT_TEMPLATE.match(content):
        reader.report.warn(reader.line, f"the template tag '{quoted}' is left out")
    elif kind == "numbered" and reader.report.numbers_its_sources:
        read_other_markup(reader, "citation", content)
    elif kind == "numbered":
        reader.text(content)
    elif kind == "named_citation" or (kind == "citation" and _needs_its_object(reader)):
        words = reader.report.cross_references.cited
        reader.report.warn(reader.line, f"the citation '{quoted}' is read as '{words}'")
        _stand_in(reader, words)
    elif kind in ("footnote", "footnote_mark", "citation"):
        reader.report.warn(reader.line, f"the {kind.partition('_')[0]} '{quoted}' is left out")
        if reader.content and isinstance(last := reader.content[-1], tree.Text):
            reader.content[-1] = replace(last, text=last.text.rstrip())
    elif kind == "bare_tex" and not reader.report.strict:
        reader.text("\\" + content)
    elif kind == "bare_tex":
        message = f"'\\{quoted}' is outside any formula; put TeX between dollars, as in $x^2$"
        reader.report.error(reader.line, message)
    elif kind == "escaped":
        reader.math(re.sub(r"\\(?=[_*\[\]])", "", content))
    elif kind == "callout":
        reader.end_paragraph()  # its title
    elif kind == "wiki_link":
        page, _, words = content.replace("\\|", "|").partition("|")
        reader.text(words or re.split("[/#]", re.sub(r"#\^.*", "", page))[-1])
    elif kind == "import":
        reader.end_paragraph()
        reader.nodes.append(imported(content, reader.line))
    elif kind == "embed":
        _embed(reader, content)
    elif kind in ("raised", "lowered"):
        tag = "sup" if kind == "raised" else "sub"
        reader.content += as_script(tag, [tree.Text(reader.line, content, reader.style)])
    elif kind.startswith("mathml"):
        _mathml(reader, content, is_displayed=kind != "mathml")
    elif kind == "emoji":
        reader.text(stand_in(content, reader.line, reader.report))
    elif kind == "cross_reference":
        _cross_reference(reader, content)
    elif kind == "role":
        role, _, text = content[1:-1].partition("`")
        _role(reader, role[:-1], text)


def _mathml(reader: "InlineReader", source: str, *, is_displayed: bool) -> None:
    try:
        tex = mathml_to_tex(source)
    except Problem as problem:
        reader.report.fault(
            reader.line, f"this MathML is not understood: {problem}", "it is left out"
        )
        return
    math = tree.Math(reader.line, (tree.Text(reader.line, tex),), reader.style, converted=True)
    if tex.strip() and is_displayed and not reader.spans:
        reader.end_paragraph()
        reader.nodes.append(tree.Formula(reader.line, math))
    elif tex.strip():
        reader.content.append(math)


def _embed(reader: "InlineReader", content: str) -> None:
    """Obsidian's ![[cell.png|200]] shows an image, and ![[Cells]] another note."""
    target, _, caption = content.replace("\\|", "|").partition("|")
    if _PICTURE.search(target.strip()):
        reader.image(target, caption)
    else:
        reader.report.warn(reader.line, f"the embedded '{excerpt(target)}' is left out")


def _role(reader: "InlineReader", role: str, text: str) -> None:
    """Reads MyST's {role}`text` and {role}`text <target>`."""
    label, _, target = text.partition("<")
    if role == "math":
        reader.math(text)
    elif role.startswith(("cite", "footcite")):
        is_named = role.endswith(("citet", ":t", ":ts"))
        read_other_markup(reader, "named_citation" if is_named else "citation", text)
    elif role in ("ref", "numref", "eq", "eqref", "doc", "prf:ref") and not target:
        _cross_reference(reader, "eq" if role.startswith("eq") else text)
    elif role.startswith("glue") or role == "eval":
        reader.text(unrun(text, reader.line, reader.report))
    elif target and (numbered := re.fullmatch(r"(.*?) ?(?:%s|\{number\}) *", label)):
        _cross_reference(reader, target, noun=numbered[1])
    elif not role.endswith(("label", "_tab", "width")):
        reader.text(label.replace("%s", "").strip())


def _cross_reference(reader: "InlineReader", label: str, noun: str = "") -> None:
    """A video has no numbered figures, so "Figure \\@ref(fig:a)" becomes "the figure"."""
    known = reader.report.cross_references
    words = known.by_prefix.get(re.split(r"[-:_]", label.lower())[0], known.otherwise)
    last = reader.content[-1] if reader.content else None
    if named := known.named.search(f"{noun} "):
        words = known.with_article(named[1].lower())
    elif isinstance(last, tree.Text) and (named := known.named.search(last.text)):
        reader.content[-1] = replace(last, text=last.text[: named.start()])
        words = known.with_article(named[1].lower())
    _stand_in(reader, words)


def _needs_its_object(reader: "InlineReader") -> bool:
    """Whether the sentence would be left with a gap, as "shown in [@lee]" would."""
    words = tree.source_text(tuple(reader.content[-3:])).lower().split()
    return bool(words) and words[-1].lstrip("(") in reader.report.cross_references.before_cited


def _stand_in(reader: "InlineReader", words: str) -> None:
    before = tree.source_text(tuple(reader.content[-3:]))
    reader.text(words if reader.spans else fitted(words, before))
