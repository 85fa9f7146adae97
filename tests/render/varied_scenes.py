"""Ordinary Manim scenes, each chosen for a way in which a fast renderer could go wrong."""

import numpy as np
from manim import *  # noqa: F403

# ruff: noqa: F405


def tiles(seed=0):
    return np.random.default_rng(seed).integers(0, 256, (6, 8, 4), np.uint8)


class Shapes(Scene):
    def construct(self):
        square = Square(3, color=BLUE, fill_opacity=0.5)
        self.play(Create(square))
        self.wait(0.35)
        self.play(Transform(square, Star(7, outer_radius=2, color=RED).shift(LEFT * 3)))
        self.play(Rotate(square, PI / 3), run_time=0.45)
        self.play(FadeOut(square))
        self.wait(0.5)


class Words(Scene):
    def construct(self):
        title = Text("Fitting ﬁne lines\nby hand", t2c={"lines": RED}, t2w={"hand": BOLD})
        marked = MarkupText('<u>under</u> <i>and</i> <span foreground="blue">over</span>')
        self.play(Write(title.to_edge(UP)), FadeIn(marked, shift=UP))
        self.add(Text("a b", gradient=(BLUE, GREEN), disable_ligatures=True).to_edge(DOWN))
        self.play(TransformMatchingShapes(title, Text("lines ﬁt", slant=ITALIC, font_size=90)))
        self.play(Indicate(marked[2:5]), run_time=0.5)


class Formulas(Scene):
    def construct(self):
        one = MathTypst("(a + b)/2 >= sqrt(a b)", font_size=90)
        two = MathTypst("{{ x^2 }} + {{ y }} = #text(fill: red)[1]", font_size=90)
        two.select(0).set_color(YELLOW)
        self.play(Write(one))
        self.add(Typst("_Hello_ #box[you] <who>").to_edge(UP))
        self.play(ReplacementTransform(one, two))


class LiveLabels(Scene):
    def construct(self):
        value = ValueTracker(0)
        label = always_redraw(lambda: Text(f"x = {value.get_value():.0f}").shift(UP * 2))
        number = DecimalNumber(0, mob_class=Text, font_size=90)
        number.add_updater(lambda m: m.set_value(value.get_value()))
        self.add(label, number)
        self.play(value.animate.set_value(4), run_time=1.5)
        Text.set_default(color=GREEN)
        self.play(value.animate.set_value(0), run_time=0.5)
        Text.set_default()


class Plots(Scene):
    def construct(self):
        numbered = {"include_numbers": True, "label_constructor": MathTypst}
        axes = Axes([1, 4, 1], [-2, 2, 1], axis_config=numbered)
        k = ValueTracker(1)
        curve = always_redraw(lambda: axes.plot(lambda x: np.sin(k.get_value() * x), color=RED))
        self.add(axes, curve, axes.get_area(curve, (1.5, 3), color=(BLUE, GREEN)))
        self.play(k.animate.set_value(3))
        self.play(axes.animate.scale(0.6).rotate(0.3))


class Order(Scene):
    def construct(self):
        red, green, blue = (
            Circle(2, color, fill_opacity=0.9).shift(RIGHT * i)
            for i, color in enumerate((RED, GREEN, BLUE))
        )
        self.add(red, green, blue)
        self.wait(0.2)
        self.bring_to_front(red)
        self.wait(0.2)
        green.set_z_index(2)
        self.play(blue.animate.shift(LEFT * 3), run_time=0.6)
        self.add_foreground_mobject(Square(fill_opacity=1))
        red.add_updater(lambda m, dt: m.set_z_index(3 - m.z_index))
        self.wait(0.5)


class EditsInPlace(Scene):
    def construct(self):
        square, disc = Square(3, fill_opacity=0.5), Circle(fill_opacity=1).shift(RIGHT * 4)

        def nudge(mobject, dt):
            mobject.points[1:3] += dt * UP
            disc.fill_rgbas[0, 1] = (disc.fill_rgbas[0, 1] + dt) % 1

        self.add(square.add_updater(nudge), disc)
        self.wait(1)
        square.clear_updaters()
        square.points[:, 0] -= 2
        self.wait(0.3)


