"""Whether a longer scene takes more memory, and whether the number of cores changes its bytes."""

import hashlib
import os
from collections.abc import Iterator

from benchmarks.bench import REPOSITORY, Bench, Row, replace_in

LENGTHS = {
    "Galaxy": ("moving.py", "self.wait(15)", "self.wait(150)"),
    "Ripple": ("space.py", "self.wait(6)", "self.wait(60)"),
}


def memory(bench: Bench) -> Iterator[Row]:
    for name, (source, short, long) in LENGTHS.items():
        root = bench.scratch()
        file = root / source
        file.write_text((REPOSITORY / "benchmarks/samples" / source).read_text())
        command = ("render", file, name, "--out", video := root / "ours.mp4")
        first = bench.lessonreel(root, *command)
        digest = hashlib.sha256(video.read_bytes()).digest()
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, [min(cores)])
        alone = bench.lessonreel(root, *command)
        os.sched_setaffinity(0, cores)
        is_same = hashlib.sha256(video.read_bytes()).digest() == digest
        replace_in(file, short, long)
        longer = bench.lessonreel(root, *command)
        yield {
            "Scene": f"`{name}`",
            "Memory": f"{first.megabytes:.0f} MB",
            "Ten times as long": f"{longer.megabytes:.0f} MB",
            "Its time": f"{longer.seconds / first.seconds:.1f}×",
            "Time on one core": f"{alone.seconds / first.seconds:.1f}×",
            "Its bytes": "the same" if is_same else "different",
        }
