"""Reading the image that a lesson names. Nothing is fetched, or read outside the course."""

import re
from pathlib import Path

from lessonreel.base.findings import Problem, suggestion
from lessonreel.base.paths import is_inside_course
from lessonreel.plan.context import Context
from lessonreel.script.report import excerpt
from lessonreel.script.tree import Image

MAX_BYTES = 200_000_000

_REMOTE = re.compile(r"//|[a-z][a-z0-9+.-]+:", re.I)
_IMAGE_NAME = re.compile(r"\.(?:png|jpe?g|gif|webp|svg)\Z", re.I)
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")


def read_image(image: Image, context: Context) -> tuple[bytes, str] | None:
    """The bytes and the suffix that they call for, or None after a finding."""
    name = f"the image '{excerpt(image.source, 80)}'"
    embedded = context.report.embedded.get(image.source)
    if embedded is not None:
        name = "this cell's image"
    elif is_remote(image):
        context.report.warn(image.line, f"{name} is left out: save it beside the lesson")
        return None
    with context.at(image.line):
        try:
            data = _read(find_file(image, name, context), name) if embedded is None else embedded
        except (OSError, ValueError, RuntimeError) as error:
            context.report.warn(image.line, f"{name} is left out: {cause_of(error, _IMAGE_NAME)}")
            return None
        if suffix := _suffix(data, name):
            return data, suffix
        message = f"{name} is left out: it is not a whole PNG, JPEG, GIF, WebP or SVG file"
        context.report.warn(image.line, message)
    return None


def is_remote(image: Image) -> bool:
    return bool(_REMOTE.match(image.source))


def cause_of(error: Exception, alike: re.Pattern[str]) -> str:
    """Says why a file cannot be opened, and suggests the nearest name among those `alike`."""
    cause = (getattr(error, "strerror", None) or "not a file name").lower()
    if not isinstance(error, FileNotFoundError) or not error.filename:
        return cause
    path = Path(error.filename)
    nearby = (each.name for each in path.parent.glob("*.*") if alike.search(each.name))
    return cause + suggestion(path.name, nearby)


def find_file(image: Image, name: str, context: Context) -> Path:
    """`name` starts the message for a file that is outside the course."""
    source = re.split(r"[?#]", image.source)[0]
    own = context.course.root.resolve()
    root = context.course.repository or own
    # To a site generator, a path that starts with "/" starts at the site's root.
    written = Path(source.replace("\\", "/"))
    from_root = written.is_absolute() and not is_inside_course(written, root)
    path = context.folder / written
    if from_root:
        places = [folder / source.lstrip("/\\") for folder in (own, root)]
        path = next((place for place in places if place.exists()), places[0])
    if not is_inside_course(path, root):
        if not path.exists():
            raise FileNotFoundError(0, "no such file in the course")
        raise Problem(f"{name} is outside the course; copy it beside the lesson")
    if from_root and not path.exists() and written.is_file():
        raise Problem(f"{name} is outside the course; copy it beside the lesson")
    if path.is_fifo():
        raise ValueError
    return path


def _read(path: Path, name: str) -> bytes:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Problem(f"{name} is past the limit of {MAX_BYTES // 1_000_000} MB")
    return data


def _suffix(data: bytes, name: str) -> str | None:
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        return ".svg" if b"<svg" in data[:10_000] else None
    from lessonreel.base.image_files import open_within_limit  # most lessons need no Pillow

    try:
        picture = open_within_limit(data, name, _FORMATS)
        picture.verify()
    except (OSError, SyntaxError, ValueError, IndexError):
        return None
    return f".{picture.format}".lower()
