"""Which variant of each question goes on which sheet."""

import hashlib
import math
from collections.abc import Iterator, Sequence
from itertools import count, islice

Sheet = tuple[int, ...]


def deal(questions: Sequence[tuple[str, int]], copies: int) -> list[Sheet]:
    """Takes each question's key and number of variants, and gives each sheet's variants.

    No sheet repeats another until all have been dealt, and more copies only add to the end.
    """
    sizes = [size for _, size in questions]
    sheets: list[Sheet] = []
    dealt: set[Sheet] = set()
    for sheet in islice(zip(*(_deck(*each) for each in questions), strict=True), copies):
        if len(dealt) == math.prod(sizes):
            dealt.clear()
        while sheet in dealt:
            sheet = _following(sheet, sizes)
        dealt.add(sheet)
        sheets.append(sheet)
    return sheets


def _deck(key: str, size: int) -> Iterator[int]:
    """Each variant once, in a new order every round, and never the same on neighbouring sheets."""
    last = None
    for round in count():
        order = sorted(
            range(size), key=lambda n: hashlib.sha256(f"{key} {round} {n}".encode()).digest()
        )
        if order[0] == last:
            order.reverse()
        yield from order
        last = order[-1]


def _following(sheet: Sheet, sizes: Sequence[int]) -> Sheet:
    """The next sheet in counting order, in which the last comes before the first."""
    digits = list(sheet)
    for place in reversed(range(len(digits))):
        digits[place] = (digits[place] + 1) % sizes[place]
        if digits[place]:
            break
    return tuple(digits)
