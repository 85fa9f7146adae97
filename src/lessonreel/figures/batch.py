"""Works an expression out for all the frames of a move at once, which is many times faster.

Each moving value becomes a column, with a row for each frame. An expression that means something
else for a column, as an index or a sum does, is found out by trying it on single frames too.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values import Scope, magnitude
from lessonreel.values.expressions.arithmetic import like
from lessonreel.values.noise import is_numeric
from lessonreel.values.units.quantities import powers_of

Evaluate = Callable[[str, Mapping[str, object]], Any]

FEWEST_FRAMES = 14
_TRIED = (0.03, 0.38, 0.67, 0.99)


class Batch:
    """`states` holds the moved values in each frame, of which the `moving` ones differ."""

    def __init__(
        self, scope: Scope, states: Sequence[Mapping[str, Any]], moving: Sequence[str]
    ) -> None:
        self._count = len(states)
        columns = {
            name: like(
                states[0][name],
                np.array([np.ravel(magnitude(state[name])) for state in states], float),
            )
            for name in moving
        }
        self._together = scope.changed({**states[0], **columns}, lazily=True)
        rows = (int(share * len(states)) for share in _TRIED)
        self._tried = {row: scope.changed(states[row], lazily=True) for row in rows}
        self._results: dict[tuple[object, ...], tuple[Any, Any] | None] = {}

    def in_frame(self, row: int, alone: Scope) -> Evaluate:
        """`alone` is that frame's own scope, for whatever cannot be worked out together."""

        def evaluate(expression: str, extra: Mapping[str, object]) -> Any:
            if all(type(value) in (int, float, str) for value in extra.values()):
                key = (expression, *extra.items())
                if key not in self._results:
                    self._results[key] = self._worked_out(expression, extra)
                if result := self._results[key]:
                    return like(result[0], result[1][row])
            return alone.evaluate(expression, extra)

        return evaluate

    def _worked_out(self, expression: str, extra: Mapping[str, object]) -> tuple[Any, Any] | None:
        """Gives one frame's value, for its unit, and every frame's numbers."""
        try:
            together = self._together.evaluate(expression, extra)
            singles = {row: scope.evaluate(expression, extra) for row, scope in self._tried.items()}
        except Problem:
            return None
        values = [together, *singles.values()]
        if not all(is_numeric(v) and np.asarray(magnitude(v)).dtype.kind == "f" for v in values):
            return None
        model, numbers = values[-1], np.asarray(magnitude(together))
        shape = np.shape(magnitude(model))
        if numbers.ndim < 2 or numbers.shape[-2] != self._count:
            return None
        numbers = np.moveaxis(numbers, -2, 0)
        if numbers[0].size != np.prod(shape):
            return None
        numbers = numbers.reshape(self._count, *shape)
        agrees = all(
            powers_of(single) == powers_of(together)
            and np.shape(magnitude(single)) == shape
            and np.allclose(numbers[row], magnitude(single), rtol=1e-10, atol=0)
            for row, single in singles.items()
        )
        return (model, numbers) if agrees else None
