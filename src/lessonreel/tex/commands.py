"""Sets the commands that the reader adds to the parser's own, in formulas and in text alike."""

import re
from dataclasses import replace

from lessonreel.base.findings import Problem
from lessonreel.formulas.colours import colour_code
from lessonreel.formulas.tree import Node
from lessonreel.formulas.vocabulary import ACCENTS
from lessonreel.tex import constructions, maths, prose, stretching, tables
from lessonreel.tex.boxes import Box, beside, centred_on, hidden, raised, rule, scaled, stacked
from lessonreel.tex.reader import ROLES
from lessonreel.tex.spacing import Atom, spaced
from lessonreel.tex.style import DISPLAY, SWITCHES, TEXT, Style

_ARROW_ENDS = {"rightarrow": "−→", "leftarrow": "←−", "leftrightarrow": "←→"}
_SLOPES = {"cancel": "/", "bcancel": "\\", "xcancel": "/\\"}
_OVERHANGS = {"mathrlap": 0, "mathclap": 0.5, "mathllap": 1}


def switched(node: Node, style: Style) -> Style | None:
    """Give the style for the rest of the group, if this node is a command that changes it."""
    name, given = node.text, [child.text for child in node.children]
    if node.kind != "command":
        return None
    if name == "em":
        return style.switched("upshape" if style.shape == "italic" else "itshape")
    if name == "color":
        return style.but(colour=_colour(*given))
    if name == "fontsize":
        size, leading = (
            style.length(each if each[-1:].isalpha() else f"{each}pt") for each in given
        )
        if size <= 0:
            raise Problem("\\fontsize needs a size above 0")
        return style.but(size=size, leading=leading)
    return style.switched(name) if name in SWITCHES else None


def _colour(model: str, value: str) -> str:
    if model == "RGB":
        value = f"rgb({value})"
    elif model == "rgb":
        try:
            value = "rgb({},{},{})".format(*(round(255 * float(each)) for each in value.split(",")))
        except (ValueError, IndexError, OverflowError):
            raise Problem(f"\\color[rgb] needs three numbers from 0 to 1, not {value}") from None
    return colour_code("lime" if value == "green" else value)  # the web's green is a darker one


def _factor(source: str, command: str) -> float:
    if not re.fullmatch(r"[0-9]{1,2}\.?[0-9]*|\.[0-9]+", source):
        raise Problem(f"{command} needs a number from 0 to 99, not '{source}'")
    return float(source)


def atom(node: Node, style: Style) -> Atom:
    name, children = node.text, node.children
    is_display = style.level == DISPLAY
    match name:
        case " " | "hspace":
            width = style.length(children[1].text) if children else style.size / 3
            return Atom("", Box(width), style)
        case "par" | "/" | "hfill" | "vspace":
            return Atom("", Box(), style)
        case "mathchoice":
            return Atom("", maths.formula(children[style.level], style), style)
        case "middle":
            return Atom("ord", Box(), style, middle=children[0].text)
        case "nolimits":
            return maths.nucleus(children[0], style)._replace(limits=False)
        case "operatorname":
            box = maths.formula(children[1], style.but(alphabet="mathrm"))
            return Atom("op", box, style, limits=is_display and bool(children[0]))
        case "overset" | "underset":
            base = maths.nucleus(children[1], style, keeps_role=True)
            base = base._replace(role=base.role if base.role in ("bin", "rel") else "ord")
            return maths.labelled(base, children[0], above=name == "overset")
        case "xrightarrow" | "xleftarrow":
            return _labelled_arrow(_ARROW_ENDS[name[1:]], children, style)
        case _ if (role := name.removeprefix("math")) in ROLES:
            box = maths.formula(children[0], style)
            return Atom(role, box, style, limits=is_display and role == "op")
    return Atom("ord", _box(name, children, style), style)


