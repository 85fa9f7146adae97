"""Which kind of picture a question has."""

from lessonreel.base.directions import KEYS, Rest
from lessonreel.base.pictures import Illustration
from lessonreel.figures.model import Figure
from lessonreel.plan.blocks.images import read_image
from lessonreel.plan.blocks.questions.pictures.figure import FigureSource
from lessonreel.plan.blocks.questions.pictures.scene import SceneSource
from lessonreel.plan.blocks.questions.pictures.source import Source, spans_in
from lessonreel.plan.blocks.questions.written import Written
from lessonreel.plan.context import Context
from lessonreel.plan.history import Shown
from lessonreel.plan.model import Block
from lessonreel.script import tree


def chosen_source(written: Written, context: Context) -> Source:
    if "picture" not in written.arguments:
        return _own(written, context)
    if written.arguments["picture"].value.lower() != "keep":
        message = "'picture' takes only 'keep'; put an image inside the question, as ![…](file)"
        context.report.error(written.arguments["picture"].line, message)
        return Source(written)
    line, kept = written.arguments["picture"].line, context.history.before(written.line)
    if not kept:
        message = "picture=keep has nothing to keep: no figure, plot, table, image or scene"
        context.report.error(line, f"{message} comes before this question")
        return Source(written)
    context.history.kept[written.line] = kept.line
    if isinstance(kept.block.picture, Figure) and kept.body:
        return FigureSource(written, kept, context)
    if kept.block.scene in (
        "figure",
        "plot",
        "flowchart",
        "annotated",
    ):  # its fault has been reported
        return Source(written)
    for node in written.drawn[:1]:
        message = f"only a figure or a plot can be added to, and line {kept.line} has neither"
        context.report.error(node.line, f"{message}; remove this, or picture=keep")
    return SceneSource(written, kept, context)


def _own(written: Written, context: Context) -> Source:
    first, *others = written.drawn
    spans = spans_in((*written.prompt, *written.explanation))
    is_directed = any(each.key in KEYS for span in spans for each in span.attributes)
    if isinstance(first, tree.Image) and all(isinstance(each, tree.Image) for each in others):
        for other in others:
            context.report.error(other.line, "a question has one image; join them in one file")
        if not is_directed:
            if not (found := read_image(first, context)):
                return Source(written)
            block = Block(written.line, "image", picture=Illustration(*found))
            return SceneSource(written, Shown(written.line, block, (), Rest()), context)
    return FigureSource(written, None, context)
