"""Plays one scene from start to end, into a video with Manim's own count of frames."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

import manim.scene.scene
from manim import RendererType, Scene, config

from lessonreel.base.findings import Problem, Refusal
from lessonreel.base.textfile import display_name, read_text
from lessonreel.course.code import root_of_scene_file
from lessonreel.course.importing import running
from lessonreel.course.manim_config import ManimConfig, read_manim_config
from lessonreel.media.background_encoder import BackgroundEncoder
from lessonreel.media.clip import framed, unframed
from lessonreel.media.video import write_packets
from lessonreel.quality import MAX_FPS, MAX_PIXELS_A_SIDE, Quality
from lessonreel.render.blame import finding_for
from lessonreel.render.renderer import FastRenderer
from lessonreel.render.scene_file import scene_called
from lessonreel.render.settings import NO_OUTPUT, isolated


def render_scene(file: Path, scene_name: str, quality: Quality | None, out: Path) -> None:
    file = file.resolve()
    root = root_of_scene_file(file) or file.parent
    folders = (file.parent, root, Path.cwd())
    folder = next((folder for folder in folders if (folder / "manim.cfg").is_file()), root)
    configured = read_manim_config(folder)
    read_text(file)  # refuses a file that is missing or is no text
    with TemporaryFile() as spool, ExitStack() as settings:
        video = _SceneVideo(spool)
        with _refusing(root, folder / "manim.cfg"):
            settings.enter_context(isolated(quality or configured.quality, _options(configured)))
        with _refusing(root, file), running(file, root) as module:
            config.input_file = file
            video.play(scene_called(scene_name, module))
        with _refusing(root, file, Problem):
            video.write(out)


def _options(configured: ManimConfig) -> dict[str, str]:
    """Give the options of a manim.cfg, with two that `manim` would have without being told.

    The frame has the shape of the file's own pixels, which a quality does not change. And plugins
    keep recordings and paid-for speech in the media folder, so it cannot be a temporary one.
    """
    given = {"pixel_width": "1920", "pixel_height": "1080", "frame_height": "8"}
    given.update(configured.options)
    shape = float(given["pixel_width"]) / float(given["pixel_height"])
    return {"frame_width": str(float(given["frame_height"]) * shape), "media_dir": "media", **given}


@contextmanager
def _refusing(root: Path, file: Path, kind: type[Exception] = Exception) -> Iterator[None]:
    """Turn an exception into a `Refusal` at the author's line, or at `file` if it has none."""
    try:
        yield
    except (kind, SystemExit) as error:
        found = finding_for(error, root, str(file))
        raise Refusal(replace(found, file=display_name(root / found.file))) from error


class _SceneVideo:
    """Plays a scene, and then writes its video.

    The packets wait on disk, since the sound that goes between them is known only at the end.
    """

    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._effects: list[tuple[float, bytes, float]] = []

    def play(self, scene_class: type[Scene]) -> None:
        config.update(NO_OUTPUT)
        if config.renderer != RendererType.CAIRO:
            raise Problem("only Manim's Cairo renderer is supported; remove the renderer setting")
        with ExitStack() as self._cleanup:
            scene = self._made(scene_class)
            if not isinstance(renderer := scene.renderer, FastRenderer):
                raise Problem("a scene that brings its own renderer cannot be rendered here")
            scene.render()
            if not self._encoder.frames:
                renderer.add_rest(self._quality.fps)
            self._encoder.settle()

    def _made(self, scene_class: type[Scene]) -> Scene:
        """Make the scene with our renderer.

        A scene's `__init__` need not accept a renderer, so Manim's default one is replaced
        meanwhile.
        """
        namespace = vars(manim.scene.scene)
        default, namespace["CairoRenderer"] = namespace["CairoRenderer"], self._renderer
        try:
            return scene_class()
        finally:
            namespace["CairoRenderer"] = default

    def _renderer(self, **_: Any) -> FastRenderer:
        self._quality = _configured_quality()
        self._encoder = BackgroundEncoder(
            self._quality, lambda packet: self._spool.write(framed(packet))
        )
        self._cleanup.enter_context(closing(self._encoder))
        return FastRenderer(self._encoder, lambda *effect: self._effects.append(effect))

    def write(self, out: Path) -> None:
        sound = None
        if self._effects:
            from lessonreel.media.sound import effect_length, lay_track

            # As in Manim, a sound that outlasts the picture plays to its end.
            ends = (start + effect_length(file) for start, file, _ in self._effects)
            duration = max(self._encoder.frames / self._quality.fps, *ends)
            sound = lay_track((), duration, self._effects)
        self._spool.seek(0)
        write_packets(out, self._quality, unframed(self._spool), sound)


def _configured_quality() -> Quality:
    """Read the quality from Manim's settings, which the scene's file may have changed."""
    width, height, fps = config.pixel_width, config.pixel_height, config.frame_rate
    if any(side not in range(16, MAX_PIXELS_A_SIDE + 1, 2) for side in (width, height)):
        raise Problem(
            f"a video's sides must be even numbers of pixels from 16 to {MAX_PIXELS_A_SIDE},"
            f" not {width} by {height}"
        )
    if fps not in range(1, MAX_FPS + 1):
        raise Problem(f"the frame rate must be a whole number from 1 to {MAX_FPS}, not {fps:g}")
    return Quality(int(width), int(height), int(fps))
