"""H.264 that can be cut and joined without decoding.

Every frame is one slice that refers only to the frame before it, so a stream is any sequence of
slices once their counters are put in order. A packet here is that slice's bare NAL unit.
"""

import struct
from collections.abc import Iterable, Iterator
from enum import StrEnum
from fractions import Fraction
from functools import cache
from math import log10
from typing import NamedTuple

import av
import numpy as np
from av.video.codeccontext import VideoCodecContext
from av.video.frame import PictureType

from lessonreel.quality import Quality

START_CODE = b"\0\0\1"
SEEK_SECONDS = 5
"""Stillness, and motion, each get a keyframe this often."""


_LUMA_ERROR = struct.Struct("<8xQ")
_BT709 = 1
_LIMITED_RANGE = 1
_JOINABLE = "bframes=0:ref=1:weightp=0:stitchable=1:keyint=infinite:scenecut=0:sliced-threads=0"
_FOR_LINE_ART = "no-deblock=1:8x8dct=0:deadzone-intra=6"


class Search(StrEnum):
    """How x264 looks for motion, by how much of the frame moves.

    Wide motion is worth following by fractions of a pixel. When all of it moves, neighbouring
    blocks move alike, so splitting them costs time and saves few bytes.
    """

    NARROW = "me=hex:subme=0:partitions=p8x8,i4x4"
    WIDE = "me=dia:subme=1:partitions=p8x8,i4x4"
    WHOLE = "me=dia:subme=1:partitions=i4x4"
    PHOTO = "me=hex:subme=1:partitions=p8x8,i4x4"


class Effort(NamedTuple):
    """x264's quantisers, where lower is finer, and its search."""

    key_qp: int = 23
    moving_qp: int = 32
    search: Search = Search.NARROW


_USUAL = Effort()
FOR_PHOTOS = Effort(key_qp=19, moving_qp=22, search=Search.PHOTO)


def configure(codec: VideoCodecContext, quality: Quality, effort: Effort = _USUAL) -> None:
    """The stream's header depends on `quality` alone."""
    codec.width, codec.height, codec.pix_fmt = quality.width, quality.height, "yuv420p"
    codec.framerate, codec.time_base = Fraction(quality.fps), Fraction(1, quality.fps)
    codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
    codec.color_range = _LIMITED_RANGE
    codec.thread_count = 1
    codec.flags |= av.codec.context.Flags.global_header
    key_qp, moving_qp, search = effort
    rate = f"qp={moving_qp}:ipratio={2 ** ((moving_qp - key_qp) / 6):.3f}"
    codec.options = {
        "preset": "superfast",
        "tune": "zerolatency",
        "forced-idr": "1",
        "x264-params": f"{_JOINABLE}:{_FOR_LINE_ART}:{rate}:{search}",
    }


class Encoder:
    """Turns each yuv420p frame into one packet, at once.

    `psnr` is how closely the luma of the latest packet, once decoded, matches its frame.
    """

    def __init__(self, quality: Quality, effort: Effort = _USUAL) -> None:
        self._codec = av.CodecContext.create("libx264", "w")
        configure(self._codec, quality, effort)
        self._codec.flags |= av.codec.context.Flags.psnr
        self._codec.open()
        self.psnr = 0.0
        self.header = bytes(self._codec.extradata or b"")
        self._count = 0

    def encode(self, frame: av.VideoFrame, *, key: bool) -> bytes:
        frame.pts, frame.time_base = self._count, self._codec.time_base
        frame.pict_type = PictureType.I if key else PictureType.NONE
        self._count += 1
        (packet,) = self._codec.encode(frame)
        (squared_error,) = _LUMA_ERROR.unpack_from(bytes(packet.get_sidedata("quality_stats")))
        self.psnr = 10 * log10(255**2 * frame.width * frame.height / max(squared_error, 1e-9))
        return bytes(packet).rpartition(START_CODE)[2]


def is_key(packet: bytes) -> bool:
    return packet[0] & 0x1F == 5


def same_keyframe(one: bytes, other: bytes) -> bool:
    return _with_key_number(one, 0) == _with_key_number(other, 0)


@cache
def _still_packet(quality: Quality) -> bytes:
    """Builds a frame of nothing but skipped macroblocks, which repeats the picture before it."""
    grey = np.full((quality.height * 3 // 2, quality.width), 128, np.uint8)
    frame = av.VideoFrame.from_ndarray(grey, format="yuv420p")
    encoder = Encoder(quality)
    encoder.encode(frame, key=True)
    return encoder.encode(frame, key=False)


def stream(packets: Iterable[bytes], quality: Quality) -> Iterator[bytes]:
    """Makes a valid stream from the packets of clips, by filling in stillness and the counters."""
    since_key = keys = 0
    resting = b""
    for packet in packets:
        if not packet and resting and since_key + 1 >= SEEK_SECONDS * quality.fps:
            packet = resting
        if packet and is_key(packet):
            resting, since_key, keys = packet, 0, keys + 1
            yield _with_key_number(packet, keys % 2)
        else:
            resting = b"" if packet else resting
            since_key += 1
            yield _with_frame_number(packet or _still_packet(quality), since_key % 16)


def _with_frame_number(packet: bytes, number: int) -> bytes:
    """`frame_num` is bits 7 to 10 of the slice header. Decoders drop frames if it jumps."""
    head = int.from_bytes(packet[1:3]) & ~(0xF << 5) | number << 5
    return packet[:1] + head.to_bytes(2) + packet[3:]


def _with_key_number(packet: bytes, number: int) -> bytes:
    """Set `idr_pic_id`, by which a decoder tells two neighbouring keyframes apart."""
    bits = f"{int.from_bytes(packet[1:9]):064b}"

    def after_code(start: int) -> int:  # an Exp-Golomb code is n zeros, a one and n more bits
        return 2 * bits.index("1", start) - start + 1

    number_start = 13  # after first_mb_in_slice, slice_type, pic_parameter_set_id and frame_num
    number_end = after_code(number_start)
    end = number_end + 2  # the two flags of dec_ref_pic_marking
    for _ in range(2):  # slice_qp_delta and disable_deblocking_filter_idc
        end = after_code(end)
    header = bits[:number_start] + ("1", "010")[number] + bits[number_end:end]
    header += "1" * (-len(header) % 8)  # the coded picture starts on a whole byte
    return packet[:1] + int(header, 2).to_bytes(len(header) // 8) + packet[1 + (end + 7) // 8 :]


class Decoder:
    """Turns each packet into its frame, at once."""

    def __init__(self, header: bytes) -> None:
        self._codec = av.CodecContext.create("h264", "r")
        self._codec.extradata = header
        self._codec.thread_count = 1

    def decode(self, packet: bytes) -> av.VideoFrame:
        (frame,) = self._codec.decode(av.Packet(START_CODE + packet))
        return frame
