"""A course as it stood at a git revision."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lessonreel.base.findings import Problem


@contextmanager
def course_at(root: Path, revision: str) -> Iterator[Path]:
    """Gives a scratch copy of the files under `root` at that revision, leaving `root` as it is."""
    inside = _git(root, "rev-parse", "--show-prefix", problem=f"{root} is not in a git repository")
    commit = _git(
        root,
        *("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}"),
        problem=f"git knows no revision '{revision}'",
    )
    with tempfile.TemporaryDirectory(prefix="lessonreel-") as scratch:
        tree, index = Path(scratch, "tree").resolve(), Path(scratch, "index")
        problem = f"git cannot read the files of '{revision}'"
        _git(root, "read-tree", commit, problem=problem, index=index)
        _git(root, "checkout-index", "--all", f"--prefix={tree}/", problem=problem, index=index)
        (tree / inside).mkdir(parents=True, exist_ok=True)
        yield tree / inside


def _git(root: Path, *arguments: str, problem: str, index: Path | None = None) -> str:
    environment = os.environ | ({"GIT_INDEX_FILE": str(index)} if index else {})
    done = subprocess.run(
        ["git", *arguments], cwd=root, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        raise Problem(problem)
    return done.stdout.strip()
