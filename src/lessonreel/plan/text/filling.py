"""Turns inline nodes into pieces, by evaluating references, filling formulas and applying spans."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from lessonreel import formulas
from lessonreel.base.directions import KEYS, MOVE_KEYS
from lessonreel.base.findings import Problem, suggestion
from lessonreel.base.richtext import Rich
from lessonreel.language.reading.typed_marks import with_marks
from lessonreel.plan.checks.braces import refuse_single_braces, refuse_tight_references
from lessonreel.plan.context import Context, WrittenFormula
from lessonreel.plan.text.directing import read_direction
from lessonreel.plan.text.grammar import fit_grammar
from lessonreel.plan.text.leftovers import without_leftovers
from lessonreel.plan.text.pieces import CueMark, Piece, Saying, formula_piece, rich, value_piece
from lessonreel.plan.text.repeated_units import tex_without_repeated_units, without_repeated_units
from lessonreel.plan.text.sums import with_true_sums
from lessonreel.plan.text.words import spoken_text
from lessonreel.script import tree
from lessonreel.script.references import split_text
from lessonreel.script.report import excerpt
from lessonreel.values import AlreadyReported, is_quantity, quantity, same
from lessonreel.values.years import are_years, names_a_year

MAX_PAUSE = 600

_SPAN_KEYS = ("cue", "check", "say", "pause", ".literal")
_FORMAT = re.compile(r"""(.*[^:]):\s*([^\[\](){}"':]*)""", re.S)
_NAMED = re.compile(r"""(?<![\w."'])[^\W\d](?>(?:[\w.]|\[[^\[\]]*+\])*)(?!\()""")


@dataclass(frozen=True)
class _Setting:
    """What the enclosing spans have decided."""

    spoken: bool
    literal: bool = False
    saying: Saying | None = None


def fill(
    content: tree.Inlines, context: Context, *, spoken: bool = True, before: str = ""
) -> list[Piece]:
    """`before` is the text that leads up to it, which may already say "about"."""
    pieces: list[Piece] = []
    _fill_into(pieces, content, context, _Setting(spoken))
    if spoken and not context.report.strict:
        pieces = without_leftovers(pieces, context)
    pieces = without_repeated_units(pieces, context.language)
    if not spoken:
        for piece in pieces:
            if piece.kind == "mark":
                context.report.error(piece.line, "a cue or a pause needs words that are spoken")
    context.passages.append(pieces)
    return fit_grammar(with_true_sums(pieces, context), context.language, before, spoken=spoken)


def fill_heading(content: tree.Inlines, context: Context) -> Rich:
    pieces = fill(content, context, spoken=False)
    return rich(
        pieces if context.report.strict else without_leftovers(pieces, context, is_heading=True)
    )


def fill_text(attribute: tree.Attribute, context: Context) -> str:
    """An argument that is text, with its references filled in."""
    content = split_text(attribute.value, attribute.line)
    return "".join(piece.text for piece in fill(content, context, spoken=False))


def split_format(source: str) -> tuple[str, str]:
    """Divides a reference such as "loss:.2f" into its expression and its format."""
    parts = _FORMAT.fullmatch(source)
    return (parts[1].strip(), parts[2].strip()) if parts else (source, "")


def _fill_formula(
    math: tree.Math, context: Context, *, literal: bool = False
) -> formulas.FilledFormula | None:
    """Gives None if the formula has a fault, which is then reported."""
    parts: list[str | formulas.FilledValue] = []
    for part in math.parts:
        if isinstance(part, tree.Text):
            refuse_tight_references(part, context)
            parts.append(part.text)
        elif found := _evaluate(part, context):
            parts.append(found)
    if len(parts) < len(math.parts):
        return None
    try:
        in_steps = math.displayed and math.line in context.outline.steps
        before = context.line_before(math)
        parts = with_marks(parts, context.language.writing.notation)
        filled = formulas.fill(tex_without_repeated_units(parts), before, in_steps=in_steps)
    except Problem as problem:
        message = f"the formula '{excerpt(tree.source_text(math.parts).strip(), 30)}': {problem}"
        if math.converted:
            context.report.fault(math.line, message, "it is left out")
        else:
            context.report.error(math.line, message)
        return None
    context.formulas.append(WrittenFormula(math, filled, literal))
    return filled


def _fill_into(
    pieces: list[Piece], content: tree.Inlines, context: Context, setting: _Setting
) -> None:
    for node in content:
        if isinstance(node, tree.Span):
            _fill_into(pieces, node.content, context, _open_span(pieces, node, context, setting))
            continue
        piece = Piece(node.line, style=node.style, literal=setting.literal, saying=setting.saying)
        if isinstance(node, tree.Text):
            if not setting.literal:
                refuse_single_braces(node, context)
            text = node.text if node.style == "code" else context.language.writing.spaced(node.text)
            pieces.append(replace(piece, text=text))
        elif isinstance(node, tree.Reference):
            if found := _evaluate(node, context):
                pieces.append(value_piece(piece, found, context.language))
            else:
                pieces.append(replace(piece, kind="value"))
        else:
            pieces.append(_math_piece(piece, node, context, setting))


def _evaluate(reference: tree.Reference, context: Context) -> formulas.FilledValue | None:
    expression, spec = split_format(reference.source)
    try:
        value = context.evaluate(expression)
        if not spec and names_a_year(expression) and are_years(value):
            spec = "year"
        reformat = partial(context.format, value)
        return formulas.FilledValue(value, reformat(spec), reformat)
    except AlreadyReported:
        return None
    except Problem as problem:
        quoted = "{{ " + excerpt(reference.source) + " }}"
        if context.report.strict:
            context.report.error(reference.line, f"{quoted}: {problem}")
        else:
            message = f"the template tag '{quoted}' is left out, as this lesson has no 'values:'"
            context.report.warn(reference.line, message)
        return None


def _math_piece(piece: Piece, math: tree.Math, context: Context, setting: _Setting) -> Piece:
    if not (filled := _fill_formula(math, context, literal=setting.literal)):
        return replace(piece, kind="value")
    first = filled.pieces[0] if filled.pieces else ""
    is_rounded = not isinstance(first, str) and first.formatted.approximate
    piece = replace(piece, rounded=is_rounded and "\\approx" not in filled.tex)
    if setting.spoken and not setting.saying:
        try:
            return formula_piece(piece, filled, context.language)
        except Problem as problem:
            message = f"the formula '{excerpt(filled.shown, 30)}': {problem}"
            message += '; give its words, as in [$…$]{say="…"}'
            context.report.fault(math.line, message, "it is captioned, and not spoken")
    return formula_piece(piece, filled, None)


def _open_span(
    pieces: list[Piece], span: tree.Span, context: Context, setting: _Setting
) -> _Setting:
    ours: dict[str, tree.Attribute] = {}
    others = []
    for attribute in span.attributes:
        if attribute.key in ours:
            context.report.error(attribute.line, f"'{attribute.key}' is given twice in this span")
        elif attribute.key in _SPAN_KEYS:
            ours[attribute.key] = attribute
        else:
            others.append(attribute)
    arguments = tuple(a for a in others if "cue" in ours and a.key[0] not in ".#")
    directing = [a for a in others if a.key in (*KEYS, *MOVE_KEYS) and "cue" not in ours]
    for attribute in others:
        if attribute not in arguments and attribute not in directing:
            _unknown_key(attribute, context)
    if pause := ours.get("pause"):
        with context.at(pause.line):
            pieces.append(Piece(span.line, kind="mark", pause=seconds(pause, context)))
    if cue := ours.get("cue"):
        pieces.append(Piece(span.line, kind="mark", cue=CueMark(cue.line, cue.value, arguments)))
    if directing and (direction := read_direction(directing, context)):
        mark = CueMark(directing[0].line, direction.name, direction=direction)
        pieces.append(Piece(span.line, kind="mark", cue=mark))
    if check := ours.get("check"):
        with context.at(check.line, f"check '{excerpt(check.value)}'"):
            _check(check, tree.source_text(span.content), context)
    literal = setting.literal or ".literal" in ours
    saying = setting.saying
    if say := ours.get("say"):
        content: tree.Inlines = split_text(say.value, say.line)
        if literal:
            content = (tree.Span(say.line, content, (tree.Attribute(say.line, ".literal"),)),)
        before = "".join(piece.text for piece in pieces[-4:])
        said = fill(content, context, before=before or " ")
        saying = saying or Saying(
            spoken_text(said, context.language, context.course.pronunciations)
        )
        if not span.content:
            pieces.append(Piece(span.line, saying=saying))
    return _Setting(setting.spoken, literal, saying)


def _unknown_key(attribute: tree.Attribute, context: Context) -> None:
    """Other tools' spans, like {.underline} or {lang=fr}, pass unless they are nearly ours."""
    key = attribute.key
    if key == "mistake":
        message = "a mistake stands alone in a question's list item: '- [feedback]{mistake=…}'"
        context.report.error(attribute.line, message)
        return
    known = (*_SPAN_KEYS, *context.direction_keys)
    nearest = suggestion(key, known)
    if key[0] in ".#":
        if "literal" not in nearest or not key.lower().startswith((".li", "#li")):
            return
    elif not (context.report.strict or context.direction_keys) and not (
        nearest and key[0].lower() in "cqp" and key != "color"
    ):
        return
    tail = nearest or f"; a span takes {', '.join(known)}"
    context.report.fault(attribute.line, f"unknown span attribute '{key}'{tail}", "it is ignored")


def seconds(attribute: tree.Attribute, context: Context) -> float:
    """A length of silence, written as a number of seconds or as a time."""
    value: Any = context.argument(re.sub(r"(?<=\d) ?s$", "", attribute.value))
    if is_quantity(value) and same(0 * value, quantity("0 s")):
        value = value.to("s").magnitude
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= MAX_PAUSE:
        raise Problem(f"'{attribute.key}' takes a number of seconds from 0 to {MAX_PAUSE}")
    return float(value)


def _check(check: tree.Attribute, words: str, context: Context) -> None:
    claim = check.value
    verdict = np.asarray(context.evaluate(claim), dtype=object)
    if not verdict.size or not all(isinstance(v, bool | np.bool_) for v in verdict.flat):
        raise Problem('this is not true or false; compare two things, as in "loss < 1"')
    if not all(verdict.flat):
        context.unmet.append(check.line)
        quoted = f", so '{excerpt(words)}' no longer holds" if words.strip() else ""
        raise Problem(f"false{quoted}{_values_in(claim, context)}")


def _values_in(claim: str, context: Context) -> str:
    shown = []
    for name in dict.fromkeys(_NAMED.findall(claim)):
        try:
            if re.split(r"[.\[]", name)[0] in context.scope.values:
                value = context.format(context.evaluate(name)).shown
                shown.append(f"{name} is {excerpt(value, 30)}")
        except Problem:
            continue
    return f" ({', '.join(shown[:4])})" if shown else ""