class Traces(Scene):
    def construct(self):
        dot = Dot(RIGHT * 2, radius=0.2)
        trail = TracedPath(
            dot.get_center, dissipating_time=0.6, stroke_opacity=[0, 1], stroke_width=9
        )
        self.add(trail, dot)
        self.play(Rotate(dot, TAU, about_point=ORIGIN), run_time=1.5)
        self.add_updater(lambda dt: dot.shift(dt * LEFT * 4))
        self.wait_until(lambda: dot.get_x() < 0)


class Images(Scene):
    def construct(self):
        image = ImageMobject(tiles()).set(height=4)
        blocky = ImageMobject(tiles(1)).set(height=3).shift(LEFT * 6 + UP * 3)
        blocky.set_resampling_algorithm(RESAMPLING_ALGORITHMS["nearest"])
        self.add(Circle(2.5, fill_opacity=1), blocky)
        self.play(FadeIn(image), run_time=0.5)
        self.play(image.animate.rotate(0.5).shift(RIGHT * 6), run_time=0.6)
        self.play(Dot(LEFT * 7 + UP * 3, 0.3).animate.move_to(RIGHT * 6))
        blocky.pixel_array[:3] = 255
        self.wait(0.2)


class PointClouds(Scene):
    def construct(self):
        cloud = PointCloudDot(radius=1.5, stroke_width=3, color=YELLOW)
        self.add(Square(fill_opacity=1, color=BLUE), cloud)
        self.play(cloud.animate.shift(RIGHT * 6))


class Styles(Scene):
    def construct(self):
        self.camera.background_color = "#203040"
        spike = Polygon(LEFT * 3, UP * 0.6, DOWN * 0.1, stroke_width=30)
        corner = VMobject(
            stroke_width=40, joint_type=LineJointType.ROUND, cap_style=CapStyleType.ROUND
        )
        corner.set_points_as_corners([RIGHT, UR * 2, RIGHT * 3])
        shiny = Square(fill_opacity=1, color=RED).set_sheen(0.5, DR).shift(DOWN * 2)
        shiny.set_stroke(GREEN, 30, background=True)
        self.add(
            spike, corner, shiny, DashedLine(LEFT * 5, UR * 3), Annulus().scale(0.5).to_edge(UP)
        )
        self.play(spike.animate.shift(UP * 2), shiny.animate.rotate(1), Wiggle(corner))
        self.camera.background_color = WHITE
        self.play(Circumscribe(shiny), Flash(ORIGIN))


class CrowdUnderADot(Scene):
    def construct(self):
        crowd = VGroup(*(Circle(0.6, fill_opacity=0.3) for _ in range(120)))
        self.add(crowd.arrange_in_grid(8, 15, buff=-0.3))
        self.play(Rotate(Line(LEFT * 6, RIGHT * 6), PI))
        self.play(LaggedStartMap(FadeOut, crowd[40:60]))


class MovingFrame(MovingCameraScene):
    def construct(self):
        dot = Dot(radius=0.3, color=RED)
        self.add(NumberPlane(), ImageMobject(tiles()).set(height=2).shift(UR), dot)
        self.play(self.camera.frame.animate.scale(0.4).shift(RIGHT), run_time=0.6)
        self.play(dot.animate.shift(UR), run_time=0.4)
        self.camera.frame.add_updater(lambda frame: frame.move_to(dot))
        self.add(self.camera.frame)
        self.play(dot.animate.shift(LEFT * 2), run_time=0.6)


class Magnifier(ZoomedScene):
    def __init__(self):
        super().__init__(zoom_factor=0.3, zoomed_display_width=4)

    def construct(self):
        self.add(Text("small print", font_size=20), Circle())
        self.activate_zooming(animate=False)
        self.play(self.zoomed_camera.frame.animate.shift(RIGHT))
        self.wait(0.3)


