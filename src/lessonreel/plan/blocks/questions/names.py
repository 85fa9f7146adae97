"""The names by which platforms, and a learner's saved progress, know a question."""

import hashlib
from collections import Counter
from dataclasses import replace

from lessonreel.base.places import line_name
from lessonreel.plan.blocks.questions.written import Written
from lessonreel.plan.blocks.scenes import flattened
from lessonreel.plan.context import Context
from lessonreel.plan.model import Plan, Question
from lessonreel.script import tree


def key_of(written: Written) -> str:
    """The id, or else a digest of the prompt as typed, which outlasts new values or a new order."""
    typed = [
        tree.source_text(node.content)
        for node in flattened(tuple(written.prompt))
        if isinstance(node, tree.Paragraph | tree.Formula)
    ]
    digest = hashlib.sha256(" ".join(" ".join(typed).split()).encode()).hexdigest()
    return written.id or f"q-{digest[:12]}"


def name_questions(plan: Plan, context: Context) -> Plan:
    """Numbers the questions that have no id, and keeps ids and keys distinct."""
    taken: dict[str, int] = {}
    for question in plan.questions:
        line = question.line
        if question.id and (first := taken.setdefault(question.id.casefold(), line)) != line:
            context.report.error(
                line, f"the id '{question.id}' is already used on {line_name(first)}"
            )
    keys: Counter[str] = Counter()

    def named(question: Question) -> Question:
        keys[question.key] += 1
        name = question.id or f"q{keys.total()}"
        while not question.id and name in taken:
            name += "b"
        key = question.key + (f"-{keys[question.key]}" if keys[question.key] > 1 else "")
        return replace(question, id=name, key=key)

    blocks = tuple(replace(b, question=named(b.question)) if b.question else b for b in plan.blocks)
    return replace(plan, blocks=blocks, practice=tuple(map(named, plan.practice)))
