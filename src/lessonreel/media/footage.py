"""Reads a video file or an animated GIF, holding only a few of its frames at a time."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import reduce
from itertools import chain
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.video.reformatter import Colorspace, VideoReformatter
from PIL import Image

from lessonreel.base.findings import Problem

MAX_MEGAPIXELS = 36

# A playlist or a script could name other files, and so is not among these.
_OPTIONS = {"format_whitelist": "mov,matroska,avi,gif,ogg,mpeg,mpegts,asf,flv"}
_DAMAGED = "it is damaged, or is not a video such as MP4, MOV or WebM"
_SLACK = 1e-3  # some formats round their times to milliseconds
_CUT_SHORT = 1.0
_UNNAMED = 2


@contextmanager
def opened(path: Path) -> Iterator[InputContainer]:
    """Python opens the file, so that a build knows that it was read."""
    try:
        with (
            path.open("rb") as file,
            av.open(file, "r", container_options=_OPTIONS, metadata_errors="ignore") as container,
        ):
            if not container.streams.video or not container.streams.video[0].codec_context:
                raise Problem("it has no picture that can be read")
            yield container
    except (av.FFmpegError, OSError):
        raise Problem(_DAMAGED) from None


def start_of(container: InputContainer) -> float:
    """Gives the time of the first frame, from which a lesson counts."""
    stream = container.streams.video[0]
    return float((stream.start_time or 0) * (stream.time_base or 0))


@dataclass(frozen=True)
class Survey:
    seconds: float
    has_sound: bool


def survey(path: Path) -> Survey:
    """Goes through every packet, decoding none, since a header's length may be missing or wrong."""
    with opened(path) as container:
        stream = container.streams.video[0]
        if stream.width * stream.height > MAX_MEGAPIXELS * 10**6:
            raise Problem(f"it is past the limit of {MAX_MEGAPIXELS} megapixels")
        ends: dict[int, float] = defaultdict(float)
        for packet in container.demux():
            time = packet.dts if packet.pts is None else packet.pts
            if time is not None and not packet.is_discard:  # a phone trims by marking packets
                end = float((time + (packet.duration or 0)) * packet.time_base)
                ends[packet.stream_index] = max(ends[packet.stream_index], end)
        if (seconds := ends[stream.index] - start_of(container)) <= 0:
            raise Problem(_DAMAGED)
        promised = (container.duration or 0) / av.time_base
        is_exact = container.format.name.startswith(("mov", "matroska"))  # others are estimates
        if is_exact and promised > max(ends.values()) + _CUT_SHORT:
            raise Problem(f"it breaks off after {seconds:.1f} s of {promised:.1f} s; copy it again")
        return Survey(seconds, bool(container.streams.audio))


class Player:
    """Gives the frame that is showing at each time. Times must not go back."""

    def __init__(self, container: InputContainer) -> None:
        self._container, self._stream = container, container.streams.video[0]
        self._stream.thread_type = "AUTO"
        self._start = start_of(container)
        self._frames: Iterator[av.VideoFrame] = iter(())
        self._showing: av.VideoFrame | None = None
        self._next: av.VideoFrame | None = None
        self._reformatter = VideoReformatter()

    def frame_at(self, seconds: float) -> av.VideoFrame:
        time = self._start + seconds + _SLACK
        if self._showing is None:
            self._seek(time)
        while self._next is not None and (self._next.time or 0) <= time:
            self._showing, self._next = self._next, next(self._frames, None)
        assert self._showing is not None
        return self._showing

    def _seek(self, time: float) -> None:
        """A format with no index may land late, and then it is asked for an earlier place."""
        for earlier in (0, 2, 15, time - self._start + 1):
            # Each frame of a GIF is drawn on the ones before.
            if self._container.format.name != "gif" and time - self._start > 2 * _SLACK:
                self._container.seek(int(max(0, time - earlier) * av.time_base))
            self._frames = self._decoded()
            self._showing = self._next = next(self._frames, None)
            if self._showing is not None and (self._showing.time or 0) <= time:
                return
        if self._showing is None:
            raise Problem(_DAMAGED)

    def _decoded(self) -> Iterator[av.VideoFrame]:
        """A damaged packet is skipped, as a player would skip it."""

        def frames_in(packet: "av.Packet[av.VideoStream]") -> list[av.VideoFrame]:
            with suppress(av.InvalidDataError):
                return self._stream.decode(packet)
            return []

        return chain.from_iterable(map(frames_in, self._container.demux(self._stream)))

    def size_of(self, frame: av.VideoFrame) -> tuple[int, int]:
        """Gives its size as it is meant to be seen: upright, and with square pixels."""
        width = round(frame.width * (self._stream.sample_aspect_ratio or 1))
        return (
            (frame.height, width)
            if Image.Transpose.TRANSPOSE in _turns(frame)
            else (width, frame.height)
        )

    def picture(self, frame: av.VideoFrame, size: tuple[int, int]) -> Image.Image:
        """Gives the frame upright and at that size, as opaque RGBA. What was clear is white."""
        width, height = size[::-1] if Image.Transpose.TRANSPOSE in _turns(frame) else size
        # Players take an HD file that does not name its colours for BT.709.
        is_hd = frame.colorspace == _UNNAMED and max(frame.width, frame.height) >= 1280
        scaled = self._reformatter.reformat(
            frame,
            width,
            height,
            "rgba",
            src_colorspace=Colorspace.ITU709 if is_hd else None,
            src_color_range=frame.color_range,
            interpolation="BICUBIC",
        )
        image = Image.fromarray(scaled.to_ndarray())
        if any(part.is_alpha for part in frame.format.components) or frame.format.has_palette:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
        return reduce(Image.Image.transpose, _turns(frame), image)


def _turns(frame: av.VideoFrame) -> list[Image.Transpose]:
    """A phone stores its picture as the sensor lay, with a matrix that turns or mirrors it."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    a, b, _, c, d = (
        np.frombuffer(bytes(matrix), np.int32)[:5].tolist() if matrix else (1, 0, 0, 0, 1)
    )
    is_on_its_side = abs(b) > abs(a)
    across, down = (c, b) if is_on_its_side else (a, d)
    needed = {
        Image.Transpose.TRANSPOSE: is_on_its_side,
        Image.Transpose.FLIP_LEFT_RIGHT: across < 0,
        Image.Transpose.FLIP_TOP_BOTTOM: down < 0,
    }
    return [turn for turn, is_needed in needed.items() if is_needed]
