"""Reads a course's `manim.cfg`."""

import configparser
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lessonreel.base.findings import Finding, Refusal
from lessonreel.base.textfile import display_name, read_text
from lessonreel.quality import MAX_FPS, MAX_PIXELS_A_SIDE, QUALITIES, Quality

_MANIM_QUALITIES = {
    "low_quality": QUALITIES["draft"],
    "medium_quality": Quality(1280, 720, 30),
    "high_quality": Quality(1920, 1080, 60),
    "production_quality": Quality(2560, 1440, 60),
    "fourk_quality": Quality(3840, 2160, 60),
}


@dataclass(frozen=True)
class ManimConfig:
    """`options` is the whole `[CLI]` section."""

    quality: Quality = QUALITIES["hd"]
    options: Mapping[str, str] = field(default_factory=dict)


def read_manim_config(root: Path) -> ManimConfig:
    path = root / "manim.cfg"
    if not path.exists():
        return ManimConfig()
    text, file = read_text(path), display_name(path)
    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(text)
    except configparser.Error as error:
        line = getattr(error, "lineno", None) or getattr(error, "errors", [(1,)])[0][0]
        raise Refusal(Finding(file, line, "expected 'name = value', once, under [CLI]")) from None
    given = {k: v for name in parser if name.upper() == "CLI" for k, v in parser[name].items() if v}

    def refusal(key: str, expected: str) -> Refusal:
        place = re.search(rf"^[ \t]*{key}\b", text, re.IGNORECASE | re.MULTILINE)
        line = text.count("\n", 0, place.start()) + 1 if place else 1
        return Refusal(Finding(file, line, f"{key} must be {expected}, not '{given[key]}'"))

    def whole(key: str, default: int, allowed: range, expected: str) -> int:
        number = given.get(key, str(default)).removesuffix(".0")
        if not re.fullmatch(r"\d{1,6}", number) or int(number) not in allowed:
            raise refusal(key, f"{expected} from {allowed[0]} to {allowed[-1]}")
        return int(number)

    if "quality" in given and given["quality"] not in _MANIM_QUALITIES:
        raise refusal("quality", f"one of {', '.join(_MANIM_QUALITIES)}")
    base = _MANIM_QUALITIES.get(given.get("quality", ""), QUALITIES["hd"])
    sides = range(16, MAX_PIXELS_A_SIDE + 1, 2)
    quality = Quality(
        whole("pixel_width", base.width, sides, "an even number"),
        whole("pixel_height", base.height, sides, "an even number"),
        whole("frame_rate", base.fps, range(1, MAX_FPS + 1), "a whole number"),
    )
    return ManimConfig(quality, given)
