"""`::: steps`: a derivation, in which each formula grows out of the one before."""

from functools import partial

from lessonreel.base.pictures import Formulas
from lessonreel.base.richtext import Rich
from lessonreel.plan.blocks.arguments import bind_cue, known_attributes
from lessonreel.plan.blocks.declared import declared
from lessonreel.plan.blocks.exhibits import formula_lines
from lessonreel.plan.blocks.scenes import flattened, narrate, refuse_spare_cues
from lessonreel.plan.blocks.sections import read_formula_line
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block, Cue
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree


def steps_block(node: tree.Container, heading: Rich, context: Context) -> Block:
    known_attributes(node.attributes or (), (), "'::: steps'", context)
    read_cue = partial(bind_cue, cues=declared("steps").cues, scene="'::: steps'", context=context)
    track = Track(context, read_cue)
    lines, places = [], []
    nodes = list(flattened(node.body))
    formula_nodes = [inner for inner in nodes if isinstance(inner, tree.Formula)]
    # A block that ends with a formula introduces each; any other comments on each.
    introduces = bool(nodes) and isinstance(nodes[-1], tree.Formula)
    for inner in nodes:
        if isinstance(inner, tree.Formula):
            for line in formula_lines(inner, context):
                lines.append(line)
                sentence = len(track.sentences) - 1 if introduces else len(track.sentences)
                places.append(Cue(line.line, "next", max(0, sentence)))
        else:
            narrate((inner,), node.name, track, context)
    if not formula_nodes:
        context.report.error(node.line, "'::: steps' needs $$ formulas, each on lines of its own")
    elif len(lines) >= len(formula_nodes):
        refuse_spare_cues(track.cues, len(lines), "lines", context)
    if not track.sentences:
        for line in lines:
            read_formula_line(line, track)
    elif not track.cues and len({place.sentence for place in places}) > 1:
        track.cues = places
    if track.cues and track.cues[0].sentence:
        track.open_with_first_cue()
    picture = Formulas(heading, tuple(line.tex for line in lines), morph=True)
    return track.block(node.line, "steps", picture)
