"""Surfaces under a moving 3D camera."""

import manim as m
import numpy as np


class Ripple(m.ThreeDScene):
    def construct(self) -> None:
        def height(x: float, y: float) -> np.ndarray:
            return np.array([x, y, 1.5 * np.sinc(np.hypot(x, y))])

        self.set_camera_orientation(phi=60 * m.DEGREES, theta=-50 * m.DEGREES)
        self.add(m.ThreeDAxes(), m.Surface(height, (-3, 3), (-3, 3)))
        self.begin_ambient_camera_rotation(0.25)
        self.wait(6)


class MoebiusStrip(m.ThreeDScene):
    def construct(self) -> None:
        def strip(turn: float, across: float) -> np.ndarray:
            radius = 2.5 + across * np.cos(turn / 2)
            return np.array(
                [radius * np.cos(turn), radius * np.sin(turn), across * np.sin(turn / 2)]
            )

        band = m.Surface(
            strip, (0, m.TAU), (-1, 1), (48, 10), checkerboard_colors=[m.RED_D, m.RED_E]
        )
        self.add_fixed_in_frame_mobjects(m.Text("One side").to_corner(m.UL))
        self.set_camera_orientation(phi=20 * m.DEGREES)
        self.add(band)
        self.move_camera(phi=75 * m.DEGREES, theta=20 * m.DEGREES, run_time=4)
        self.move_camera(theta=140 * m.DEGREES, zoom=1.3, run_time=4)


class DescentIntoAValley(m.ThreeDScene):
    def construct(self) -> None:
        def land(x: float, y: float) -> np.ndarray:
            return np.array([x, y, 0.25 * x * x + 0.1 * y * y + 0.3 * np.sin(2 * y) - 1])

        valley = m.Surface(land, (-3, 3), (-3, 3), 28, fill_opacity=0.8)
        path = m.ParametricFunction(lambda t: land(2.5 * 0.1**t, 2.8 - 3.5 * t), color=m.YELLOW)
        ball = m.Dot3D(path.get_start(), 0.15, m.RED)
        self.set_camera_orientation(phi=55 * m.DEGREES, theta=200 * m.DEGREES)
        self.add(valley, ball)
        self.begin_ambient_camera_rotation(0.2)
        self.play(m.MoveAlongPath(ball, path), m.Create(path), run_time=5)
        self.wait(2)
