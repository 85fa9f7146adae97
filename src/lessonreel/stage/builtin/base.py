"""What the built-in scenes share: a heading, parts that come one by one, and pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from manim import LEFT, ORIGIN, RIGHT, UP, Animation, FadeIn, FadeOut, Mobject, rate_functions

from lessonreel.base.directions import Direction
from lessonreel.base.richtext import Rich
from lessonreel.media.yuv import PixelBox
from lessonreel.stage.builtin.notes import STRIP_HEIGHT, Notes
from lessonreel.stage.builtin.prose import abridged
from lessonreel.stage.checks.reading import reading_time
from lessonreel.stage.directing import Director
from lessonreel.stage.scene import LessonScene, cue
from lessonreel.stage.toolkit.layout import BODY, PIXEL, SAFE, SMALLEST_TEXT, TITLE, Box
from lessonreel.stage.toolkit.shapes import TITLE_SIZE, appear
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.typeset.runs import unlisted_label

Step = Callable[[], None]


class BuiltIn(LessonScene):
    """The base of the scenes that show their picture one step at a time.

    `construct` draws the opening and sets `steps`. Each step is laid out only when it is due.
    """

    picture: Any
    window: PixelBox | None = None
    """The pixels in which the build is to play a clip."""

    steps: Iterator[Step] = iter(())
    has_notes = False
    _notes: Notes
    _due: Step | None = None
    _page_number: Label | None = None

    def directed_by(self, directions: Sequence[Direction]) -> Director:
        """Give what plays the lesson's `set`, `show` and the rest, before `construct` is run."""
        return Director(self, directions)

    def _step_due(self) -> Step | None:
        self._due = self._due or next(self.steps, None)
        return self._due

    @cue
    def next(self) -> None:
        step, self._due = self._step_due(), None
        if step:
            step()

    def leftovers(self) -> Iterator[str]:
        """Yield the cues that would finish the picture. Play each before asking for the next."""
        while self._step_due():
            yield "next"

    def catch_up(self) -> None:
        while self._step_due():
            self.next()

    def hold(self, reading: float, following: str) -> float:
        """Give the least time for a picture whose new text takes `reading` seconds to read.

        `following` is the lesson's next cue, if it has one. Most text is also being spoken, so
        little is needed, and more would hold the narration up.
        """
        return min(reading / 2, 1.5)

    def number_faults(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Give the typed numbers and false claims of any course's scene that it has just shown."""
        return (), ()

    def headed(self, heading: Rich) -> tuple[Box, list[Mobject]]:
        """Give the room between the heading and any notes, and a list with the heading's label."""
        room = BODY if heading else SAFE
        if self.has_notes:
            strip = replace(room, top=room.bottom + STRIP_HEIGHT)
            self._notes, room = Notes(self, strip), replace(room, bottom=strip.top + 0.15)
        if not heading:
            return room, []
        label = abridged(heading, (TITLE_SIZE, 44, 38, 32), TITLE.width - 1, 0.66, bold=True)
        if label.height < 1.2 * label.size * PIXEL:
            return room, [label.middle_at(TITLE.at(LEFT), LEFT)]
        return room, [label.move_to(TITLE.at(LEFT), LEFT)]

    def note(self, text: Rich) -> None:
        """Put up something that a paragraph says. With no text, take the others away."""
        if text:
            self._notes.show(text, [])
        else:
            self._notes.clear()

    def open_with(self, *mobjects: Mobject) -> None:
        if mobjects:
            self.play(appear(*mobjects, shift=ORIGIN, run_time=0.3))

    def bring_in(self, *moves: Animation, arriving: Sequence[Mobject]) -> None:
        """Play moves that make room, and let what is new appear once they have mostly done so."""
        ease = rate_functions.squish_rate_func(rate_functions.ease_out_cubic, 0.25 * bool(moves), 1)
        fades = (FadeIn(each, shift=UP * 0.15, rate_func=ease, run_time=0.5) for each in arriving)
        self.play(*moves, *fades)

    def number_page(self, shown: str) -> None:
        if self._page_number is not None:
            self.remove(self._page_number)
        self._page_number = unlisted_label(shown, SMALLEST_TEXT).middle_at(
            SAFE.at(UP + RIGHT) + UP / 6, RIGHT
        )
        self.add(self._page_number)

    def clear_away(self, mobjects: Iterable[Mobject]) -> None:
        leaving: list[Animation] = [FadeOut(mobject) for mobject in mobjects]
        if leaving:
            self.play(*leaving, run_time=0.25)

    def let_read(self, *labels: Label) -> None:
        """Wait while the labels are read, before a page turns in the middle of a cue."""
        self.wait(1 + sum(reading_time(label.text) for label in labels))
