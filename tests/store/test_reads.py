from contextlib import suppress

from lessonreel.store.reads import unchanged
from lessonreel.store.tracing import traced


def test_files_read_missed_and_listed_count_and_files_written_do_not(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "read.txt").write_text("a")
    with traced(tmp_path) as trace:
        (tmp_path / "read.txt").read_text()
        list((tmp_path / "data").iterdir())
        (tmp_path / "log.txt").write_text("b")
        with suppress(FileNotFoundError):
            (tmp_path / "absent.txt").read_text()
    reads = trace.reads
    assert set(reads) == {"read.txt", "data", "absent.txt"}
    assert unchanged(tmp_path, reads)
    for name, edited in [("read.txt",) * 2, ("absent.txt",) * 2, ("data", "data/new.txt")]:
        (tmp_path / edited).write_text("c")
        assert not unchanged(tmp_path, {name: reads[name]})
