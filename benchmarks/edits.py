"""What a rebuild costs, against the cold build of the same lesson with its voice."""

import re
import signal
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import httpx

from benchmarks.bench import Bench, Row, Run, replace_in

LESSON = "04-one-update"
SENTENCE = "That score is the loss"
REWORDINGS = ("That number is the loss", "This score is called the loss", "We call that the loss")


def edits(bench: Bench) -> Iterator[Row]:
    root = bench.course()
    lesson = root / f"lessons/{LESSON}.md"
    cold = bench.lessonreel(root, "build", LESSON)

    def row(work: str, runs: list[Run]) -> Row:
        seconds = median(run.seconds for run in runs)
        counts = re.search(r"reused (\d+) of (\d+) blocks and (\d+) of (\d+)", runs[-1].output)
        kept_blocks, blocks, kept, sentences = map(int, counts.groups() if counts else "0000")
        return {
            "Work": work,
            "Seconds": f"{seconds:.2f}",
            "Of the cold build": f"1/{cold.seconds / seconds:.1f}",
            "Blocks drawn": str(blocks - kept_blocks),
            "Sentences spoken": str(sentences - kept),
        }

    def after(path: Path, old: str, new: str) -> Run:
        replace_in(path, old, new)
        return bench.lessonreel(root, "build", LESSON)

    yield row("Cold build", [cold])
    yield row("Nothing to do", [bench.lessonreel(root, "build", LESSON) for _ in range(5)])
    yield row("`--help`", [bench.lessonreel(root, "--help") for _ in range(5)])
    wordings = list(zip((SENTENCE, *REWORDINGS), REWORDINGS, strict=False))
    yield row("A sentence reworded", [after(lesson, old, new) for old, new in wordings])
    additions = ("Think about it.", "Here is the idea.", "Take a moment.")
    last = REWORDINGS[-1]
    yield row("A sentence added", [after(lesson, last, f"{new} {last}") for new in additions])
    yield row("`big_rate` changed", [after(lesson, "big_rate: 1", "big_rate: 2")])
    yield row("`rate` changed", [after(lesson, " rate: 0.1", " rate: 0.05")])
    yield row("A sentence reworded, in `preview`", list(_previewed(bench, root, lesson)))


def _previewed(bench: Bench, root: Path, lesson: Path) -> Iterator[Run]:
    """Measures the time from saving the lesson until the page is told of the new video."""
    with bench.start(root, "lessonreel", "preview", LESSON, "--no-browser") as preview:
        assert preview.stdout
        address = preview.stdout.readline().split()[2]

        def await_sentence(words: str) -> None:
            state = {"version": -1, "building": True}
            while state["building"] or words not in str(state.get("rows")):
                have = {"have": state["version"]}
                state = httpx.get(
                    f"{address}state", params=have, timeout=60, trust_env=False
                ).json()

        try:
            await_sentence(old := REWORDINGS[-1])
            for new in ("Call it the loss", "Its name is the loss", "That gives the loss"):
                began = time.perf_counter()
                replace_in(lesson, old, new)
                await_sentence(old := new)
                seconds = time.perf_counter() - began
                while "reused" not in (line := preview.stdout.readline()) or " 0 of" in line:
                    pass
                yield Run(seconds, 0, line)
        finally:
            preview.send_signal(signal.SIGINT)
