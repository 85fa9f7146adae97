import zlib
from io import BytesIO

import av
import numpy as np
from PIL import Image

from lessonreel.media.storyboard import Panel, storyboard
from lessonreel.media.thumbnails import thumbnail


def test_an_edit_redoes_one_row_of_a_valid_png():
    kept = {}

    def remember(key, make):
        return kept.get(key) or kept.setdefault(key, make())

    def sheet(sentences):
        greys = (np.full((540, 960, 3), 20 * n, np.uint8) for n in range(len(sentences)))
        frames = (av.VideoFrame.from_ndarray(grey).reformat(format="yuv420p") for grey in greys)
        panels = [Panel(thumbnail(f), "line", s) for f, s in zip(frames, sentences, strict=True)]
        return storyboard("Title", panels, remember)

    sheet(["Same."] * 9)
    before = len(kept)
    png = sheet(["Same."] * 8 + ["Другой, 不同。"])
    assert len(kept) == before + 1

    image = Image.open(BytesIO(png))
    scanlines = zlib.decompress(png[png.index(b"IDAT") + 4 : -16])  # which checks the Adler-32
    assert len(scanlines) == image.height * (1 + 3 * image.width)
    assert np.allclose(image.getpixel((100, image.height - 200)), 160, atol=1)
