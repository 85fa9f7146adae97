import random

import numpy as np
import pytest
from manim import BLUE, GREEN, RED, Camera, Circle, Line, MovingCamera, Square, Star, VMobject

from lessonreel.render import canvas as canvas_module
from lessonreel.render.canvas import Canvas
from lessonreel.render.painting import painted
from lessonreel.render.shape_cache import ShapeCache


@pytest.mark.parametrize("seed", range(4))
def test_after_any_edits_the_pixels_are_those_of_a_fresh_camera(seed, monkeypatch):
    monkeypatch.setattr(canvas_module, "_WORTH_A_THREAD", seed % 2 * 10**9)
    chance = random.Random(seed)
    ours, fresh = (Camera(pixel_width=640, pixel_height=360) for _ in range(2))
    cache, canvas = ShapeCache(ours), Canvas(ours)

    def place():
        return np.array([chance.uniform(-8, 8), chance.uniform(-5, 5), 0])

    def something():
        mobject = chance.choice([Circle, Star, Line])().scale(chance.uniform(0.1, 2))
        mobject.set_stroke(width=chance.choice([0, 4, 25]))
        return mobject.set_fill(chance.choice([RED, GREEN, BLUE]), 0.7).move_to(place())

    stack = [something() for _ in range(12)]
    edits = [
        lambda index: stack.insert(index, something()),
        lambda index: stack.insert(index, chance.choice(stack).copy()),
        lambda index: len(stack) > 5 and stack.pop(index),
        lambda index: stack.insert(index, stack.pop(chance.randrange(len(stack)))),
        lambda index: stack[index].set_opacity(chance.choice([0, 0.5])),
        lambda index: stack[index].points.__setitem__(1, place()),
        *[lambda _: stack[-1].move_to(place())] * 6,
    ]
    told = np.zeros_like(ours.pixel_array)
    for _ in range(80):
        chance.choice(edits)(chance.randrange(len(stack)))
        for painting in canvas.change_to(ours.background, cache.shapes(stack)):
            left, top, right, bottom = painting.box
            told[top:bottom, left:right] = painting.pixels()
        fresh.reset().capture_mobjects(stack)
        # Cairo shades the odd edge pixel a little differently when it is clipped.
        assert np.abs(told.astype(np.int16) - fresh.pixel_array).max() <= 32
        if chance.random() < 0.2:
            assert np.abs(ours.pixel_array.astype(np.int16) - fresh.pixel_array).max() <= 32


def shown(camera, cache, mobjects):
    whole = (0, 0, camera.pixel_width, camera.pixel_height)
    return painted(whole, camera.background, cache.shapes(mobjects)).astype(np.int16)


def test_a_graph_with_a_pole_keeps_its_shape():
    camera = Camera(pixel_width=640, pixel_height=360)
    near, far = (
        VMobject().set_points_as_corners([(-5, -1, 0), (-2, 0.3, 0), (1, 2, 0), (1, top, 0)])
        for top in (10, 1e16)
    )
    ours = shown(camera, ShapeCache(camera), [far])
    camera.capture_mobjects([near])
    assert np.abs(ours - camera.pixel_array).max() <= 32


@pytest.mark.parametrize(("middle", "width"), [((1e6, 0, 0), 14), ((3, 2, 0), 1e-6)])
def test_a_camera_that_goes_far_off_or_far_in_sees_what_manims_does(middle, width):
    camera = MovingCamera(pixel_width=640, pixel_height=360)
    cache = ShapeCache(camera)
    squares = [Square(width / 20, stroke_width=0, fill_opacity=1).move_to(middle) for _ in "ab"]
    squares[1].shift((width / 11, 0, 0))
    shown(camera, cache, squares)
    camera.frame.set(width=width).move_to(middle)
    for _ in range(3):
        camera.frame.shift((width / 200, 0, 0))
        ours = shown(camera, cache, squares)
        camera.reset().capture_mobjects(squares)
        assert ours[..., 0].any()
        assert np.abs(ours - camera.pixel_array).max() <= 32
