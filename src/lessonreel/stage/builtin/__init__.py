"""The scenes that a lesson gets with no Python."""

from lessonreel.base import pictures
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.bullets import BulletsScene
from lessonreel.stage.builtin.figure import FigureScene
from lessonreel.stage.builtin.formulas import FormulasScene
from lessonreel.stage.builtin.heading import HeadingScene
from lessonreel.stage.builtin.listing import ListingScene
from lessonreel.stage.builtin.plot import PlotScene
from lessonreel.stage.builtin.question import QuestionScene
from lessonreel.stage.builtin.table import TableScene

__all__ = ["BuiltIn", "scene_for"]

_SCENES: dict[type, type[BuiltIn]] = {
    pictures.Heading: HeadingScene,
    pictures.Bullets: BulletsScene,
    pictures.Formulas: FormulasScene,
    pictures.Grid: TableScene,
    pictures.Listing: ListingScene,
    pictures.Figure: FigureScene,
    pictures.Plot: PlotScene,
    pictures.Card: QuestionScene,
}


def scene_for(picture: pictures.Picture) -> type[BuiltIn]:
    return _SCENES[type(picture)]
