"""`::: steps`: a derivation, in which each formula grows out of the one before."""

from collections.abc import Sequence
from functools import partial

from lessonreel.base.directions import KEYS, direction_in
from lessonreel.base.pictures import Formulas
from lessonreel.plan.blocks.arguments import bind_cue, known_attributes
from lessonreel.plan.blocks.declared import declared
from lessonreel.plan.blocks.exhibits import formula_lines
from lessonreel.plan.blocks.scenes import flattened, narrate, refuse_spare_cues
from lessonreel.plan.blocks.sections import read_formula_line
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block, Cue
from lessonreel.plan.text.directing import directed
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree


def steps_block(node: tree.Container, context: Context) -> Block:
    known_attributes(node.attributes or (), (), "'::: steps'", context)
    read_cue = partial(bind_cue, cues=declared("steps").cues, scene="'::: steps'", context=context)
    track = Track(context, read_cue)
    lines, places = [], []
    nodes = list(flattened(node.body))
    formula_nodes = [inner for inner in nodes if isinstance(inner, tree.Formula)]
    # A block that ends with a formula introduces each; any other comments on each.
    introduces = bool(nodes) and isinstance(nodes[-1], tree.Formula)
    counted, shown = [], _shown_in(nodes)
    with directed(context, KEYS):
        for inner in nodes:
            if not isinstance(inner, tree.Formula):
                narrate((inner,), node.name, track, context)
                continue
            own = formula_lines(inner, context)
            lines += own
            counted.append((inner, len(own)))
            sentence = max(0, len(track.sentences) - 1 if introduces else len(track.sentences))
            if not any(attribute.key[1:] in shown for attribute in inner.attributes):
                places += [Cue(line.line, "next", sentence) for line in own]
    directions = [cue for cue in track.cues if direction_in(cue.arguments)]
    if not formula_nodes:
        context.report.error(node.line, "'::: steps' needs $$ formulas, each on lines of its own")
    elif len(lines) >= len(formula_nodes):
        refuse_spare_cues(track.cues, len(lines), "lines", context)
    if not track.sentences:
        for line in lines:
            read_formula_line(line, track)
    elif track.cues == directions and (directions or len({each.sentence for each in places}) > 1):
        track.cues = sorted([*places, *directions], key=lambda cue: (cue.sentence, cue.word))
    if track.cues and track.cues[0].sentence and track.cues[0].name in ("next", "show"):
        track.open_with_first_cue()
    picture = Formulas((), tuple(line.tex for line in lines), morph=True)
    if directions and all(count for _, count in counted):
        from lessonreel.plan.blocks.figures.live_steps import live_steps

        picture = live_steps(picture, counted, track, context)
    return track.block(node.line, "steps", picture)


def _shown_in(nodes: Sequence[tree.Node | tree.Inline]) -> set[str]:
    """Gives the names that the block's words bring in with `show`."""
    names: set[str] = set()
    for node in nodes:
        if isinstance(node, tree.Span):
            shown = ",".join(each.value for each in node.attributes if each.key == "show")
            names |= {name.strip() for name in shown.split(",") if name}
        if isinstance(node, tree.Paragraph | tree.Span):
            names |= _shown_in(node.content)
    return names
