"""`python -m benchmarks.fidelity FILE SCENE VIDEO`: the video against the frames Manim draws."""

import json
import math
import runpy
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import av
import numpy as np
from manim import tempconfig

RESTING_FRAMES = 9
LUMA = np.array([0.2126, 0.7152, 0.0722], np.float32) * (219 / 255)


def measure(file: str, name: str, video: str) -> dict[str, float]:
    """Returns the worst luma PSNR at rest and in motion, and the largest error at rest."""
    found = {"rest": math.inf, "motion": math.inf, "ghost": 0.0}
    with av.open(video) as container, tempconfig({"dry_run": True, "frame_rate": 30}):
        decoded = container.decode(video=0)

        def compare(pixels: Any, num_frames: int = 1) -> None:
            scene.renderer.time += num_frames / 30
            for _ in range(num_frames):
                frame = next(decoded)
            if num_frames:
                drawn = 16 + pixels[..., :3] @ LUMA
                error = frame.to_ndarray()[: frame.height] - np.rint(drawn)
                psnr = 10 * math.log10(255**2 / max(float(np.mean(error**2)), 1e-5))
                kind = "rest" if num_frames >= RESTING_FRAMES else "motion"
                found[kind] = min(found[kind], psnr)
                if kind == "rest":
                    found["ghost"] = max(found["ghost"], float(np.abs(error).max()))

        if "Tex" in Path(file).read_text():  # so that both have the same glyphs
            import_module("lessonreel.tex.mobjects")
        scene = runpy.run_path(file)[name]()
        scene.renderer.add_frame = compare
        scene.render()
    return found


if __name__ == "__main__":
    print("\n" + json.dumps(measure(*sys.argv[1:])))
