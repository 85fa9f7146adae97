"""What a piece of work learnt from outside, and whether it would still learn the same."""

import os
import stat
from collections.abc import Iterable, Mapping
from pathlib import Path
from shutil import which
from typing import Literal

from lessonreel.store.keys import MISSING, digest, file_digest

Reads = dict[str, str]
"""The state of each thing that was read, by its name.

A path alone stands for the file's content or the folder's listing. `name_of` makes the other
names. A path inside the course is relative to its root.
"""

Aspect = Literal["", "kind", "status", "variable", "program", "untraceable"]
"""`kind` is what `exists()` or `is_dir()` tells, and `status` adds the size and the dates.

`program` is the file that a command's name leads to.
"""

_SEPARATOR = "\0"  # no path holds it


def name_of(subject: str, aspect: Aspect) -> str:
    return f"{subject}{_SEPARATOR}{aspect}" if aspect else subject


def subject_of(name: str) -> str:
    return name.partition(_SEPARATOR)[0]


def state_of(root: Path, name: str) -> str:
    subject, _, aspect = name.partition(_SEPARATOR)
    match aspect:
        case "kind" | "status":
            return _status(root / subject, in_full=aspect == "status")
        case "variable":
            return digest(os.environ.get(subject))
        case "program":
            return _status(Path(file), in_full=True) if (file := which(subject)) else MISSING
        case "untraceable":
            return ""
    return file_digest(root / subject)


def untraceable(reads: Iterable[str]) -> list[str]:
    """Says what the work did that cannot be checked later, such as "runs another program"."""
    return sorted(subject_of(name) for name in reads if name.endswith(name_of("", "untraceable")))


def unchanged(root: Path, reads: Mapping[str, str]) -> bool:
    if untraceable(reads):
        return False
    return all(state_of(root, name) == seen for name, seen in reads.items())


def merged(traces: Iterable[Reads]) -> Reads:
    """Joins several traces.

    A file that changed between two of them gets a digest that matches no file, so the result counts
    as out of date.
    """
    whole: Reads = {}
    for reads in traces:
        for name, seen in reads.items():
            if whole.setdefault(name, seen) != seen:
                whole[name] = "changed"
    return whole


def _status(path: Path, *, in_full: bool) -> str:
    try:
        link = str(path.readlink()) if path.is_symlink() else ""
        found = path.stat()
    except (OSError, ValueError):
        return MISSING
    details = (found.st_mode, found.st_size, found.st_mtime_ns, found.st_ctime_ns)
    return digest(link, stat.S_IFMT(found.st_mode), details if in_full else None)
