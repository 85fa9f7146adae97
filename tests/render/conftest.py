import pytest

from lessonreel.media.background_encoder import BackgroundEncoder
from lessonreel.media.yuv import DrawnPatch


@pytest.fixture
def drawn(monkeypatch):
    """Each frame as the encoder is told it: only the boxes that are said to change are taken."""
    frames = []
    add = BackgroundEncoder.add

    def watch(self, changed, count, **options):
        changed = [DrawnPatch(patch.box, patch.pixels()) for patch in changed]
        picture = frames[-1] if frames else changed[0].rgba[..., :3]
        if changed:
            picture = picture.copy()
        for (left, top, right, bottom), pixels in changed:
            picture[top:bottom, left:right] = pixels[..., :3]
        frames.extend([picture] * count)
        add(self, changed, count, **options)

    monkeypatch.setattr(BackgroundEncoder, "add", watch)
    return frames
