from fractions import Fraction

import numpy as np
import pytest
from PIL import Image

from lessonreel.base.findings import Problem
from lessonreel.media.footage import Player, opened, survey
from tests.media.filming import film, time_in


def picture_at(path, seconds):
    with opened(path) as container:
        player = Player(container)
        frame = player.frame_at(seconds)
        return np.asarray(player.picture(frame, player.size_of(frame)))


@pytest.mark.parametrize(
    ("name", "rate"),
    [
        ("a.mp4", Fraction(30000, 1001)),
        ("a.mov", 120),
        ("a.webm", 10),
        ("a.mkv", 24),
        ("a.mts", 25),
        ("a.avi", 15),
    ],
)
def test_a_time_gives_its_frame_in_any_format_and_at_any_rate(tmp_path, name, rate):
    path = film(tmp_path / name, rate=rate)
    assert survey(path).seconds == pytest.approx(4, abs=0.11)
    for seconds in (0, 1.5, 3.9):
        assert time_in(picture_at(path, seconds)) == pytest.approx(seconds, abs=0.17)


@pytest.mark.parametrize(
    ("turn", "shape", "corner"),
    [
        ((0, False), (64, 96), (2, 2)),
        ((90, False), (96, 64), (-2, 2)),
        ((-90, False), (96, 64), (2, -2)),
        ((180, False), (64, 96), (-2, -2)),
        ((0, True), (64, 96), (2, -2)),
        ((90, True), (96, 64), (-2, -2)),
    ],
)
def test_a_phones_picture_is_put_upright(tmp_path, turn, shape, corner):
    pixels = picture_at(film(tmp_path / "phone.mov", 1, turn=turn), 0)
    assert pixels.shape[:2] == shape
    assert pixels[corner][0] > 200


def test_wide_pixels_are_made_square(tmp_path):
    assert picture_at(film(tmp_path / "dvd.mp4", 1, wide=2), 0).shape[:2] == (64, 192)


def test_a_gif_keeps_each_frames_own_delay_and_is_laid_on_white(tmp_path):
    frames = [Image.new("RGBA", (31, 17), color) for color in ("red", "blue", "lime")]
    for frame in frames:
        frame.putpixel((0, 0), (0, 0, 0, 0))
    path = tmp_path / "a.gif"
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=[100, 2000, 400])
    assert survey(path).seconds == pytest.approx(2.5)
    colors = [picture_at(path, seconds)[8, 15, :3].tolist() for seconds in (0.05, 2.05, 2.15)]
    assert colors == [[255, 0, 0], [0, 0, 255], [0, 255, 0]]
    assert picture_at(path, 0)[0, 0].tolist() == [255, 255, 255, 255]


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
@pytest.mark.parametrize("beep", [None, (0, 8)])
def test_a_file_that_breaks_off_is_refused(tmp_path, name, beep):
    path = film(tmp_path / name, 8, beep=beep)
    data = path.read_bytes()
    path.write_bytes(data[: len(data) * 6 // 10])
    with pytest.raises(Problem, match="breaks off after"):
        survey(path)


def test_a_playlist_cannot_bring_in_another_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    film(tmp_path / "other.mp4", 1)
    (path := tmp_path / "list.mp4").write_text("ffconcat version 1.0\nfile other.mp4\n")
    with pytest.raises(Problem, match="not a video"):
        survey(path)
