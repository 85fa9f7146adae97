"""Reports a block, cue, claim or question that a translation and its original do not share."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path

from lessonreel.plan.context import Context
from lessonreel.plan.translations.original import Original
from lessonreel.plan.translations.skeleton import Feature, Section, skeleton_of
from lessonreel.script import tree
from lessonreel.script.report import excerpt


def check_sharing(body: tree.Nodes, original: Original, context: Context) -> None:
    ours, theirs = (skeleton_of(each, context.catalogue) for each in (body, original.document.body))
    name, report = Path(original.report.file).name, context.report
    for line, own, other in _differences(ours, theirs):
        there = f"{name}:{other.line}" if other else name
        if own and other:
            message = f"{_named(own)} is {_named(other)} in {there}; make them the same"
        elif other:
            message = f"{_named(other)} of {there} is missing from this translation"
        else:
            assert own
            message = f"{_named(own)} is not in the original, {name}"
        # Another language may well repeat a value, or need it once less.
        is_value = (own or other or ours[0].opening).kind == "value"
        (report.warn if is_value else report.error)(line, message)


def _named(feature: Feature) -> str:
    text = f"{{{{ {feature.text} }}}}" if feature.kind == "value" else feature.text
    return f"the {feature.kind} '{excerpt(text, 60)}'"


_Difference = tuple[int, Feature | None, Feature | None]


def _differences(ours: Sequence[Section], theirs: Sequence[Section]) -> Iterator[_Difference]:
    """Gives the translation's line, its own feature, and the original's."""
    openings = ([section.opening for section in each] for each in (ours, theirs))
    matcher = SequenceMatcher(None, next(openings), next(openings), autojunk=False)
    for _, start, end, other_start, other_end in matcher.get_opcodes():
        for own, other in zip_longest(ours[start:end], theirs[other_start:other_end]):
            if own and other and own.opening == other.opening:
                yield from _within(own, other)
            elif own:
                yield own.opening.line, own.opening, other.opening if other else None
            else:
                last = max(line for each in ours for line in (each.opening.line, *each.lines))
                yield ours[end].opening.line if end < len(ours) else last, None, other.opening


def _within(own: Section, other: Section) -> Iterator[_Difference]:
    """Word order differs between languages, so only the order of the moves is compared."""
    for feature in _lacking(other.features, own.features):
        lines = own.lines or [own.opening.line]
        start = lines[min(feature.paragraph, len(lines) - 1)]
        is_alike = len(own.lines) == len(other.lines) and feature.paragraph < len(other.lines)
        yield (
            start + (feature.line - other.lines[feature.paragraph] if is_alike else 0),
            None,
            feature,
        )
    for feature in _lacking(own.features, other.features):
        yield feature.line, feature, None
    moves = [
        [f for f in each.features if f.kind == "cue" and "set=" in f.text] for each in (own, other)
    ]
    if Counter(moves[0]) == Counter(moves[1]):
        swapped = ((a.line, a, b) for a, b in zip(*moves, strict=True) if a != b)
        yield from list(swapped)[:1]


def _lacking(wanted: Sequence[Feature], present: Sequence[Feature]) -> Iterator[Feature]:
    left, told = Counter(present), set()
    for feature in wanted:
        if left[feature]:
            if feature.kind != "value":
                left[feature] -= 1
        elif feature not in told:
            told.add(feature)
            yield feature
