"""What a numeric question accepts: the same data in a plan and in `timeline.json`."""

from dataclasses import dataclass, fields
from typing import Any


@dataclass(frozen=True)
class Band:
    """The numbers within `margin` of `centre`, both ends included."""

    centre: float
    margin: float = 0.0

    def holds(self, number: float) -> bool:
        # The slack is float noise, without which 0.65 would be more than 0.01 from 0.64.
        return abs(number - self.centre) <= self.margin + abs(number) * 1e-15


@dataclass(frozen=True, kw_only=True)
class Marking:
    """Numbers are in `unit`, and nothing further than `tolerance` from `answer` is right.

    If `accepted` has bands, only they are right: the answer's own, then one for each rounding.
    `fraction`, such as "11/12", is the answer of a question that asks for one.
    """

    answer: float | None = None
    tolerance: float | None = None
    accepted: tuple[Band, ...] = ()
    fraction: str = ""
    answer_shown: str = ""
    unit: str = ""

    @property
    def bands(self) -> tuple[Band, ...]:
        """All that is right. It is empty if the question is not numeric."""
        if self.accepted or self.answer is None:
            return self.accepted
        return (Band(self.answer, self.tolerance or 0.0),)

    def marking_fields(self) -> dict[str, Any]:
        """The arguments that give a subclass this marking."""
        return {field.name: getattr(self, field.name) for field in fields(Marking)}
