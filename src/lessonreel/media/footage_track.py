"""A stretch of a video file, encoded for a lesson's video: its pictures and its sound."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import av
import numpy as np

from lessonreel.media import h264
from lessonreel.media.clip import STILL, Clip
from lessonreel.media.converter import Converter, WholePatch
from lessonreel.media.footage import Player, opened, start_of
from lessonreel.media.pcm import RATE, Samples, from_frame, limited, loudness_of
from lessonreel.media.sound import Sound, encode_blocks
from lessonreel.media.yuv import DrawnPatch, PixelBox, planes
from lessonreel.quality import Quality

_LUFS, _MOST_GAIN_DB = -16.0, 12.0
_FADE = round(0.01 * RATE)
_JITTER = round(0.04 * RATE)


def encode_frames(
    player: Player, times: list[float], around: Clip, window: PixelBox, quality: Quality
) -> Clip:
    """Encodes the frames for those times, each in that window of `around`'s resting picture."""
    canvas = av.VideoFrame(quality.width, quality.height, "yuv420p")
    backdrop = h264.Decoder(around.header).decode(around.rest)
    WholePatch((0, 0, quality.width, quality.height), planes(backdrop)).paste(planes(canvas))
    encoder, converter = h264.Encoder(quality, h264.FOR_PHOTOS), Converter()
    size = window[2] - window[0], window[3] - window[1]
    packets: list[bytes] = []
    showing = None
    for frame in map(player.frame_at, times):
        if frame is showing:
            packets.append(STILL)
            continue
        showing, pixels = frame, np.asarray(player.picture(frame, size))
        converter.patch(DrawnPatch(window, pixels)).paste(planes(canvas))
        packets.append(encoder.encode(canvas, key=not packets))
    return Clip(encoder.header, b"", tuple(packets))


def encode_sound_of(path: Path, start: float, seconds: float) -> Sound:
    """Brings the stretch to the narration's loudness, unless that would only raise a hiss."""
    gain = min(_LUFS - loudness_of(_samples(path, start, seconds)), _MOST_GAIN_DB)
    factor = np.float32(10 ** (gain / 20))
    return encode_blocks(limited(block * factor for block in _samples(path, start, seconds)))


def _samples(path: Path, start: float, seconds: float) -> Iterator[Samples]:
    """Keeps in time with the picture across gaps, and fades at both cuts so as not to click."""
    length, position = round(seconds * RATE), 0
    with opened(path) as container:
        first = start_of(container) + start
        if start > 1:
            container.seek(int((first - 1) * av.time_base))
        resampler = av.AudioResampler("fltp", "mono", RATE)
        frames = chain(container.decode(audio=0), [None])
        for frame in chain.from_iterable(map(resampler.resample, frames)):
            due = position if frame.time is None else round((frame.time - first) * RATE)
            due = position if position and abs(due - position) < _JITTER else min(due, length)
            for at in range(position, due, RATE):
                yield np.zeros(min(RATE, due - at), np.float32)
            position = max(position, due)
            block = from_frame(frame)[position - due :][: length - position]
            places = position + np.arange(len(block), dtype=np.float32)
            if len(block):
                yield block * (np.minimum(places, length - places) / _FADE).clip(0, 1)
            position += len(block)
            if position >= length:
                return
    yield np.zeros(1, np.float32)  # so that a stretch past the sound's end is silence
