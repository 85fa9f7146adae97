"""Mono samples: reading them from a file, resampling, filtering and levelling."""

import io
from collections.abc import Iterable, Iterator
from itertools import chain

import av
import av.filter
import numpy as np
from numpy.typing import NDArray

from lessonreel.base.findings import Problem

Samples = NDArray[np.float32]

RATE = 48_000
# Sentences at this level make a lesson of -16 LUFS, after the limiter and with the gaps.
SENTENCE_LUFS = -14.3
# -3 dB leaves room for the peaks between samples and for AAC's overshoot.
LIMITER = ("alimiter", "limit=0.708:level=0:latency=1")
_MOST_GAIN_DB = 40.0


def to_frame(samples: Samples, rate: int = RATE) -> av.AudioFrame:
    plane = np.ascontiguousarray(samples, np.float32)[None]
    frame = av.AudioFrame.from_ndarray(plane, format="fltp", layout="mono")
    frame.sample_rate = rate
    return frame


def from_frame(frame: av.AudioFrame) -> Samples:
    return np.asarray(frame.to_ndarray()[0], np.float32)


def joined(blocks: Iterable[Samples]) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *blocks])


def read_audio(file: io.BufferedIOBase, rate: int = RATE) -> Iterator[Samples]:
    """Reads an audio file of any common kind as mono, a little at a time."""
    try:
        with av.open(file, "r") as container:
            if not container.streams.audio:
                raise Problem("it has no sound")
            yield from _resampled(container.decode(audio=0), rate)
    except (av.FFmpegError, ValueError) as error:
        raise Problem("it is damaged, or is not an audio file such as WAV, MP3 or M4A") from error


def resample(samples: Samples, rate: int, new_rate: int = RATE) -> Samples:
    return joined(_resampled([to_frame(samples, rate)], new_rate))


def _resampled(frames: Iterable[av.AudioFrame], rate: int) -> Iterator[Samples]:
    resampler = av.AudioResampler("fltp", "mono", rate)
    for frame in chain(frames, [None]):
        yield from map(from_frame, resampler.resample(frame))


def limited(blocks: Iterable[Samples]) -> Iterator[Samples]:
    """Holds the peaks down, and keeps the number of samples."""
    return map(from_frame, _filtered(blocks, LIMITER))


def loudness(samples: Samples) -> float:
    """Integrated loudness in LUFS. A clip too short to measure is repeated."""
    return loudness_of([np.resize(samples, max(len(samples), RATE))])


def loudness_of(blocks: Iterable[Samples]) -> float:
    """Measures a little at a time. What is silent, or too short to measure, gives -70."""
    reading = "-70"
    for frame in _filtered(blocks, ("ebur128", "metadata=1")):
        reading = frame.metadata.get("lavfi.r128.I") or reading
    return float(reading)


def levelled(samples: Samples, fade: float = 0.008) -> Samples:
    """Brings a sentence to the lesson's loudness, and fades its ends so that it cannot click."""
    gain = min(SENTENCE_LUFS - loudness(samples), _MOST_GAIN_DB)
    result = joined(limited([samples * np.float32(10 ** (gain / 20))]))
    ramp = np.linspace(0, 1, min(round(fade * RATE), len(result)), dtype=np.float32)
    result[: len(ramp)] *= ramp
    result[len(result) - len(ramp) :] *= ramp[::-1]
    return result


def _filtered(blocks: Iterable[Samples], step: tuple[str, str]) -> Iterator[av.AudioFrame]:
    graph = av.filter.Graph()
    graph.threads = 1
    graph.link_nodes(
        graph.add_abuffer(sample_rate=RATE, format="fltp", layout="mono"),
        graph.add(*step),
        graph.add("aformat", "sample_fmts=fltp"),
        graph.add("abuffersink"),
    ).configure()
    for frame in chain(map(to_frame, blocks), [None]):
        graph.push(frame)
        while True:
            try:
                pulled = graph.pull()
            except (av.BlockingIOError, av.EOFError):
                break
            assert isinstance(pulled, av.AudioFrame)
            yield pulled
