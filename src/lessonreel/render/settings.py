"""Manim's global settings, for the length of one recording."""

import configparser
import gc
import random
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import numpy as np
from manim import config
from manim._config.utils import config_file_paths
from manim.mobject.text.numbers import string_to_mob_map

from lessonreel.quality import Quality

_SWITCH_INTERVAL = 0.0002
"""The encoder's thread needs the GIL only for moments, and should not wait long to get it."""
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Each frame makes thousands of objects that live just long enough to keep the collector busy."""

NO_OUTPUT = {
    "format": "none",
    "progress_bar": "none",
    "disable_caching": True,
    **dict.fromkeys(
        (
            "preview",
            "live_preview",
            "enable_gui",
            "show_in_file_browser",
            "save_sections",
            "log_to_file",
        ),
        False,
    ),
}
"""With these settings, Manim itself writes, opens and shows nothing."""


@contextmanager
def isolated(quality: Quality, options: Mapping[str, str] | None = None) -> Iterator[None]:
    """Use Manim's defaults and these `[CLI]` options, whatever manim.cfg files the machine has."""
    before, interval = config.copy(), sys.getswitchinterval()
    thresholds = gc.get_threshold()
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(config_file_paths()[0])
    # Two processes that write the same Text corrupt its file, so each has its own folder.
    with TemporaryDirectory(prefix="lessonreel-") as scratch:
        parser["CLI"].update(
            {"seed": "0", "verbosity": "ERROR", "media_dir": scratch, **(options or {})}
        )
        parser["CLI"].update(
            quality="",
            pixel_width=str(quality.width),
            pixel_height=str(quality.height),
            frame_rate=str(quality.fps),
            text_dir=f"{scratch}/texts",
            tex_dir=f"{scratch}/Tex",
        )
        try:
            config.digest_parser(parser)
            config.update(NO_OUTPUT)
            # Manim keeps each digit by its character alone, whichever class drew it.
            string_to_mob_map.clear()
            random.seed(config.seed)
            np.random.seed(config.seed)
            sys.setswitchinterval(_SWITCH_INTERVAL)
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            yield
        finally:
            sys.setswitchinterval(interval)
            gc.set_threshold(*thresholds)
            config.update(before)
            config.verbosity = before.verbosity
