"""Runs whole commands as a user would, in a scratch folder, and times them."""

import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import psutil

REPOSITORY = Path(__file__).parents[1]
Row = dict[str, str]


@dataclass(frozen=True)
class Run:
    """`megabytes` is the most that any one of the command's processes held."""

    seconds: float
    megabytes: float
    output: str


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._names = count()
        self.environment = dict(os.environ, PYTHONPATH=f"{REPOSITORY}:{REPOSITORY}/src")
        self.empty_cache()

    def scratch(self) -> Path:
        (path := self.folder / str(next(self._names))).mkdir()
        return path

    def empty_cache(self) -> None:
        self.environment["LESSONREEL_CACHE"] = str(self.scratch())

    def course(self) -> Path:
        """A copy of the five-lesson course, with nothing built or cached."""
        self.empty_cache()
        root = self.scratch()
        for part in ("lessons", "core", "scenes"):
            shutil.copytree(REPOSITORY / part, root / part)
        shutil.copy(REPOSITORY / "manim.cfg", root)
        return root

    def start(self, folder: Path, program: str, *arguments: object) -> "subprocess.Popen[str]":
        command = [str(Path(sys.executable).with_name(program)), *map(str, arguments)]
        return subprocess.Popen(
            command,
            cwd=folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self, folder: Path, program: str, *arguments: object) -> Run:
        began, sizes, ended = time.perf_counter(), [0], threading.Event()
        with self.start(folder, program, *arguments) as process:
            threading.Thread(target=_watch, args=(process.pid, sizes, ended), daemon=True).start()
            assert process.stdout
            lines: list[str] = []
            reader = threading.Thread(target=lines.extend, args=[process.stdout])
            reader.start()
            process.wait()
            seconds = time.perf_counter() - began
            ended.set()
            reader.join()
        if process.returncode:
            raise SystemExit(f"{program} {arguments} failed:\n{''.join(lines[-40:])}")
        return Run(seconds, max(sizes) / 1e6, "".join(lines))

    def lessonreel(self, folder: Path, *arguments: object) -> Run:
        return self.run(folder, "lessonreel", *arguments)


def print_table(rows: Iterable[Row]) -> None:
    for number, row in enumerate(rows):
        if number == 0:
            print("|", " | ".join(row), "|\n" + "|---" * len(row) + "|")
        print("|", " | ".join(row.values()), "|", flush=True)


def replace_in(path: Path, old: str, new: str) -> None:
    text = path.read_text()
    if old not in text:
        raise SystemExit(f"the benchmark expects '{old}' in {path.name}")
    path.write_text(text.replace(old, new, 1))


def _watch(process: int, sizes: list[int], ended: threading.Event) -> None:
    while not ended.wait(0.25):
        with suppress(psutil.Error):
            top = psutil.Process(process)
            sizes += (one.memory_info().rss for one in (top, *top.children(recursive=True)))
