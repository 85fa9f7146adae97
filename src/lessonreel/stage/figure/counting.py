"""How a wording's values are written, at rest and while they count along with a move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from lessonreel.figures.motion import Motion
from lessonreel.figures.sketching import Sketch
from lessonreel.figures.wording import Counter, Wording, slots_in
from lessonreel.stage.language import written
from lessonreel.values import Formatted

Counters = Mapping[object, Sequence[Counter | None]]
"""Each label's counters by its part's key, and each cell's by its aside's name, row and column."""

_NOT_DECIMALS = ("", "year", "adj", "mixed")


def shown_values(
    wording: Wording, counters: Sequence[Counter | None] = ()
) -> tuple[Formatted, ...]:
    # An = beside a number that is still counting would be false in a paused frame.
    typed = (piece for each in wording.template for piece in each.pieces if isinstance(piece, str))
    claims = any("=" in piece for piece in typed)
    shown = []
    for index, (slot, value) in enumerate(
        zip(slots_in(wording.template), wording.values, strict=True)
    ):
        if counters and (counter := counters[index]):
            formatted = written(value, counter.spec if slot.spec in _NOT_DECIMALS else slot.spec)
            shown.append(replace(formatted, approximate=counter.approximate or claims))
        else:
            shown.append(written(value, slot.spec_for(value)))
    return tuple(shown)


def counters_for(motion: Motion, move: int) -> Counters:
    """A move in steps, or one that only fades, shows exact values and so has none."""
    direction = motion.directions[move]
    if direction.stops is not None or direction.values.keys() <= set(direction.fading):
        return {}
    shares = (0, 0.29, 0.61, 1)
    # Values that fade across are held still, or what follows from them would seem to count.
    states = (motion.values_during(move, share, late=False) for share in shares)
    along = [_wordings(motion.during(move, values)) for values in states]
    return {
        key: _counters([wordings[key] for wordings in along])
        for key, wording in along[0].items()
        if wording.values and all(key in wordings for wordings in along)
    }


def _wordings(sketch: Sketch) -> dict[object, Wording]:
    found: dict[object, Wording] = {placed.key: placed.label for placed in sketch if placed.label}
    for name, rows in sketch.asides.items():
        found |= {(name, r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
    return found


def _counters(states: Sequence[Wording]) -> list[Counter | None]:
    slots = slots_in(states[0].template)
    return [
        Counter.over(values, [written(values[end], slot.spec_for(values[end])) for end in (0, -1)])
        for slot, *values in zip(slots, *(state.values for state in states), strict=True)
    ]
