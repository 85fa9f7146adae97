"""The last good build of each lesson."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from lessonreel.store.keys import file_digest
from lessonreel.timeline.built import read_lessons
from lessonreel.timeline.model import Timeline

_RECENT_VIDEOS = 3  # a page may still be playing one that has been replaced


@dataclass(frozen=True)
class Draft:
    """`source` has the lesson's lines as they were built, to which the timeline's lines refer."""

    video: str
    captions: str
    timeline: Timeline
    source: dict[int, str]


class Drafts:
    """Each video keeps an address of its own, so one that is playing never changes."""

    def __init__(self, folder: Path) -> None:
        self.of: dict[str, Draft] = {}
        self.videos: dict[str, Path] = {}
        self._folder = folder

    def keep(self, lesson: str, output: Path, source: dict[int, str]) -> None:
        name = f"{file_digest(output / 'video.mp4')[:16]}.mp4"
        kept = self.videos.pop(name, None) or shutil.copyfile(
            output / "video.mp4", self._folder / f".{name}"
        )
        self.videos[name] = kept
        captions = (output / "captions.vtt").read_text("utf-8")
        self.of[lesson] = Draft(name, captions, read_lessons([output])[0].timeline, source)
        in_use = {draft.video for draft in self.of.values()}
        for old in set(list(self.videos)[:-_RECENT_VIDEOS]) - in_use:
            self.videos.pop(old).unlink()
