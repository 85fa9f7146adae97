"""Fills in a question under one set of values: the lesson's own, or a variant's.

Whatever `pose` puts in the `Variant` follows the values into the player and every export.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.base.richtext import Rich, Run, plain_text
from lessonreel.formulas import FilledValue
from lessonreel.plan.blocks.questions.answers import Answer, Asking, numeric_answer, wrong_answer
from lessonreel.plan.blocks.questions.choices import refuse_equal_choices
from lessonreel.plan.blocks.questions.pictures.source import Asked, Source, refuse_cue
from lessonreel.plan.blocks.questions.written import Written
from lessonreel.plan.blocks.scenes import flattened, refuse_inside
from lessonreel.plan.context import Context
from lessonreel.plan.model import Choice, Mistake, Variant
from lessonreel.plan.text.directing import directed
from lessonreel.plan.text.filling import fill, fill_text, split_format
from lessonreel.plan.text.grammar import fit_grammar
from lessonreel.plan.text.pieces import CueMark, Piece, rich, value_piece
from lessonreel.script import tree
from lessonreel.script.report import excerpt
from lessonreel.values import Scope

Paragraphs = list[list[Piece]]

_DIGITS = {"sigfigs": range(1, 13), "decimals": range(13)}


@dataclass(frozen=True)
class Posed:
    """A variant, with the pieces from which the video narrates it."""

    variant: Variant
    prompt: Paragraphs
    choices: list[Paragraphs]
    answer: Answer | None
    explanation: Paragraphs


def pose(
    written: Written, source: Source | None, context: Context, varied: Collection[str] = ()
) -> Posed:
    """A picture's values hold while it is up, but for those that this variant has `varied`."""
    if not source:
        return _posed(written, context)[0]
    with directed(context, source.keys):
        start = source.start(context, varied)
        if moved := {name: value for name, value in start.values.items() if name not in varied}:
            context.move(moved)
        first_scope = context.scope
        posed, scope = _posed(written, context)
        if context.unmet and varied:
            return posed
        asked = Asked(start, _marks(posed.prompt), _marks(posed.explanation), first_scope, scope)
        with context.at(written.line):
            if still := source.still(asked, context):
                context.use(scope)
                still = replace(still, alt=_alt_text(written, context))
                posed = replace(posed, variant=replace(posed.variant, still=still))
    return posed


def _posed(written: Written, context: Context) -> tuple[Posed, Scope]:
    """Also gives the values as the prompt leaves them, under which the answer is worked out."""
    prompt = _paragraphs(written.prompt, context)
    scope, keys, context.direction_keys = context.scope, context.direction_keys, ()
    if check := written.arguments.get("check"):
        fill((tree.Span(check.line, (), (check,)),), context)
    choices = [_paragraphs(choice.body, context) for choice in written.choices]
    for mark in _marks([paragraph for choice in choices for paragraph in choice]):
        refuse_cue(mark, context)
    answer = _answer(written.arguments, context)
    if answer and (request := _request(answer, plain_text(rich(in_a_row(prompt))), context)):
        prompt.append([Piece(written.line, request)])
    rows = [in_a_row(choice) for choice in choices]
    refuse_equal_choices(written, rows, context)
    variant = Variant(
        prompt=rich(in_a_row(prompt)),
        choices=tuple(
            Choice(rich(row), choice.ticked, _unspoken(choice.feedback, context))
            for choice, row in zip(written.choices, rows, strict=True)
        ),
    )
    if answer:
        variant = replace(
            variant,
            **answer.marking.marking_fields(),
            answer_text=_answer_text(answer, context),
            mistakes=_mistakes(written, answer, context),
        )
    context.direction_keys = keys
    explanation = _paragraphs(written.explanation, context)
    variant = replace(variant, explanation=rich(in_a_row(explanation)))
    return Posed(variant, prompt, choices, answer, explanation), scope


def _marks(paragraphs: Paragraphs) -> list[CueMark]:
    return [piece.cue for paragraph in paragraphs for piece in paragraph if piece.cue]


