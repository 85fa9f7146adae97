"""Figures in which every part moves: how fast they are checked and drawn, as they grow."""

import json
from collections.abc import Iterator

from benchmarks.bench import Bench, Row, replace_in

MOVES, SECONDS = 4, 5
_KINDS = (
    'dot at="{at}" label="{{{{ {reach}:.1f }}}}"',
    'arrow from="{at}" by="polar(push, turn * 2 + {n} * 40°)"',
    'circle at="{at}" radius="size / 3"',
    'line from="{at}" by="polar(size, turn)" dashed=True',
    'box at="{at}" width=size turn=turn label="$m$"',
)


def lesson(parts: int) -> str:
    """Each part has a line and a calculation of its own, with units. Two in five have a label."""
    lines = []
    for n in range(parts):
        reach = f"size * {1.8 * (n + 1) ** 0.5:.2f}"
        at = f"polar({reach}, turn + {n} * 137.5°) * [1.8, 1]"
        lines.append(_KINDS[n % len(_KINDS)].format(at=at, reach=reach, n=n))
    moves = (
        f'[It turns]{{set="turn=turn + 50°" set="size={1 + (n + 1) % 2 / 4} m" over={SECONDS}s}}.'
        for n in range(MOVES)
    )
    front = "---\nvalues:\n  turn: 0°\n  size: 1 m\n  push: 5 N\n---\n"
    return "\n".join([front, "::: figure\n```parts", *lines, "```\n", *moves, ":::\n"])


def figures(bench: Bench) -> Iterator[Row]:
    for parts in (50, 250, 1000):
        root = bench.scratch()
        (path := root / "figure.md").write_text(lesson(parts))
        checked = bench.lessonreel(root, "check", path)
        built = bench.lessonreel(root, "build", path, "--voice", "none")
        timeline = json.loads((root / "renders/figure/timeline.json").read_text())
        played = timeline["frames"] / timeline["fps"]
        replace_in(path, "It turns", "Now it goes round")
        reworded = bench.lessonreel(root, "build", path, "--voice", "none")
        yield {
            "Parts": f"{parts:,}",
            "`check`": f"{checked.seconds:.2f} s",
            "Build": f"{built.seconds:.1f} s",
            "Build ÷ playing time": f"{built.seconds / played:.2f}",
            "For each part": f"{built.seconds / parts:.2f} s",
            "Reworded": f"{reworded.seconds:.1f} s",
        }
