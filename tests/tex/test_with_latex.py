"""An installed LaTeX, played by two small programs."""

import sys
from pathlib import Path
from tempfile import gettempdir

import pytest
from manim import SingleStringMathTex, TexTemplate

from lessonreel.quality import Quality
from lessonreel.render import recording
from lessonreel.store.reads import unchanged
from lessonreel.store.tracing import traced

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0H40V40H0Z"/></svg>'
PROGRAMS = {
    "latex": "open('runs', 'a').write('.')",
    "dvisvgm": f"open(sys.argv[-2].removeprefix('--output='), 'w').write({SQUARE!r})",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, no_latex):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LESSONREEL_CACHE", str(tmp_path / "cache"))


def install(version=""):
    for name, action in PROGRAMS.items():
        Path(name).write_text(f"#!{sys.executable} -S\nimport sys\n{action}\n# {version}")
        Path(name).chmod(0o755)


def glyphs(source="x^2", **options):
    with recording(Quality(16, 16, 1)):
        return len(SingleStringMathTex(source, **options))


def runs():
    return len(Path("runs").read_text())


def test_latex_is_used_once_for_each_document_and_each_version_of_it():
    install()
    assert (glyphs(), glyphs(), runs()) == (1, 1, 1)
    glyphs("x^3")
    glyphs(tex_template=TexTemplate().add_to_preamble(r"\usepackage{bm}"))
    assert runs() == 3
    install(version="newer")
    glyphs()
    assert runs() == 4


@pytest.mark.parametrize("preamble", [r"\input{macros}", r"\usepackage[a]{bm, mine}"])
def test_a_document_that_reads_the_authors_files_is_never_kept(preamble):
    install()
    Path("mine.sty").touch()
    for _ in range(2):
        with traced(Path.cwd(), [Path(gettempdir())]) as trace:
            glyphs(tex_template=TexTemplate().add_to_preamble(preamble))
    assert runs() == 2
    assert not unchanged(Path.cwd(), trace.reads)


def test_a_template_whose_compiler_is_missing_is_set_without_it():
    install()
    assert glyphs(tex_template=TexTemplate(tex_compiler="xelatex")) == 2


def test_installing_or_removing_latex_outdates_a_picture():
    for change in (install, Path("latex").unlink):
        with traced(Path.cwd(), [Path(gettempdir())]) as trace:
            glyphs()
        assert unchanged(Path.cwd(), trace.reads)
        change()
        assert not unchanged(Path.cwd(), trace.reads)
