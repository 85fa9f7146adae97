"""An author's text file: its name in messages, and its text."""

from pathlib import Path

from lessonreel.base.findings import Finding, Problem, Refusal
from lessonreel.base.paths import name_from

MAX_BYTES = 1_000_000
_ENCODINGS = ("utf-8", "windows-1252", "utf-16le", "utf-16be")


def display_name(path: Path) -> str:
    """Returns the path as messages show it: from the working folder, if it is inside that."""
    return name_from(Path.cwd(), path)


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    file = display_name(path)
    try:
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise Refusal(Finding(file, 0, f"cannot be read: {error.strerror}")) from None
    if len(data) > limit:
        raise Refusal(Finding(file, 1, f"the file is past the limit of {limit // 10**6} MB"))
    try:
        return decoded(data)
    except Problem as problem:
        raise Refusal(Finding(file, 1, str(problem))) from None


def decoded(data: bytes) -> str:
    """Reads text as editors and spreadsheets save it. Raises `Problem` if it is something else."""
    try:
        text: str | None = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        from bs4 import UnicodeDammit  # takes as long to import as a build with nothing to do

        reading = UnicodeDammit(data, user_encodings=_ENCODINGS[:2])
        text = reading.unicode_markup if reading.original_encoding in _ENCODINGS else None
    if text is None or "\0" in text:
        raise Problem("this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    return text
