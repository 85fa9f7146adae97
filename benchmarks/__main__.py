"""`python -m benchmarks [SECTION…]` prints a Markdown table for each section, or for all."""

import compileall
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks import (
    commands,
    edits,
    figures,
    memory,
    pictures,
    release,
    scale,
    teachers_pictures,
    voices,
    watching,
    worksheets,
)
from benchmarks.bench import REPOSITORY, Bench, Row, print_table

SECTIONS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    **{name[:2]: partial(pictures.lesson, name) for name in pictures.LESSONS},
    **{kind: partial(pictures.scenes, kind) for kind in pictures.KINDS},
    "memory": memory.memory,
    "edits": edits.edits,
    "voices": voices.voices,
    "release": release.beside_the_release,
    "scale": scale.scale,
    "figures": figures.figures,
    "media": teachers_pictures.images_flowcharts_and_clips,
    "worksheets": worksheets.worksheets,
    "watching": watching.course,
    "commands": commands.commands,
}

# An installed package has its bytecode, even where Python is told not to write any.
compileall.compile_dir(REPOSITORY / "src", quiet=1)
for name in sys.argv[1:] or SECTIONS:
    print(f"\n## {name}\n")
    with tempfile.TemporaryDirectory(prefix="lessonreel-benchmark-") as folder:
        print_table(SECTIONS[name](Bench(Path(folder))))
