"""The manual's gallery is drawn from its own text. LESSONREEL_UPDATE_FRAMES=1 redraws it."""

import re

import pytest

from lessonreel.figures.kinds import KINDS
from lessonreel.stage.testing import assert_matches, rehearse
from tests.conftest import REPOSITORY
from tests.figures.blocks import block_of

PAGE = (REPOSITORY / "docs/gallery.md").read_text()
VALUES = dict(re.findall(r"^(\w+): (.*)", re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1], re.M))
SOURCES = dict(re.findall(r"^## (\w+).*?````markdown\n(.*?)````", PAGE, re.M | re.S))


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_looks_as_the_gallery_shows_it(kind):
    block = block_of(SOURCES[kind], **VALUES)
    assert kind in [part.kind for part in block.picture.parts]
    [opening] = rehearse(block.picture, size=(480, 270))
    assert opening.layout_faults == ()
    assert_matches(opening.frame, REPOSITORY / f"docs/gallery/{kind}.png")
