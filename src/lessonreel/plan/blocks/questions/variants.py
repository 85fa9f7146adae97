"""`vary=`: a question posed again under each of several combinations of values."""

import hashlib
import math
import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from lessonreel.base.findings import Finding, Problem
from lessonreel.plan.blocks.questions.lists import Lists, described, varied_lists
from lessonreel.plan.blocks.questions.posing import pose
from lessonreel.plan.blocks.questions.written import Written
from lessonreel.plan.checks.arithmetic import check_arithmetic
from lessonreel.plan.context import Context
from lessonreel.plan.model import Variant

MOST_VARIANTS = 20
MOST_TRIED = 2000

Values = Mapping[str, object]


@dataclass(frozen=True)
class _Trial:
    """`variant` is None if the combination is left out, or has `errors`."""

    variant: Variant | None
    errors: list[Finding]


def variants_of(written: Written, own: Variant, context: Context) -> tuple[Variant, ...]:
    """They depend on this question and the values alone, so they are the same on every build."""
    lists = varied_lists(written.varied, context)
    if not lists:
        return ()
    line, total = written.varied[0].line, math.prod(map(len, lists.values()))
    kept: dict[Variant, int] = {}
    for index in _shuffled(total, seed=" ".join(lists)):
        trial = _try(written, _combination(lists, index), context)
        if trial.errors:
            context.report.findings += trial.errors
            return ()
        if trial.variant:
            kept.setdefault(trial.variant, index)
        if len(kept) == MOST_VARIANTS:
            break
    if len(kept) < 2:
        context.report.error(
            line,
            f"'vary' leaves {'only one variant' if kept else 'no variant'} from the"
            f" {min(total, MOST_TRIED):,} tried, and needs two; it leaves out those that repeat"
            " another, fail a check or have choices that coincide",
        )
        return ()
    with context.at(line):
        _require_answerable(written, own, kept, lists, context)
    return tuple(sorted(kept, key=kept.__getitem__))


def _shuffled(total: int, seed: str) -> Iterator[int]:
    """Numbers below `total`, each once. A hash, unlike `random`, is the same in every Python."""
    seen: set[int] = set()
    for draw in count():
        if len(seen) == min(total, MOST_TRIED):
            return
        size = total.bit_length() // 8 + 8
        index = int.from_bytes(hashlib.shake_256(f"{seed} {draw}".encode()).digest(size)) % total
        if index not in seen:
            seen.add(index)
            yield index


def _combination(lists: Lists, index: int) -> Values:
    """The combination with that number, counting with the last list fastest."""
    values = {}
    for name, items in reversed(list(lists.items())):
        index, place = divmod(index, len(items))
        values[name] = items[place]
    return dict(reversed(values.items()))


def _try(written: Written, values: Values, context: Context) -> _Trial:
    inner = context.with_values(values)
    with _chance_of_its_own():
        variant = pose(written, inner).variant
    if inner.unmet:
        return _Trial(None, [])
    check_arithmetic(inner)
    errors = [
        replace(each, message=f"{each.message} (when {_named(values, context)})")
        for each in inner.report.findings
        if each.severity == "error"
    ]
    return _Trial(None if errors else variant, errors)


@contextmanager
def _chance_of_its_own() -> Iterator[None]:
    """Random numbers that `core/` draws for a variant depend on nothing else, and move nothing."""
    states = random.getstate(), np.random.get_state()
    random.seed(0)
    np.random.seed(0)
    try:
        yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])


def _require_answerable(
    written: Written,
    own: Variant,
    kept: Mapping[Variant, int],
    lists: Lists,
    context: Context,
) -> None:
    """Refuses a value that changes the answer but not the question, as no learner could know it."""
    answers: dict[object, Variant] = {}
    first = _combination(lists, next(iter(kept.values())))
    # Twenty combinations of many may never differ in one value alone, so some are made to.
    neighbours = (
        _try(written, {**first, name: item}, context).variant
        for name, items in lists.items()
        for item in items[:2]
    )
    for variant in filter(None, (own, *kept, *neighbours)):
        other = answers.setdefault(variant.question_as_seen, variant)
        if other.answer is not None and not any(b.holds(other.answer) for b in variant.bands):
            raise Problem(
                f"two variants read the same, yet their answers are {other.answer_shown} and"
                f" {variant.answer_shown}; show each varied value in the question"
            )


def _named(values: Values, context: Context) -> str:
    return ", ".join(f"{name} is {described(value, context)}" for name, value in values.items())
