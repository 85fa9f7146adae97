"""Small video files whose every frame says when it was taken."""

from fractions import Fraction

import av
import numpy as np

_CODECS = {".webm": ("libvpx", "libopus"), ".avi": ("mpeg4", "mp3")}
_LEVEL, _LEVELS_A_SECOND = 20, 20


def film(path, seconds=4, rate=25, size=(96, 64), *, beep=None, turn=None, wide=None, blank=(0, 0)):
    """The top left corner is red. The grey grows with time, except between the times of `blank`.

    A tone sounds between the two times of `beep`. `turn` is a display rotation and a mirroring.
    """
    picture, sound = _CODECS.get(path.suffix, ("libx264", "aac"))
    options = {"movflags": "+faststart"} if path.suffix in (".mp4", ".mov") else {}
    with av.open(path, "w", format={".mts": "mpegts"}.get(path.suffix), options=options) as file:
        video = file.add_stream(picture, rate=Fraction(rate))
        video.width, video.height = size
        video.bit_rate = 500_000
        if turn:
            video.set_display_rotation(*turn)
        if wide:
            video.codec_context.sample_aspect_ratio = Fraction(wide)
        audio = file.add_stream(sound, rate=48_000, layout="mono") if beep else None
        for index in range(round(seconds * rate)):
            pixels = np.full((*size[::-1], 3), _LEVEL + index / rate * _LEVELS_A_SECOND, np.uint8)
            pixels *= not blank[0] <= index / rate < blank[1]
            pixels[: size[1] // 4, : size[0] // 4] = (255, 0, 0)
            file.mux(video.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        file.mux(video.encode())
        if audio:
            times = np.arange(seconds * 48_000) / 48_000
            tone = 0.1 * np.sin(2 * np.pi * 440 * times) * ((times >= beep[0]) & (times < beep[1]))
            frame = av.AudioFrame.from_ndarray(tone[None].astype(np.float32), "fltp", "mono")
            frame.sample_rate, frame.pts = 48_000, 0
            file.mux([*audio.encode(frame), *audio.encode()])
    return path


def time_in(pixels):
    """When the frame that fills the middle of these pixels was taken."""
    height, width = pixels.shape[:2]
    middle = pixels[height * 4 // 10 : height // 2, width // 2 : width * 11 // 20, :3]
    return (float(middle.mean()) - _LEVEL) / _LEVELS_A_SECOND
