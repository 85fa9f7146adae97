"""Where a figure's points lie on the screen, and the largest view that shows them all."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.paths import Path


@dataclass(frozen=True, eq=False)
class View:
    """`scale` holds the screen lengths of one step across and one step up.

    `room` is the part of the screen that the drawing has. `arrows` gives the screen length of one
    unit of each other dimension, such as force.
    """

    origin: complex = 0j
    scale: complex = 1 + 1j
    room: Bounds = field(default=Bounds(-6.5 - 2.85j, 6.5 + 3.6j))
    arrows: Mapping[str, float] = field(default_factory=dict)

    @classmethod
    def showing(cls, shown: Bounds, room: Bounds, arrows: Mapping[str, float] = {}) -> "View":
        """Stretches `shown` to fill the room, as a plot's axes do."""
        scale = complex(room.size.real / shown.size.real, room.size.imag / shown.size.imag)
        return cls(room.low - cls(scale=scale).step(shown.low), scale, room, arrows)

    def step(self, vector: Any) -> Any:
        return vector.real * self.scale.real + 1j * (vector.imag * self.scale.imag)

    def unscaled(self, vector: Any) -> Any:
        """The reverse of `step`."""
        return vector.real / self.scale.real + 1j * (vector.imag / self.scale.imag)

    def __call__(self, point: Any) -> Any:
        return self.origin + self.step(point)

    @property
    def middle(self) -> complex:
        return self.room.middle

    def towards(self, other: "View", share: float) -> "View":
        """The scale changes by a constant factor, because the eye reads that as a steady zoom."""
        if share <= 0 or other is self:
            return self
        if share >= 1:
            return other
        growth = other.scale.real / self.scale.real
        if abs(growth - 1) > 1e-6:
            share = (growth**share - 1) / (growth - 1)
        return View(
            self.origin + (other.origin - self.origin) * share,
            self.scale + (other.scale - self.scale) * share,
            self.room.towards(other.room, share),
            {name: own + (other.arrows[name] - own) * share for name, own in self.arrows.items()},
        )

    def resized(self, scale: float) -> "View":
        """Gives the view at that scale, with the same point in the middle of the room."""
        if scale == self.scale.real:
            return self
        origin = self.middle + (self.origin - self.middle) * scale / self.scale.real
        return replace(self, origin=origin, scale=scale * (1 + 1j))

    def covering(self, bounds: Bounds) -> "View":
        """Slides the view until the bounds fill the room, or lie in its middle if they cannot."""
        shown = Bounds(*map(self, bounds))
        spare = shown.size - self.room.size
        slack = Bounds.centred(self.middle, complex(max(spare.real, 0), max(spare.imag, 0)))
        return replace(self, origin=self.origin + slack.nearest_to(shown.middle) - shown.middle)

    def fitted(self, points: Path, overhangs: Path, most: float = np.inf) -> "View":
        """Gives the largest view, with one scale, in which everything lies in the room.

        Each point has something that reaches beyond it by a fixed length on the screen, such as a
        label. `most` limits the scale.
        """
        shown, size = Bounds.around(points), self.room.size
        points = points - shown.middle

        def covered(scale: float) -> Bounds:
            return Bounds.around(points * scale + overhangs)

        spans = [(size.real, shown.size.real), (size.imag, shown.size.imag)]
        high = min([most, *(room / span for room, span in spans if span > 0)])
        high = 1.0 if high == np.inf else high
        low = high / 4  # with labels that cannot fit, the drawing is still worth seeing
        for _ in range(14):
            middle = (low + high) / 2
            needed = covered(middle).size
            fits = needed.real <= size.real and needed.imag <= size.imag
            low, high = (middle, high) if fits else (low, middle)
        origin = self.middle - covered(low).middle - shown.middle * low
        return replace(self, origin=origin, scale=low * (1 + 1j))
