import numpy as np
from PIL import Image, ImageDraw

from lessonreel.media.lettering import width_of, write


def ink(text):
    image = Image.new("L", (200, 40))
    write(ImageDraw.Draw(image), (0, 30), text, "white", 24)
    return np.asarray(image)


def test_each_character_is_drawn_in_a_font_that_has_it():
    edge = int(width_of("v = 12 ", 24))
    mixed = ink("v = 12 米")
    assert np.array_equal(mixed[:, :edge], ink("v = 12")[:, :edge])
    assert not np.array_equal(mixed, ink("v = 12 秒"))  # two empty boxes would be the same
