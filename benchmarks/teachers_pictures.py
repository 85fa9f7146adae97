"""Flowcharts, zooms on a photograph, and clips: their time and memory, small and large."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import av
import numpy as np
from PIL import Image

from benchmarks.bench import REPOSITORY, Bench, Row, replace_in

_PHOTO = REPOSITORY / "examples/retina.jpg"
_FPS = 30


def flowchart(nodes: int, folder: Path) -> str:
    edges = "\n".join(f"n{n // 2}[A step] -->|then| n{n + 1}[A step]" for n in range(nodes - 1))
    return f"Look at this.\n\n```mermaid\nflowchart LR\n{edges}\n```\n"


def zooms(width: int, folder: Path) -> str:
    Image.open(_PHOTO).resize((width, width * 2 // 3)).save(folder / "photo.jpg")
    parts = 'a: circle at=[16%, 46%] radius=8% label="here"\nb: dot at=[50%, 52%]'
    words = "Look at this. " + "[Closer]{zoom=a point=a}. [Across]{zoom=b}. [Out]{zoom=all}. " * 2
    return f"::: figure\n![](photo.jpg)\n```parts\n{parts}\n```\n\n{words}\n:::\n"


def clip(seconds: int, folder: Path) -> str:
    """One second of a grainy pan in 1080p is repeated, so that the file is quick to make."""
    photo = np.asarray(Image.open(_PHOTO).resize((2100, 1080)))
    grain = np.random.default_rng(0)
    with av.open(folder / "clip.mp4", "w") as file:
        stream = file.add_stream("libx264", _FPS, {"preset": "ultrafast"})
        stream.width, stream.height = 1920, 1080
        second = []
        for n in range(_FPS):
            pixels = photo[:, 5 * n : 5 * n + 1920] | grain.integers(
                0, 8, (1080, 1920, 1), np.uint8
            )
            second += stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24"))
        second += stream.encode()
        for index in range(seconds * _FPS):
            original = second[index % _FPS]
            packet = av.Packet(bytes(original))
            packet.stream, packet.time_base = stream, original.time_base
            packet.pts = packet.dts = index
            packet.duration, packet.is_keyframe = 1, original.is_keyframe
            file.mux(packet)
    return "Look at this.\n\n![](clip.mp4)\n"


_LESSONS: dict[str, Callable[[Path], str]] = {
    "flowchart, 5 nodes": partial(flowchart, 5),
    "flowchart, 40 nodes": partial(flowchart, 40),
    "6 zooms, 1.5 megapixels": partial(zooms, 1500),
    "6 zooms, 24 megapixels": partial(zooms, 6000),
    "1080p clip, 10 s": partial(clip, 10),
    "1080p clip, 100 s": partial(clip, 100),
}


def images_flowcharts_and_clips(bench: Bench) -> Iterator[Row]:
    for name, write in _LESSONS.items():
        root = bench.scratch()
        (path := root / "lesson.md").write_text(write(root))
        checked = bench.lessonreel(root, "check", path)
        built = bench.lessonreel(root, "build", path, "--voice", "none")
        timeline = json.loads((root / "renders/lesson/timeline.json").read_text())
        replace_in(path, "Look at this", "Here it is")
        reworded = bench.lessonreel(root, "build", path, "--voice", "none")
        yield {
            "Lesson": name,
            "`check`": f"{checked.seconds:.2f} s",
            "Build ÷ playing time": f"{built.seconds / timeline['blocks'][-1]['end']:.2f}",
            "Memory": f"{built.megabytes:.0f} MB",
            "Reworded": f"{reworded.seconds:.1f} s",
        }
