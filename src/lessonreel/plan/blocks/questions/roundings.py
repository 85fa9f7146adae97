"""The default marking: a number, and its right roundings."""

from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal

from lessonreel.timeline.marking import Band

_FEWEST_FIGURES = 3
_MOST_FIGURES = 15  # of a float


def right_roundings(number: Decimal, shown: Decimal, decimals: int | None) -> tuple[Band, ...]:
    """A band for the number, which holds its finest roundings, then one for each coarser rounding.

    A rounding needs those `decimals`, or else three figures, but never more than are `shown`. A
    half may go up or to the even digit, since schools teach both.

    >>> [band.centre for band in right_roundings(Decimal("2.718"), Decimal("2.718"), None)]
    [2.718, 2.72]
    """
    # A place is the power of ten of a digit: -2 for cents.
    first = number.adjusted()
    last, last_shown = (int(each.as_tuple().exponent) for each in (number.normalize(), shown))
    needed = first + 1 - _FEWEST_FIGURES if decimals is None else -decimals
    finest = max(min(needed - 2, last_shown), first + 1 - _MOST_FIGURES)
    roundings = [
        number.quantize(Decimal(1).scaleb(place), rule)
        for place in range(min(max(needed, last_shown), first), max(finest - 1, last), -1)
        for rule in (ROUND_HALF_UP, ROUND_HALF_EVEN)
    ]
    own = Band(float(number), float(Decimal(5).scaleb(finest - 2)) if last < finest - 1 else 0.0)
    others = dict.fromkeys(map(float, [shown, *roundings]))
    return (own, *(Band(each) for each in others if not own.holds(each)))
