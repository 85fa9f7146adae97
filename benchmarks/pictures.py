"""Pictures at 1080p30, beside stock Manim. Caches are cold, and start-up counts."""

import json
import math
import re
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, mode

import av

from benchmarks.bench import Bench, Row

HERE = Path(__file__).parent
STOCK = ("--resolution", "1920,1080", "--frame_rate", "30", "--progress_bar", "none")
KINDS = ("paced", "tex", "space", "moving")
LESSONS = sorted(path.stem for path in HERE.parent.glob("lessons/*.md"))


def lesson(name: str, bench: Bench) -> Iterator[Row]:
    root = bench.course()
    bench.environment["REPLAY_LESSON"] = name

    def build() -> float:
        bench.empty_cache()
        shutil.rmtree(root / "renders", ignore_errors=True)
        return bench.lessonreel(root, "build", name, "--voice", "none").seconds

    video = root / "renders" / name / "video.mp4"
    yield _beside_manim(bench, root, name, build, 2, video, HERE / "replay.py", "--write_all")


def scenes(kind: str, bench: Bench) -> Iterator[Row]:
    if kind == "tex" and not shutil.which("latex"):
        print("Manim needs LaTeX for these, and it is not on the PATH.")
        return
    file = HERE / "samples" / f"{kind}.py"
    for name in re.findall(r"^class (\w+)", file.read_text(), re.MULTILINE):
        yield _scene(bench, file, name)


def _scene(bench: Bench, file: Path, name: str) -> Row:
    root, path = bench.scratch(), bench.environment["PATH"]

    def without_latex(program: str, *arguments: object) -> tuple[float, str]:
        bench.environment["PATH"] = ""
        run = bench.run(root, program, *arguments)
        bench.environment["PATH"] = path
        return run.seconds, run.output

    def render() -> float:
        return without_latex("lessonreel", "render", file, name, "--out", "ours.mp4")[0]

    row = _beside_manim(bench, root, f"`{name}`", render, 4, root / "ours.mp4", file, name)
    _, output = without_latex("python", "-m", "benchmarks.fidelity", file, name, "ours.mp4")
    worst = json.loads(output.splitlines()[-1])
    decibels = {k: "" if math.isinf(worst[k]) else f"{worst[k]:.1f} dB" for k in worst}
    return row | {"Worst at rest": decibels["rest"], "In motion": decibels["motion"]}


def _beside_manim(
    bench: Bench,
    root: Path,
    name: str,
    draw: Callable[[], float],
    runs: int,
    video: Path,
    *arguments: object,
) -> Row:
    """Half of our `runs` come before Manim's and half after, since a machine's speed drifts."""
    times = [draw() for _ in range(runs // 2)]
    stock = bench.run(root, "manim", *STOCK, *arguments).seconds
    ours = median(times + [draw() for _ in range(runs // 2)])
    theirs = [_packet_sizes(path) for path in root.glob("media/videos/*/*/*.mp4")]
    sizes = _packet_sizes(video)
    if abs(sum(map(len, theirs)) / len(sizes) - 1) > 0.03:
        raise SystemExit(f"{name}: Manim made {sum(map(len, theirs))} frames, not {len(sizes)}")
    moving = 1 - sizes.count(mode(sizes)) / len(sizes)  # every still frame is the same few bytes
    return {
        "Work": name,
        "Length": f"{len(sizes) / 30:.0f} s",
        "Moving": f"{moving:.0%}",
        "lessonreel": f"{ours:.1f} s",
        "Stock": f"{stock:.1f} s",
        "Ratio": f"**{stock / ours:.1f}×**",
        "Size": f"{sum(sizes) / sum(map(sum, theirs)):.2f}",
        "Seek": f"{_slowest_seek(video, len(sizes) / 30):.2f} s",
    }


def _packet_sizes(video: Path) -> list[int]:
    with av.open(str(video)) as container:
        return [packet.size for packet in container.demux(video=0) if packet.size]


def _slowest_seek(video: Path, seconds: float, tries: int = 40) -> float:
    slowest = 0.0
    with av.open(str(video)) as container:
        for target in (seconds * number / tries for number in range(tries)):
            began = time.perf_counter()
            container.seek(int(target * av.time_base))
            next(frame for frame in container.decode(video=0) if frame.time >= target - 0.04)
            slowest = max(slowest, time.perf_counter() - began)
    return slowest
