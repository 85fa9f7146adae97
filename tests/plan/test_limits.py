"""Each stated limit, through the command, in a process that may not take more than 1 GB."""

import resource
import subprocess
import sys
from pathlib import Path

import pytest

from tests.plan.lessons import png_header


def values(entries, body="It is {{ n }}."):
    return f"---\nvalues:\n  {entries}\n---\n{body}\n"


ALIASES = "\n  ".join(
    ["v0: &v0 [1, 1]", *(f"v{n + 1}: &v{n + 1} [{f'*v{n}, ' * 9}*v{n}]" for n in range(12))]
)
CASES = {
    "size": ("a " * 500_001, "1 MB"),
    "words": ("word " * 190_000, "3 hours"),
    "pauses": ("Wait []{pause=600} more. " * 19, "3 hours"),
    "no spaces": ("|*a" * 333_000, "3 hours"),
    "no spaces, in lines": (("|*a" * 9 + "\n") * 35_000, "3 hours"),
    "no spaces, indented": ("a\n    " + "*a" * 300_000, "3 hours"),
    "rows": (values('n: =len(table("long.csv"))'), "1,000,000 rows"),
    "nesting": (values("n: =" + "(" * 101 + "1" + ")" * 101), "100 levels"),
    "digits": (values("n: =9**9**9"), "1,000 digits"),
    "pixels": ("![](huge.png)", "100 megapixels"),
    "aliases": (values(ALIASES, "Hi."), "limit"),
    "macros": (r"$\def\a{\a\a} \a$", "limit"),
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


@pytest.mark.parametrize("case", CASES)
def test_past_a_limit_the_refusal_names_it(tmp_path, case):
    text, limit = CASES[case]
    (tmp_path / "a.md").write_text(text)
    (tmp_path / "huge.png").write_bytes(png_header(10_001))
    if case == "rows":
        (tmp_path / "long.csv").write_text("x,y\n" + "1,2\n" * 1_000_001)
    done = subprocess.run(
        [Path(sys.executable).with_name("lessonreel"), "check", "a.md"],
        cwd=tmp_path,
        preexec_fn=cap_memory,
        capture_output=True,
        text=True,
        timeout=120,
    )
    said = done.stdout + done.stderr
    assert done.returncode == 1
    assert limit in said and "Traceback" not in said
