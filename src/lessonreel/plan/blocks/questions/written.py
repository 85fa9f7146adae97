"""A question as it was written, sorted into its parts before any value is filled in."""

import re
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from lessonreel.plan.blocks.arguments import known_attributes
from lessonreel.plan.context import Context
from lessonreel.script import tree

_NUMERIC_KEYS = ("tolerance", "format", "sigfigs", "decimals")
_KEYS = (
    "answer",
    *_NUMERIC_KEYS,
    "id",
    "vary",
    "check",
    "video",
    "wait",
    "by_form",
    "picture",
    "alt",
)
_FENCES = ("parts", "mermaid")
_ID = re.compile(r"[A-Za-z0-9][\w.-]{0,63}", re.A)


@dataclass(frozen=True)
class WrittenChoice:
    line: int
    ticked: bool
    body: list[tree.Node]
    feedback: list[tree.Node]


@dataclass(frozen=True)
class WrittenMistake:
    """`value` is the `mistake=` argument, and `feedback` the span that had it."""

    value: tree.Attribute
    feedback: tree.Span


@dataclass
class Written:
    line: int
    arguments: dict[str, tree.Attribute]
    varied: list[tree.Attribute]
    by_form: bool = False
    drawn: list[tree.Node] = field(default_factory=list)  # an image, and fences of parts
    prompt: list[tree.Node] = field(default_factory=list)
    choices: list[WrittenChoice] = field(default_factory=list)
    mistakes: list[WrittenMistake] = field(default_factory=list)
    explanation: list[tree.Node] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.arguments["id"].value if "id" in self.arguments else ""


def read_question(node: tree.Container, context: Context) -> Written:
    given = known_attributes(node.attributes or (), _KEYS, "a question", context, ["vary"])
    arguments = {each.key: each for each in given}
    written = Written(node.line, arguments, [each for each in given if each.key == "vary"])
    written.by_form = "by_form" in arguments and switch(arguments["by_form"], context)
    _sort_parts(node.body, written, context)
    _check_arguments(written, context)
    _check_parts(written, context)
    return written


def switch(attribute: tree.Attribute, context: Context) -> bool:
    """An argument that is `True` or `False`, in any case. It is true once it has been reported."""
    if attribute.value.lower() not in ("true", "false"):
        context.report.error(attribute.line, f"'{attribute.key}' is either True or False")
    return attribute.value.lower() != "false"


def _sort_parts(body: tree.Nodes, written: Written, context: Context) -> None:
    others: list[tree.Node] = []
    for node in body:
        if mistakes := _mistakes_in(node):
            written.mistakes += mistakes
        elif isinstance(node, tree.Image) or (
            isinstance(node, tree.Code) and node.language in _FENCES
        ):
            written.drawn.append(node)
        else:
            others.append(node)
    prompt, written.explanation = _without_closing_quotes(others)
    for node in prompt:
        if isinstance(node, tree.ListItem) and node.ticked is not None:
            parts = _without_closing_quotes(list(node.body))
            written.choices.append(WrittenChoice(node.line, node.ticked, *parts))
        elif written.choices:
            message = "after the choices come only more '- [ ]' choices, and a '>' explanation"
            context.report.error(node.line, message)
        else:
            written.prompt.append(node)


def _without_closing_quotes(nodes: list[tree.Node]) -> tuple[list[tree.Node], list[tree.Node]]:
    """Divides off the quotes at the end, unless there is nothing else."""
    ends = [at + 1 for at, node in enumerate(nodes) if not isinstance(node, tree.Quote)]
    end = ends[-1] if ends else len(nodes)
    return nodes[:end], nodes[end:]


def _mistakes_in(node: tree.Node) -> list[WrittenMistake]:
    """The `mistake=` spans of a list item or a paragraph that has no other words."""
    if isinstance(node, tree.ListItem) and node.ticked is None and len(node.body) == 1:
        node = node.body[0]
    mistakes = []
    for part in node.content if isinstance(node, tree.Paragraph) else ():
        attributes = part.attributes if isinstance(part, tree.Span) else ()
        values = [each for each in attributes if each.key == "mistake"]
        if values and isinstance(part, tree.Span):
            feedback = replace(part, attributes=tuple(a for a in attributes if a not in values))
            mistakes += [WrittenMistake(value, feedback) for value in values]
        elif not isinstance(part, tree.Text) or part.text.strip(" .\n"):
            return []
    return mistakes


def _check_arguments(written: Written, context: Context) -> None:
    error, given = context.report.error, written.arguments
    if "id" in given and not _ID.fullmatch(written.id):
        error(written.line, "an id has up to 64 letters, digits, '-', '_' or '.'")
    if "alt" in given and not (written.drawn or "picture" in given):
        error(given["alt"].line, "'alt' describes a question's picture, and this one has none")
    if "answer" not in given:
        for key in given.keys() & _NUMERIC_KEYS:
            error(given[key].line, f"'{key}' goes with a numeric 'answer='")
        for mistake in written.mistakes:
            message = "'mistake' goes with a numeric 'answer='; a choice's feedback is a '>' quote"
            error(mistake.value.line, f"{message}, indented under it")
    elif len(digits := [key for key in ("sigfigs", "decimals") if key in given]) > 1:
        error(given[digits[1]].line, "a question asks for either 'sigfigs' or 'decimals'")


def _check_parts(written: Written, context: Context) -> None:
    error, choices = context.report.error, written.choices
    if not written.prompt:
        error(written.line, "this question asks nothing; write it before any choices")
    for mistake in written.mistakes:
        if not tree.source_text(mistake.feedback.content).strip():
            error(mistake.value.line, "this mistake has no feedback; write it in the brackets")
    if not choices:
        return
    if "answer" in written.arguments:
        error(choices[0].line, "a question has either 'answer=' or choices, not both")
    elif not 2 <= len(choices) <= len(ascii_uppercase):
        error(choices[0].line, f"a question takes from 2 to {len(ascii_uppercase)} choices")
    elif not any(choice.ticked for choice in choices):
        error(choices[0].line, "no choice is marked right; tick one, as in '- [x]'")
    for choice in choices:
        if not any(isinstance(node, tree.Formula) or _has_text(node) for node in choice.body):
            error(choice.line, "this choice is empty")


def _has_text(node: tree.Node) -> bool:
    return isinstance(node, tree.Paragraph) and bool(tree.source_text(node.content).strip())
