"""Says what to use instead when a scene needs LaTeX and the machine has none."""

from pathlib import Path
from shutil import which
from typing import Any

from manim.utils import tex_file_writing

from lessonreel.base.findings import Problem
from lessonreel.base.patching import ORIGINALS, replaces

_INSTEAD = (
    "install it, or use MathTypst for MathTex and Typst or Text for Tex; give numbered Axes and"
    " NumberLine label_constructor=MathTypst, and DecimalNumber and Integer mob_class=MathTypst"
)


@replaces(tex_file_writing, "compile_tex", "230cff20")
def compile_tex(tex_file: Path, tex_compiler: str | list[str], output_format: str) -> Any:
    compilers = [tex_compiler] if isinstance(tex_compiler, str) else tex_compiler
    for program in (*compilers, "dvisvgm"):
        if which(program) is None:
            raise Problem(f"this needs LaTeX, but '{program}' is not installed; {_INSTEAD}")
    return ORIGINALS[tex_file_writing, "compile_tex"](tex_file, tex_compiler, output_format)
