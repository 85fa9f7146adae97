"""Keeps what an installed LaTeX makes, by the content of the document."""

import re
from collections.abc import Callable
from pathlib import Path
from shutil import which

from manim import TexTemplate, config

from lessonreel.store.atomic import write_atomically
from lessonreel.store.cache import Cache
from lessonreel.store.keys import digest
from lessonreel.store.reads import untraced

_LOOKS_OUTSIDE = re.compile(
    r"\\(?:[a-zA-Z]*(?:input|Input|include|import)|openin|today|year|month|day|time\b|directlua)"
    r"|\.(?:csv|dat|txt)\b|\\usepackage[^{]*\{[^}]*/"
)


def missing_programs(template: TexTemplate) -> list[str]:
    return [program for program in _programs(template) if not which(program)]


def svg_file(source: str, template: TexTemplate, compile_it: Callable[[], Path]) -> Path:
    """Give the document's SVG, and call `compile_it` only if no run has made it before."""
    if _LOOKS_OUTSIDE.search(source) or any(Path().glob("*.sty")) or any(Path().glob("*.cls")):
        return compile_it()  # the source alone does not say what the result will be
    programs = [Path(which(program) or "").resolve() for program in _programs(template)]
    versions = [(str(program), program.stat().st_mtime_ns) for program in programs]
    key = digest("LaTeX", source, template.tex_compiler, template.output_format, versions)
    file = Path(config.get_dir("tex_dir"), f"{key}.svg")
    with untraced():
        if not file.exists():
            svg = Cache.from_environment().remember(key, lambda: compile_it().read_bytes())
            write_atomically(file, svg)
    return file


def _programs(template: TexTemplate) -> list[str]:
    compilers = template.tex_compiler
    return [*([compilers] if isinstance(compilers, str) else compilers), "dvisvgm"]
