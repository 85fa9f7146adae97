"""Fills in a question under one set of values: the lesson's own, or a variant's.

Whatever `pose` puts in the `Variant` follows the values into the player and every export.
"""

import re
from dataclasses import dataclass, replace
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.base.richtext import Rich, Run, plain_text
from lessonreel.formulas import FilledValue
from lessonreel.plan.blocks.questions.answers import Answer, Asking, numeric_answer, wrong_answer
from lessonreel.plan.blocks.questions.choices import refuse_equal_choices
from lessonreel.plan.blocks.questions.written import Written
from lessonreel.plan.blocks.scenes import flattened, refuse_inside
from lessonreel.plan.context import Context
from lessonreel.plan.model import Choice, Mistake, Variant
from lessonreel.plan.text.filling import fill, split_format
from lessonreel.plan.text.grammar import fit_grammar
from lessonreel.plan.text.pieces import Piece, rich, value_piece
from lessonreel.script import tree
from lessonreel.script.report import excerpt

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


def pose(written: Written, context: Context) -> Posed:
    if check := written.arguments.get("check"):
        fill((tree.Span(check.line, (), (check,)),), context)
    prompt = _paragraphs(written.prompt, context)
    choices = [_paragraphs(choice.body, context) for choice in written.choices]
    explanation = _paragraphs(written.explanation, context)
    answer = _answer(written.arguments, context)
    if answer and (request := _request(answer, plain_text(rich(in_a_row(prompt))), context)):
        prompt.append([Piece(written.line, request)])
    rows = [in_a_row(choice) for choice in choices]
    refuse_equal_choices(written, rows, context)
    variant = Variant(
        prompt=rich(in_a_row(prompt)),
        explanation=rich(in_a_row(explanation)),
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
    return Posed(variant, prompt, choices, answer, explanation)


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
