"""A result is made again when what it used changes, and only then."""

import shutil
import subprocess

import grimp

from lessonreel.base.fonts import SANS
from lessonreel.build import fingerprints
from tests.build.looking import decoded, edit, timeline_of
from tests.build.test_rebuilds import redone
from tests.build.test_staleness import READ_SIGN, drawn
from tests.conftest import COMMAND, REPOSITORY, Ran


def test_a_scene_that_reads_the_environment(course, lessonreel, monkeypatch):
    edit(course / "scenes/till.py", READ_SIGN, "import os; sign = os.getenv('SIGN', 'Figs')")
    assert "Figs" in drawn(course, lessonreel)
    monkeypatch.setenv("SIGN", "Plums")
    assert redone(lessonreel("build", "01")) == (1, 0)
    assert "Plums" in drawn(course, lessonreel)


def test_only_the_block_that_cannot_be_traced_is_drawn_every_time(course, lessonreel):
    cat = "import subprocess as s; sign = s.getoutput('cat scenes/sign.txt')"
    edit(course / "scenes/till.py", READ_SIGN, cat)
    assert "runs another program" in lessonreel("build").out
    (course / "scenes/sign.txt").write_text("Plums")
    ran = lessonreel("build")
    assert redone(ran) == (1, 0) and "02-pears: up to date" in ran.out
    assert "Plums" in {each["text"] for each in timeline_of(course / "renders/01-apples")["drawn"]}


FIGURE = """---
values:
  x: 1
---

::: figure
```parts
line from=[0, 0] to=[3, 3]
dot at="[x, height(x)]"
```
The dot [moves]{set="x=2"}.
:::
"""


def test_a_figure_follows_the_core_that_it_calls_in_each_frame(course, lessonreel):
    """The edits change the path between the resting pictures, and so nothing in the plan."""
    (course / "lessons/02-pears.md").write_text(FIGURE)
    (course / "core/bump.txt").write_text("1")
    (course / "core/path.py").write_text(
        "def height(x):\n"
        "    return x if x in (1, 2) else x + float(open('core/bump.txt').read()) / 2\n"
    )
    videos = set()
    for file, old, new in [
        ("path.py", "x", "x"),
        ("path.py", "/ 2", "/ 4"),
        ("bump.txt", "1", "3"),
    ]:
        edit(course / "core" / file, old, new)
        assert redone(lessonreel("build", "02"))[0] >= 1
        videos.add(tuple(decoded(course / "renders/02-pears/video.mp4", "video")))
    assert len(videos) == 3


def test_force_reuses_nothing(course, lessonreel):
    cold = redone(lessonreel("build", "02"))
    assert redone(lessonreel("build", "02", "--force")) == cold
    assert "up to date" in lessonreel("build", "02").out


def test_a_copy_of_a_course_redraws_what_can_tell_where_it_is(course, lessonreel, monkeypatch):
    edit(course / "scenes/till.py", READ_SIGN, "sign = Path(__file__).parents[1].name")
    assert "course" in drawn(course, lessonreel)
    copy = shutil.copytree(course, course.with_name("copy"))
    monkeypatch.chdir(copy)
    assert redone(lessonreel("build", "01")) == (1, 0)
    assert "copy" in drawn(copy, lessonreel)


def test_an_installation_redoes_only_what_uses_it(course, tmp_path, monkeypatch):
    """Each build is a new process, as what is installed is looked at once in each."""
    libraries, fonts = tmp_path / "site-packages", tmp_path / "share/fonts"
    engine = tmp_path / "engine/lessonreel"
    shutil.copytree(REPOSITORY / "src/lessonreel", engine)
    fonts.mkdir(parents=True)
    monkeypatch.setenv("PYTHONPATH", f"{engine.parent}:{libraries}")
    monkeypatch.setenv("XDG_DATA_HOME", str(fonts.parent))

    def install(name, text):
        (libraries / f"{name}-1.dist-info").mkdir(parents=True, exist_ok=True)
        (libraries / f"{name}-1.dist-info/RECORD").write_text(f"{name}.py,sha256={len(text)},1")
        (libraries / f"{name}.py").write_text(text)

    def build():
        ran = subprocess.run([COMMAND, "build", "01"], capture_output=True, text=True)
        return redone(Ran(ran.returncode, ran.stdout, ran.stderr))

    install("signs", "sign = 'Figs'")
    edit(course / "scenes/till.py", READ_SIGN, "from signs import sign")
    text = "        from manim import Text; Text('Look')\n        ball = "
    edit(course / "scenes/bouncing.py", "        ball = ", text)
    blocks, _ = build()

    install("unused", "")
    (engine / "publish/new.py").touch()
    assert build() == (0, 0)

    install("signs", "sign = 'Plums'")  # at the same version
    shutil.copy(SANS, fonts)
    assert build() == (2, 0)
    assert "Plums" in {each["text"] for each in timeline_of(course / "renders/01-apples")["drawn"]}

    for file in ("stage/theme.py", "media/h264.py"):
        with (engine / file).open("a") as source:
            source.write("# edited\n")
    assert build() == (blocks, 0)


def parts_imported_by(*packages):
    graph = grimp.build_graph("lessonreel", exclude_type_checking_imports=True, cache_dir=None)
    modules = {each for name in packages for each in (name, *graph.find_descendants(name))}
    imported = {each for name in modules for each in graph.find_modules_directly_imported_by(name)}
    return {name.removeprefix("lessonreel.").replace(".", "/") for name in imported}


def test_the_keys_cover_the_code_that_speaks_and_draws():
    speaking = tuple(part.removesuffix(".py").rstrip("/") for part in fingerprints.SPEAKING)
    plumbing = ("base", "store", "course")
    used = parts_imported_by("lessonreel.voice")
    assert [name for name in used if not name.startswith(speaking + plumbing)] == []
    used = parts_imported_by("lessonreel.stage", "lessonreel.render")
    assert [name for name in used if f"{name}/".startswith(fingerprints.NOT_DRAWING)] == []
