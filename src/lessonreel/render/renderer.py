"""Manim's Cairo renderer, with its drawing and its output replaced."""

from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from typing import Any

from manim import Mobject, Scene, config
from manim.renderer.cairo_renderer import CairoRenderer
from manim.scene.scene_file_writer import SceneFileWriter
from manim.utils.iterables import list_update
from manim.utils.sounds import get_full_sound_file_path

from lessonreel.media.background_encoder import BackgroundEncoder
from lessonreel.media.yuv import Patch, Pixels
from lessonreel.render.canvas import Canvas
from lessonreel.render.rasters import CopiedShape
from lessonreel.render.shape_cache import ShapeCache
from lessonreel.render.shapes import Shape

Listener = Callable[[float, bytes, float], None]
"""Is told the time in the film, the audio file and the gain of each sound."""


class _SoundWriter(SceneFileWriter):
    """Keeps Manim's sections and subcaptions, writes nothing, and passes sounds on."""

    renderer: "FastRenderer"

    def next_section(self, name: str, type_: str, skip_animations: bool) -> None:
        super().next_section(name, type_, skip_animations)
        # Manim would go by the last section until the next `play`, and drop a sound added first.
        if renderer := vars(self).get("renderer"):
            renderer.skip_animations = renderer.is_in_skipped_part()

    def add_sound(
        self, sound_file: Any, time: float | None = None, gain: float | None = None, **_: Any
    ) -> None:
        path = get_full_sound_file_path(sound_file, self.settings.assets_dir)
        self.renderer.add_sound(path.read_bytes(), time, gain or 0.0)

    def add_audio_segment(
        self, new_segment: Any, time: float | None = None, gain_to_background: float | None = None
    ) -> None:
        self.renderer.add_sound(new_segment.export(BytesIO(), format="wav").read(), time, 0.0)


class FastRenderer(CairoRenderer):
    """Gives the encoder the frames that Manim would draw.

    As in Manim, each frame is the mobjects that stand still during a `play`, as they were when
    it began, under those that may move.
    """

    def __init__(self, encoder: BackgroundEncoder, listener: Listener) -> None:
        super().__init__(_SoundWriter, camera_class=lambda: None)  # type: ignore[arg-type]
        self._encoder, self._listener = encoder, listener
        self._static: list[Shape] = []
        self._photos: set[CopiedShape] = set()
        self._skipped_time = 0.0

    @property
    def film_time(self) -> float:
        """The scene's time, less that of the animations which were skipped."""
        return self.time - self._skipped_time

    def is_in_skipped_part(self) -> bool:
        return bool(
            self._original_skipping_status
            or self.file_writer.sections[-1].skip_animations
            or self.num_plays < config.from_animation_number
        )

    def add_sound(self, file: bytes, time: float | None, gain: float) -> None:
        """Play an audio file from this time in the scene, or else from now."""
        start = self.film_time if time is None else time - self._skipped_time
        if start < -1e-6:
            raise ValueError("a sound cannot start before the scene does")
        if not self.is_in_skipped_part():
            self._listener(max(start, 0.0), file, gain)

    def init_scene(self, scene: Scene, *settings: Any) -> None:
        super().init_scene(scene, *settings)
        self.file_writer.renderer = self
        # Manim forgets a scene's camera class when it is given a renderer.
        self.camera = scene.camera_class()
        self._original_skipping_status = self.skip_animations = scene.skip_animations
        self._scene = scene
        self._use_camera()

    def _use_camera(self) -> None:
        self._shape_cache, self._canvas = ShapeCache(self.camera), Canvas(self.camera)

    def play(self, scene: Scene, *animations: Any, **options: Any) -> None:
        self.skip_animations = self._original_skipping_status
        self.update_skipping_status()
        scene.compile_animation_data(*animations, **options)
        if self.skip_animations:
            self.time += scene.duration
            self._skipped_time += scene.duration
        scene.begin_animations()
        self._hold_still(scene.static_mobjects)
        if not scene.is_current_animation_frozen_frame():
            scene.play_internal()
        elif not self.skip_animations:
            frames = int(scene.duration / (1 / self.camera.frame_rate))  # Manim's rounding
            self._show(scene.moving_mobjects, frames, rests=frames > 1)
            self.time += frames * (1 / self.camera.frame_rate)
        self.num_plays += 1

    def render(
        self, scene: Scene, time: float, moving_mobjects: Iterable[Mobject] | None = None
    ) -> None:
        if not self.skip_animations:
            self._show(moving_mobjects, 1, rests=False)
            self.time += 1 / self.camera.frame_rate

    def add_frame(self, frame: Pixels, num_frames: int = 1) -> None:
        """Take a frame that the scene drew for itself."""
        if not self.skip_animations:
            self._encoder.add(self._canvas.replace(frame), num_frames, rests=False)
            self.time += num_frames * (1 / self.camera.frame_rate)

    def add_rest(self, frames: int = 1) -> None:
        """Show the scene as it stands, which `play` never draws."""
        self._hold_still([])
        self._show(None, frames, rests=True)

    def scene_finished(self, scene: Scene) -> None:
        """Do nothing, because the film is finished by whoever made it."""

    def _hold_still(self, mobjects: list[Mobject]) -> None:
        if self.camera is not self._shape_cache.camera:
            self._use_camera()
        self.static_image = None
        shapes = self._shape_cache.shapes(mobjects)
        if shapes is None:
            self.save_static_frame_data(self._scene, mobjects)
        self._static = shapes or []

    def _show(self, moving: Iterable[Mobject] | None, frames: int, *, rests: bool) -> None:
        scene, camera = self._scene, self.camera
        mobjects = list(moving or list_update(scene.mobjects, scene.foreground_mobjects))
        shapes = self._shape_cache.shapes(mobjects)
        backdrop: Any = camera.background if self.static_image is None else self.static_image
        changed: Sequence[Patch]
        if shapes is not None:
            changed = self._canvas.change_to(backdrop, self._static + shapes)
        else:
            if self._static:
                self._canvas.change_to(backdrop, self._static)
                self.static_image, self._static = self.get_frame(), []
            self.update_frame(scene, mobjects)
            changed = self._canvas.replace(camera.pixel_array)
        photos = {shape for shape in shapes or () if type(shape) is CopiedShape}
        is_photo, self._photos = bool(photos - self._photos), photos
        self._encoder.add(changed, frames, rests=rests, is_photo=is_photo)
