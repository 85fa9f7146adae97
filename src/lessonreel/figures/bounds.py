"""A rectangle between two points."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

_FEW = 64  # up to this many points, Python finds the extremes sooner than NumPy


class Bounds(NamedTuple):
    low: complex
    high: complex

    @classmethod
    def around(cls, points: ArrayLike) -> "Bounds":
        """Encloses the points that are finite, or the origin if there is none."""
        every = np.asarray(points, complex).ravel()
        finite = every[np.isfinite(every)]
        if not len(finite):
            return cls(0j, 0j)
        if len(finite) > _FEW:
            x, y = finite.real, finite.imag
            return cls(complex(x.min(), y.min()), complex(x.max(), y.max()))
        xs, ys = finite.real.tolist(), finite.imag.tolist()
        return cls(complex(min(xs), min(ys)), complex(max(xs), max(ys)))

    @classmethod
    def joining(cls, several: Iterable["Bounds"]) -> "Bounds":
        return cls.around(list(several))

    @classmethod
    def centred(cls, middle: complex, size: complex) -> "Bounds":
        return cls(middle - size / 2, middle + size / 2)

    @property
    def size(self) -> complex:
        return self.high - self.low

    @property
    def middle(self) -> complex:
        return (self.low + self.high) / 2

    def grown(self, margin: float) -> "Bounds":
        return Bounds(self.low - margin * (1 + 1j), self.high + margin * (1 + 1j))

    def towards(self, other: "Bounds", share: float) -> "Bounds":
        return Bounds(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def nearest_to(self, point: complex) -> complex:
        low, high = self
        return complex(
            min(max(point.real, low.real), high.real), min(max(point.imag, low.imag), high.imag)
        )

    def beyond(self, point: complex) -> float:
        """Gives how far outside the point lies, which is 0 if it is inside."""
        low, high = self
        across = max(low.real - point.real, point.real - high.real)
        return max(across, low.imag - point.imag, point.imag - high.imag, 0.0)
