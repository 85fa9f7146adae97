"""Scenes full of TeX. Manim needs LaTeX for these."""

import manim as m
import numpy as np


class QuadraticFormula(m.Scene):
    def construct(self) -> None:
        self.play(m.Write(m.Title("Completing the square")))
        steps = {
            r"{{a}}x^2 + {{b}}x + {{c}} = 0": "Start from the general equation.",
            r"x^2 + \frac{b}{a}x {{=}} -\frac{c}{a}": "Divide by $a$.",
            r"\left(x + \frac{b}{2a}\right)^2 {{=}} \frac{b^2 - 4ac}{4a^2}": r"Add $(b/2a)^2$.",
            r"x + \frac{b}{2a} {{=}} \pm\frac{\sqrt{b^2 - 4ac}}{2a}": "Take both roots.",
            r"x {{=}} \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}": r"Solve for $x$.",
        }
        shown = m.MathTex("?")
        for source, words in steps.items():
            formula, reason = m.MathTex(source).scale(1.3), m.Tex(words).shift(2.5 * m.DOWN)
            self.play(m.TransformMatchingTex(shown, formula), m.FadeIn(reason))
            self.wait(2)
            self.play(m.FadeOut(reason), run_time=0.4)
            shown = formula
        self.play(m.Create(m.SurroundingRectangle(shown)))
        self.wait(2)


class MatrixProduct(m.Scene):
    def construct(self) -> None:
        left, right = np.array([[2, -1], [0, 3]]), np.array([[4, 1], [5, -2]])
        one, other, product = (m.Matrix(each.tolist()) for each in (left, right, left @ right))
        m.VGroup(one, other, equals := m.MathTex("="), product).arrange().shift(m.UP)
        self.play(m.Write(one), m.Write(other), m.FadeIn(equals, product.get_brackets()))
        for at, (row, column) in enumerate(np.ndindex(2, 2)):
            terms = zip(left[row], right[:, column], strict=True)
            working = m.MathTex(" + ".join(rf"({a}) \cdot ({b})" for a, b in terms)).shift(
                2 * m.DOWN
            )
            used = one.get_rows()[row], other.get_columns()[column]
            boxes = m.VGroup(*map(m.SurroundingRectangle, used))
            self.play(m.Create(boxes), m.Write(working))
            self.wait(1.5)
            self.play(m.ReplacementTransform(working, product.get_entries()[at]), m.FadeOut(boxes))
            self.wait()


class AreaUnderACurve(m.Scene):
    def construct(self) -> None:
        axes = m.Axes((0, 4.5, 0.5), (0, 5), 8, 5, axis_config={"include_numbers": True})
        axes.to_corner(m.DL)
        curve = axes.plot(lambda x: 2 * np.sqrt(x), color=m.BLUE)
        self.play(m.Create(axes), m.FadeIn(axes.get_axis_labels("x", "y")))
        self.play(m.Create(curve), m.FadeIn(axes.get_graph_label(curve, r"2\sqrt{x}")))
        self.wait(2)
        total = m.DecimalNumber(0, 3).to_edge(m.RIGHT)
        shown = m.VGroup()
        for count in (4, 8, 16):
            bars = axes.get_riemann_rectangles(curve, (0, 4), 4 / count)
            name = m.MathTex(rf"\sum_{{k=0}}^{{{count - 1}}} f(x_k)\,\Delta x").to_corner(m.UR)
            area = sum(2 * np.sqrt(4 * k / count) for k in range(count)) * 4 / count
            self.play(m.Transform(shown, m.VGroup(bars, name)), total.animate.set_value(area))
            self.wait(2)
        limit = m.MathTex(r"\int_0^4 2\sqrt{x}\,dx = \frac{32}{3}").to_corner(m.UR)
        self.play(m.Transform(shown[1], limit), total.animate.set_value(32 / 3))
        self.wait(2)
