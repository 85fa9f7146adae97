"""Each way in which a course's code can learn something. A change to it must be noticed."""

import importlib
import os
import sqlite3
import sys
from contextlib import closing

import pytest

from lessonreel.course.code import CourseCode
from lessonreel.store.reads import unchanged, untraceable
from lessonreel.store.tracing import traced
from lessonreel.store.tracing.seeding import seed_everything

IMPORTS = "import glob, os, sys, threading, time\nfrom pathlib import Path\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the statements as a course's core, and returns the trace and the module."""
    (tmp_path / "core").mkdir()
    (tmp_path / "data").mkdir()
    (tmp_path / "data/fee.txt").write_text("25")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])

    def run(statements):
        (tmp_path / "core/__init__.py").write_text(IMPORTS + statements)
        code = CourseCode.read(tmp_path)
        seed_everything()
        with traced(tmp_path) as trace, code.importable():
            module = importlib.import_module("core")
        return trace, module

    return run


def write(name, text="26"):
    return lambda root: (root / name).write_text(text)


def touch(root):
    os.utime(root / "data/fee.txt", (0, 0))


def fee_becomes_a_folder(root):
    (root / "data/fee.txt").unlink()
    (root / "data/fee.txt").mkdir()


ON_A_POOL = "from concurrent.futures import ThreadPoolExecutor as Pool\nPool().submit"
ON_A_THREAD = "t = threading.Thread(target=Path('data/fee.txt').read_text); t.start(); t.join()"


@pytest.mark.parametrize(
    ("statements", "change"),
    [
        ("Path('new.txt').exists()", write("new.txt")),
        ("os.path.isfile('new.txt')", write("new.txt")),
        ("os.access('new.txt', os.R_OK)", write("new.txt")),
        ("Path('data/fee.txt').is_file()", fee_becomes_a_folder),
        ("Path('data/fee.txt').stat().st_size", write("data/fee.txt", "250")),
        ("os.path.getmtime('data/fee.txt')", touch),
        ("os.stat('data/fee.txt')", touch),
        ("[entry.stat() for entry in os.scandir('data')]", touch),
        ("glob.glob('data/*.txt')", write("data/new.txt")),
        ("glob.glob('data/new.txt')", write("data/new.txt")),
        ("list(Path().rglob('*.txt'))", write("data/new.txt")),
        ("list(os.walk('data'))", fee_becomes_a_folder),
        (ON_A_THREAD, write("data/fee.txt")),
        (f"{ON_A_POOL}(Path('data/fee.txt').read_text).result()", write("data/fee.txt")),
        (f"{ON_A_POOL}(os.stat, 'data/fee.txt').result()", touch),
        ("import numpy as np; np.loadtxt('data/fee.txt')", write("data/fee.txt")),
        ("import numpy as np; np.fromfile('data/fee.txt', sep=' ')", write("data/fee.txt")),
        (
            "sys.path.append('data')\ntry: import fees\nexcept ImportError: pass",
            write("data/fees.py"),
        ),
    ],
)
def test_a_change_on_disk_is_noticed(run, tmp_path, statements, change):
    trace, _ = run(statements)
    assert unchanged(tmp_path, trace.reads)
    change(tmp_path)
    assert not unchanged(tmp_path, trace.reads)


def test_asking_whether_a_file_is_there_does_not_depend_on_its_content(run, tmp_path):
    trace, _ = run("Path('data/fee.txt').resolve().exists()")
    (tmp_path / "data/fee.txt").write_text("250")
    (tmp_path / "data/new.txt").write_text("26")
    assert unchanged(tmp_path, trace.reads)


def test_a_database_whose_change_waits_in_its_log(run, tmp_path):
    with closing(sqlite3.connect(tmp_path / "fees.db", isolation_level=None)) as database:
        database.executescript("pragma journal_mode=wal; create table fees(fee)")
        trace, _ = run("import sqlite3; sqlite3.connect('fees.db').execute('select * from fees')")
        assert unchanged(tmp_path, trace.reads)
        database.execute("insert into fees values (26)")
        assert not unchanged(tmp_path, trace.reads)


