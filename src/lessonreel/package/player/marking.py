"""What the player's script needs in order to mark a question and its variants."""

from lessonreel.package.questions import accepted, accepted_ranges, decimal_text, is_graded
from lessonreel.timeline.marking import Marking
from lessonreel.timeline.model import TimedQuestion, TimedVariant


def other_variants(question: TimedQuestion) -> list[TimedVariant]:
    """Those that "Try another" offers: all but one that reads as the question itself does."""
    return [variant for variant in question.variants if _as_seen(variant) != _as_seen(question)]


def _as_seen(variant: TimedVariant) -> object:
    return variant.prompt, variant.choices, variant.picture


def marking_data(variant: TimedVariant) -> dict[str, object]:
    """`answer`, `low` and `high` are what a SCORM platform is told."""
    data: dict[str, object] = {
        "kind": variant.kind if is_graded(variant) else "open",
        "right": [index for index, choice in enumerate(variant.choices) if choice.correct],
    }
    if variant.kind == "numeric":
        right = accepted(variant)
        data |= {key: decimal_text(getattr(right, key)) for key in ("answer", "low", "high")}
        data |= {
            "unit": variant.unit,
            "shown": variant.answer_shown,
            "fraction": bool(variant.fraction),
            "ranges": _ranges(variant),
            "mistakes": list(map(_ranges, variant.mistakes)),
        }
    return data


def _ranges(marking: Marking) -> list[list[str]]:
    return [[decimal_text(each.low), decimal_text(each.high)] for each in accepted_ranges(marking)]
