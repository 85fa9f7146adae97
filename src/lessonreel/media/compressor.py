"""Chooses the encoder's effort for each picture: time for wide motion, and bits for detail."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import ceil

import av

from lessonreel.media import h264
from lessonreel.media.converter import WholePatch, YuvPatch
from lessonreel.media.h264 import Effort, Search
from lessonreel.media.yuv import area, planes
from lessonreel.quality import Quality

_REST_PSNR = 48.2
_MOTION_PSNR = 36.2
_FINEST_QP = 8
_WIDE, _WHOLE = 0.4, 0.75
"""The shares of the frame from which motion gets those kinds of search."""
_COSTLY, _COSTLY_FRAMES = 0.003, 20
_AMPLE_PSNR = 42
"""Long, costly motion that is far clearer than it need be gets a coarser quantiser."""


class Compressor:
    """Keeps the current picture. Its encoders can take over from each other at a keyframe."""

    def __init__(self, quality: Quality) -> None:
        self.frame = av.VideoFrame(quality.width, quality.height, "yuv420p")
        self._planes = planes(self.frame)
        self._encoders = lru_cache(4)(partial(h264.Encoder, quality))
        self._effort = Effort()
        self._keyframe = b""  # while it is the last packet
        self._costly_frames = 0

    @property
    def header(self) -> bytes:
        return self._encoders(Effort()).header

    def rest(self, patches: Sequence[YuvPatch]) -> bytes:
        """Encodes a resting picture as a keyframe, more finely each time until it measures as
        sharp.
        """
        self._costly_frames = 0
        self.paste(patches)
        packet = self._start(Effort())
        while (shortfall := _REST_PSNR - self._psnr()) > 0 and self._effort.key_qp > _FINEST_QP:
            steps = min(ceil(shortfall / 3), (self._effort.key_qp - _FINEST_QP) // 3)  # 3 dB each
            key_qp, moving_qp, _ = self._effort
            packet = self._start(Effort(key_qp - 3 * steps, moving_qp - steps))
        return packet

    def move_photo(self, patches: Sequence[YuvPatch], *, key: bool) -> bytes:
        """Smooth shading breaks into blocks long before it measures as blurred."""
        self.paste(patches)
        if key or self._effort != h264.FOR_PHOTOS:
            return self._start(h264.FOR_PHOTOS)
        return self._continue()

    def move(self, patches: Sequence[YuvPatch], *, key: bool) -> bytes:
        pixels = self._planes[0].size
        share = sum(area(patch.box) for patch in patches) / pixels
        search = Search.WHOLE if share > _WHOLE else Search.WIDE if share > _WIDE else Search.NARROW
        if not key and search != Search.NARROW and self._effort.search == Search.NARROW:
            # If it can make the last packet again, the other encoder needs no new keyframe.
            last, wider = self._keyframe, self._effort._replace(search=search)
            key = not (last and h264.same_keyframe(last, self._start(wider)))
        self.paste(patches)
        if key:
            return self._start(Effort(moving_qp=self._effort.moving_qp, search=search))
        packet = self._continue()
        self._costly_frames = self._costly_frames + 1 if len(packet) > _COSTLY * pixels else 0
        if self._costly_frames == _COSTLY_FRAMES and self._psnr() > _AMPLE_PSNR:
            return self._start(Effort(moving_qp=Effort().moving_qp + 3, search=search))
        finer = Effort(moving_qp=self._effort.moving_qp - 3, search=search)
        is_blurred = self._psnr() < _MOTION_PSNR and finer.moving_qp >= finer.key_qp
        return self._start(finer) if is_blurred else packet

    def paste(self, patches: Sequence[YuvPatch]) -> None:
        for patch in patches:
            patch.paste(self._planes)

    def picture(self) -> WholePatch:
        box = (0, 0, self.frame.width, self.frame.height)
        return WholePatch(box, [plane.copy() for plane in self._planes])

    def _continue(self) -> bytes:
        self._keyframe = b""
        return self._encoders(self._effort).encode(self.frame, key=False)

    def _start(self, effort: Effort) -> bytes:
        self._effort = effort
        self._keyframe = self._encoders(effort).encode(self.frame, key=True)
        return self._keyframe

    def _psnr(self) -> float:
        return self._encoders(self._effort).psnr
