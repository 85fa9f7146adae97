"""Start a small course that builds as it is."""

import argparse
import shlex
import shutil
from pathlib import Path

from lessonreel.base.findings import Problem

STARTER = Path(__file__).parents[1] / "starter"
IGNORED_BY_GIT = "renders/\nmedia/\n__pycache__/\n.venv/\n"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Problem(f"{folder} already has files; choose a new or empty folder")
    shutil.copytree(
        STARTER,
        folder,
        ignore=shutil.ignore_patterns("__pycache__"),
        copy_function=shutil.copyfile,
        dirs_exist_ok=True,
    )
    (folder / ".gitignore").write_text(IGNORED_BY_GIT)
    print(
        f"Made a course in {folder}. Next:\n\n  cd {shlex.quote(str(folder))}\n  lessonreel preview"
    )
    return 0
