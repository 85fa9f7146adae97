"""Reads a video file or an animated GIF, holding only a few of its frames at a time."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import av
from av.container import InputContainer
from PIL import Image

from lessonreel.base.findings import Problem

MAX_MEGAPIXELS = 36

# A playlist or a script could name other files, and so is not among these.
_OPTIONS = {"format_whitelist": "mov,matroska,avi,gif,ogg,mpeg,mpegts,asf,flv"}
_DAMAGED = "it is damaged, or is not a video such as MP4, MOV or WebM"
_TURNS = {
    90: Image.Transpose.ROTATE_90,
    180: Image.Transpose.ROTATE_180,
    270: Image.Transpose.ROTATE_270,
}
_SLACK = 1e-3  # some formats round their times to milliseconds
_CUT_SHORT = 1.0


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
        promised = float((stream.duration or 0) * (stream.time_base or 0))
        if container.format.name.startswith("matroska") and len(container.streams) == 1:
            promised = (container.duration or 0) / av.time_base - start_of(container)
        end = 0.0
        for packet in container.demux(stream):
            if (time := packet.dts if packet.pts is None else packet.pts) is not None:
                end = max(end, float((time + (packet.duration or 0)) * packet.time_base))
        seconds = end - start_of(container)
        if seconds <= 0:
            raise Problem(_DAMAGED)
        if promised > seconds + _CUT_SHORT:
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
        self._reformatter = av.video.reformatter.VideoReformatter()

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
        return (frame.height, width) if frame.rotation % 180 == 90 else (width, frame.height)

    def picture(self, frame: av.VideoFrame, size: tuple[int, int]) -> Image.Image:
        """Gives the frame upright and at that size, as opaque RGBA. What was clear is white."""
        width, height = size[::-1] if frame.rotation % 180 == 90 else size
        scaled = self._reformatter.reformat(frame, width, height, "rgba", interpolation="BICUBIC")
        image = Image.fromarray(scaled.to_ndarray())
        if any(part.is_alpha for part in frame.format.components) or frame.format.has_palette:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
        turn = _TURNS.get(frame.rotation % 360)
        return image if turn is None else image.transpose(turn)
