"""The scenes for paragraphs with no picture of their own."""

from lessonreel.base.pictures import Board, Held
from lessonreel.base.richtext import Rich
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.notes import Notes

_MOST_ENLARGEMENT = 2.4


class BoardScene(BuiltIn):
    picture: Board

    def construct(self) -> None:
        self.has_notes = False  # they need no strip, as they have the whole stage
        box, self._heading = self.headed(self.picture.heading)
        self._notes = Notes(self, box, _MOST_ENLARGEMENT)

    def note(self, text: Rich) -> None:
        self._notes.show(text, self._heading)
        self._heading = []


class HeldScene(BuiltIn):
    """It draws nothing, and the build leaves the last picture up in its place."""

    picture: Held
