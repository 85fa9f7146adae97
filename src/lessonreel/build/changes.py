"""What an edit changed between two checked versions of a lesson, in words for a review."""

from collections.abc import Callable, Iterator, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest

from lessonreel.base.places import line_name
from lessonreel.base.richtext import plain_text
from lessonreel.build.planning import PlannedLesson
from lessonreel.build.workers.task import Task
from lessonreel.plan.model import Block, Plan, Variant

NOTHING = Plan(title="", blocks=())


def changes(
    old: PlannedLesson | None, new: PlannedLesson, changed_files: Callable[[Task, Block], list[str]]
) -> dict[str, list[str]]:
    """Returns the lines under each heading that has any.

    `changed_files` names the changed files that a block uses.
    """
    before, after = (old and old.plan) or NOTHING, new.plan or NOTHING
    sections = {
        "Title": _entries({"title": before.title} if old else {}, {"title": after.title}),
        "Values": _entries(before.values, after.values),
        "Sentences": _sentences(before, after),
        "Answers": _entries(_answers(before), _answers(after)),
        "Blocks to redraw": _redrawn(old, new, changed_files),
    }
    return {heading: lines for heading, section in sections.items() if (lines := list(section))}


def _entries(before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[str]:
    for name in {**before, **after}:
        if name not in after:
            yield f"{name}: {before[name]} (removed)"
        elif name not in before:
            yield f"{name}: {after[name]} (new)"
        elif before[name] != after[name]:
            yield f"{name}: {before[name]} → {after[name]}"


def _sentences(before: Plan, after: Plan) -> Iterator[str]:
    old, new = before.sentences, after.sentences
    matcher = SequenceMatcher(None, [s.words for s in old], [s.words for s in new], autojunk=False)
    for action, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        if action == "equal":
            continue
        for gone, come in zip_longest(old[old_from:old_to], new[new_from:new_to]):
            only_said = gone and come and gone.shown == come.shown
            for sign, sentence in (("-", gone), ("+", come)):
                if sentence:
                    text = f"(spoken) {sentence.spoken}" if only_said else sentence.shown
                    yield f"{sign} {line_name(sentence.line)}: {text}"


def _answers(plan: Plan) -> dict[str, str]:
    answers = {}
    for question in plan.questions:
        answers[question.id] = _answer(question)
        if question.variants:
            answers[f"{question.id}, varied"] = "; ".join(map(_answer, question.variants))
    return answers


def _answer(question: Variant) -> str:
    if question.kind == "numeric":
        margin = "" if question.accepted else f" (± {question.tolerance:.3g})"
        return question.answer_shown + margin
    right = [f"“{plain_text(choice.text)}”" for choice in question.choices if choice.correct]
    return " and ".join(right) or "open"


def _redrawn(
    old: PlannedLesson | None, new: PlannedLesson, changed_files: Callable[[Task, Block], list[str]]
) -> Iterator[str]:
    drawn = set(old.tasks if old else ())
    for block, task in zip((new.plan or NOTHING).blocks, new.tasks, strict=True):
        if task not in drawn:
            yield f"{line_name(block.line)}: {block.scene}"
        elif files := changed_files(task, block):
            yield f"{line_name(block.line)}: {block.scene} (for {', '.join(files)})"
