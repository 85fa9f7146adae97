"""`vary=`: a question posed again under each of several combinations of values."""

import hashlib
import math
import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import count

import numpy as np

from lessonreel.base.findings import Finding, Problem
from lessonreel.plan.blocks.questions.lists import Lists, described, varied_lists
from lessonreel.plan.blocks.questions.pictures.source import Source
from lessonreel.plan.blocks.questions.posing import Posed, pose
from lessonreel.plan.blocks.questions.written import Written
from lessonreel.plan.checks.arithmetic import check_arithmetic
from lessonreel.plan.checks.reactions import check_reactions
from lessonreel.plan.context import Context
from lessonreel.plan.model import Variant
from lessonreel.values import AlreadyReported

MOST_VARIANTS = 20
MOST_TRIED = 2000

Values = Mapping[str, object]
Posing = Callable[[Context, Values], Posed]


def variants_of(
    written: Written, source: Source | None, own: Variant, context: Context
) -> tuple[Variant, ...]:
    """They depend on this question and the values alone, so they are the same on every build."""
    if (lists := varied_lists(written.varied, context)) and context.with_variants:
        with context.at(written.varied[0].line):
            return _picked(partial(pose, written, source), own, lists, context)
    return ()


def _picked(posing: Posing, own: Variant, lists: Lists, context: Context) -> tuple[Variant, ...]:
    total = math.prod(map(len, lists.values()))
    seen: dict[object, Variant] = {}
    kept: dict[int, Variant] = {}
    for index in _shuffled(total, seed=" ".join(lists)):
        variant = _try(posing, _combination(lists, index), context)
        if variant and _is_new(variant, seen):
            kept[index] = variant
        if len(kept) == MOST_VARIANTS:
            break
    if len(kept) < 2:
        raise Problem(
            f"'vary' leaves {'only one variant' if kept else 'no variant'} from the"
            f" {min(total, MOST_TRIED):,} tried, and needs two; it leaves out those that read like"
            " another, fail a check or have choices that coincide"
        )
    # Twenty combinations of many may never differ in one value alone, so some are made to.
    _is_new(own, seen)
    first = _combination(lists, min(kept))
    for name, items in lists.items():
        for item in (*items[:2], context.scope.values[name]):
            neighbour, errors = _posed(posing, {**first, name: item}, context)
            if neighbour and not errors:
                _is_new(neighbour, seen)
    return tuple(kept[index] for index in sorted(kept))


def _is_new(variant: Variant, seen: dict[object, Variant]) -> bool:
    """Adds it to those seen. Raises `Problem` if one reads the same and has another answer."""
    other = seen.setdefault(variant.question_as_seen, variant)
    if other.answer is not None and not any(band.holds(other.answer) for band in variant.bands):
        raise Problem(
            f"two variants read the same, yet their answers are {other.answer_shown} and"
            f" {variant.answer_shown}; show each varied value in the question"
        )
    return other is variant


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


def _try(posing: Posing, values: Values, context: Context) -> Variant | None:
    """Gives None for a combination that is left out, and stops at one that has a fault."""
    variant, errors = _posed(posing, values, context)
    if not (errors or (variant and variant.still)):
        return variant
    named = ", ".join(f"{name} is {described(value, context)}" for name, value in values.items())
    if variant and variant.still and not errors:
        return replace(variant, still=replace(variant.still, values=named))
    context.report.findings += [replace(e, message=f"{e.message} (when {named})") for e in errors]
    raise AlreadyReported


def _posed(
    posing: Posing, values: Values, context: Context
) -> tuple[Variant | None, list[Finding]]:
    """Gives the variant and its errors. A false check excuses them, as it may guard a division."""
    inner = context.with_values(values)
    with _chance_of_its_own():
        variant = posing(inner, values).variant
    if inner.unmet:
        return None, []
    check_arithmetic(inner)
    check_reactions(inner)
    return variant, [each for each in inner.report.findings if each.severity == "error"]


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
