"""Scenes at a lesson's pace: about a minute, with a quarter of the frames moving."""

import manim as m
import numpy as np


class AddingFractions(m.Scene):
    def construct(self) -> None:
        def bar(parts: int, shaded: int, color: m.ManimColor) -> m.VGroup:
            cells = [m.Rectangle(m.WHITE, 1, 9 / parts) for _ in range(parts)]
            for cell in cells[:shaded]:
                cell.set_fill(color, 0.8)
            return m.VGroup(*cells).arrange(m.RIGHT, buff=0)

        self.play(m.Write(m.Text("A half and a third", font_size=52).to_edge(m.UP)))
        self.wait(4)
        bars = m.VGroup(bar(2, 1, m.BLUE), bar(3, 1, m.GREEN)).arrange(m.DOWN, buff=0.6)
        labels = [m.Text(name).next_to(each, m.LEFT) for name, each in zip("½⅓", bars, strict=True)]
        for each, label in zip(bars, labels, strict=True):
            self.play(m.Create(each), m.FadeIn(label), run_time=1.5)
            self.wait(5)
        sixths = [bar(6, 3, m.BLUE).move_to(bars[0]), bar(6, 2, m.GREEN).move_to(bars[1])]
        for old, new, label, name in zip(bars, sixths, labels, ("3/6", "2/6"), strict=True):
            self.play(
                m.FadeTransform(old, new), m.Transform(label, m.Text(name).next_to(new, m.LEFT))
            )
            self.wait(6)
        for cell, place in zip(sixths[1][:2], sixths[0][3:5], strict=True):
            self.play(cell.animate.move_to(place), run_time=1.5)
            self.wait(2)
        self.play(m.FadeOut(sixths[1][2:], *labels))
        brace = m.BraceBetweenPoints(sixths[0].get_corner(m.DL), sixths[0][4].get_corner(m.DR))
        self.play(m.GrowFromCenter(brace))
        self.wait(4)
        answer = m.Text("five sixths", color=m.YELLOW).next_to(brace, m.DOWN)
        self.play(m.Write(answer))
        self.wait(5)
        self.play(m.Indicate(answer))
        self.wait(5)


class BinarySearch(m.Scene):
    def construct(self) -> None:
        numbers = [2, 5, 8, 12, 16, 23, 38, 41, 56, 63, 72, 85, 91]
        cells = m.VGroup(*(m.VGroup(m.Square(0.95), m.Text(str(n), font_size=30)) for n in numbers))
        self.play(m.FadeIn(m.Text("Where is 56?").to_edge(m.UP), shift=m.DOWN))
        self.play(m.FadeIn(cells.arrange(m.RIGHT, buff=0), lag_ratio=0.05), run_time=2)
        self.wait(6)
        pointer = m.Arrow(2 * m.UP, 0.5 * m.UP, color=m.YELLOW)
        self.play(m.GrowArrow(pointer))
        low, high = 0, len(numbers) - 1
        while numbers[middle := (low + high) // 2] != 56:
            self.play(pointer.animate.match_x(cells[middle]))
            self.wait(3)
            is_small = numbers[middle] < 56
            verdict = m.Text("too small" if is_small else "too large").shift(2 * m.DOWN)
            self.play(m.Write(verdict))
            self.wait(4)
            gone = cells[low : middle + 1] if is_small else cells[middle : high + 1]
            low, high = (middle + 1, high) if is_small else (low, middle - 1)
            self.play(gone.animate.fade(0.8), m.FadeOut(verdict))
            self.wait(4)
        self.play(pointer.animate.match_x(cells[middle]), cells[middle].animate.set_color(m.GREEN))
        self.wait(6)


class ForcesOnASlope(m.Scene):
    def construct(self) -> None:
        corners = np.array([[-6, -3, 0], [2, -3, 0], [2, 1, 0]])
        uphill, outwards = m.normalize(np.array([2, 1, 0])), m.normalize(np.array([-1, 2, 0]))
        self.play(m.DrawBorderThenFill(m.Polygon(*corners, color=m.GREY, fill_opacity=0.4)))
        self.wait(4)
        block = m.Square(1.2, color=m.ORANGE, fill_opacity=0.7).rotate(np.arctan(0.5))
        block.move_to(corners[0] + 6 * uphill + 0.6 * outwards)
        self.play(m.FadeIn(block, shift=m.DOWN))
        self.wait(5)
        forces = {
            "Weight": (2.4 * m.DOWN, m.RED),
            "Normal force": (2.15 * outwards, m.BLUE),
            "Friction": (1.07 * uphill, m.GREEN),
        }
        arrows, middle = [], block.get_center()
        for row, (name, (force, color)) in enumerate(forces.items()):
            arrows.append(m.Arrow(middle, middle + force, buff=0, color=color))
            label = m.Text(name, color=color, font_size=38).move_to((4.7, 2.8 - 0.8 * row, 0))
            self.play(m.GrowArrow(arrows[-1]), m.Write(label), run_time=1.5)
            self.wait(6)
        tail = np.array([5, 0, 0])
        for arrow in arrows:
            self.play(arrow.animate.shift(tail - middle), run_time=1.5)
            tail = arrow.get_end()
            self.wait(2)
        self.play(m.Write(m.Text("They add up to nothing", font_size=44).to_corner(m.UL)))
        self.wait(6)
