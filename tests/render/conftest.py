import pytest

from lessonreel.media.background_encoder import BackgroundEncoder


@pytest.fixture
def drawn(monkeypatch):
    """Each frame as the encoder is told it: only the boxes that are said to change are taken."""
    frames = []
    add = BackgroundEncoder.add

    def watch(self, pixels, changed, count, **options):
        picture = frames[-1] if frames else pixels[..., :3] * 0
        if changed:
            picture = picture.copy()
        for left, top, right, bottom in changed:
            picture[top:bottom, left:right] = pixels[top:bottom, left:right, :3]
        frames.extend([picture] * count)
        add(self, pixels, changed, count, **options)

    monkeypatch.setattr(BackgroundEncoder, "add", watch)
    return frames
