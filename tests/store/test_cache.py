import errno
import os
from pathlib import Path

import pytest

from lessonreel.base.findings import Problem
from lessonreel.store.cache import Cache
from lessonreel.store.keys import digest


def test_keys_tell_apart_what_joins_to_the_same_text():
    assert (
        len({digest("ab", "c"), digest("a", "bc"), digest(b'"ab"', "c"), digest(["ab", "c"])}) == 4
    )


def test_a_damaged_or_misplaced_entry_is_a_miss(tmp_path):
    cache = Cache(tmp_path, 1000)
    cache.put(digest(1), b"picture")
    (entry,) = tmp_path.iterdir()
    good = entry.read_bytes()
    assert cache.get(digest(1)) == b"picture"
    for damaged in (b"", good[:-1], good.replace(b"pic", b"pac")):
        entry.write_bytes(damaged)
        assert cache.get(digest(1)) is None
    entry.with_stem(digest(2)).write_bytes(good)
    assert cache.get(digest(2)) is None


def test_trimming_keeps_what_was_used_last_and_files_of_others(tmp_path):
    cache = Cache(tmp_path, 250)
    (tmp_path / "thesis.entry").write_bytes(bytes(5000))
    for number in range(4):
        cache.put(digest(number), bytes(100))
        os.utime(tmp_path / f"{digest(number)}.entry", (number, number))
    cache.get(digest(0))
    cache.trim()
    assert [cache.get(digest(n)) is not None for n in range(4)] == [True, False, False, True]
    assert (tmp_path / "thesis.entry").exists()


def refuse(monkeypatch, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(Path, "write_bytes", fail)
    monkeypatch.setattr(os, "utime", fail)


@pytest.mark.parametrize("code", [errno.EROFS, errno.EACCES])
def test_a_read_only_cache_gives_what_it_has_and_stops_nothing(tmp_path, monkeypatch, code):
    cache = Cache(tmp_path, 1000)
    cache.put(digest("old"), b"kept")
    refuse(monkeypatch, code)
    assert cache.remember(digest("old"), bytes) == b"kept"
    assert cache.remember(digest("new"), lambda: b"made") == b"made"


def test_a_full_disk_is_named(tmp_path, monkeypatch):
    refuse(monkeypatch, errno.ENOSPC)
    with pytest.raises(Problem, match=f"{tmp_path}: No space left"):
        Cache(tmp_path, 1000).put(digest("new"), b"made")
