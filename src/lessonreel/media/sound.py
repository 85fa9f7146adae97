"""The sound track. A sentence is encoded once; a track is its AAC packets laid end to end."""

import heapq
import io
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, chain, islice, pairwise, repeat

import av
import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.media.pcm import RATE, Samples, from_frame, limited, read_audio, to_frame

__all__ = [
    "PACKET",
    "RATE",
    "Sound",
    "add_sound_stream",
    "effect_length",
    "encode_blocks",
    "encode_sound",
    "lay_track",
]

PACKET = 1024  # samples
_SILENCE = np.zeros(PACKET, np.float32)


@dataclass(frozen=True)
class Sound:
    """AAC packets that start and end in silence, so they can go anywhere in a track.

    The first packet only leads in: the sound's first sample is the first of the second.
    """

    packets: tuple[bytes, ...]

    def to_bytes(self) -> bytes:
        sizes = [len(packet) for packet in self.packets]
        return struct.pack(f"<I{len(sizes)}H", len(sizes), *sizes) + b"".join(self.packets)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Sound":
        (count,) = struct.unpack_from("<I", data)
        edges = accumulate(struct.unpack_from(f"<{count}H", data, 4), initial=4 + 2 * count)
        return cls(tuple(data[start:end] for start, end in pairwise(edges)))


def encode_sound(samples: Samples) -> Sound:
    """Encodes mono samples whose rate is `RATE`."""
    return encode_blocks([samples])


def encode_blocks(blocks: Iterable[Samples]) -> Sound:
    return Sound(tuple(_encoded(chain([_SILENCE], blocks))))


def add_sound_stream(container: av.container.OutputContainer) -> av.AudioStream:
    """Adds the stream that takes `lay_track`'s packets.

    Packet n has the time (n - 1) * PACKET, counted in samples.
    """
    stream = container.add_stream("aac", rate=RATE)
    _configure(stream.codec_context)
    return stream


def lay_track(
    placed: Iterable[tuple[float, Sound]],
    duration: float,
    effects: Iterable[tuple[float, bytes, float]] = (),
) -> Iterator[bytes]:
    """Gives every packet of a sound track, starting with the one that primes the decoder.

    `placed` is (start, sound) in order of time, and is read only as it is needed. An effect is
    (start, audio file, gain in dB). Starts and the duration are rounded to a packet, 21 ms.
    Only sounds that overlap are decoded and encoded again.
    """
    effect_sounds = (
        (start, _effect(file, gain, duration - start))
        for start, file, gain in sorted(effects)
        if start < duration
    )
    queue = _Queue(heapq.merge(placed, effect_sounds, key=lambda entry: entry[0]))
    return islice(chain(_laid(queue), repeat(_silent_packet())), 1 + _slot(duration))


class _Queue:
    """Sounds in order of time. `slot` is where in the track the next one's first packet goes."""

    def __init__(self, placed: Iterator[tuple[float, Sound]]) -> None:
        self._placed = placed
        self._next = next(placed, None)

    @property
    def slot(self) -> int | None:
        return _slot(self._next[0]) if self._next else None

    def starts_before(self, slot: int) -> bool:
        return self.slot is not None and self.slot < slot

    def pop(self) -> Sound:
        assert self._next
        start, sound = self._next
        self._next = next(self._placed, None)
        if self._next and self._next[0] < start:
            raise ValueError("sounds must be placed in order of time")
        return sound


def _slot(seconds: float) -> int:
    return max(0, round(seconds * RATE / PACKET))


def _laid(queue: _Queue) -> Iterator[bytes]:
    slot = 0
    while (start := queue.slot) is not None:
        yield from repeat(_silent_packet(), start - slot)
        slot = start
        sound = queue.pop()
        overlaps = queue.starts_before(start + len(sound.packets))
        for packet in _encoded(limited(_mixed(sound, start, queue))) if overlaps else sound.packets:
            yield packet
            slot += 1


def _mixed(first: Sound, slot: int, queue: _Queue) -> Iterator[Samples]:
    """Mixes `first` with every sound that starts while an earlier one is still playing."""
    playing = [(slot + len(first.packets), _decoded(first))]
    while playing:
        slot += 1
        while queue.starts_before(slot):
            sound = queue.pop()
            playing.append((slot - 1 + len(sound.packets), _decoded(sound)))
        yield sum((next(blocks) for _, blocks in playing), _SILENCE)
        playing = [(end, blocks) for end, blocks in playing if end > slot]


def effect_length(file: bytes) -> float:
    """Gives the seconds of track that an effect needs, with room for the rounding of its start."""
    return (sum(map(len, _effect_samples(file))) + PACKET) / RATE


def _effect(file: bytes, gain: float, seconds: float) -> Sound:
    factor = np.float32(10 ** (gain / 20))
    blocks = limited(block * factor for block in _effect_samples(file))
    return Sound(tuple(islice(_encoded(chain([_SILENCE], blocks)), 2 + _slot(seconds))))


def _effect_samples(file: bytes) -> Iterator[Samples]:
    try:
        yield from read_audio(io.BytesIO(file))
    except Problem as problem:
        raise Problem(f"a sound that a scene adds cannot be played: {problem}") from problem


def _configure(codec: av.AudioCodecContext) -> None:
    codec.sample_rate = RATE
    codec.layout = "mono"
    codec.format = "fltp"
    codec.bit_rate = 80_000
    # On speech the fast coder takes a third of the default's time, and is the closer of the two.
    # Noise substitution is off because its decoding depends on all the packets before.
    codec.options = {"aac_coder": "fast", "aac_pns": "0", "flags": "+bitexact"}


def _encoder() -> av.AudioCodecContext:
    codec = av.CodecContext.create("aac", "w")
    _configure(codec)
    codec.open()
    return codec


def _encoded(blocks: Iterable[Samples]) -> Iterator[bytes]:
    """Gives a packet for every `PACKET` samples. The first `PACKET` samples must be silent."""
    codec = _encoder()
    frames = chain((to_frame(block) for block in blocks if len(block)), [None])
    packets = (bytes(packet) for frame in frames for packet in codec.encode(frame))
    return islice(packets, 1, None)


def _decoded(sound: Sound) -> Iterator[Samples]:
    codec = av.CodecContext.create("aac", "r")
    codec.extradata = _stream_header()
    for packet in sound.packets:
        yield from map(from_frame, codec.decode(av.Packet(packet)))


@cache
def _stream_header() -> bytes | None:
    return _encoder().extradata


@cache
def _silent_packet() -> bytes:
    return list(_encoded([_SILENCE] * 4))[1]
