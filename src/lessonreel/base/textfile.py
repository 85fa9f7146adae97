"""An author's text file: its name in messages, and its text."""

from pathlib import Path

from lessonreel.base.findings import Finding, Refusal
from lessonreel.base.paths import name_from

MAX_BYTES = 1_000_000


def display_name(path: Path) -> str:
    """Returns the path as messages show it: from the working folder, if it is inside that."""
    return name_from(Path.cwd(), path)


def read_text(path: Path) -> str:
    file = display_name(path)
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(Finding(file, 0, f"cannot be read: {error.strerror}")) from None
    if len(data) > MAX_BYTES:
        raise Refusal(Finding(file, 1, f"the file is past the limit of {MAX_BYTES // 10**6} MB"))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(Finding(file, line, "this is not UTF-8 text; save it as UTF-8")) from None
