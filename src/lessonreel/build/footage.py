"""Puts a teacher's clip in the video, a few seconds at a time, so that memory stays flat."""

from collections.abc import Iterator
from dataclasses import astuple
from functools import partial

from lessonreel.base.findings import Finding, Problem, Refusal
from lessonreel.base.textfile import display_name
from lessonreel.build.shots import Shot
from lessonreel.media import h264
from lessonreel.media.clip import Clip
from lessonreel.media.footage import Player, opened
from lessonreel.media.footage_track import encode_frames, encode_sound_of
from lessonreel.media.sound import Sound
from lessonreel.media.storyboard import Remember
from lessonreel.quality import Quality
from lessonreel.store.keys import digest, file_digest


class PlayedClip:
    """The shot's own frame is the clip's last, with all that stands around it."""

    def __init__(self, shot: Shot, file: str, quality: Quality, remember: Remember) -> None:
        assert shot.footage
        self._footage, self._shot, self._file = shot.footage, shot, file
        self._quality, self._remember = quality, remember
        self._stamp = self._present_stamp()
        self._content = file_digest(shot.footage.path)

    def pieces(self, frames: int) -> Iterator[tuple[Clip, int]]:
        """Gives the clips that fill that many frames, each with its share of them."""
        step, quality, start = self._shot.step, self._quality, self._footage.start
        moving, length = self._shot.move.frames - 1, h264.SEEK_SECONDS * quality.fps
        around = Clip.from_bytes(step.clip)
        whole = digest(self._content, around.rest, step.window, astuple(quality))

        def encoded(player: Player, times: list[float]) -> bytes:
            assert step.window
            clip = encode_frames(player, times, around, step.window, quality)
            return self._if_unchanged(clip.to_bytes())

        try:
            with opened(self._footage.path) as container:
                player = Player(container)
                for first in range(0, moving, length):
                    last = min(first + length, moving)
                    times = [start + index / quality.fps for index in range(first, last)]
                    data = self._remember(digest(whole, times), partial(encoded, player, times))
                    yield Clip.from_bytes(data), len(times)
        except Problem as problem:
            raise self._refusal(str(problem)) from None
        yield Clip(around.header, b"", (around.rest,)), frames - moving

    def sound(self) -> Sound:
        footage = self._footage

        def encoded() -> bytes:
            sound = encode_sound_of(footage.path, footage.start, footage.seconds)
            return self._if_unchanged(sound.to_bytes())

        try:
            key = digest(self._content, footage.start, footage.seconds, "sound")
            return Sound.from_bytes(self._remember(key, encoded))
        except Problem as problem:
            raise self._refusal(str(problem)) from None

    def _present_stamp(self) -> tuple[int, ...]:
        path = self._footage.path
        return (path.stat().st_size, path.stat().st_mtime_ns) if path.exists() else ()

    def _if_unchanged(self, made: bytes) -> bytes:
        """What was made from a newer file must not be kept under the older one's key."""
        if self._present_stamp() != self._stamp:
            raise Problem("it changed while it was read; build again")
        return made

    def _refusal(self, cause: str) -> Refusal:
        message = f"the clip '{display_name(self._footage.path)}' cannot be played: {cause}"
        return Refusal(Finding(self._file, self._shot.line, message))
