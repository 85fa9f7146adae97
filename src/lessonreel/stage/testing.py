"""Rehearse a scene without making a video, and compare its frames with saved ones."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

import numpy as np
from manim import Scene, tempconfig
from PIL import Image, ImageFilter

from lessonreel.base.pictures import Picture
from lessonreel.course.model import ThemeSettings
from lessonreel.stage.builtin import scene_for
from lessonreel.stage.offstage import OffstageRenderer
from lessonreel.stage.performance import RestingPicture, perform

UPDATE_SWITCH = "LESSONREEL_UPDATE_FRAMES"
_TOLERANCE = 24  # of 255, after a blur: more than two builds of Cairo differ, less than a digit


@dataclass(frozen=True)
class Snapshot(RestingPicture):
    """What a rehearsal saw at one resting picture. `frame` is None if it was given no size."""

    frame: Image.Image | None = None


class _RehearsalRenderer(OffstageRenderer):
    """With no frame rate to keep, it jumps to the end of each animation."""

    def __init__(self, size: tuple[int, int], fps: int | None) -> None:
        super().__init__(size, jumps=fps is None)


def rehearse(
    scene: type[Scene] | Picture,
    arguments: Mapping[str, Any] | None = None,
    cues: Sequence[str | tuple[str, Mapping[str, Any]]] = (),
    *,
    theme: ThemeSettings | None = None,
    size: tuple[int, int] | None = (960, 540),
    fps: int | None = None,
) -> list[Snapshot]:
    """Play a scene class or a built-in's picture, and give a snapshot of each resting picture.

    The blank picture at the close is left out.

    Animations jump to their ends; give `fps` for a scene that depends on the frames between.

    >>> from lessonreel.stage import LessonScene, cue
    >>> class Total(LessonScene):
    ...     cost: float
    ...
    ...     @cue
    ...     def reveal(self) -> None:
    ...         self.add(self.number(self.cost))
    >>> [snapshot.drawn for snapshot in rehearse(Total, {"cost": 13}, ["reveal"])]
    [(), ('13',)]
    """
    width, height = size or (16, 9)
    with TemporaryDirectory(prefix="lessonreel-") as scratch:
        settings = {
            # Manim's own Text breaks its lines by these, so they are the video's, not the frame's.
            "pixel_width": round(1080 * width / height),
            "pixel_height": 1080,
            "frame_height": 8,
            "frame_width": 8 * width / height,
            "frame_rate": fps or 30,
            "seed": 0,
            "format": "none",
            "progress_bar": "none",
            "verbosity": "ERROR",
            "media_dir": scratch,
        }
        with tempconfig(settings):
            renderer = _RehearsalRenderer((width, height), fps)
            snapshots = []
            for rest in perform(
                scene if isinstance(scene, type) else scene_for(scene),
                arguments=arguments or {},
                picture=None if isinstance(scene, type) else scene,
                cues=[(each, {}) if isinstance(each, str) else each for each in cues],
                theme=theme or ThemeSettings(),
                renderer=renderer,
            ):
                if rest.kind != "closing":
                    snapshots.append(
                        Snapshot(**vars(rest), frame=_frame(renderer) if size else None)
                    )
            return snapshots


def _frame(renderer: OffstageRenderer) -> Image.Image:
    renderer.update_frame(renderer.scene)
    return Image.fromarray(renderer.get_frame()[:, :, :3])


def contact_sheet(snapshots: Sequence[Snapshot], columns: int = 2) -> Image.Image:
    """Put the frames side by side in one image, to look at or to compare."""
    frames = [snapshot.frame for snapshot in snapshots if snapshot.frame]
    width, height = frames[0].width + 2, frames[0].height + 2
    columns = min(columns, len(frames))
    sheet = Image.new("RGB", (width * columns, height * -(-len(frames) // columns)), "grey")
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % columns * width + 1, index // columns * height + 1))
    return sheet


def assert_matches(frame: Image.Image | None, reference: Path) -> None:
    """Fail if `frame` visibly differs from the PNG. LESSONREEL_UPDATE_FRAMES=1 rewrites it."""
    assert frame is not None, "the rehearsal had no size, so it drew no frames"
    if os.environ.get(UPDATE_SWITCH):
        reference.parent.mkdir(parents=True, exist_ok=True)
        frame.quantize(256, Image.Quantize.MAXCOVERAGE).save(reference, optimize=True)
    assert reference.exists(), f"{reference} is missing; run with {UPDATE_SWITCH}=1 to make it"
    with Image.open(reference) as saved:
        ours, theirs = (
            np.asarray(image.convert("RGB").filter(ImageFilter.BoxBlur(1)), dtype=int)
            for image in (frame, saved)
        )
    if ours.shape != theirs.shape or np.abs(ours - theirs).max() > _TOLERANCE:
        actual = Path(mkdtemp(prefix="lessonreel-frame-"), reference.name)
        frame.save(actual)
        raise AssertionError(
            f"{actual} differs from {reference}; if it is right, run with {UPDATE_SWITCH}=1"
        )
