"""`::: plot`: a figure on axes, whose arguments are a short way to write its series."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from lessonreel.base.directions import Direction
from lessonreel.base.findings import Problem
from lessonreel.base.richtext import Rich
from lessonreel.figures.model import Axes, PartSpec
from lessonreel.figures.space import Space
from lessonreel.plan.blocks.arguments import known_attributes
from lessonreel.plan.blocks.figures.figure import finished, read_body
from lessonreel.plan.blocks.figures.parts import WrittenPart, unbraced
from lessonreel.plan.blocks.figures.plot_cues import PlotCues
from lessonreel.plan.blocks.figures.templates import template_of
from lessonreel.plan.blocks.scenes import unread_block
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block
from lessonreel.plan.text.filling import fill
from lessonreel.plan.text.pieces import rich
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree
from lessonreel.script.inlines import read_phrase
from lessonreel.script.report import excerpt
from lessonreel.values import Table
from lessonreel.values.tables.files import TABLE_FILE
from lessonreel.values.tables.table import column_key

_SERIES = ("curve", "points", "bars")
_LIMITS = ("from", "to", "y_from", "y_to")
_KEYS = (*_SERIES, "label", "x", "y", *_LIMITS, "x_label", "y_label")

Settings = Mapping[str, tree.Attribute]


def plot_block(node: tree.Container, context: Context) -> Block:
    # curve2= is another way to write a second curve=.
    written = [
        replace(a, key=re.sub(r"(?<=[els])_?\d+$", "", a.key)) for a in node.attributes or ()
    ]
    given = known_attributes(written, _KEYS, "'::: plot'", context, (*_SERIES, "label"))
    settings = {a.key: a for a in given}
    limits = {key: unbraced(settings[key].value) for key in _LIMITS if key in settings}
    space, findings = Space.of(has_axes=True), len(context.report.findings)
    _check_limits(limits, space, node.line, context)
    defaults: dict[str, str] = {
        key: unbraced(settings[key].value) for key in ("x", "from", "to") if key in settings
    }
    series = list(_series(given, defaults, node.line, context))
    if len(given) < len(written) or len(context.report.findings) > findings:
        return unread_block(node, context)
    cues = PlotCues(defaults.get("x", "x"), context)
    track = Track(context, cues.read)
    body = read_body(node, track, context, defaults)
    kinds = {part.spec.kind for part in (*series, *(body.parts or ()))}
    if body.parts is not None and (not kinds or {"bars"} < {part.spec.kind for part in series}):
        message = (
            "needs curve= or points= (or several of these), or else bars=, or a ```parts fence"
        )
        context.report.error(node.line, f"'::: plot' {message}")
        body.parts = None
    uncued: Sequence[Direction] = ()
    if body.parts is not None:
        on_top = sorted(series, key=lambda part: part.spec.kind == "points")
        body.parts = [*on_top, *body.parts]
        uncued = cues.direct(track, [part.spec.name for part in series], body.parts, limits, space)
    x_label, y_label = (_text(settings.get(key), context) for key in ("x_label", "y_label"))
    axes = Axes(x_label, y_label, limits)
    return finished(node.line, track, body, context, axes=axes, space=space, uncued=uncued)


def _check_limits(limits: Mapping[str, str], space: Space, line: int, context: Context) -> None:
    ends = {}
    for key, source in limits.items():
        with context.at(line, f"{key}={excerpt(source)}"):
            ends[key] = (space.y if key[0] == "y" else space.x).one(context.evaluate(source))
    for low, high in (_LIMITS[:2], _LIMITS[2:]):
        if low in ends and high in ends and not 0 < ends[high] - ends[low] < float("inf"):
            context.report.error(line, f"'{low}' must be less than '{high}'")


def _series(
    given: Sequence[tree.Attribute], defaults: Mapping[str, str], line: int, context: Context
) -> Iterator[WrittenPart]:
    """They are named as they may be written: curve, curve2, points and so on."""
    wanted = [attribute for attribute in given if attribute.key in _SERIES]
    settings, labels = {a.key: a for a in given}, _labels(given, context)
    is_named = len(wanted) > 1 or "y_label" not in settings
    counts: Counter[str] = Counter()
    for index, attribute in enumerate(wanted):
        kind, source = attribute.key, unbraced(attribute.value)
        counts[kind] += 1
        with context.at(line, f"{kind}={excerpt(source)}"):
            if kind == "curve":
                arguments = {**defaults, "y": source}
            else:
                arguments = {"of": source, **_columns(kind, source, settings, context)}
            quantity = tree.source_text(labels.get(index, ()))
            tone = quantity if quantity in context.course.theme.colors else ""
            label = labels.get(index, ()) if is_named else ()
            name = kind if counts[kind] == 1 else f"{kind}{counts[kind]}"
            spec = PartSpec(
                name, kind, arguments, template_of(label), None, tone, may_lose_label=True
            )
            yield WrittenPart(line, spec, label)


def _columns(kind: str, source: str, settings: Settings, context: Context) -> dict[str, str]:
    if TABLE_FILE.fullmatch(source):
        raise Problem(f'to read a file, write {kind}=table("{source}")')
    names = {key: settings[key].value for key in ("x", "y") if key in settings}
    value = context.evaluate(source)
    headers = map(column_key, value.names) if isinstance(value, Table) else ()
    if "curve" in settings and column_key(names.get("x", "")) not in headers:
        names.pop("x", None)  # it names the curve's variable
    return names


def _labels(given: Sequence[tree.Attribute], context: Context) -> dict[int, tree.Inlines]:
    """A label names the series before it; as many labels as series name them in order."""
    is_one_each = sum(a.key == "label" for a in given) == sum(a.key in _SERIES for a in given)
    labels: dict[int, tree.Inlines] = {}
    series = -1
    for attribute in given:
        if attribute.key in _SERIES:
            series += 1
        elif attribute.key == "label":
            index = len(labels) if is_one_each else max(series, 0)
            if index in labels:
                context.report.error(attribute.line, "put each label= after its own series")
            labels[index] = read_phrase(attribute.value, attribute.line, context.report)
    return labels


def _text(attribute: tree.Attribute | None, context: Context) -> Rich:
    if not attribute:
        return ()
    content = read_phrase(attribute.value, attribute.line, context.report)
    return rich(fill(content, context, spoken=False))
