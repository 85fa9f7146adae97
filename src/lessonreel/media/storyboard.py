"""A lesson on one sheet: each resting frame, with its sentence."""

import struct
import textwrap
import zlib
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from functools import partial
from io import BytesIO

from PIL import Image, ImageDraw

from lessonreel.media.lettering import width_of, write
from lessonreel.media.thumbnails import THUMBNAIL_BOX
from lessonreel.store.keys import digest

MAX_PANELS = 1000
_COLUMNS, _MARGIN, _LINE, _LINES = 4, 20, 21, 3
_CELL = THUMBNAIL_BOX[0] + _MARGIN, THUMBNAIL_BOX[1] + 42 + _LINE * _LINES
_WIDTH, _HEADER = _COLUMNS * _CELL[0] + _MARGIN, 76
_PAPER, _INK, _FAINT = "#f4f5f7", "#16191f", "#566173"

Remember = Callable[[str, Callable[[], bytes]], bytes]


@dataclass(frozen=True)
class Panel:
    picture: bytes
    label: str
    sentence: str


def storyboard(title: str, panels: Sequence[Panel], remember: Remember) -> bytes:
    """Draws the sheet as a PNG.

    Each row is compressed alone and remembered, so an edit redoes only its row. Pillow can only
    compress a whole image, which takes 0.2 to 0.3 s of CPU time for a lesson of the course even at
    its fastest level. One row and the joining take about 0.01 s.
    """
    if len(panels) > MAX_PANELS:
        title += f" ({MAX_PANELS:,} of {len(panels):,} frames)"
        panels = [panels[n * len(panels) // MAX_PANELS] for n in range(MAX_PANELS)]
    rows = [panels[n : n + _COLUMNS] for n in range(0, len(panels), _COLUMNS)]
    strips = [remember(digest(title), partial(_header, title))]
    for row in rows:
        key = digest(*(part for panel in row for part in astuple(panel)))
        strips.append(remember(key, partial(_row, row)))
    return _png(strips, _HEADER + len(rows) * _CELL[1])


def _header(title: str) -> bytes:
    image = Image.new("RGB", (_WIDTH, _HEADER), _PAPER)
    write(ImageDraw.Draw(image), (_MARGIN, _MARGIN + 30), title, _INK, 30)
    return _strip(image)


def _row(panels: Sequence[Panel]) -> bytes:
    image = Image.new("RGB", (_WIDTH, _CELL[1]), _PAPER)
    pen = ImageDraw.Draw(image)
    for column, panel in enumerate(panels):
        left, top = _MARGIN + column * _CELL[0], THUMBNAIL_BOX[1] + 6
        image.paste(Image.open(BytesIO(panel.picture)), (left, 0))
        write(pen, (left, top + 13), panel.label, _FAINT, 13)
        widest = max(width_of(panel.sentence, 16), 1)
        fit = max(1, int(0.94 * THUMBNAIL_BOX[0] * len(panel.sentence) / widest))
        lines = textwrap.wrap(panel.sentence, max(fit, 8), max_lines=_LINES, placeholder=" …")
        for number, line in enumerate(lines, start=1):
            write(pen, (left, top + number * _LINE + 16), line, _INK, 16)
    return _strip(image)


def _strip(image: Image.Image) -> bytes:
    """Compresses the image's rows into deflate blocks that can follow any others in a PNG.

    The checksum and the length of the rows come first, for `_png` to combine.
    """
    pixels, step = image.tobytes(), 3 * image.width
    lines = b"".join(b"\0" + pixels[at : at + step] for at in range(0, len(pixels), step))
    packer = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
    blocks = packer.compress(lines) + packer.flush(zlib.Z_FULL_FLUSH)
    return struct.pack(">II", zlib.adler32(lines), len(lines)) + blocks


def _png(strips: Sequence[bytes], height: int) -> bytes:
    low, high = 1, 0  # Adler-32 of the whole, from those of its parts
    for strip in strips:
        part_high, part_low, length = struct.unpack_from(">HHI", strip)
        low, high = (low + part_low - 1) % 65521, (high + part_high + length * (low - 1)) % 65521
    last_block = b"\x03\x00"
    data = [
        b"\x78\x01",
        *(strip[8:] for strip in strips),
        last_block,
        struct.pack(">HH", high, low),
    ]
    chunks = (
        b"IHDR" + struct.pack(">II5B", _WIDTH, height, 8, 2, 0, 0, 0),
        b"".join([b"IDAT", *data]),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
