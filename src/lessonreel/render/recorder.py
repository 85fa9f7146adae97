"""Cuts what a scene plays into clips."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from lessonreel.media.background_encoder import BackgroundEncoder
from lessonreel.media.clip import Clip
from lessonreel.media.thumbnails import thumbnail
from lessonreel.quality import Quality
from lessonreel.render.renderer import FastRenderer
from lessonreel.render.settings import isolated


class SoundEvent(NamedTuple):
    clip: int
    seconds: float
    data: bytes
    gain: float


class Recorder:
    """Records a scene. Give the scene `renderer`, and call `cut` wherever it comes to rest."""

    def __init__(self, quality: Quality) -> None:
        self.sounds: list[SoundEvent] = []
        self._packets: list[bytes] = []
        self._encoder = BackgroundEncoder(quality, self._packets.append)
        self.renderer = FastRenderer(self._encoder, self._hear)
        self._clips = 0
        self._clip_start = 0.0
        self._rest = b""

    def cut(self) -> Clip:
        """Make a clip of all that was played since the last cut, and then one frame at rest."""
        self.renderer.add_rest()
        self._encoder.settle()
        clip = Clip(self._encoder.header, self._rest, tuple(self._packets))
        self._packets.clear()
        self._clips += 1
        self._clip_start, self._rest = self.renderer.film_time, clip.rest
        return clip

    def thumbnail(self) -> bytes:
        """Give a small image of the last cut's picture, without painting the camera's own."""
        return thumbnail(self._encoder.settled_frame)

    def close(self) -> None:
        self._encoder.close()

    def _hear(self, time: float, data: bytes, gain: float) -> None:
        self.sounds.append(SoundEvent(self._clips, time - self._clip_start, data, gain))


@contextmanager
def record(quality: Quality) -> Iterator[Recorder]:
    with isolated(quality), closing(Recorder(quality)) as recorder:
        yield recorder
