"""Puts a theme on a scene: its colours, its background and its logo."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from manim import Scene
from PIL import Image

from lessonreel.course.model import ThemeSettings
from lessonreel.stage.images import open_image
from lessonreel.stage.manim_text import follow_transforms
from lessonreel.stage.theme import Theme, color, use_theme


def apply_theme(scene: Scene, settings: ThemeSettings, defaults: Mapping[str, str]) -> None:
    """Make the theme current and paint the scene's background.

    `defaults` are the scene's own colours for quantities that the theme leaves open.
    """
    use_theme(Theme.of(settings, defaults))
    follow_transforms()
    camera: Any = scene.camera
    camera.background_color = color("background")
    if settings.logo:
        # Part of the background, in a corner that captions do not reach: no scene can disturb it.
        backdrop = Image.fromarray(camera.background)
        unit = backdrop.height / 1080
        logo = open_image(settings.logo.data, settings.logo.name, 220 * unit, 64 * unit)
        x, y = (
            backdrop.width - 56 * unit - logo.width,
            backdrop.height - 66 * unit - logo.height / 2,
        )
        backdrop.alpha_composite(logo, (round(x), round(y)))
        camera.background = np.array(backdrop)
    camera.reset()
