"""Matching what a block or a cue was given against what it takes."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress

from lessonreel.base.catalogue import CueInfo, Parameter
from lessonreel.base.findings import Problem, suggestion
from lessonreel.plan.context import Context
from lessonreel.plan.text.filling import fill_text
from lessonreel.plan.text.pieces import CueMark
from lessonreel.script.report import excerpt
from lessonreel.script.tree import Attribute


def choices_tail(name: str, known: Collection[str], most: int = 12) -> str:
    """The end of a message about an unknown name: the nearest, or else all there are."""
    listed = ", ".join(sorted(known)[:most]) or "none"
    return suggestion(name[:60], known) or f"; it has {listed}"


def known_attributes(
    attributes: Iterable[Attribute],
    names: Collection[str],
    owner: str,
    context: Context,
    repeatable: Collection[str] = (),
) -> list[Attribute]:
    """Reports the others, and any that is given twice."""
    kept: list[Attribute] = []
    for attribute in attributes:
        key = attribute.key
        if key not in names:
            message = f"unknown argument '{excerpt(key)}' for {owner}{choices_tail(key, names)}"
            context.report.error(attribute.line, message)
        elif key not in repeatable and any(key == earlier.key for earlier in kept):
            context.report.error(attribute.line, f"'{key}' is given twice")
        else:
            kept.append(attribute)
    return kept


def bind(
    attributes: Sequence[Attribute],
    parameters: Sequence[Parameter],
    owner: str,
    line: int,
    context: Context,
) -> dict[str, object]:
    """The arguments' values, without those that have been reported."""
    by_name = {parameter.name: parameter for parameter in parameters}
    arguments: dict[str, object] = {}
    given = known_attributes(attributes, by_name, owner, context)
    for attribute in given:
        with context.at(attribute.line, f"{attribute.key}={excerpt(attribute.value)}"):
            if by_name[attribute.key].is_text:
                arguments[attribute.key] = fill_text(attribute, context)
            else:
                arguments[attribute.key] = context.argument(attribute.value)
    # A misspelt argument is one mistake, not also a missing one.
    if len(given) == len(attributes):
        for parameter in parameters:
            if parameter.required and all(parameter.name != a.key for a in given):
                context.report.error(line, f"{owner} needs the argument '{parameter.name}='")
    return arguments


def refuse_rival_values(
    attributes: Sequence[Attribute],
    parameters: Sequence[Parameter],
    owner: str,
    line: int,
    context: Context,
) -> None:
    """Reports each argument that has the name of a lesson's value, yet cannot follow any value.

    The scene would draw its default, or a typed number, while the narration says the value.
    """
    given = {attribute.key: attribute for attribute in attributes}
    for parameter in (each for each in parameters if each.name in context.scope.values):
        name, attribute = parameter.name, given.get(parameter.name)
        right = f'{name}="{{{{ {name} }}}}"' if parameter.is_text else f"{name}={name}"
        advice = f"write {right}, or rename the value if it is something else"
        if not attribute and not (parameter.required or parameter.defaults_to_none):
            message = f"{owner} would use its own default for '{name}', not this lesson's value"
            context.report.error(line, f"{message}; {advice}")
        elif attribute and not parameter.is_text and _is_typed(attribute.value, context):
            message = f"{name}={excerpt(attribute.value)} is typed, but '{name}' is a value too"
            context.report.error(attribute.line, f"{message}; {advice}")


def _is_typed(source: str, context: Context) -> bool:
    """Whether the argument holds a figure and none of the lesson's values."""
    with suppress(Problem):  # `bind` reports one that cannot be read
        names = context.scope.names_in(source.strip("{} "))
        return any(map(str.isdigit, source)) and names.isdisjoint(context.scope.values)
    return False


def bind_cue(
    mark: CueMark, cues: Iterable[CueInfo], scene: str, context: Context
) -> Mapping[str, object] | None:
    """None if the cue or one of its arguments has been reported."""
    by_name = {cue.name: cue for cue in cues}
    if mark.name not in by_name:
        tail = choices_tail(mark.name, by_name)
        context.report.error(mark.line, f"unknown cue '{excerpt(mark.name)}' for {scene}{tail}")
        return None
    parameters = by_name[mark.name].parameters
    arguments = bind(mark.attributes, parameters, f"the cue '{mark.name}'", mark.line, context)
    complete = all(p.name in arguments for p in parameters if p.required)
    return arguments if complete else None
