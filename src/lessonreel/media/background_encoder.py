"""Paints and encodes a changing picture on the other cores, while the scene plays on."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from lessonreel.base.cores import usable_cores
from lessonreel.media.clip import STILL
from lessonreel.media.compressor import Compressor
from lessonreel.media.h264 import SEEK_SECONDS
from lessonreel.media.motion_trail import MotionTrail
from lessonreel.media.yuv import Converter, Patch, PixelBox, YuvPatch
from lessonreel.quality import Quality

_BACKLOG_PIXELS = 64 * 1920 * 1080
"""The most that may wait for the encoder, counted in whole frames."""
_REST_SECONDS = 0.3
"""A picture that lasts this long is worth a sharp keyframe."""


class BackgroundEncoder:
    """Gives `sink` a packet or `STILL` for each frame, in order.

    The latest picture is held back until it is known how long it lasts: one that rests becomes
    a sharp keyframe, which also wipes what the motion before it left behind.
    """

    def __init__(self, quality: Quality, sink: Callable[[bytes], object]) -> None:
        self.frames = 0
        self._fps, self._sink = quality.fps, sink
        self._compressor = Compressor(quality)
        self._converter = Converter()
        self._trail = MotionTrail(quality)
        self._painters = ThreadPoolExecutor(usable_cores(), "painter")
        self._worker = ThreadPoolExecutor(1, "encoder")
        self._jobs: deque[Future[None]] = deque()
        self._backlog = min(64, _BACKLOG_PIXELS // (quality.width * quality.height))
        self._patches: list[Future[list[YuvPatch]]] = []
        self._boxes: list[PixelBox] = []
        self._held = 0
        self._rests = self._is_photo = False
        self._keyframe_due = 0

    @property
    def header(self) -> bytes:
        return self._compressor.header

    def add(
        self, changed: Sequence[Patch], frames: int, *, rests: bool, is_photo: bool = False
    ) -> None:
        """Show the last picture with these parts of it changed.

        What is new `is_photo` if it may have smooth shading.
        """
        if changed:
            self._release()
            self._is_photo = is_photo
            self._patches.append(self._painters.submit(self._converted, changed))
            self._boxes += [patch.box for patch in changed]
        self._held += frames
        self.frames += frames
        self._rests |= rests

    def settle(self) -> None:
        """End on a sharp picture, and wait until `sink` has had every frame."""
        self._rests = True
        self._release()
        while self._jobs:
            self._jobs.popleft().result()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._painters.shutdown(cancel_futures=True)

    def _converted(self, changed: Sequence[Patch]) -> list[YuvPatch]:
        return [self._converter.patch(patch) for patch in changed]

    def _release(self) -> None:
        if not self._held:
            return
        rests = self._rests or self._held >= _REST_SECONDS * self._fps
        blotched = self._trail.needs_wiping(self._boxes)
        key = rests or blotched or self._keyframe_due < self._held
        if key:
            self._trail.wipe()
            self._keyframe_due = SEEK_SECONDS * self._fps
        self._keyframe_due -= self._held
        if rests:  # a long rest repeats its keyframe
            self._keyframe_due %= SEEK_SECONDS * self._fps
        move = self._compressor.move_photo if self._is_photo else self._compressor.move
        encode = self._compressor.rest if rests else partial(move, key=key)
        self._jobs.append(self._worker.submit(self._encode, self._patches, self._held, encode))
        self._patches, self._boxes, self._held, self._rests = [], [], 0, False
        if len(self._jobs) > self._backlog:
            self._jobs.popleft().result()

    def _encode(
        self,
        parts: Sequence[Future[list[YuvPatch]]],
        frames: int,
        encode: Callable[[list[YuvPatch]], bytes],
    ) -> None:
        patches = [patch for part in parts for patch in part.result()]
        self._sink(encode(patches) if patches else STILL)
        for _ in range(frames - 1):
            self._sink(STILL)
