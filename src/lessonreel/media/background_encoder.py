"""Paints and encodes a changing picture on the other cores, while the scene plays on."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import av

from lessonreel.base.cores import usable_cores
from lessonreel.media.clip import STILL
from lessonreel.media.compressor import Compressor
from lessonreel.media.converter import Converter, YuvPatch
from lessonreel.media.h264 import SEEK_SECONDS
from lessonreel.media.motion_trail import MotionTrail
from lessonreel.media.yuv import DrawnPatch, Patch, PixelBox
from lessonreel.quality import Quality

_BACKLOG_PIXELS = 64 * 1920 * 1080
"""The most that may wait for the encoder, counted in whole frames."""
_REST_SECONDS = 0.3
"""A picture that lasts this long is worth a sharp keyframe."""
_LANES = 3
"""This does not follow the number of cores, so that the bytes cannot either."""

Change = Future[list[YuvPatch]]


class BackgroundEncoder:
    """Gives `sink` a packet or `STILL` for each frame, in order.

    The latest picture is held back until it is known how long it lasts: one that rests becomes
    a sharp keyframe, which also wipes what the motion before it left behind. Nothing after that
    keyframe depends on what came before, so from there another lane encodes beside the last.
    """

    def __init__(self, quality: Quality, sink: Callable[[bytes], object]) -> None:
        self.frames = 0
        self._fps, self._sink = quality.fps, sink
        self._converter = Converter()
        self._trail = MotionTrail(quality)
        self._painters = ThreadPoolExecutor(usable_cores(), "painter")
        self._lanes = deque(_Lane(quality) for _ in range(_LANES))
        self.header = self._lanes[0].compressor.header
        self._jobs: deque[tuple[Future[bytes], int]] = deque()
        self._backlog = min(64, _BACKLOG_PIXELS // (quality.width * quality.height))
        self._changes: list[Change] = []
        self._history: list[Change] = []
        """With these, another lane can make the picture that the present one was last given."""
        self._boxes: list[PixelBox] = []
        self._held = 0
        self._rests = self._is_photo = False
        self._keyframe_due = 0

    def add(
        self, changed: Sequence[Patch], frames: int, *, rests: bool, is_photo: bool = False
    ) -> None:
        """Show the last picture with these parts of it changed.

        What is new `is_photo` if it may have smooth shading.
        """
        if changed:
            self._release(may_change_lanes=True)
            self._is_photo = is_photo
            self._changes.append(self._change(changed))
            self._boxes += [patch.box for patch in changed]
        self._held += frames
        self.frames += frames
        self._rests |= rests

    def settle(self) -> None:
        """End on a sharp picture, and wait until `sink` has had every frame."""
        self._rests = True
        self._release(may_change_lanes=False)
        self._deliver(leaving=0)

    @property
    def settled_frame(self) -> av.VideoFrame:
        """The picture at the last `settle`, until more is added."""
        return self._lanes[0].compressor.frame

    def close(self) -> None:
        for lane in self._lanes:
            lane.thread.shutdown(wait=False, cancel_futures=True)
        for threads in (self._painters, *(lane.thread for lane in self._lanes)):
            threads.shutdown(cancel_futures=True)

    def _change(self, changed: Sequence[Patch]) -> Change:
        """What is drawn already is converted at once, while it is in the processor's cache."""
        if not all(isinstance(patch, DrawnPatch) for patch in changed):
            return self._painters.submit(self._converted, changed)
        change = Change()
        change.set_result(self._converted(changed))
        return change

    def _converted(self, changed: Sequence[Patch]) -> list[YuvPatch]:
        return [self._converter.patch(patch) for patch in changed]

    def _release(self, *, may_change_lanes: bool) -> None:
        if not self._held:
            return
        rests = self._rests or self._held >= _REST_SECONDS * self._fps
        key = self._trail.needs_wiping(self._boxes) or rests or self._keyframe_due < self._held
        if key:
            self._trail.wipe()
            self._keyframe_due = SEEK_SECONDS * self._fps
        self._keyframe_due -= self._held
        if rests:  # a long rest repeats its keyframe
            self._keyframe_due %= SEEK_SECONDS * self._fps
        if rests and may_change_lanes and self._changes and self._jobs:
            self._lanes.rotate()
            self._history = [self._lanes[0].picture_after(self._history)]
        elif len(self._history) > self._backlog:
            self._history = [self._lanes[0].picture_after([])]
        lane = self._lanes[0]
        move = lane.compressor.move_photo if self._is_photo else lane.compressor.move
        encode = lane.compressor.rest if rests else partial(move, key=key)
        self._jobs.append((lane.thread.submit(_encoded, self._changes, encode), self._held))
        self._history += self._changes
        self._changes, self._boxes, self._held, self._rests = [], [], 0, False
        self._deliver(leaving=self._backlog)

    def _deliver(self, leaving: int) -> None:
        while len(self._jobs) > leaving:
            packet, frames = self._jobs.popleft()
            self._sink(packet.result())
            for _ in range(frames - 1):
                self._sink(STILL)


class _Lane:
    """A compressor, and the one thread that may use it."""

    def __init__(self, quality: Quality) -> None:
        self.compressor = Compressor(quality)
        self.thread = ThreadPoolExecutor(1, "encoder")

    def picture_after(self, changes: Sequence[Change]) -> Change:
        """Make these changes with no frame for them, and give the whole picture as one more."""

        def catch_up() -> list[YuvPatch]:
            self.compressor.paste(_patches(changes))
            return [self.compressor.picture()]

        return self.thread.submit(catch_up)


def _patches(changes: Sequence[Change]) -> list[YuvPatch]:
    return [patch for change in changes for patch in change.result()]


def _encoded(changes: Sequence[Change], encode: Callable[[list[YuvPatch]], bytes]) -> bytes:
    return encode(_patches(changes)) if changes else STILL
