"""How much there is to watch in a built lesson, measured from its video and its timeline.

`python -m benchmarks.watching FOLDER…` measures output folders that are built already.
"""

import sys
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np

from benchmarks.bench import Bench, Row, print_table
from lessonreel.timeline.built import read_lessons
from lessonreel.timeline.clock_time import clock
from lessonreel.timeline.model import Timeline

_INK = 24  # of 255: a pixel this far from the background's brightness is part of the picture
_ONLY_TEXT = ("heading", "list", "notes")


@dataclass(frozen=True)
class Glance:
    """The box around all that is drawn above the captions, as shares of the frame."""

    width: float
    height: float
    has_changed: bool


def course(bench: Bench) -> Iterator[Row]:
    root = bench.course()
    bench.lessonreel(root, "build", "--quality", "draft")
    yield from measured(sorted(path.parent for path in root.glob("renders/*/timeline.json")))


def measured(folders: Sequence[Path]) -> Iterator[Row]:
    total: Counter[str] = Counter()
    longest = 0
    for folder in folders:
        timeline = read_lessons([folder])[0].timeline
        glances = list(_glances(folder / "video.mp4", timeline.fps))
        counts = _counts(timeline, glances)
        changes = [0, *(at for at, each in enumerate(glances) if each.has_changed), len(glances)]
        still = int(np.diff(changes).max())
        asked = [question.start for question in timeline.questions if question.video]
        first = f"{min(asked) / timeline.duration:.0%}" if asked else ""
        yield _row(folder.name, counts, first, still)
        total, longest = total + counts, max(longest, still)
    yield _row("All", total, "", longest)


def _glances(video: Path, fps: int) -> Iterator[Glance]:
    """Looks at the middle of each second."""
    last = None
    with av.open(str(video)) as container:
        for number, frame in enumerate(container.decode(video=0)):
            if number % fps == fps // 2:
                grey = frame.to_ndarray(format="gray").astype(int)[: frame.height * 7 // 8]
                rows, columns = np.nonzero(abs(grey - grey[0, 0]) > _INK)
                width, height = (np.ptp(each) if len(each) else 0 for each in (columns, rows))
                has_changed = last is None or bool((abs(grey - last) > _INK).sum() > 20)
                yield Glance(width / frame.width, height / frame.height, has_changed)
                last = grey


def _counts(timeline: Timeline, glances: Sequence[Glance]) -> Counter[str]:
    asked = [question for question in timeline.questions if question.video]
    counts = Counter(questions=len(asked), pictured=sum(bool(each.picture) for each in asked))
    bare = {question.start for question in asked if not question.picture}
    shown = [block for block in timeline.blocks if block.scene != "held"]
    starts, chapters = [block.start for block in shown], {c.start for c in timeline.chapters}
    for second, glance in enumerate(glances):
        block = shown[bisect_right(starts, second + 0.5) - 1]
        # A title that stands alone, over a picture that is still empty, is a card too.
        is_opening = not any(block.start <= cue.start <= second + 0.5 for cue in timeline.cues)
        is_title = block.start in chapters and is_opening and glance.height < 1 / 4
        is_card = block.scene == "heading" or is_title
        counts.update(
            seconds=1,
            small=glance.width * glance.height < 1 / 4,
            cards=is_card,
            text=is_card or block.scene in _ONLY_TEXT or block.start in bare,
        )
    return counts


def _row(name: str, counts: Counter[str], first: str, still: int) -> Row:
    small, cards, text = (counts[key] / counts["seconds"] for key in ("small", "cards", "text"))
    return {
        "Lesson": name,
        "Length": clock(counts["seconds"]),
        "Under a quarter of the frame": f"{small:.0%}",
        "Heading cards": f"{cards:.0%}",
        "Text alone": f"{text:.0%}",
        "Questions with a picture": f"{counts['pictured']} of {counts['questions']}",
        "First question": first,
        "Longest still": f"{still} s",
    }


if __name__ == "__main__":
    print_table(measured([Path(name) for name in sys.argv[1:]]))
