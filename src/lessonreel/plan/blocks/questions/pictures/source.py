"""What all the kinds of a question's picture share."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from lessonreel.base.directions import KEYS, MOVE_KEYS, Direction, Rest, item_of, part_name
from lessonreel.base.pictures import Beside, SceneCue
from lessonreel.plan.blocks.questions.written import Written
from lessonreel.plan.context import Context
from lessonreel.plan.model import Still
from lessonreel.plan.text.directing import directed, read_direction
from lessonreel.plan.text.pieces import CueMark
from lessonreel.script import tree
from lessonreel.values import Scope


@dataclass(frozen=True)
class Asked:
    """How the words go on from the `start`, and the values as it starts and as it is asked."""

    start: Rest
    prompt: Sequence[CueMark]
    explanation: Sequence[CueMark]
    first_scope: Scope
    scope: Scope


class Source:
    """Makes a question's picture. The lesson's own values come first, and then each variant's.

    This base is a picture that has a fault, so its words are read and nothing is made of them.
    """

    keys: Sequence[str] = KEYS

    def __init__(self, written: Written) -> None:
        self.written = written

    def start(self, context: Context, varied: Collection[str]) -> Rest:
        """Gives the picture's state before the question. `varied` is empty but for a variant."""
        return Rest()

    def read_cue(self, mark: CueMark, context: Context) -> Mapping[str, object] | None:
        refuse_cue(mark, context)
        return None

    def still(self, asked: Asked, context: Context) -> Still | None:
        """Gives the picture that a learner is asked with."""
        return None

    def rehearsed(self, mark: CueMark) -> CueMark:
        return mark

    def beside(
        self, asking: Sequence[SceneCue], answering: Sequence[SceneCue], context: Context
    ) -> Beside | None:
        """Gives the picture for the video, and leaves it for a later question to keep."""
        return None


def refuse_cue(mark: CueMark, context: Context) -> None:
    context.report.error(mark.line, f"a question runs by itself; remove the cue '{mark.name}'")


def refuse_showing_again(asked: Asked, is_kept: Collection[str], context: Context) -> None:
    """A kept part is on show while the question is asked, whatever the explanation says later."""
    rest = asked.start
    for mark in (*asked.prompt, *asked.explanation):
        for target in mark.direction.show if mark.direction else ():
            if part_name(target) in is_kept and rest.shows(part_name(target), item_of(target)):
                context.report.error(
                    mark.line,
                    f"'{target}' is on show already in the picture that is kept; hide it there,"
                    " or bring it in with this question alone",
                )
        rest = rest.after(mark.direction or Direction())


def spans_in(nodes: Iterable[tree.Node | tree.Inline]) -> Iterator[tree.Span]:
    for node in nodes:
        if isinstance(node, tree.Span):
            yield node
        if isinstance(node, tree.Span | tree.Paragraph):
            yield from spans_in(node.content)
        elif isinstance(node, tree.Container | tree.Quote | tree.ListItem):
            yield from spans_in(node.body)


def directions_of(nodes: tree.Nodes, context: Context) -> list[Direction]:
    """Reads the words' directions again under a variant's values, without their sentences."""
    directions = []
    with directed(context, KEYS):
        for span in spans_in(nodes):
            given = [each for each in span.attributes if each.key in (*KEYS, *MOVE_KEYS)]
            is_ours = given and all(each.key != "cue" for each in span.attributes)
            if is_ours and (direction := read_direction(given, context)):
                directions.append(direction)
    return directions
