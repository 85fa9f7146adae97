"""Reading a video back, and comparing it with what was drawn."""

import av
import numpy as np


def luma_frames(path):
    with av.open(str(path)) as container:
        container.streams.video[0].codec_context.options = {"err_detect": "explode"}
        for frame in container.decode(video=0):
            assert not frame.is_corrupt
            yield frame.to_ndarray()[: frame.height].astype(np.float32)


def luma(rgb):
    """BT.709 in limited range, from the standard's own coefficients."""
    return 16 + rgb[..., :3] @ np.float32([0.2126, 0.7152, 0.0722]) * (219 / 255)


def psnr(one, other):
    return 10 * np.log10(255**2 / max(np.mean((one - other) ** 2), 1e-9))


def shown_by(recorder):
    """The latest frame as it was drawn, in rows of RGB pixels."""
    return recorder.renderer.get_frame()[:, :, :3]
