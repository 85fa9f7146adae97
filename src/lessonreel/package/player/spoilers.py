"""Which words and seconds of a lesson would give away an answer. Questions count from 0."""

import re

from lessonreel.timeline.model import TimedQuestion, TimedSentence, Timeline

_TELLING_WORDS = 3  # a shorter choice, such as "Yes", may come up by chance


def asked_at(timeline: Timeline, time: float) -> int | None:
    """The question that is being put at that time, if any."""
    asked = enumerate(timeline.questions)
    return next((number for number, each in asked if each.start <= time < each.pause), None)


def answered_at(timeline: Timeline, time: float) -> int | None:
    """The question whose answer is being given at that time, if any."""
    asked = enumerate(timeline.questions)
    return next((number for number, each in asked if each.pause <= time < each.end), None)


def past_the_answer(timeline: Timeline, question: TimedQuestion) -> float:
    """The time by which the answer has faded from the picture."""
    ends = [block.start for block in timeline.blocks if block.start >= question.end]
    return min(ends, default=timeline.duration if timeline.blocks else question.end)


def hinted_by(timeline: Timeline, sentence: TimedSentence) -> list[int]:
    """The earlier questions whose answers this sentence may give away.

    A question often builds on those before it. Any other sentence must repeat the answer.
    """
    asks = asked_at(timeline, sentence.start) is not None
    return [
        number
        for number, each in enumerate(timeline.questions)
        if each.pause <= sentence.start and (asks or _repeats_answer(sentence.shown, each))
    ]


def _repeats_answer(text: str, question: TimedQuestion) -> bool:
    right = [choice.text.rstrip(".") for choice in question.choices if choice.correct]
    answers = [question.answer_shown, *(t for t in right if len(t.split()) >= _TELLING_WORDS)]
    return any(
        re.search(rf"(?<!\w)(?<!\d[.,]){re.escape(answer)}(?!\w|[.,]\d)", text, re.IGNORECASE)
        for answer in answers
        if answer
    )
