"""A flowchart: a figure whose nodes and edges are laid out to fit their text."""

from collections.abc import Sequence
from dataclasses import replace

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.flow.layout import LARGEST_EM, SMALLEST_EM, Layout, lay_out
from lessonreel.figures.flow.parts import Slot
from lessonreel.figures.model import FlowFigure, PartSpec
from lessonreel.figures.motion import Motion
from lessonreel.figures.space import Space
from lessonreel.figures.view import View
from lessonreel.figures.wording import Wording
from lessonreel.stage.builtin.figure import FigureScene
from lessonreel.stage.figure.framing import extent_of
from lessonreel.stage.figure.inscribing import measured
from lessonreel.stage.figure.lettering import Letterer
from lessonreel.stage.toolkit.plane import bounds_of

_MARGIN = 0.26 + 0.26j
_MOST_ZOOM = 1.6
_SHARES = (0.57 + 1j, 1 + 0.62j)  # of the stage, that formulas or a question may leave


class FlowchartScene(FigureScene):
    picture: FlowFigure
    has_one_view = True

    def new_space(self, specs: Sequence[PartSpec]) -> Space:
        space, letterer = super().new_space(specs), Letterer()
        labels = _labels_of(self.motion_in(space, specs))

        def laid_out(size: complex) -> tuple[float, Layout]:
            layout = lay_out(
                self.picture.chart,
                lambda name, ems: measured(letterer, labels.get(name, ()), ems),
                size - _MARGIN,
            )
            return layout.em_in(size - _MARGIN), layout

        whole, figure = bounds_of(self.stage).size, self.picture
        is_shared = self.choose_stage or figure.asides or any(s.kind == "slider" for s in specs)
        rooms = [complex(whole.real * s.real, whole.imag * s.imag) for s in _SHARES]
        _, layout = max(map(laid_out, rooms if is_shared else [whole]), key=lambda found: found[0])
        slots = {FlowFigure.slot_of(name): Slot(part) for name, part in layout.parts.items()}
        return replace(space, fixed=layout.parts | slots)

    def reframed(self, view: View, rest: int) -> View:
        """Text keeps to a readable size. If the chart is too large for that, the camera travels."""
        motion, em = self.motion, view.scale.real
        if motion.rests[rest].zoomed:
            return view.resized(min(em, LARGEST_EM * _MOST_ZOOM))
        if em >= SMALLEST_EM - 0.002:
            return view.resized(min(em, LARGEST_EM))
        glimpse = self.framing.near([rest])[-1:]
        nodes = {node.name for node in self.picture.chart.nodes}
        named = (
            [name for name in (*each.show, *(each.point or ())) if name in nodes]
            for each in reversed(motion.directions[:rest])
        )
        first = [node.name for node in self.picture.chart.nodes[:1]]
        targets = next(filter(None, named), sorted(motion.shown(0) & nodes) or first)
        slots = [FlowFigure.slot_of(name) for name in targets]
        if not len(corners := extent_of(glimpse, [*targets, *slots])):
            return view
        close = view.fitted(corners, 0 * corners, SMALLEST_EM * 1.1)
        return close.covering(Bounds.around(extent_of(glimpse)).grown(0.4))


def _labels_of(motion: Motion) -> dict[str, list[Wording]]:
    """Gives each part's label at every rest."""
    labels: dict[str, list[Wording]] = {}
    for placed in dict.fromkeys(p for n in range(len(motion.rests)) for p in motion.at_rest(n)):
        if placed.label:
            labels.setdefault(placed.spec.name, []).append(placed.label)
    return labels
