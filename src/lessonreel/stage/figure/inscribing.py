"""Text that belongs to its shape, as a node's does: it has one place, and grows with the view."""

from collections.abc import Sequence

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.flow.sizes import unbroken
from lessonreel.figures.marks import Inscription
from lessonreel.figures.sketching import Placed
from lessonreel.figures.wording import Counter, Wording
from lessonreel.stage.figure.instant import Instant, clamped
from lessonreel.stage.figure.lettering import DIGIT_HEIGHT, Letterer, Lettering
from lessonreel.stage.figure.paint import Paint, mixed, written_at
from lessonreel.stage.figure.painter import Painter
from lessonreel.stage.toolkit.layout import PIXEL

_LINE_PITCH = 1.35


def text_box(lettering: Lettering) -> Bounds:
    """Runs from the capitals' height to the last baseline, so that neighbours' words line up."""
    low, high = lettering.bounds
    last_line = -_LINE_PITCH * round((-low.imag - 0.1) / _LINE_PITCH)
    bottom, top = min(last_line, low.imag + 0.25), max(DIGIT_HEIGHT, high.imag - 0.1)
    return Bounds(complex(low.real, bottom), complex(high.real, top))


def measured(letterer: Letterer, states: Sequence[Wording], ems: float) -> tuple[complex, float]:
    """Gives the size that holds a label in all its states, and a width that breaks no word."""
    if not states:
        return 0j, ems
    ems = max(unbroken(letterer.letter(each).content.text, ems) for each in states)
    sizes = [text_box(letterer.letter(each, ems=ems)).size for each in states]
    return Bounds.around(sizes).high, ems


def inscription_box(painter: Painter, label: Wording, inscription: Inscription) -> Bounds:
    lettering = painter.letterer.letter(label, ems=inscription.ems)
    return Bounds.centred(inscription.at, text_box(lettering).size * inscription.em)


def inscribed(
    painter: Painter,
    placed: Placed,
    inscription: Inscription,
    counters: Sequence[Counter | None],
    now: Instant,
    window: Bounds,
) -> list[Paint]:
    """The text fades as a zoom carries it out of the window."""
    assert placed.label
    name, em = placed.spec.name, inscription.em
    lettering = painter.letterer.letter(placed.label, counters, ems=inscription.ems)
    box = text_box(lettering)
    outside = max(map(window.beyond, Bounds.centred(inscription.at, (box.size + 0.5j) * em)))
    presence = now.presence(name) * (clamped(0.045 - outside / 4) if outside else 1)
    own = mixed(painter.rgb("text"), painter.rgb(placed.color), 0.4 * inscription.is_tinted)
    colored = painter.coloring(own, presence, painter.focus(now, name, None))
    return written_at(lettering, inscription.at - box.middle * em, em / PIXEL, colored)
