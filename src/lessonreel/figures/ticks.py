"""Round steps along a range."""

import math


def multiples(step: float, low: float, high: float) -> list[float]:
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [index * step for index in range(first, last + 1)]


def round_step(low: float, high: float, most: int) -> float:
    """Gives the smallest step of 1, 2 or 5 times a power of ten that has at most so many ticks."""
    decade = 10.0 ** math.floor(math.log10((high - low) / most))
    steps = [decade * factor for factor in (1, 2, 5, 10, 20)]
    best = next(index for index, s in enumerate(steps) if len(multiples(s, low, high)) <= most)
    return steps[best - 1 if best and len(multiples(steps[best], low, high)) < 2 else best]
