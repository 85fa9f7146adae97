import random

import numpy as np
import pytest
from manim import BLUE, GREEN, RED, Camera, Circle, Line, Star

from lessonreel.render import canvas as canvas_module
from lessonreel.render.canvas import Canvas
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
