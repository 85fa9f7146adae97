from itertools import pairwise

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessonreel.media.background_encoder import BackgroundEncoder
from lessonreel.media.clip import Clip
from lessonreel.media.sound import RATE, encode_sound, lay_track
from lessonreel.media.video import last_frame, retime, write_video
from lessonreel.media.yuv import DrawnPatch
from lessonreel.quality import Quality
from lessonreel.timeline.model import Chapter
from tests.render.watching import luma_frames

QUALITY = Quality(96, 54, 10)


def picture(colour):
    return [DrawnPatch((0, 0, 96, 54), np.full((54, 96, 4), colour, np.uint8))]


def encoded_clips(*runs):
    """A clip for each run of grey levels, each carrying on from the one before."""
    packets, clips, rest, showing = [], [], b"", None
    encoder = BackgroundEncoder(QUALITY, packets.append)
    for run in runs:
        for level in run:
            encoder.add(picture(level) if level != showing else [], 1, rests=False)
            showing = level
        encoder.settle()
        clips.append(Clip(encoder.header, rest, tuple(packets)))
        rest = clips[-1].rest
        packets.clear()
    encoder.close()
    return clips


def levels(path):
    """Each decoded frame's grey, to the nearest 20."""
    return [round((frame.mean() - 16) * 255 / 219 / 20) * 20 for frame in luma_frames(path)]


RUNS = ([0], [20, 40, 40, 60], [60], [80, 100, 120, 140, 160, 180], [200])
CLIPS = encoded_clips(*RUNS)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 120)), min_size=1, max_size=6))
def test_clips_in_any_order_with_any_stillness_decode_frame_for_frame(tmp_path_factory, plan):
    path = tmp_path_factory.getbasetemp() / "any.mp4"
    shots = [(CLIPS[index], len(RUNS[index]) + still) for index, still in plan]
    write_video(path, QUALITY, shots, None)
    assert levels(path) == [x for i, still in plan for x in RUNS[i] + RUNS[i][-1:] * still]


def test_a_clip_survives_as_bytes():
    assert [Clip.from_bytes(clip.to_bytes()) for clip in CLIPS] == CLIPS
    assert [clip.frames for clip in CLIPS] == [1, 4, 1, 6, 1]


@pytest.mark.parametrize(
    ("frames", "expected"), [(1, [180]), (2, [80, 180]), (3, [80, 120, 180]), (6, RUNS[3])]
)
def test_a_hurried_clip_keeps_its_start_and_its_rest(frames, expected, tmp_path):
    hurried = retime(CLIPS[3], frames, QUALITY)
    write_video(tmp_path / "v.mp4", QUALITY, [(hurried, frames), (CLIPS[4], 1)], None)
    assert hurried.frames == frames
    assert levels(tmp_path / "v.mp4") == [*expected, 200]


def test_a_shot_shorter_than_its_clip_is_hurried(tmp_path):
    write_video(tmp_path / "v.mp4", QUALITY, [(CLIPS[3], 2)], None)
    assert levels(tmp_path / "v.mp4") == [80, 180]


def test_a_clip_of_another_size_is_refused(tmp_path):
    with pytest.raises(ValueError, match="other settings"):
        write_video(tmp_path / "v.mp4", Quality(128, 72, 10), [(CLIPS[0], 1)], None)


@pytest.mark.parametrize("colour", [(255, 0, 0), (0, 255, 0), (30, 60, 200), (255, 255, 255)])
def test_colours_come_back_as_they_were_drawn(colour):
    packets = []
    encoder = BackgroundEncoder(QUALITY, packets.append)
    encoder.add(picture((*colour, 255)), 1, rests=True)
    encoder.settle()
    encoder.close()
    seen = last_frame(Clip(encoder.header, b"", tuple(packets)))
    assert np.abs(seen.astype(int) - colour).max() <= 3


def test_keyframes_are_near_each_other_and_neighbours_differ(tmp_path):
    (motion,) = encoded_clips([20 * (index % 10) for index in range(120)])
    shots = [(CLIPS[0], 1), (CLIPS[4], 1), (CLIPS[0], 200), (motion, 120)]
    write_video(tmp_path / "v.mp4", QUALITY, shots, None)
    with av.open(str(tmp_path / "v.mp4")) as container:
        packets = [packet for packet in container.demux() if packet.size]
    keys = [index for index, packet in enumerate(packets) if packet.is_keyframe]
    assert keys[:3] == [0, 1, 2]
    assert max(b - a for a, b in pairwise([*keys, len(packets)])) <= 5 * QUALITY.fps
    # idr_pic_id starts at bit 13 of the slice header, after a length and the NAL's own byte.
    assert [bytes(packet)[6] >> 2 & 1 for packet in packets[:3]] in ([0, 1, 0], [1, 0, 1])


def test_the_file_is_as_platforms_want_it(tmp_path):
    path, frames = tmp_path / "v.mp4", 73
    tone = (0.3 * np.sin(np.arange(RATE) / RATE * 2 * np.pi * 440)).astype(np.float32)
    chapters = [Chapter("Start", 0), Chapter("Début & <fin>", 4.5)]
    for target in (path, tmp_path / "again.mp4"):
        track = lay_track([(2.0, encode_sound(tone))], frames / QUALITY.fps)
        write_video(target, QUALITY, [(CLIPS[0], frames)], track, chapters)

    data = path.read_bytes()
    assert data == (tmp_path / "again.mp4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    with av.open(str(path)) as container:
        video, audio = container.streams.video[0], container.streams.audio[0]
        codec = video.codec_context
        assert (codec.name, codec.pix_fmt, audio.codec_context.name) == ("h264", "yuv420p", "aac")
        assert (codec.colorspace, codec.color_primaries, codec.color_trc) == (1, 1, 1)
        assert video.average_rate == video.base_rate == QUALITY.fps
        assert float(video.duration * video.time_base) == 7.3
        marks = [
            (mark["metadata"]["title"], float(mark["start"] * mark["time_base"]))
            for mark in container.chapters()
        ]
        samples = np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio)])
    assert marks == [("Start", 0), ("Début & <fin>", 4.5)]
    assert len(samples) / RATE == pytest.approx(7.3, abs=1 / 60)
    assert np.argmax(np.abs(samples) > 0.1) / RATE == pytest.approx(2.0, abs=1 / 60)
