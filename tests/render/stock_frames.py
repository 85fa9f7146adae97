"""Run as a script, so that nothing of lessonreel is loaded: saves the frames that Manim draws."""

import runpy
import sys
from pathlib import Path

import numpy as np
from manim import Scene, config
from manim.mobject.text.numbers import string_to_mob_map
from manim.scene.scene_file_writer import SceneFileWriter

file, folder, width, height, fps = sys.argv[1:]
config.pixel_width, config.pixel_height, config.frame_rate = int(width), int(height), int(fps)
config.update({"format": "none", "disable_caching": True, "seed": 0, "media_dir": folder})
frames = []
SceneFileWriter.write_frame = lambda self, frame, repeat=1: frames.extend([frame] * repeat)
for name, value in runpy.run_path(file, run_name="scenes").items():
    if isinstance(value, type) and issubclass(value, Scene) and value.__module__ == "scenes":
        value().render()
        np.save(Path(folder) / f"{name}.npy", np.array(frames)[..., :3])
        frames.clear()
        string_to_mob_map.clear()  # as if each scene had a process of its own
assert "lessonreel.render" not in sys.modules
