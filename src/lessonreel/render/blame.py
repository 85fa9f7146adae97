"""From an exception to the line of the author's code that caused it."""

from pathlib import Path
from traceback import walk_tb

from lessonreel.base.findings import Finding, Problem
from lessonreel.base.paths import is_authors


def finding_for(error: BaseException, root: Path, otherwise: str) -> Finding:
    """Reports the error at the innermost line under `root`, which is named from there.

    Libraries installed under `root` are not the author's. With no such line, the finding is
    about the whole of the file called `otherwise`.
    """
    places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    cause = str(error).strip()
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno or 0))
        cause = error.msg
    if not isinstance(error, Problem):
        cause = f"{type(error).__name__}: {cause}" if cause else type(error).__name__
    for file, line in reversed(places):
        if is_authors(Path(file), root):
            return Finding(Path(file).relative_to(root).as_posix(), line, cause)
    return Finding(otherwise, 0, cause)
