"""A run of encoded frames that ends on a sharp picture."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from typing import IO, Self

STILL = b""
"""In place of a packet: this frame shows what the last one did."""

_LENGTH = struct.Struct(">I")


@dataclass(frozen=True)
class Clip:
    """One H.264 slice, or `STILL`, for each frame.

    A clip that carries on from another builds on that one's resting picture, and keeps a copy
    as `lead_in`, so that it can also be decoded alone.
    """

    header: bytes
    lead_in: bytes
    packets: tuple[bytes, ...]

    @property
    def frames(self) -> int:
        return len(self.packets)

    @property
    def rest(self) -> bytes:
        """The keyframe on which the clip ends."""
        return next(filter(None, reversed(self.packets)), self.lead_in)

    @property
    def is_still(self) -> bool:
        return set(self.packets) <= {STILL, self.rest}

    def still(self, frames: int = 1) -> "Clip":
        """Gives a clip of nothing but the picture on which this one ends."""
        return Clip(self.header, b"", (self.rest, *[STILL] * (frames - 1)))

    def to_bytes(self) -> bytes:
        return b"".join(map(framed, (self.header, self.lead_in, *self.packets)))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        header, lead_in, *packets = unframed(BytesIO(data))
        return cls(header, lead_in, tuple(packets))


def framed(packet: bytes) -> bytes:
    return _LENGTH.pack(len(packet)) + packet


def unframed(file: IO[bytes]) -> Iterator[bytes]:
    """The packets of a file that was written with `framed`."""
    while prefix := file.read(_LENGTH.size):
        yield file.read(*_LENGTH.unpack(prefix))