@pytest.mark.parametrize(
    "statements",
    [
        "os.getenv('FEE')",
        "'FEE' in os.environ",
        "os.environb.get(b'FEE')",
        "os.path.expandvars('$FEE')",
        "os.environ.setdefault('FEE', '25')",
    ],
)
def test_only_the_variables_that_were_read_count(run, tmp_path, monkeypatch, statements):
    trace, _ = run(statements)
    monkeypatch.setenv("ANOTHER", "1")
    assert unchanged(tmp_path, trace.reads) and "FEE" not in os.environ
    monkeypatch.setenv("FEE", "26")
    assert not unchanged(tmp_path, trace.reads)


@pytest.mark.parametrize(
    ("statements", "cause"),
    [
        ("import subprocess; subprocess.run(['true'])", "runs another program"),
        ("os.system('true')", "runs another program"),
        ("os.popen('true').close()", "runs another program"),
        ("time.time()", "reads the clock"),
        ("from time import perf_counter; perf_counter()", "reads the clock"),
        ("time.strftime('%Y')", "reads the clock"),
        ("from datetime import datetime as when; when.now()", "reads the clock"),
        ("import datetime; datetime.date.today()", "reads the clock"),
        ("import numpy as np; np.datetime64('today')", "reads the clock"),
        ("dict(os.environ)", "reads the whole environment"),
        ("import uuid; uuid.uuid4()", "random numbers"),
        ("import socket; socket.getaddrinfo('127.0.0.1', 0)", "uses the network"),
        ("import ctypes; ctypes.CDLL(None).fopen(b'data/fee.txt', b'r')", "uses ctypes"),
        ("from lxml import etree", "uses lxml"),
        ("import importlib; importlib.import_module('av')", "uses av"),
        (
            "import sqlite3; sqlite3.connect(':memory:').execute('ATTACH \"b\" AS b')",
            "uses sqlite3",
        ),
        ("import _thread; _thread.start_new_thread(int, ())", "starts a thread"),
    ],
)
def test_what_cannot_be_traced_is_never_up_to_date(run, tmp_path, statements, cause):
    trace, _ = run(statements)
    assert any(cause in each for each in untraceable(trace.reads))
    assert not unchanged(tmp_path, trace.reads)


def test_compiled_code_behind_a_library_counts_each_time(run, tmp_path):
    (tmp_path / "site-packages").mkdir()
    (tmp_path / "site-packages/fee_reader.py").write_text("import lxml.etree")
    for _ in range(2):
        trace, _ = run("sys.path.append(os.path.abspath('site-packages')); import fee_reader")
        assert untraceable(trace.reads) == ["uses fee_reader, which can read files unseen"]


def test_a_module_outside_the_course_counts_each_time(run, tmp_path, tmp_path_factory):
    shared = tmp_path_factory.mktemp("shared")
    (shared / "shared_fees.py").write_text("FEE = 25")
    for _ in range(2):
        trace, _ = run(f"sys.path.append({str(shared)!r}); import shared_fees")
        assert str(shared / "shared_fees.py") in trace.reads


def test_ordinary_code_can_be_traced(run, tmp_path):
    trace, _ = run(
        "import csv, datetime, logging, numpy as np, scipy.optimize\n"
        "av = time.strftime('%Y', time.gmtime(0)), datetime.date(2020, 1, 1).strftime('%Y')\n"
        "from multiprocessing.pool import ThreadPool\n"
        "with ThreadPool(1) as pool: arrow = pool.map(len, ['now'])\n"
        "logging.getLogger().warning('fitting')\n"
        "scipy.optimize.brentq(lambda x: x - np.random.default_rng().random(), -1, 2)"
    )
    assert unchanged(tmp_path, trace.reads) and not trace.knows_place


@pytest.mark.parametrize("statements", ["Path(__file__).parents[1].name", "Path.cwd().name"])
def test_code_may_learn_from_where_it_is(run, statements):
    assert run(statements)[0].knows_place


def test_generators_with_no_seed_repeat_from_build_to_build(run):
    statements = (
        "import random, numpy as np\n"
        "drawn = [np.random.default_rng().random() for _ in 'ab'] + [random.Random().random()]"
    )
    first, second = (run(statements)[1].drawn for _ in range(2))
    assert first == second and len(set(first)) == 3
