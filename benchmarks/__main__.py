"""`python -m benchmarks [SECTION…]` prints a Markdown table for each section, or for all."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks import (
    commands,
    edits,
    figures,
    pictures,
    scale,
    teachers_pictures,
    voices,
    worksheets,
)
from benchmarks.bench import Bench, Row

SECTIONS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    **{name[:2]: partial(pictures.lesson, name) for name in pictures.LESSONS},
    "ordinary": pictures.ordinary,
    "edits": edits.edits,
    "voices": voices.voices,
    "scale": scale.scale,
    "figures": figures.figures,
    "media": teachers_pictures.images_flowcharts_and_clips,
    "worksheets": worksheets.worksheets,
    "commands": commands.commands,
}

for name in sys.argv[1:] or SECTIONS:
    print(f"\n## {name}\n")
    with tempfile.TemporaryDirectory(prefix="lessonreel-benchmark-") as folder:
        for number, row in enumerate(SECTIONS[name](Bench(Path(folder)))):
            if number == 0:
                print("|", " | ".join(row), "|\n" + "|---" * len(row) + "|")
            print("|", " | ".join(row.values()), "|", flush=True)
