"""A renderer for a scene that is played and not filmed."""

from typing import Any

from manim import Scene
from manim.renderer.cairo_renderer import CairoRenderer


class OffstageRenderer(CairoRenderer):
    """Steps through animations, or `jumps` to their ends, and draws none of them."""

    def __init__(self, size: tuple[int, int], jumps: bool) -> None:
        super().__init__(camera_class=lambda: None, skip_animations=jumps)  # type: ignore[arg-type]
        self.size = size

    def init_scene(self, scene: Scene, *settings: Any) -> None:
        super().init_scene(scene, *settings)
        self.scene = scene
        self.camera = scene.camera_class(pixel_width=self.size[0], pixel_height=self.size[1])

    def play(self, scene: Scene, *animations: Any, **options: Any) -> None:
        scene.compile_animation_data(*animations, **options)
        scene.begin_animations()
        self.run(scene)
        self.time += scene.duration

    def run(self, scene: Scene) -> None:
        """Take the animations that have begun to their ends."""
        scene.play_internal(skip_rendering=True)
