"""One colour for each quantity, the same in a figure's parts and in its formulas."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from lessonreel.base.findings import Problem
from lessonreel.figures.kinds import kind_named
from lessonreel.figures.model import PartSpec
from lessonreel.figures.wording import slots_in
from lessonreel.formulas.parser import parse
from lessonreel.formulas.tree import items
from lessonreel.stage.figure.lettering import value_name
from lessonreel.stage.theme import color, current_theme, use_theme
from lessonreel.stage.typeset.maths import symbol_name

_HUES = ("blue", "orange", "green", "pink", "purple", "yellow", "red")
_NEUTRAL = ("text", "muted", "grey", "gray")


def give_tones(specs: Sequence[PartSpec]) -> list[PartSpec]:
    """Gives each part a colour, and makes the theme colour the same quantities in text.

    A tone of "@name" is that part's.
    """
    theme = current_theme()
    known = {key: name for name in theme.quantities for key in (name, value_name(name))}
    chosen = {color(spec.tone).to_hex() for spec in specs if spec.tone and spec.tone[0] != "@"}
    chosen |= {color(known[key]).to_hex() for spec in specs for key in _keys(spec) if key in known}
    spare = cycle([hue for hue in _HUES if color(hue).to_hex() not in chosen] or _HUES)
    for spec in specs:
        if spec.tone and spec.tone not in _NEUTRAL and spec.tone[0] != "@":
            known = dict.fromkeys(_keys(spec), spec.tone) | known
    tones: dict[str, str] = {}
    for spec in specs:
        keys, hue = list(_keys(spec)), kind_named(spec.kind).hue
        tone = tones[spec.tone[1:]] if spec.tone.startswith("@") else spec.tone
        tone = tone or next((known[key] for key in keys if key in known), "")
        wants_one = hue == "always" or (hue == "if labelled" and spec.label)
        if wants_one and not tone and "color" not in spec.arguments:
            tone = next(spare)
            known = dict.fromkeys(keys, tone) | known
        tones[spec.name] = tone or "text"
    use_theme(replace(theme, quantities={key: color(tone) for key, tone in known.items()}))
    return [replace(spec, tone=tones[spec.name]) for spec in specs]


def _keys(spec: PartSpec) -> Iterator[str]:
    """Gives the names of the quantity that a part shows: its own, its symbol's and its value's."""
    is_node = spec.kind == "fixed"  # a node is called A or B with no thought of any symbol
    if len(spec.name) > 1 or not is_node:
        yield spec.name
    slots = list(slots_in(spec.label))
    if len(slots) == 1 and not spec.each:
        yield value_name(slots[0].expression)
    if spec.label and not is_node and isinstance(start := spec.label[0].pieces[0], str):
        if spec.label[0].style not in ("math", "display"):
            if any(map(str.isalpha, start)):  # a lone ? or + names no quantity
                yield start.strip(" :=")
        elif symbol := _symbol(start.partition("=")[0]):
            yield symbol


def _symbol(tex: str) -> str:
    """Names the one symbol that the TeX is, with any power left off."""
    try:
        nodes = items(parse(tex))
    except Problem:  # the piece ends inside a group
        return ""
    if len(nodes) != 1 or nodes[0].kind == "number":
        return ""
    if nodes[0].kind != "script":
        return symbol_name(nodes[0])
    base, below, _ = nodes[0].children
    return f"{symbol_name(base)}_{symbol_name(below)}" if below else symbol_name(base)
