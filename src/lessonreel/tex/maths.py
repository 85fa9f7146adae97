"""Sets a formula."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lessonreel.base.findings import Problem
from lessonreel.formulas import vocabulary
from lessonreel.formulas.tree import EMPTY, Node
from lessonreel.tex import commands, constructions, glyphs, stretching
from lessonreel.tex.boxes import Box, beside, centred_on, marked
from lessonreel.tex.spacing import INTEGRALS, Atom, role_of, spaced
from lessonreel.tex.style import DISPLAY, SMALLEST, Style

# In these alphabets, letters that stand together are a word of a text font.
_WORD_ALPHABETS = {"mathrm": "rm", "mathit": "it", "mathbf": "bf"}
_WITH_LIMITS = vocabulary.LIMIT_FUNCTIONS | {"det", "gcd", "Pr"}


def formula(node: Node, style: Style) -> Box:
    return beside(*spaced(list(atoms(node, style))))


def atoms(node: Node, style: Style) -> Iterator[Atom]:
    if node.kind == "number":  # from a chemical formula; the reader gives one digit at a time
        yield from (Atom("ord", glyphs.symbol(digit, style), style) for digit in node.text)
    elif node.kind == "row":
        yield from _row(node.children, style)
    else:
        yield atom(node, style)


def _row(nodes: Sequence[Node], style: Style) -> Iterator[Atom]:
    letters = ""
    for node in nodes:
        if node.kind == "letter" and node.text.isascii() and style.alphabet in _WORD_ALPHABETS:
            letters += node.text
            continue
        if letters:
            yield _letters(letters, style)
            letters = ""
        if switched := commands.switched(node, style):
            style = switched
        else:
            yield from atoms(node, style)
    if letters:
        yield _letters(letters, style)


def _letters(letters: str, style: Style) -> Atom:
    font = style.switched(_WORD_ALPHABETS[style.alphabet])
    box = glyphs.word(letters, font.but(size=style.em, bold=font.bold or style.bold_maths))
    middle = box.width / 2 + box.italic if len(letters) == 1 else None
    return Atom("ord", replace(box, width=box.width + box.italic, accent_at=middle), style)


def atom(node: Node, style: Style) -> Atom:
    children = node.children
    match node.kind:
        case "letter" | "symbol":
            return _character(node.text, style)
        case "reference":
            return Atom("", marked(int(node.text)), style)
        case "space":
            return Atom("", Box(float(node.text) * style.em), style)
        case "name":
            box = _letters(node.text, style.but(alphabet="mathrm")).box
            limits = node.text in _WITH_LIMITS and style.level == DISPLAY
            return Atom("op", replace(box, italic=0), style, limits)
        case "script" if node.text and children[0].is_symbol("→⟶←⟵"):  # a chemical reaction
            name = "xrightarrow" if children[0].is_symbol("→⟶") else "xleftarrow"
            return commands.atom(Node("command", name, children[1:]), style)
        case "script":
            return _scripted(nucleus(children[0], style), *children[1:], limits=bool(node.text))
        case "font" if node.text == "boldsymbol":
            return nucleus(children[0], style.but(bold_maths=True), keeps_role=True)
        case "fence":
            return Atom("inner", _fenced(node, style), style)
        case "brace":
            above = node.text == "overbrace"
            body = formula(children[0], style.but(level=DISPLAY))
            base = Atom("op", constructions.braced(body, style, above=above), style)
            return labelled(base, children[1], above=above)
        case "command":
            return commands.atom(node, style)
    return Atom("ord", _construction(node, style), style)


def nucleus(node: Node, style: Style, *, keeps_role: bool = False) -> Atom:
    """Set a node as one atom. With `keeps_role`, braces round a lone atom do not change it."""
    if keeps_role and (node.kind, node.text) == ("command", "group"):
        node = node.children[0]
    found = list(atoms(node, style))
    if len(found) == 1 and found[0].role:
        return found[0]
    return Atom("ord", beside(*spaced(found)), style)


def labelled(base: Atom, label: Node, *, above: bool) -> Atom:
    return _scripted(base, *((EMPTY, label) if above else (label, EMPTY)), limits=True)


def _scripted(base: Atom, below: Node, above: Node, *, limits: bool) -> Atom:
    if not below and not above:
        return base
    style = base.style
    low = formula(below, style.for_script(below=True)) if below else None
    high = formula(above, style.for_script(below=False)) if above else None
    attach = constructions.with_limits if limits or base.limits else constructions.with_scripts
    return Atom(base.role, attach(base.box, low, high, style), style)


def fraction(top: Node, bottom: Node, style: Style, *, ruled: bool, brackets: str = "") -> Box:
    above = formula(top, style.for_fraction(below=False))
    below = formula(bottom, style.for_fraction(below=True))
    return constructions.fraction(above, below, style, ruled=ruled, brackets=brackets)


def _character(character: str, style: Style) -> Atom:
    role = role_of(character)
    if character in "↪↩":
        return Atom(role, stretching.hooked_arrow(character, style), style)
    box = glyphs.symbol(character, style)
    if role != "op":
        return Atom(role, box, style)
    limits = style.level == DISPLAY and character not in INTEGRALS
    if limits:  # the large signs have a margin above and below
        box = replace(box, height=box.height + style.em / 10, depth=box.depth + style.em / 10)
    return Atom(role, centred_on(box, style.axis), style, limits)


def _construction(node: Node, style: Style) -> Box:
    children, cramped = node.children, style.but(cramped=True)
    match node.kind:
        case "fraction":
            return fraction(children[0], children[1], style, ruled=True)
        case "binomial":
            return fraction(children[0], children[1], style, ruled=False, brackets="()")
        case "root":
            index = formula(children[1], style.but(level=SMALLEST)) if children[1] else None
            return constructions.root(formula(children[0], cramped), index, style)
        case "accent" if node.text == "overline":
            return constructions.overlined(formula(children[0], cramped), style, 3 * style.rule)
        case "accent":
            body = formula(children[0], cramped)
            return constructions.accented(body, vocabulary.ACCENTS[node.text], style)
        case "font":
            return formula(children[0], style.but(alphabet=node.text))
        case "text":
            return glyphs.word(node.text, style.but(size=style.em))
        case "substance":
            return formula(children[0], style)
        case "prescript":
            small = style.for_script(below=False)
            low, high = (formula(script, small) for script in children[1:])
            return beside(constructions.prescripts(low, high, style), formula(children[0], style))
    raise Problem(f"\\ce cannot hold this {node.kind}; write it outside the braces")


def _fenced(fence: Node, style: Style) -> Box:
    left, body, right = fence.children
    inside = list(atoms(body, style))
    extent = beside(*(each.box for each in inside))
    inside = [
        Atom("ord", stretching.around(each.middle, extent, style), style) if each.middle else each
        for each in inside
    ]
    opening = Atom("open", stretching.around(left.text, extent, style), style)
    closing = Atom("close", stretching.around(right.text, extent, style), style)
    return beside(*spaced([opening, *inside, closing]))
