"""The first release's examples, built with Piper by that release and by today's code in turn."""

import compileall
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.bench import REPOSITORY, Bench, Row, replace_in

RELEASE = "83f767a"
LESSONS = {
    "examples/projectile-motion.md": "goes farthest of all",
    "examples/compound-interest.md": "so it pays more",
}
"""Each has the words that an edit adds to."""
ADDED = ("now", "too", "here", "then", "still", "again", "today", "next", "also")


def beside_the_release(bench: Bench) -> Iterator[Row]:
    copies = {engine: _released(bench) for engine in ("Release", "Today")}
    sources = {"Release": copies["Release"] / "src", "Today": REPOSITORY / "src"}
    compileall.compile_dir(sources["Release"], quiet=1)
    upgraded = copies["Today"] / "examples/compound-interest.md"
    upgraded.write_text(upgraded.read_text().replace("log(", "ln("))  # as the changelog says

    def build(engine: str, lesson: str) -> float:
        bench.environment["PYTHONPATH"] = str(sources[engine])
        bench.environment["LESSONREEL_CACHE"] = str(copies[engine] / ".cache")
        return bench.lessonreel(copies[engine], "build", lesson).seconds

    def cold(lesson: str, engine: str, _: int) -> float:
        for kept in (".cache", "examples/renders"):
            shutil.rmtree(copies[engine] / kept, ignore_errors=True)
        return build(engine, lesson)

    def reworded(lesson: str, engine: str, turn: int) -> float:
        words = LESSONS[lesson]
        old = f"{words} {ADDED[turn - 1]}" if turn else words
        replace_in(copies[engine] / lesson, old, f"{words} {ADDED[turn]}")
        return build(engine, lesson)

    def row(lesson: str, work: str, turns: int, timed: Callable[[str, int], float]) -> Row:
        times = [[timed(engine, turn) for engine in copies] for turn in range(turns)]
        before, now = map(median, zip(*times, strict=True))
        return {
            "Lesson": f"`{Path(lesson).stem}`",
            "Work": work,
            "Release": f"{before:.2f} s",
            "Today": f"{now:.2f} s",
            "Ratio": f"{now / before:.2f}",
        }

    for lesson in LESSONS:
        yield row(lesson, "Cold build", 9, partial(cold, lesson))
        yield row(lesson, "A sentence reworded", len(ADDED), partial(reworded, lesson))


def _released(bench: Bench) -> Path:
    folder = bench.scratch()
    archive = folder / "release.tar"
    subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=REPOSITORY, check=True)
    shutil.unpack_archive(archive, folder)
    return folder
