"""Rewrites constraints.txt from the output of `pip freeze`, given on standard input.

Comments stay. A line with a marker is written by hand: it takes the installed version only if its
marker holds on this machine, and otherwise stays as it is.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def pinned(old: Iterable[str], frozen: Iterable[str]) -> Iterator[str]:
    installed = {canonicalize_name(Requirement(line).name): line for line in frozen}
    unmarked = dict(installed)
    for line in old:
        if line.startswith("#"):
            yield line
        elif line and (marker := (requirement := Requirement(line)).marker):
            name = canonicalize_name(requirement.name)
            unmarked.pop(name, None)
            yield (
                f"{installed[name]}; {marker}" if name in installed and marker.evaluate() else line
            )
    yield ""
    yield from unmarked.values()


if __name__ == "__main__":
    file = Path("constraints.txt")
    lines = pinned(file.read_text().splitlines(), sys.stdin.read().splitlines())
    file.write_text("".join(f"{line}\n" for line in lines))
