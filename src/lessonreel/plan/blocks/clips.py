"""A video file or an animated GIF that a lesson names, and the stretch of it that plays."""

import re
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from lessonreel.base.findings import Problem, suggestion
from lessonreel.plan.blocks.images import cause_of, find_file, is_remote
from lessonreel.plan.context import Context
from lessonreel.plan.model import Footage
from lessonreel.script import tree
from lessonreel.script.report import excerpt
from lessonreel.values import is_quantity, magnitude, quantity
from lessonreel.values.expressions.arithmetic import in_unit
from lessonreel.values.noise import is_list, is_numeric
from lessonreel.values.units.quantities import powers_of

if TYPE_CHECKING:
    from lessonreel.media.footage import Player

MAX_BYTES = 4_000_000_000
MAX_SECONDS = 20 * 60

_KEYS = ("from", "to", "sound")
_VIDEO = re.compile(r"\.(?:mp4|m4v|mov|webm|mkv|avi|ogv|mpe?g|mts|wmv|flv|3gp)(?:[?#].*)?\Z", re.I)
_CLOCK = re.compile(r"(?:(\d+):)?(\d+):([0-5]\d(?:\.\d+)?)")
_STILL_SIDE = 2560
_ROUNDING = 0.5  # a player shows whole seconds, so `to=` may be this far past the end


@dataclass(frozen=True)
class ReadClip:
    """`first` and `last` are the stretch's end frames, as PNG files."""

    footage: Footage
    first: bytes
    last: bytes


def is_video(image: tree.Image) -> bool:
    return bool(_VIDEO.search(image.source))


def is_animated(data: bytes, suffix: str) -> bool:
    from PIL import Image

    try:
        return suffix == ".gif" and getattr(Image.open(BytesIO(data)), "is_animated", False)
    except (OSError, ValueError, IndexError):
        return False


def refuse_clip_keys(image: tree.Image, context: Context) -> None:
    for attribute in image.attributes:
        if attribute.key in _KEYS:
            message = f"{attribute.key}= is for a clip that plays, and this picture is still"
            context.report.fault(attribute.line, message, "it is ignored")


def read_clip(image: tree.Image, context: Context) -> ReadClip | None:
    """Gives None after a finding."""
    from lessonreel.media.footage import Player, opened, survey  # most lessons need no FFmpeg

    name = f"the clip '{excerpt(image.source, 80)}'"
    if is_remote(image):
        context.report.warn(image.line, f"{name} is left out: save it beside the lesson")
        return None
    try:
        path = _path(image, context)
        found = survey(path)
        footage = _stretch(path, found.seconds, _options(image, context), context)
        if footage.has_sound and not found.has_sound:
            raise Problem("it has no sound to keep; take sound= away")
        stills = []
        for time in (footage.start, footage.start + max(0, footage.seconds - 0.003)):
            with opened(path) as container:
                stills.append(_still(Player(container), time))
    except Problem as problem:
        context.report.fault(image.line, f"{name}: {problem}", "it is left out")
        return None
    return ReadClip(footage, *stills)


def _path(image: tree.Image, context: Context) -> Path:
    try:
        path = find_file(image, "it", context)
        if path.stat().st_size > MAX_BYTES:
            raise Problem(f"it is past the limit of {MAX_BYTES // 10**9} GB")
    except (OSError, ValueError, RuntimeError) as error:
        raise Problem(cause_of(error, _VIDEO)) from None
    return path.absolute()


def _options(image: tree.Image, context: Context) -> dict[str, str]:
    """Other tools' keys, such as `width`, mean nothing here, and pass unless they name a time."""
    options: dict[str, str] = {}
    for key, value in ((each.key, each.value) for each in image.attributes):
        if key in options:
            raise Problem(f"{key}= is given twice")
        if key in _KEYS:
            options[key] = value
        elif key in ("start", "end", "audio") or suggestion(key, _KEYS):
            raise Problem(f"unknown key '{key}'; a clip takes {', '.join(_KEYS)}")
    return options


def _stretch(path: Path, length: float, options: dict[str, str], context: Context) -> Footage:
    start, end = (
        _seconds(key, options[key], context) if key in options else usual
        for key, usual in (("from", 0.0), ("to", length))
    )
    for key, is_late in (("from", start >= length), ("to", end > length + _ROUNDING)):
        if is_late:
            raise Problem(f"{key}={options[key]} is past its end, at {length:.1f} s")
    if end <= start:
        raise Problem("to= must be later than from=")
    if end - start > MAX_SECONDS:
        raise Problem(f"it plays past the limit of {MAX_SECONDS // 60} minutes; use from= and to=")
    sound = options.get("sound", "False")
    has_sound = {"true": True, "false": False}.get(sound.lower())
    if has_sound is None:
        raise Problem(f"sound={excerpt(sound)}: this takes True or False")
    return Footage(path, start, min(end, length) - start, has_sound)


def _seconds(key: str, source: str, context: Context) -> float:
    if clock := _CLOCK.fullmatch(source):
        return float(np.dot([float(part or 0) for part in clock.groups()], [3600, 60, 1]))
    try:
        value = context.argument(source)
        if is_quantity(value):
            value = magnitude(in_unit(value, powers_of(quantity("1 s")), "use {0} as a time"))
        if not is_numeric(value) or is_list(value) or not 0 <= (seconds := float(value)) < 1e9:  # type: ignore[arg-type]
            raise Problem("this takes a time from the clip's start, such as 2s or 1:30")
    except Problem as problem:
        raise Problem(f"{key}={excerpt(source)}: {problem}") from None
    return seconds


def _still(player: "Player", time: float) -> bytes:
    frame = player.frame_at(time)
    width, height = player.size_of(frame)
    scale = min(1, _STILL_SIDE / max(width, height))
    size = max(1, round(width * scale)), max(1, round(height * scale))
    file = BytesIO()
    player.picture(frame, size).convert("RGB").save(file, "PNG", compress_level=1)
    return file.getvalue()
