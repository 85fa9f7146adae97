"""Notation with more than one reading, such as 6/2(1 + 2) or log 100.

A claim is false only if it fails under every reading, so no check rests on a guess.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass
class Reading:
    """One way to settle each doubt. A doubt is settled alike wherever it is met in a claim."""

    _chosen: dict[str, int] = field(default_factory=dict)
    _counts: dict[str, int] = field(default_factory=dict)

    def choice(self, doubt: str, count: int = 2) -> int:
        """Which of `count` ways is taken. Way 0 is the usual one, and is tried first."""
        self._counts[doubt] = count
        return self._chosen.setdefault(doubt, 0)

    def advance(self) -> bool:
        """Moves on to the next reading, if there is one."""
        while self._chosen:
            doubt, way = self._chosen.popitem()
            if way + 1 < self._counts[doubt]:
                self._chosen[doubt] = way + 1
                return True
        return False


def every_reading() -> Iterator[Reading]:
    """Doubts are found as each reading is used, so plain notation is read only once.

    >>> [reading.choice("base", 3) for reading in every_reading()]
    [0, 1, 2]
    """
    reading = Reading()
    yield reading
    while reading.advance():
        yield reading