class Space(ThreeDScene):
    def construct(self):
        self.set_camera_orientation(phi=65 * DEGREES, theta=30 * DEGREES)
        cube, title, tag = Cube(), Text("fixed").to_corner(UL), Text("z").shift(OUT * 3)
        saddle = Surface(lambda u, v: np.array([u, v, u * v / 2]), (-2, 2), (-2, 2), resolution=4)
        self.add(ThreeDAxes(num_axis_pieces=2), saddle, cube)
        self.add_fixed_in_frame_mobjects(title)
        self.add_fixed_orientation_mobjects(tag)
        self.play(cube.animate.shift(RIGHT * 3), run_time=0.4)
        self.move_camera(phi=40 * DEGREES, zoom=1.3, frame_center=UP, run_time=0.5)
        self.begin_ambient_camera_rotation(1)
        self.wait(0.4)
        self.stop_ambient_camera_rotation()
        self.camera.light_source.move_to(IN * 5)
        self.wait(0.2)


class Solids(ThreeDScene):
    """Faces that bend, fade, are half drawn, or shrink to a point at a pole."""

    def construct(self):
        self.set_camera_orientation(phi=70 * DEGREES, theta=-37 * DEGREES)
        ball = Sphere(resolution=(5, 4)).shift(3 * LEFT)
        ring = Torus(1.5, 0.5, resolution=(5, 4)).shift(2 * RIGHT).set_fill([RED, YELLOW])
        spoke = Line(ORIGIN, 2 * OUT + UP, shade_in_3d=True)
        pair = VGroup(Square(fill_opacity=1), Circle(fill_opacity=1).shift(OUT))
        pair.shift(2 * DOWN).set_shade_in_3d(True, z_index_as_group=True)
        self.play(Create(ball), FadeIn(ring, pair), Create(spoke), run_time=0.4)
        self.play(Rotate(ring, 1, RIGHT), ball.animate.stretch(2, 2), run_time=0.3)


class Negative(Camera):
    def set_cairo_context_color(self, ctx, rgbas, vmobject):
        return super().set_cairo_context_color(ctx, np.abs([1, 1, 1, 0] - rgbas), vmobject)


class OwnCamera(Scene):
    def __init__(self, **kwargs):
        super().__init__(camera_class=Negative, **kwargs)

    def construct(self):
        self.add(Circle(2, fill_opacity=1))
        self.play(Square(color=BLUE).animate.shift(RIGHT * 3), run_time=0.6)
        self.wait(0.3)


class PaintedByAnImage(Scene):
    def construct(self):
        from PIL import Image

        disc = Circle(2, WHITE, fill_opacity=1).color_using_background_image(
            Image.fromarray(tiles())
        )
        self.add(Square(5))
        self.play(disc.animate.shift(RIGHT), run_time=0.4)
        self.play(Dot(radius=0.3).animate.shift(LEFT * 3), run_time=0.4)
        self.remove(disc)
        self.wait(0.2)


class OtherLibraries(Scene):
    """Each of these needs a library whose import is put off."""

    def construct(self):
        graph = Graph([1, 2, 3], [(1, 2), (2, 3)], layout="circular").shift(LEFT * 4)
        both = Union(Circle(), Square().shift(UR), fill_opacity=1)
        ring = ImplicitFunction(lambda x, y: x * x + y * y - 9, min_depth=3, max_quads=100)
        code = Code(code_string="x = 1", language="python").to_corner(UR)
        self.add(ring, code)
        self.play(Create(graph), GrowFromCenter(both), subcaption="Hello", run_time=0.5)


class SectionsAndChance(Scene):
    def construct(self):
        dots = VGroup(*(Dot([*np.random.uniform(-3, 3, 2), 0], 0.2) for _ in range(9)))
        self.next_section(skip_animations=True)
        self.play(FadeIn(dots))
        self.wait()
        self.next_section()
        self.play(Succession(dots.animate.shift(UP), Wait(0.2), FadeIn(Square())), run_time=1.25)
        self.wait(0.25)


class SwappedCamera(Scene):
    def construct(self):
        square = Square(fill_opacity=1)
        self.play(square.animate.shift(LEFT), run_time=0.3)
        self.renderer.camera = Camera(frame_width=5, background_color=BLUE)
        self.play(square.animate.shift(RIGHT), run_time=0.3)


class OwnFrames(Scene):
    def construct(self):
        square = Square(fill_opacity=1)
        self.play(square.animate.shift(LEFT), run_time=0.3)
        self.renderer.update_frame(self, [Circle(3)])
        self.renderer.add_frame(self.renderer.get_frame(), 3)
        self.play(square.animate.shift(LEFT), run_time=0.3)
