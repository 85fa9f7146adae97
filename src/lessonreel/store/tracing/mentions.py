"""Finds, in the author's compiled code, the calls that no hook can see.

`datetime.now` is one: it belongs to a built-in type, which cannot be patched.
"""

from collections.abc import Iterator
from types import CodeType
from typing import NamedTuple

from lessonreel.store.tracing.trace import Trace


class _Sign(NamedTuple):
    """A file does `what` if it mentions one of the `owners` and one of the `members`."""

    owners: set[str]
    members: set[str]
    what: str


_UNSEEN = "which can read files unseen"
_SIGNS = (
    _Sign({"datetime", "Timestamp"}, {"now", "today", "utcnow"}, "reads the clock"),
    _Sign({"datetime64", "Timestamp", "to_datetime"}, {"'now'", "'today'"}, "reads the clock"),
    _Sign({"sqlite3"}, {"'attach'", "'uri'"}, f"uses sqlite3, {_UNSEEN}"),
    _Sign({"pandas"}, {"read_hdf", "HDFStore", "read_parquet"}, f"uses pandas, {_UNSEEN}"),
    _Sign({"mmread"}, {"mmread"}, f"uses mmread, {_UNSEEN}"),
    _Sign({"truetype"}, {"truetype"}, f"uses truetype, {_UNSEEN}"),
)
_TELL_THE_PLACE = {"__file__", "__path__", "__spec__", "co_filename", "getfile", "getsourcefile"}


def note_mentions(trace: Trace, code: CodeType) -> None:
    words = set(_words(code))
    trace.knows_place |= bool(words & _TELL_THE_PLACE)
    for sign in _SIGNS:
        if words & sign.owners and words & sign.members:
            trace.cannot_follow(sign.what)


def _words(part: object) -> Iterator[str]:
    """Yields the names in the code, and the first word of each string in quotes."""
    if isinstance(part, CodeType):
        yield from part.co_names
        yield from _words(part.co_consts)
    elif isinstance(part, tuple):
        for item in part:
            yield from _words(item)
    elif isinstance(part, str):
        yield from (f"'{word.lower()}'" for word in part[:80].split()[:1])
