"""Scenes that never rest."""

from functools import partial

import manim as m
import numpy as np


class Pendulums(m.Scene):
    def construct(self) -> None:
        clock, pivot = m.ValueTracker(0), 3.2 * m.UP

        def pendulum(length: float, color: m.ManimColor) -> m.VGroup:
            angle = 0.7 * np.cos(np.sqrt(30 / length) * clock.get_value())
            bob = pivot + length * np.array([np.sin(angle), -np.cos(angle), 0])
            return m.VGroup(m.Line(pivot, bob, stroke_width=2), m.Dot(bob, 0.16, color=color))

        colors = m.color_gradient([m.BLUE, m.PINK], 12)
        for length, color in zip(np.linspace(3, 6.4, 12), colors, strict=True):
            self.add(m.always_redraw(partial(pendulum, length, color)))
        self.play(clock.animate.set_value(15), run_time=15, rate_func=m.linear)


class Galaxy(m.Scene):
    def construct(self) -> None:
        chance = np.random.default_rng(7)

        def orbit(star: m.Mobject, dt: float, speed: float) -> None:
            star.rotate(speed * dt, about_point=m.ORIGIN)

        self.add(m.Dot(radius=0.3, color=m.YELLOW))
        for radius, angle in chance.uniform((0.7, 0), (3.8, m.TAU), (200, 2)):
            color = m.interpolate_color(m.GOLD, m.BLUE, radius / 4)
            star = m.Dot(m.rotate_vector(radius * m.RIGHT, angle), 0.05, color=color)
            self.add(star.add_updater(partial(orbit, speed=1.5 / radius)))
        self.wait(15)


class Diffusion(m.Scene):
    def construct(self) -> None:
        chance = np.random.default_rng(3)

        def jostle(dot: m.Mobject, dt: float) -> None:
            step = np.append(chance.normal(0, np.sqrt(dt), 2), 0)
            dot.move_to(np.clip(dot.get_center() + step, (-5.9, -3.4, 0), (5.9, 3.4, 0)))

        dots = [
            m.Dot(3 * side * m.RIGHT, color=color).add_updater(jostle)
            for side, color in ((-1, m.RED), (1, m.BLUE))
            for _ in range(60)
        ]
        trail = m.TracedPath(dots[0].get_center, stroke_color=m.YELLOW, dissipating_time=2)
        self.add(m.Rectangle(height=7, width=12), *dots, trail)
        self.wait(15)


class TimelineTour(m.MovingCameraScene):
    def construct(self) -> None:
        events = ["Euclid", "Al-Khwarizmi", "Descartes", "Euler", "Gauss", "Noether"]
        cards = m.VGroup()
        for at, event in enumerate(events):
            card = m.RoundedRectangle(0.2, width=4, height=2, color=m.TEAL, fill_opacity=0.2)
            foot = 6 * at * m.RIGHT
            card.move_to(foot + (-1) ** at * 2 * m.UP)
            stem = m.Line(foot, card.get_edge_center((-1) ** at * m.DOWN))
            cards.add(m.VGroup(card, m.Text(event, font_size=40).move_to(card), stem, m.Dot(foot)))
        self.add(m.NumberLine((-4, 34, 0.5)).shift(15 * m.RIGHT), cards)
        frame = self.camera.frame  # type: ignore[union-attr]
        for stop in cards:
            self.play(frame.animate.move_to(stop).set(width=10), run_time=2)
        self.play(frame.animate.move_to(cards).set(width=40), run_time=3)


class TravellingWaves(m.Scene):
    def construct(self) -> None:
        clock = m.ValueTracker(0)
        axes = m.Axes((0, 12), (-3, 3), 13, 7)

        def wave(directions: list[int], color: m.ManimColor) -> m.VMobject:
            now = clock.get_value()
            return axes.plot(
                lambda x: sum(np.sin(x + way * now) for way in directions), color=color
            )

        self.add(axes, m.Text("Two waves make a standing one", font_size=32).to_edge(m.UP))
        for directions, color in (([1], m.BLUE), ([-1], m.RED), ([1, -1], m.YELLOW)):
            self.add(m.always_redraw(partial(wave, directions, color)))
        self.play(clock.animate.set_value(20), run_time=15, rate_func=m.linear)
