"""One formula out of another: the terms that they share move into place."""

from difflib import SequenceMatcher
from functools import cache

from manim import Animation, FadeIn, Transform, VGroup, VMobject, rate_functions

from lessonreel.stage.toolkit.text import formula
from lessonreel.stage.typeset.label import Label

Term = tuple[tuple[str, ...], list[VMobject]]

_LONGEST = 300  # the most terms to match, since matching is quadratic


@cache
def _digit_shapes() -> frozenset[str]:
    return frozenset(shape for shape, _ in formula("{0123456789.0}^{0123456789.0}").glyphs())


def terms_of(label: Label) -> list[Term]:
    """Split a label into glyphs, but keep each number whole: the 2 of 2.6 is not the 2 of 25."""
    terms: list[Term] = []
    for shape, glyph in label.glyphs():
        if (
            terms
            and {shape, terms[-1][0][-1]} <= _digit_shapes()
            and _touch(terms[-1][1][-1], glyph)
        ):
            terms[-1] = ((*terms[-1][0], shape), [*terms[-1][1], glyph])
        else:
            terms.append(((shape,), [glyph]))
    return terms


def _touch(before: VMobject, after: VMobject) -> bool:
    """Say whether two glyphs share a baseline, as a power or a denominator would not."""
    drop = abs(before.points[:, 1].min() - after.points[:, 1].min())
    return bool(drop < 0.15 * max(before.height, after.height))


def matches(old: list[Term], new: list[Term]) -> dict[int, int]:
    """Map each term of `new` to the term of `old` that it comes from, longest shared runs first."""
    ours: list[object] = [shapes for shapes, _ in old[:_LONGEST]]
    theirs: list[object] = [shapes for shapes, _ in new[:_LONGEST]]
    found = {}
    while (run := SequenceMatcher(None, ours, theirs, autojunk=False).find_longest_match()).size:
        for offset in range(run.size):
            found[run.b + offset] = run.a + offset
            ours[run.a + offset], theirs[run.b + offset] = object(), object()
    return found


def morph(old: Label, new: Label) -> list[Animation]:
    """Give animations that turn `old` into `new`.

    They move copies, which the caller replaces with `new` afterwards.
    """
    sources, targets = terms_of(old), terms_of(new)
    found = matches(sources, targets)
    moving = VGroup(*(glyph for index in found.values() for glyph in sources[index][1]))
    landing = VGroup(*(glyph for index in found for glyph in targets[index][1]))
    fresh = VGroup(*(g for i, (_, glyphs) in enumerate(targets) if i not in found for g in glyphs))
    late = rate_functions.squish_rate_func(rate_functions.smooth, 0.2 if found else 0, 0.6)
    return [
        Transform(moving, landing, rate_func=rate_functions.ease_out_cubic),
        FadeIn(fresh, rate_func=late),
    ]
