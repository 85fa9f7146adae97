"""Makes examples/blind-spot.gif, by tracing light through a model eye that is seen from above.

The model is Emsley's reduced eye: one refracting surface of radius 5.55 mm, water behind it, and
the retina 22.22 mm back. The optic disc is 15° from the fovea, and 5.5° wide. Lengths are in mm.
"""

import cmath
import math
from pathlib import Path

import cairo
import numpy as np
from PIL import Image

CORNEA, LENGTH, INDEX = 5.55, 22.22, 4 / 3
GLOBE, GLOBE_RADIUS = 12.22, 10.0
DISC, DISC_HALF_WIDTH = math.radians(15), math.radians(2.75)
SIZE, SCALE, APEX = (1280, 640), 24, 560 + 310j
COLORS = {
    "stage": "#0E131C",
    "inside": "#182231",
    "wall": "#A5B0C2",
    "retina": "#E87AA6",
    "nerve": "#52EBC4",
    "light": "#FAF55E",
    "beam": "#8F8F48",
    "text": "#F2F5FA",
}


def crossing(start, direction, centre, radius, side):
    """Where a ray meets a circle: on the near side (-1) or the far side (1)."""
    away = (centre - start) / direction
    return start + direction * (away.real + side * math.sqrt(radius**2 - away.imag**2))


def on_retina(angle):
    return crossing(CORNEA, cmath.exp(1j * angle), GLOBE, GLOBE_RADIUS, 1)


def ray(angle, offset):
    """The path of one ray of a parallel beam, bent at the cornea by Snell's law."""
    direction = cmath.exp(1j * angle)
    start = CORNEA + direction * (-19 + 1j * offset)
    entry = crossing(start, direction, CORNEA, CORNEA, -1)
    inward = (CORNEA - entry) / CORNEA
    bent = inward * cmath.exp(1j * math.asin((direction / inward).imag / INDEX))
    return start, entry, crossing(entry, bent, GLOBE, GLOBE_RADIUS, 1)


class Pen:
    def __init__(self):
        self.surface = cairo.ImageSurface(cairo.FORMAT_RGB24, *SIZE)
        self.context = context = cairo.Context(self.surface)
        self.use("stage").paint()
        context.translate(APEX.real, APEX.imag)
        context.scale(SCALE, SCALE)
        context.set_line_cap(cairo.LINE_CAP_ROUND)
        context.set_line_join(cairo.LINE_JOIN_ROUND)

    def use(self, color, width=0.16):
        self.context.set_source_rgb(*(part / 255 for part in bytes.fromhex(COLORS[color][1:])))
        self.context.set_line_width(width)
        return self.context

    def line(self, points, color, width=0.16, fill=None):
        for point in points:
            self.context.line_to(point.real, point.imag)
        if fill:
            self.use(fill).fill_preserve()
        self.use(color, width).stroke()

    def dot(self, at, radius, color):
        self.use(color).arc(at.real, at.imag, radius, 0, math.tau)
        self.context.fill()

    def write(self, words, at, color):
        self.context.select_font_face("Inter")
        self.use(color).set_font_size(1.3)
        self.context.move_to(at.real, at.imag)
        self.context.show_text(words)
        self.context.new_path()


def arc(centre, radius, start, end):
    return [centre + radius * cmath.exp(1j * turn) for turn in np.linspace(start, end, 80)]


def frame(angle):
    pen = Pen()
    disc = on_retina(DISC)
    pen.line([disc + 0.6, disc + 3 + 1.6j, disc + 5.6 + 3.6j], "nerve", 1.5)
    outline = arc(GLOBE, 10.35, -2.636, 2.636) + arc(CORNEA, CORNEA, 2.015, math.tau - 2.015)
    pen.line([*outline, outline[0]], "wall", fill="inside")
    near, far = (cmath.phase(on_retina(DISC + s * DISC_HALF_WIDTH) - GLOBE) for s in (-1, 1))
    for start, end in ((-1.9, near - 0.02), (far + 0.02, 1.9)):
        pen.line(arc(GLOBE, GLOBE_RADIUS, start, end), "retina", 0.42)
    pen.line([*ray(angle, -1.5), *ray(angle, 1.5)[::-1]], "beam", fill="beam")
    pen.dot(ray(angle, 0)[0], 1.6, "light")
    pen.write("retina", 21.4 - 6.8j, "retina")
    pen.write("optic nerve", 21.6 + 10.5j, "nerve")
    corners = [-22 + 5j, -5 + 5j, -5 + 12j, -22 + 12j, -22 + 5j]
    pen.line(corners, "wall", 0.08, fill="inside")
    pen.write("what you see", -22 + 4.2j, "wall")
    for arm in (0.7, 0.7j):
        pen.line([-19.5 + 8.5j - arm, -19.5 + 8.5j + arm], "text")
    if abs(angle - DISC) > DISC_HALF_WIDTH:
        pen.dot(on_retina(angle), 0.5, "light")
        pen.dot(-19.5 + 8.5j + 27 * math.tan(angle), 0.5, "light")
    return Image.frombuffer("RGB", SIZE, bytes(pen.surface.get_data()), "raw", "BGRX")


def main():
    degrees = [*np.linspace(0, 23, 125), *np.linspace(23, 15, 45)[1:]]
    frames = [frame(math.radians(each)) for each in degrees]
    solid = np.array([list(bytes.fromhex(color[1:])) for color in COLORS.values()])
    edges = [solid * share + solid[0] * (1 - share) for share in (1, 0.5)]
    palette = Image.new("P", (1, 1))
    palette.putpalette(np.concatenate(edges).astype(np.uint8).tobytes())
    first, *others = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    path = Path(__file__).parents[1] / "examples" / "blind-spot.gif"
    first.save(path, save_all=True, append_images=others, duration=60, optimize=True)


if __name__ == "__main__":
    main()
