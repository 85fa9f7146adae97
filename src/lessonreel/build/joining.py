"""Leads each drawn block out of the one before, and puts titles on their pictures.

A join is kept under the pictures on its two sides, so an edit remakes at most two.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass, replace

from lessonreel.base.pictures import Held
from lessonreel.build.shots import DrawnBlock, Shot, Step
from lessonreel.media import joins
from lessonreel.media.clip import Clip
from lessonreel.media.storyboard import Remember
from lessonreel.media.thumbnails import thumbnail
from lessonreel.quality import Quality
from lessonreel.store.keys import digest


def joined(
    blocks: Iterable[tuple[DrawnBlock, Step | None]],
    quality: Quality,
    remember: Remember,
    threads: ThreadPoolExecutor,
) -> list[DrawnBlock]:
    """Each block comes with the step that draws its title, if it has one."""
    joiner, jobs, before = _Joiner(quality, remember), [], None
    for block, title in blocks:
        if before and isinstance(block.block.picture, Held):
            block = replace(block, shots=[_holding(before, block.shots[0])])
        jobs.append(threads.submit(joiner.join, before, block, title))
        before = block.shots[-1].step
    return [job.result() for job in jobs]


def remade(quality: Quality, remember: Remember, make: Callable[..., Clip], *clips: Clip) -> Clip:
    """Makes a clip from others, unless it is in the cache."""
    key = digest(make.__name__, astuple(quality), *(clip.to_bytes() for clip in clips))
    return Clip.from_bytes(remember(key, lambda: make(*clips, quality).to_bytes()))


def _still(clip: bytes, frames: int = 1) -> Clip:
    return Clip.from_bytes(clip).still(frames)


def _holding(before: Step, shot: Shot) -> Shot:
    still = _still(before.clip, shot.step.frames)
    return shot.showing(still, drawn=before.drawn, thumbnail=before.thumbnail)


@dataclass(frozen=True)
class _Joiner:
    quality: Quality
    remember: Remember

    def join(self, before: Step | None, block: DrawnBlock, title: Step | None) -> DrawnBlock:
        """Until a block has something to show, its title or the picture before it stays up."""
        shots, blank = list(block.shots), _still(block.blank)
        clips = (Clip.from_bytes(shot.step.clip) for shot in shots)
        first = next((at for at, clip in enumerate(clips) if not joins.is_empty(clip, blank)), 0)
        if title and set(title.drawn) <= set(shots[0].step.drawn):
            title = None  # the scene has a title of its own that says the same
        if title and not first:
            return self._titled(before or title, block, title)
        for at, shot in enumerate(shots[:first]):
            if title and not at:
                old = _still(before.clip) if before else blank
                card = self._made(joins.title_alone, old, _still(title.clip), blank)
                shots[0] = self._new_picture(shot, card, title, title.hold)
                before = shots[0].step
            elif before:
                shots[at] = _holding(before, shot)
        if before:
            clip = Clip.from_bytes(shots[first].step.clip)
            led_in = self._made(joins.arrival, _still(before.clip), clip, blank)
            shots[first] = shots[first].showing(led_in)
        return replace(block, shots=shots, opens_empty=first > 0)

    def _titled(self, before: Step, block: DrawnBlock, title: Step) -> DrawnBlock:
        opening, *cues = block.shots
        stage = _still(title.clip), _still(block.blank)
        clip = Clip.from_bytes(opening.step.clip)
        coming = self._made(joins.titled_arrival, _still(before.clip), clip, *stage)
        going = self._made(joins.title_exit, _still(opening.step.clip), *stage)
        hold = title.hold + going.frames / self.quality.fps
        shots = [self._new_picture(opening, coming, title, hold), *cues]
        return replace(block, shots=shots, title_exit=opening.showing(going, sounds=()))

    def _new_picture(self, shot: Shot, clip: Clip, title: Step, hold: float) -> Shot:
        return shot.showing(
            clip,
            hold=max(hold, shot.step.hold),
            drawn=(*title.drawn, *shot.step.drawn),
            thumbnail=self.remember(
                digest(clip.rest, "thumbnail"), lambda: thumbnail(joins.rest_of(clip).frame())
            ),
        )

    def _made(self, make: Callable[..., Clip], *clips: Clip) -> Clip:
        return remade(self.quality, self.remember, make, *clips)
