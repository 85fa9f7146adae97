"""The spam filter's weights and threshold, as settings that turn together."""

from manim import Animation

from core import Verdict, classify
from core.amounts import Column
from scenes.parts.setting import Setting

NAMES = "words", "sender", "link"


class FilterSettings:
    """The filter's settings, which start as in `first`."""

    def __init__(self, first: Verdict) -> None:
        widest = [2 * abs(first.weights).max()]
        self.weights = [Setting(weight, widest) for weight in first.weights]
        self.threshold = Setting(first.threshold, widest)

    def judge(self, signals: Column) -> Verdict:
        return classify(signals, [weight() for weight in self.weights], self.threshold())

    def to(self, goal: Verdict, run_time: float) -> list[Animation]:
        pairs = zip((*self.weights, self.threshold), (*goal.weights, goal.threshold), strict=True)
        return [setting.to(value, run_time) for setting, value in pairs]
