"""Text that stands on its own in a figure."""

import numpy as np
import pytest

from lessonreel.stage.testing import rehearse
from tests.figures.blocks import block_of, error_of, figure


def yellow_width(options):
    parts = f"line from=[0, 0] to=[9, 0]\ntext at=[4, 2] label=Estimate color=yellow {options}"
    (rest,) = rehearse(block_of(figure(parts)).picture)
    red, _, blue = np.asarray(rest.frame, int).T
    return np.ptp(np.flatnonzero((red - blue > 90).any(axis=1)))


def test_text_has_its_own_colour_and_grows_by_its_scale():
    assert yellow_width("scale=2.5") == pytest.approx(2.5 * yellow_width(""), rel=0.03)


@pytest.mark.parametrize("scale", ["0.5", "6", "2cm", "[1, 2]"])
def test_a_scale_is_a_plain_number_within_limits(scale):
    _, message = error_of(figure(f"text at=[0, 0] label=Hi scale={scale}"))
    assert "from 1 to 5" in message
