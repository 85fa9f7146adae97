"""From clips to an MP4 file, without encoding them again."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from heapq import merge
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Any, cast

import av
import numpy as np
from numpy.typing import NDArray

from lessonreel.media import h264
from lessonreel.media.clip import STILL, Clip
from lessonreel.quality import Quality
from lessonreel.timeline.model import Chapter

SECOND_GENERATION = h264.Effort(key_qp=20, moving_qp=28)

_Timed = tuple[float, "av.Packet[Any]"]


def last_frame(clip: Clip) -> NDArray[np.uint8]:
    """Returns the picture on which the clip ends, as rows of RGB pixels."""
    frame = h264.Decoder(clip.header).decode(clip.rest)
    exact = av.video.reformatter.Interpolation
    flags = exact.BILINEAR | exact.ACCURATE_RND | exact.FULL_CHR_H_INT
    return cast(NDArray[np.uint8], frame.to_ndarray(format="rgb24", interpolation=flags))


def pictures_of(clip: Clip, quality: Quality) -> Iterator[av.VideoFrame]:
    lead_in = [clip.lead_in] if clip.lead_in else []
    packets = h264.stream([*lead_in, *clip.packets], quality)
    return islice(map(h264.Decoder(clip.header).decode, packets), len(lead_in), None)


def retime(clip: Clip, frames: int, quality: Quality) -> Clip:
    """Returns the same motion in exactly this many frames, ending on the same picture."""
    pictures = pictures_of(clip, quality)
    encoder = h264.Encoder(quality, SECOND_GENERATION)
    packets: list[bytes] = []
    position = -1
    for index in range(frames - 1):
        wanted = index * (clip.frames - 1) // (frames - 1)
        while position < wanted:
            picture, position = next(pictures), position + 1
        packets.append(encoder.encode(picture, key=index % (h264.SEEK_SECONDS * quality.fps) == 0))
    return Clip(clip.header, b"", (*packets, clip.rest))


def write_video(
    path: Path,
    quality: Quality,
    shots: Iterable[tuple[Clip, int]],
    sound: Iterable[bytes] | None,
    chapters: Sequence[Chapter] = (),
) -> None:
    """Write each clip, then stillness up to its number of frames in all.

    A clip that is longer than its shot is hurried to fit. `sound` is the whole track, as
    `lay_track` gives it.
    """
    write_packets(path, quality, _shot_packets(shots, quality), sound, chapters)


def _shot_packets(shots: Iterable[tuple[Clip, int]], quality: Quality) -> Iterator[bytes]:
    header = h264.Encoder(quality).header
    showing = b""
    for clip, frames in shots:
        if clip.header != header:
            raise ValueError("the clip was encoded with other settings than the video")
        if frames < 1:
            continue
        if clip.frames > frames or clip.lead_in not in (b"", showing):
            clip = retime(clip, min(frames, clip.frames), quality)
        first = STILL if clip.packets[0] == showing else clip.packets[0]
        yield from chain([first], clip.packets[1:], repeat(STILL, frames - clip.frames))
        showing = clip.rest


def write_packets(
    path: Path,
    quality: Quality,
    packets: Iterable[bytes],
    sound: Iterable[bytes] | None,
    chapters: Sequence[Chapter] = (),
) -> None:
    """Write a packet or `STILL` for each frame, holding only a few in memory."""
    options = {"movflags": "+faststart", "fflags": "+bitexact"}
    with av.open(f"file:{path}", "w", format="mp4", options=options) as container:
        stream = container.add_stream("libx264", rate=quality.fps)
        h264.configure(stream.codec_context, quality)
        tracks = [_picture_packets(stream, h264.stream(packets, quality), quality.fps)]
        if sound is not None:
            tracks.append(_sound_packets(container, sound))
        container.start_encoding()
        end = 0.0
        for time, packet in merge(*tracks, key=lambda timed: timed[0]):
            container.mux_one(packet)
            end = time + 1 / quality.fps if packet.stream is stream else end
        container.set_chapters(list(_chapter_marks(chapters, end)))


def _picture_packets(
    stream: av.VideoStream, packets: Iterable[bytes], fps: int
) -> Iterator[_Timed]:
    time_base = Fraction(1, fps)
    for index, data in enumerate(packets):
        packet = av.Packet(h264.START_CODE + data)
        packet.stream, packet.time_base, packet.duration = stream, time_base, 1
        packet.pts = packet.dts = index
        packet.is_keyframe = h264.is_key(data)
        yield index / fps, packet


def _sound_packets(
    container: av.container.OutputContainer, track: Iterable[bytes]
) -> Iterator[_Timed]:
    from lessonreel.media.sound import PACKET, RATE, add_sound_stream

    stream = add_sound_stream(container)
    time_base = Fraction(1, RATE)

    def timed(index: int, data: bytes) -> _Timed:
        packet = av.Packet(data)
        packet.stream, packet.time_base, packet.duration = stream, time_base, PACKET
        packet.pts = packet.dts = index * PACKET
        return index * PACKET / RATE, packet

    return (timed(index, data) for index, data in enumerate(track, start=-1))


def _chapter_marks(
    chapters: Sequence[Chapter], end: float
) -> Iterator["av.container.core.Chapter"]:
    ends = [*(chapter.start for chapter in chapters[1:]), end]
    for index, chapter in enumerate(chapters):
        yield {
            "id": index,
            "start": round(chapter.start * 1000),
            "end": round(ends[index] * 1000),
            "time_base": Fraction(1, 1000),
            "metadata": {"title": chapter.title},
        }
