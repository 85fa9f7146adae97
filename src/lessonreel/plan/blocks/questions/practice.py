"""`video=False`: questions that are planned apart, and leave the video as it was."""

from lessonreel.plan.blocks.questions import plan_question
from lessonreel.plan.blocks.questions.pictures import source_of
from lessonreel.plan.blocks.questions.written import read_question, switch
from lessonreel.plan.context import Context
from lessonreel.plan.model import Question
from lessonreel.script import tree


def set_practice_aside(
    body: tree.Nodes, context: Context
) -> tuple[tree.Nodes, list[tree.Container]]:
    """Gives what is left for the video, and the questions. A heading over nothing else goes too."""
    left: list[tree.Node] = []
    practice = []
    heads_practice = set()
    for node in body:
        if isinstance(node, tree.Container) and _is_practice(node, context):
            practice.append(node)
            heads_practice.add(len(left) - 1)
        else:
            left.append(node)
    kept = [
        node
        for at, node in enumerate(left)
        if not (
            at in heads_practice and all(isinstance(n, tree.Heading) for n in left[at : at + 2])
        )
    ]
    return tuple(kept), practice


def practice_question(node: tree.Container, context: Context) -> Question:
    """Plan it after the video's blocks, since it may keep one of their pictures."""
    written = read_question(node, context)
    return plan_question(written, source_of(written, context), context)[1]


def _is_practice(node: tree.Container, context: Context) -> bool:
    given = [each for each in node.attributes or () if each.key == "video"]
    return node.name == "question" and bool(given) and not switch(given[0], context)