def _alt_text(written: Written, context: Context) -> str:
    if alt := written.arguments.get("alt"):
        return fill_text(alt, context)
    captions = (node.caption for node in written.drawn if isinstance(node, tree.Image))
    return plain_text(rich(fill(next(captions, ()), context, spoken=False)))


def in_a_row(paragraphs: Paragraphs) -> list[Piece]:
    return [piece for each in paragraphs if each for piece in [*each, Piece(each[-1].line, " ")]]


def _paragraphs(nodes: list[tree.Node], context: Context, *, spoken: bool = True) -> Paragraphs:
    paragraphs = []
    items = {id(node.body[0]) for node in nodes if isinstance(node, tree.ListItem) and node.body}
    for node in flattened(tuple(nodes)):
        if isinstance(node, tree.Paragraph | tree.Formula):
            paragraphs.append(fill(node.content, context, spoken=spoken))
            # A card has running text only, so a list's items need full stops between them.
            if id(node) in items and not plain_text(rich(paragraphs[-1])).endswith(tuple(".,;:?!")):
                paragraphs[-1].append(Piece(node.line, "."))
        else:
            refuse_inside(node, "question", context)
    return paragraphs


def _unspoken(nodes: list[tree.Node], context: Context) -> Rich:
    return rich(in_a_row(_paragraphs(nodes, context, spoken=False)))


def _answer(given: dict[str, tree.Attribute], context: Context) -> Answer | None:
    if not (attribute := given.get("answer")):
        return None
    expression, spec = split_format(attribute.value)
    asking = Asking(given["format"].value if "format" in given else spec)
    if re.fullmatch(r"[-−]?[\d.]+", expression):
        context.typed_answers.append(attribute)
    for key in ("tolerance", *_DIGITS):
        if setting := given.get(key):
            with context.at(setting.line, f"{key}={excerpt(setting.value)}"):
                asking = replace(asking, **{key: _setting(setting, context)})
    with context.at(attribute.line, f"answer={excerpt(attribute.value)}"):
        notation = context.language.writing.notation
        return numeric_answer(context.argument(expression), asking, notation)
    return None


def _setting(setting: tree.Attribute, context: Context) -> Any:
    value = context.argument(setting.value)
    if not (allowed := _DIGITS.get(setting.key)):
        return value
    if isinstance(value, bool) or not isinstance(value, int | float) or value not in allowed:
        raise Problem(f"it takes a whole number from {allowed[0]} to {allowed[-1]}")
    return int(value)


def _request(answer: Answer, prompt: str, context: Context) -> str:
    """The sentence that asks for a rounding or a fraction, unless the prompt does so itself."""
    phrases, asking = context.language.phrases, answer.asking
    if asking.sigfigs is not None:
        return phrases.ask_for_figures(prompt, asking.sigfigs)
    if asking.decimals is not None:
        return phrases.ask_for_decimals(prompt, asking.decimals)
    return phrases.ask_for_fraction(prompt) if answer.marking.fraction else ""


def _answer_text(answer: Answer, context: Context) -> Rich:
    if answer.marking.fraction:
        return (Run(answer.formatted.shown, "math", answer.formatted.tex),)
    value = value_piece(Piece(0), FilledValue(answer.value, answer.formatted), context.language)
    return rich(fit_grammar([value], context.language, spoken=False))


def _mistakes(written: Written, answer: Answer, context: Context) -> tuple[Mistake, ...]:
    """Leaves out any that would be marked right, or that an earlier one already answers."""
    kept: list[Mistake] = []
    for mistake in written.mistakes:
        feedback = rich(fill((mistake.feedback,), context, spoken=False))
        with context.at(mistake.value.line, f"mistake={excerpt(mistake.value.value)}"):
            value = context.argument(mistake.value.value)
            wrong = wrong_answer(value, answer, context.language.writing.notation)
            taken = (band for each in (answer.marking, *kept) for band in each.bands)
            if not any(band.holds(wrong.bands[0].centre) for band in taken):
                kept.append(Mistake(**wrong.marking_fields(), feedback=feedback))
    return tuple(kept)
