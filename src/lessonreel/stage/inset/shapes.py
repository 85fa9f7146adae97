"""A picture as a flat list of copies of its shapes, which can be moved about freely."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from manim import ImageMobject, Mobject, Scene, ThreeDCamera, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject
from manim.utils.iterables import list_update
from PIL import Image

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View
from lessonreel.stage.text_tags import TextContent, tag_of
from lessonreel.stage.toolkit.layout import BODY, FRAME, TITLE, Box
from lessonreel.stage.toolkit.plane import as_path, as_points

_COLORS = ("fill_rgbas", "stroke_rgbas", "background_stroke_rgbas")
_WIDTHS = ("stroke_width", "background_stroke_width")


def altered(shape: Mobject, **changes: Any) -> Mobject:
    """Give a copy that shares all else with the shape, which is far quicker than Manim's own."""
    copy = object.__new__(type(shape))
    vars(copy).update(vars(shape), **changes)
    return copy


def path_of(shape: Mobject) -> Path:
    return as_path(shape.points)


def bounds_around(shapes: Iterable[Mobject]) -> Bounds:
    return Bounds.joining(Bounds.around(path_of(shape)) for shape in shapes)


def moved(shape: Mobject, where: Callable[[Path], Path], thickness: float = 1) -> Mobject:
    points = as_points(where(path_of(shape)))
    widths = {key: vars(shape)[key] * thickness for key in _WIDTHS if key in vars(shape)}
    return altered(shape, points=points, **widths)


def placed(shapes: Iterable[Mobject], view: View) -> list[Mobject]:
    return [moved(shape, view, view.scale.real) for shape in shapes]


def faded(shape: Mobject, opacity: float) -> Mobject:
    fading = np.array([1, 1, 1, opacity])
    if isinstance(shape, AbstractImageMobject):
        pixels = shape.get_pixel_array().copy()
        pixels[..., 3] = pixels[..., 3] * opacity
        return altered(shape, pixel_array=pixels)
    return altered(shape, **{k: vars(shape)[k] * fading for k in _COLORS if k in vars(shape)})


def as_seen(scene: Scene) -> list[Mobject]:
    """Copy what the scene's camera sees, in painting order, to where it is in a plain frame."""
    camera: Any = scene.camera
    if isinstance(camera, ThreeDCamera):
        camera.reset_rotation_matrix()
    everything = list_update(scene.mobjects, scene.foreground_mobjects)
    shapes = []
    for shape in camera.get_mobjects_to_display(everything):
        colors = _colors_of(shape, camera)
        if colors is not None:
            points = camera.transform_points_pre_display(shape, shape.points)
            still = {"submobjects": [], "updaters": [], "z_index": 0, "shade_in_3d": False}
            shapes.append(altered(shape, points=points, **still, **colors))
    zoom = FRAME.height / camera.frame_height
    return placed(shapes, View(-complex(*camera.frame_center[:2]) * zoom, zoom * (1 + 1j)))


def _colors_of(shape: Mobject, camera: Any) -> dict[str, Any] | None:
    """Give the shape's colours as the camera lights them, or None if it leaves no mark."""
    if isinstance(shape, AbstractImageMobject):
        return {"pixel_array": shape.get_pixel_array().copy()}
    if not isinstance(shape, VMobject):
        return {} if hasattr(shape, "rgbas") else None
    fill, stroke = camera.get_fill_rgbas(shape), camera.get_stroke_rgbas(shape)
    if not (fill[:, 3].any() or (shape.get_stroke_width() and stroke[:, 3].any())):
        return None
    return {"fill_rgbas": np.array(fill), "stroke_rgbas": np.array(stroke)}


def texts_in(shapes: Iterable[Mobject]) -> dict[TextContent, list[Mobject]]:
    texts: dict[TextContent, list[Mobject]] = {}
    for shape in shapes:
        if tag := tag_of(shape):
            texts.setdefault(tag.content, []).append(shape)
    return texts


def without_title(shapes: Sequence[Mobject]) -> list[Mobject]:
    """A title would only make the rest smaller. It stands alone in its row and shows no value."""
    texts = texts_in(shapes).items()
    row = [(text, outlines) for text, outlines in texts if Box.around(*outlines).bottom > BODY.top]
    if len(row) != 1:
        return list(shapes)
    [(text, outlines)] = row
    is_title = not text.values and abs(Box.around(*outlines).left - TITLE.left) < 0.1
    rest = [shape for shape in shapes if shape not in outlines]
    return rest if is_title and rest else list(shapes)


def sharpened(shape: Mobject, density: float) -> Mobject:
    """Resample an upright image to its size on the screen, since Manim would only pick pixels."""
    if not isinstance(shape, ImageMobject) or abs(shape.points[0, 1] - shape.points[1, 1]) > 1e-6:
        return shape
    size = Bounds.around(path_of(shape)).size * density
    fitted = max(round(size.real), 1), max(round(size.imag), 1)
    pixels = Image.fromarray(shape.get_pixel_array()).resize(fitted, Image.Resampling.LANCZOS)
    return altered(shape, pixel_array=np.array(pixels))
