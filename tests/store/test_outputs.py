import json
import os
from itertools import count
from pathlib import Path

import pytest

from lessonreel.base.findings import Problem
from lessonreel.store import outputs
from lessonreel.store.outputs import MANIFEST, OutputFolder


def write(output, files):
    with output.replacing(note={"made": sorted(files)}) as folder:
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def output(tmp_path):
    output = OutputFolder(tmp_path / "lesson")
    write(output, {"video": "old", "parts/a": "old", "gone/b": "old"})
    (output.path / "notes").write_text("mine")
    (output.path / "parts/notes").write_text("mine")
    return output


NEW = {"video": "new", "parts/a": "new"}
MINE = {"notes": "mine", "parts/notes": "mine"}


@pytest.mark.parametrize("can_exchange", [True, False])
def test_our_old_files_go_and_the_authors_stay(output, monkeypatch, can_exchange):
    if not can_exchange:
        monkeypatch.setattr(outputs, "exchange", lambda first, second: False)
    write(output, NEW)
    assert contents(output.path) == NEW | MINE
    assert list(output.path.parent.iterdir()) == [output.path]
    assert output.is_intact()


def test_an_authors_file_is_never_overwritten(output):
    before = contents(output.path)
    with pytest.raises(Problem, match="notes was not written by lessonreel"):
        write(output, {"notes": "ours"})
    assert contents(output.path) == before


def test_a_changed_or_missing_file_is_noticed(output):
    assert output.is_intact()
    (output.path / "video").write_text("cut short")
    assert not output.is_intact()


def test_a_manifest_cannot_reach_outside_its_folder(output):
    outside = output.path.parent / "thesis"
    outside.write_text("mine")
    (output.path / MANIFEST).write_text(json.dumps({"files": {"../thesis": None}, "note": {}}))
    output.remove()
    assert outside.exists()


@pytest.mark.filterwarnings("ignore:.*fork.*")
def test_a_kill_at_any_step_leaves_one_whole_output_and_loses_nothing(output):
    for fatal_step in count():
        write(output, {"video": "old", "parts/a": "old"})
        if (child := os.fork()) == 0:
            die_at(fatal_step)
            write(output, NEW)
            os._exit(0)
        _, status = os.waitpid(child, 0)
        ours = {name: text for name, text in contents(output.path).items() if name not in MINE}
        assert ours in (NEW, {"video": "old", "parts/a": "old"})
        write(output, NEW)
        assert contents(output.path) == NEW | MINE
        if status == 0:
            break
    assert fatal_step > 8


def die_at(fatal_step):
    steps = count()

    def mortal(operation):
        return lambda *a, **k: os._exit(9) if next(steps) == fatal_step else operation(*a, **k)

    for name in ("rename", "unlink", "rmdir", "write_text"):
        setattr(Path, name, mortal(getattr(Path, name)))
