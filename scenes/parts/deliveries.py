"""The axes of delivery time against distance, and the example that their scenes run on."""

from collections.abc import Iterable

import numpy as np
from manim import VGroup, VMobject

from core import predict
from core.amounts import Amount, Column
from lessonreel.stage import Box, Graph, Source, read
from lessonreel.values import quantity

KM, MINUTE = quantity("1 km"), quantity("1 min")
TRAINING_X, TRAINING_Y = np.array([1, 2, 3, 4]) * KM, np.array([7, 9, 11, 13]) * MINUTE


class DeliveryGraph(Graph):
    """Training rows are dots, and a model is a line."""

    def __init__(
        self, x: Iterable[Amount], y: Iterable[Amount], box: Box, size: float = 28
    ) -> None:
        super().__init__(
            [0, *x], [0, *y], box, x_label="distance", y_label="time", pad=0.1, size=size
        )

    def training_rows(self, x: Column, y: Column) -> VGroup:
        return self.dots(x, y, "y", 0.11).set_z_index(3)

    def model(self, w: Source, b: Source, quantity: str = "prediction") -> VMobject:
        def ends() -> Column:
            return np.array(self.x_range) * self.x_unit

        line = self.line(ends, lambda: predict(ends(), read(w), read(b)), quantity, 6)
        return line.set_z_index(2)

    def misses(self, x: Column, y: Column, w: Source, b: Source) -> VMobject:
        """Draw a bar from each row to the line."""
        gaps = np.tile([1, 1, np.nan], len(x))

        def heights() -> Column:
            return np.stack([y, predict(x, read(w), read(b)), y], axis=1).ravel() * gaps

        return self.line(x.repeat(3), heights, "error", 6).set_z_index(1)
