import io
import itertools
import tracemalloc
import wave
from fractions import Fraction

import av
import numpy as np
import pytest

from lessonreel.base.findings import Problem
from lessonreel.media import pcm
from lessonreel.media.sound import PACKET, RATE, Sound, add_sound_stream, encode_sound, lay_track


def tone(hertz, seconds, level=0.3, rate=RATE):
    time = np.arange(round(seconds * rate)) / rate
    fade = np.minimum(1, np.minimum(time, seconds - time) / 0.01)
    return (level * fade * np.sin(2 * np.pi * hertz * time)).astype(np.float32)


def wav(samples, rate):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes((samples * 32767).astype("<i2").tobytes())
    return file.getvalue()


def played(track):
    """Through a real MP4 file and back."""
    file = io.BytesIO()
    with av.open(file, "w", format="mp4") as container:
        stream = add_sound_stream(container)
        for number, data in enumerate(track):
            packet = av.Packet(data)
            packet.stream, packet.time_base, packet.duration = stream, Fraction(1, RATE), PACKET
            packet.pts = packet.dts = (number - 1) * PACKET
            container.mux(packet)
    with av.open(io.BytesIO(file.getvalue())) as container:
        return np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])


def level(samples, hertz, start, end):
    part = samples[round(start * RATE) : round(end * RATE)]
    return 2 * abs(np.mean(part * np.exp(2j * np.pi * hertz * np.arange(len(part)) / RATE)))


def test_sounds_land_on_time_without_drift_or_clicks():
    beep = tone(440, 0.31)
    starts = [0.51 * n for n in range(200)]
    sound = encode_sound(beep)
    heard = played(lay_track([(start, sound) for start in starts], 103))
    expected = np.zeros_like(heard)
    for start in starts:
        at = round(start * RATE / PACKET) * PACKET
        expected[at : at + len(beep)] = beep
    assert np.abs(heard - expected).max() < 0.02


@pytest.mark.parametrize("duration", [0.034, 1, 1.01, 61.7])
def test_the_track_is_as_long_as_asked(duration):
    heard = played(lay_track([(0, encode_sound(tone(440, 2)))], duration))
    assert abs(len(heard) / RATE - duration) < 1 / 60


def test_only_what_an_effect_overlaps_is_encoded_again():
    first, second, third = (encode_sound(tone(hertz, 1)) for hertz in (300, 500, 700))
    effect = (1.5, wav(tone(2000, 0.4, 0.4, 8000), 8000), -6.02)
    track = list(lay_track([(0, first), (1.2, second), (2.4, third)], 4, [effect]))
    assert b"".join(first.packets) in b"".join(track)
    assert b"".join(third.packets) in b"".join(track)
    heard = played(track)
    assert level(heard, 500, 1.25, 2.15) == pytest.approx(0.3, abs=0.01)
    assert level(heard, 2000, 1.55, 1.85) == pytest.approx(0.2, abs=0.01)
    assert level(heard, 2000, 1.2, 1.48) < 0.001
    assert np.flatnonzero(np.abs(heard[round(2.3 * RATE) :]) > 0.05)[0] / RATE == pytest.approx(
        0.1, abs=0.015
    )


def test_loud_music_under_the_whole_lesson_does_not_clip():
    speech = [(start, encode_sound(tone(500, 0.5, 0.7))) for start in (0.5, 1.5)]
    music = wav(tone(220, 9, 0.9), RATE)
    heard = played(lay_track(speech, 3, [(0, music, 6), (5, music, 0)]))
    assert np.abs(heard).max() < 10 ** (-1 / 20)
    assert level(heard, 500, 1.6, 1.9) > 0.3 and level(heard, 220, 2.4, 2.9) > 0.5


def test_an_effect_that_is_not_audio():
    with pytest.raises(Problem, match="not an audio file"):
        list(lay_track([], 1, [(0, b"words, not sound", 0)]))


def test_sounds_out_of_order_are_refused():
    sound = encode_sound(tone(440, 0.1))
    with pytest.raises(ValueError, match="order"):
        list(lay_track([(2, sound), (1, sound)], 3))


def test_three_hours_take_no_more_memory_than_a_sentence():
    data = encode_sound(tone(440, 3)).to_bytes()
    placed = ((start, Sound.from_bytes(data)) for start in range(0, 10_800, 20))
    tracemalloc.start()
    packets = sum(1 for _ in lay_track(placed, 10_800))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert packets == 1 + 10_800 * 48_000 // 1024
    assert peak < 1_000_000


@pytest.mark.parametrize("seconds", [0, 0.001, 1])
def test_a_sound_survives_its_bytes(seconds):
    sound = encode_sound(tone(440, seconds))
    assert Sound.from_bytes(sound.to_bytes()) == sound == encode_sound(tone(440, seconds))
    assert len(played(lay_track([(0.1, sound)], 2))) == 94 * PACKET


def test_loudness_of_the_standard_tone():
    # ITU-R BS.1770: a full-scale 997 Hz sine in one channel reads -3.01.
    assert pcm.loudness(tone(997, 3, 0.1)) == pytest.approx(-23.01, abs=0.1)


def test_quiet_and_loud_come_out_level():
    results = [pcm.levelled(tone(997, s, a)) for s, a in itertools.product((0.2, 2), (0.01, 0.9))]
    peaks = [20 * np.log10(np.abs(result).max()) for result in results]
    assert peaks == pytest.approx([pcm.SENTENCE_LUFS + 3.01] * 4, abs=0.5)
    assert all(result[0] == result[-1] == 0 for result in results)
