"""What each engine's speech costs, in a lesson whose pictures are already drawn."""

import json
import resource
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.bench import REPOSITORY, Bench, Row, replace_in
from benchmarks.edits import LESSON, REWORDINGS, SENTENCE

VOICES = ("en_US-john-medium", "af_heart")


def voices(bench: Bench) -> Iterator[Row]:
    bench.environment["LESSONREEL_VOICES"] = str(REPOSITORY / "node_modules/kokoro-js/voices")
    root, greeting = bench.course(), bench.scratch() / "hello.md"
    lesson = root / f"lessons/{LESSON}.md"
    original = lesson.read_text()
    greeting.write_text("Hello.\n")
    bench.lessonreel(root, "build", LESSON, "--voice", "none")
    for voice in VOICES:
        bench.lessonreel(root, "build", greeting, "--voice", voice)  # fetches the model
        lesson.write_text(original)
        seconds, cpu_seconds = _build(bench, root, voice)
        timeline = json.loads((root / f"renders/{LESSON}/timeline.json").read_bytes())
        speech = sum(sentence["end"] - sentence["start"] for sentence in timeline["sentences"])
        edits = []
        for old, new in zip((SENTENCE, *REWORDINGS), REWORDINGS, strict=False):
            replace_in(lesson, old, new)
            edits.append(_build(bench, root, voice))
        edit_seconds, edit_cpu_seconds = map(median, zip(*edits, strict=True))
        yield {
            "Voice": f"`{voice}`",
            "Speech": f"{speech:.0f} s",
            "Times real time": f"{speech / seconds:.1f}×",
            "CPU seconds for each second": f"{cpu_seconds / speech:.2f}",
            "A sentence reworded": f"{edit_seconds:.1f} s",
            "Its CPU seconds": f"{edit_cpu_seconds:.1f}",
        }


def _build(bench: Bench, root: Path, voice: str) -> tuple[float, float]:
    """Returns the build's wall time and its CPU time."""
    before = _cpu_seconds()
    seconds = bench.lessonreel(root, "build", LESSON, "--voice", voice).seconds
    return seconds, _cpu_seconds() - before


def _cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