def _box(name: str, children: tuple[Node, ...], style: Style) -> Box:
    given = [child.text for child in children]
    match name:
        case "over" | "atop" | "choose":
            brackets = "()" if name == "choose" else ""
            top, bottom = children
            return maths.fraction(top, bottom, style, ruled=name == "over", brackets=brackets)
        case "text":
            return prose.line(children[0], style.but(size=style.em))
        case "mbox":
            return prose.line(children[0], style)
        case "fbox":
            return constructions.framed(prose.line(children[0], style), style)
        case "parbox":
            narrow = style.but(line_width=style.length(given[1]), align=None, indent=0)
            page = prose.page(children[2], narrow)
            return page if given[0] == "t" else centred_on(page, style.axis)
        case "rule":
            rise, width, height = (style.length(each or "0pt") for each in given)
            return rule(width, height + rise, -rise, style.colour)
        case "sized":
            reach = Box(height=style.length(given[0]))
            return stretching.around(given[1], reach, style.but(level=TEXT))
        case "halign":
            return _table(children, style)
        case "scalebox":
            return scaled(prose.line(children[1], style), _factor(given[0], "\\scalebox"))
        case "mathraise":
            return raised(maths.formula(children[1], style), style.length(given[0]))
        case _ if len(children) == 1 and (
            box := _decorated(name, maths.formula(children[0], style), style)
        ):
            return box
    raise Problem(f"\\{name} cannot stand here")


def _decorated(name: str, body: Box, style: Style) -> Box | None:
    match name:
        case "group" | "ensuremath":
            return body
        case "phantom":
            return hidden(body)
        case "hphantom":
            return replace(hidden(body), height=0, depth=0)
        case "vphantom":
            return replace(hidden(body), width=0, italic=0)
        case "smash":
            return replace(body, height=0, depth=0)
        case "underline":
            return constructions.underlined(body, style)
        case "sout":
            return stacked(
                (0.23 * style.em, rule(body.width, style.rule, 0, style.colour)), (0, body)
            )
        case "widehat" | "widetilde":
            return constructions.accented(body, ACCENTS[name[4:]], style, wide=True)
        case "overrightarrow" | "overleftarrow" | "overleftrightarrow":
            arrow = stretching.arrow(_ARROW_ENDS[name[4:]], body.width, style)
            return stacked((body.height, arrow), (0, body))
        case _ if name in _SLOPES:
            return constructions.struck(body, _SLOPES[name], style)
        case _ if name in _OVERHANGS:
            return replace(beside(Box(-body.width * _OVERHANGS[name]), body), width=0)
    return None


def _labelled_arrow(ends: str, scripts: tuple[Node, ...], style: Style) -> Atom:
    small = style.for_script(below=False)
    margin = Box(3 * small.mu)  # keeps a label clear of the head
    labels = [maths.formula(label, small) if label else None for label in scripts]
    width = max((label.width for label in labels if label), default=0) + 14 * small.mu
    arrow = stretching.arrow(ends, width, style.but(level=TEXT))
    low, high = (
        label and (beside(margin, label) if ends[0] == "←" else beside(label, margin))
        for label in labels
    )
    return Atom("rel", constructions.with_limits(arrow, low, high, style), style)


def _table(parts: tuple[Node, ...], style: Style) -> Box:
    name, stretch, columns = (option.text for option in parts[:3])
    if name not in tables.KINDS:
        raise Problem("unknown command \\halign")
    inside = style.but(level=tables.KINDS[name].level, cramped=False)

    def cell(node: Node, column: int) -> Box:
        if name == "tabular":
            return prose.line(node, style, trimmed=True)
        # An empty atom gives the = that starts a right-hand side the space that is due before it.
        lead = [Atom("ord", Box(), inside)] if columns == "rl" and column % 2 else []
        return beside(*spaced([*lead, *maths.atoms(node, inside)]))

    rows: list[tables.Row] = []
    for line in parts[3:]:
        if line.kind == "command":
            rows[-1].tag = prose.line(line.children[0], style)
        elif line.kind == "rule":
            rows.append(tables.Row(columns_ruled=line.text))
        else:
            gap, *cells = line.children
            boxes = [cell(node, column) for column, node in enumerate(cells)]
            rows.append(tables.Row(boxes, style.length(gap.text)))
    return tables.table(rows, name, _factor(stretch, "\\arraystretch"), columns, style)
