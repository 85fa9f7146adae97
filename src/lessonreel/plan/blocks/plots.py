"""`::: plot`: curves, points and bars on one pair of axes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.base.pictures import Plot, Series
from lessonreel.base.richtext import Rich, Run
from lessonreel.plan.blocks.arguments import bind_cue, known_attributes
from lessonreel.plan.blocks.declared import declared
from lessonreel.plan.blocks.scenes import narrate, refuse_spare_cues, unread_block
from lessonreel.plan.blocks.series import (
    MAX_BARS,
    MAX_POINTS,
    SAMPLES,
    Axis,
    bar_names,
    columns,
    sample,
)
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block, Cue
from lessonreel.plan.text.filling import fill
from lessonreel.plan.text.pieces import CueMark, rich
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree
from lessonreel.script.inlines import read_phrase
from lessonreel.script.report import excerpt
from lessonreel.values import Table, same
from lessonreel.values.noise import is_list
from lessonreel.values.tables.files import TABLE_FILE
from lessonreel.values.tables.table import column_key

_SERIES = ("curve", "points", "bars")
_KEYS = (*_SERIES, "label", "x", "y", "from", "to", "x_label", "y_label")


def plot_block(node: tree.Container, heading: Rich, context: Context) -> Block:
    # curve2= is another way to write a second curve=.
    written = [
        replace(a, key=re.sub(r"(?<=[els])_?\d+$", "", a.key)) for a in node.attributes or ()
    ]
    given = known_attributes(written, _KEYS, "'::: plot'", context, (*_SERIES, "label"))
    plotter = _Plotter(context, {a.key: a for a in given})
    picture = plotter.picture(given, heading, node.line) if len(given) == len(written) else None
    if not picture:
        return unread_block(node, context)
    track = Track(context, plotter.read_cue)
    narrate(node.body, "plot", track, context)
    refuse_spare_cues(track.cues, len(picture.series), "series", context)
    track.cues = _drawing_before_marking(track.cues, picture)
    return track.block(node.line, "plot", picture)


def _drawing_before_marking(cues: list[Cue], picture: Plot) -> list[Cue]:
    """Series with no cue of their own are drawn at the start if they are to be marked."""
    if not cues or cues[0].name != "mark":
        return cues
    uncued = len(picture.series) - sum(cue.name == "next" for cue in cues)
    return [Cue(cues[0].line, "next", 0)] * uncued + cues


@dataclass
class _Plotter:
    context: Context
    settings: Mapping[str, tree.Attribute]
    across: Axis = field(default_factory=lambda: Axis("x"))
    up: Axis = field(default_factory=lambda: Axis("y"))
    names: list[str] = field(default_factory=list)  # of the first table's two columns
    ends: dict[str, float] = field(default_factory=dict)
    curves: list[str] = field(default_factory=list)

    def text(self, key: str) -> str | None:
        return self.settings[key].value if key in self.settings else None

    @property
    def variable(self) -> str:
        return self.text("x") or "x"

    def picture(self, given: list[tree.Attribute], heading: Rich, line: int) -> Plot | None:
        wanted = [attribute for attribute in given if attribute.key in _SERIES]
        kinds = {attribute.key for attribute in wanted}
        if not wanted or ("bars" in kinds and len(kinds) > 1):
            message = "'::: plot' needs curve= or points= (or several of these), or else bars="
            self.context.report.error(line, message)
            return None
        series: dict[int, Series] = {}
        spans: list[float] = []
        steps = [self.settings[key] for key in ("from", "to") if key in self.settings]
        # Points come before curves, which by default span them.
        steps += sorted(wanted, key=lambda attribute: attribute.key == "curve")
        for attribute in steps:
            with self.context.at(line, f"{attribute.key}={excerpt(attribute.value)}"):
                if attribute.key not in _SERIES:
                    self.ends[attribute.key] = self.across.one(
                        self.context.argument(attribute.value)
                    )
                elif attribute.key == "curve":
                    series[id(attribute)] = self.curve(attribute.value, spans)
                else:
                    series[id(attribute)] = self.data(attribute)
                    spans += series[id(attribute)].x
                continue
            if attribute.key != "curve":
                return None  # the curves would only fail for the same reason
        if len(series) < len(wanted):
            return None
        labelled = self.labelled([series[id(attribute)] for attribute in wanted], given)
        x_name, y_name = self.names or (self.variable, "")
        return Plot(
            heading,
            labelled,
            self.label(self.settings.get("x_label"), x_name),
            self.label(self.settings.get("y_label"), y_name),
            1 if self.across.unit is None else self.across.unit,
            1 if self.up.unit is None else self.up.unit,
        )

    def curve(self, expression: str, spans: list[float]) -> Series:
        ends = {"from": min(spans), "to": max(spans)} if spans else {}
        ends |= self.ends
        if len(ends) < 2:
            raise Problem("a curve needs from= and to=, as in x=t from=0 to=10")
        if not ends["from"] < ends["to"] or not np.isfinite(ends["to"] - ends["from"]):
            raise Problem("'from' must be less than 'to'")
        xs = np.linspace(ends["from"], ends["to"], SAMPLES)
        heights = sample(expression, self.variable, xs, (self.across, self.up), self.context)
        self.ends = ends
        self.curves.append(expression)
        return Series("curve", tuple(xs.tolist()), tuple(heights.tolist()))

    def data(self, attribute: tree.Attribute) -> Series:
        if TABLE_FILE.fullmatch(attribute.value):
            raise Problem(f'to read a file, write {attribute.key}=table("{attribute.value}")')
        value: Any = self.context.argument(attribute.value)
        is_bars = attribute.key == "bars"
        if is_bars and is_list(value):
            value = Table({"": np.arange(1, len(value) + 1), " ": value})
        x = self.text("x")
        has_column = isinstance(value, Table) and column_key(x or "") in map(
            column_key, value.names
        )
        if "curve" in self.settings and not has_column:
            x = None  # it names the curve's variable
        (x, xs), (y, ys) = columns(value, x, self.text("y"), MAX_BARS if is_bars else MAX_POINTS)
        self.names = self.names or [x, y]
        heights = tuple(self.up.measure(ys).tolist())
        if is_bars:
            return Series(
                "bars",
                tuple(map(float, range(len(heights)))),
                heights,
                (),
                bar_names(xs, self.context),
            )
        return Series("points", tuple(self.across.measure(xs).tolist()), heights)

    def labelled(self, series: list[Series], given: list[tree.Attribute]) -> tuple[Series, ...]:
        """A label names the series before it; as many labels as series name them in order."""
        labels = [attribute for attribute in given if attribute.key == "label"]
        index = -1
        for attribute in given:
            if attribute.key in _SERIES:
                index += 1
            if attribute.key == "label":
                in_order = [id(label) for label in labels].index(id(attribute))
                target = in_order if len(labels) == len(series) else max(index, 0)
                if series[target].label:
                    self.context.report.error(
                        attribute.line, "put each label= after its own series"
                    )
                series[target] = replace(series[target], label=self.label(attribute))
        return tuple(series)

    def label(self, attribute: tree.Attribute | None, default: str = "") -> Rich:
        if not attribute:
            return (Run(default.replace("_", " ")),) if default.strip() else ()
        content = read_phrase(attribute.value, attribute.line, self.context.report)
        return rich(fill(content, self.context, spoken=False))

    def read_cue(self, mark: CueMark) -> Mapping[str, object] | None:
        key = "x" if [a.key for a in mark.attributes] == ["x"] else self.variable
        # A mark's x may go by the name of the curve's variable.
        cues = [
            replace(cue, parameters=tuple(replace(each, name=key) for each in cue.parameters))
            for cue in declared("plot").cues
        ]
        arguments = bind_cue(mark, cues, "'::: plot'", self.context)
        if not arguments:
            return arguments
        with self.context.at(mark.line, "the cue 'mark'"):
            if not self.curves:
                raise Problem("it marks curves, and this plot has none")
            x = self.across.one(arguments[key])
            low, high = self.ends["from"], self.ends["to"]
            if not (low <= x <= high or same(x, low) or same(x, high)):
                raise Problem(f"{x:g} is outside the plot, which runs from {low:g} to {high:g}")
            point = {self.variable: self.across.amount(x)}
            heights = (self.context.scope.evaluate(curve, point) for curve in self.curves)
            return {"x": x, "ys": tuple(map(self.up.one, heights))}
        return None
