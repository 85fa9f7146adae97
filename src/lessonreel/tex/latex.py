"""Keeps what an installed LaTeX makes, by the content of the document."""

import re
from collections.abc import Callable
from pathlib import Path
from shutil import which

from manim import TexTemplate, config

from lessonreel.store.atomic import write_atomically
from lessonreel.store.cache import Cache
from lessonreel.store.keys import digest
from lessonreel.store.reads import name_of, state_of
from lessonreel.store.tracing import active_trace, untraced

_LOOKS_OUTSIDE = re.compile(
    r"\\(?:[a-zA-Z]*(?:input|Input|include|import)|openin|today|year|month|day|time\b|directlua)"
    r"|\.(?:csv|dat|txt)\b"
)
_PACKAGES = re.compile(r"\\(?:usepackage|RequirePackage|documentclass)[^{]*\{([^}]*)\}")


def missing_programs(template: TexTemplate) -> list[str]:
    programs = _programs(template)
    if trace := active_trace():  # installing or removing LaTeX changes the picture
        for program in programs:
            trace.saw_program(program)
    with untraced():
        return [program for program in programs if not which(program)]


def svg_file(source: str, template: TexTemplate, compile_it: Callable[[], Path]) -> Path:
    """Give the document's SVG, and call `compile_it` only if no run has made it before."""
    if _LOOKS_OUTSIDE.search(source) or _loads_a_local_package(source):
        if trace := active_trace():
            trace.cannot_follow("has LaTeX read other files or the clock")
        return compile_it()
    with untraced():
        versions = [state_of(Path(), name_of(each, "program")) for each in _programs(template)]
        key = digest("LaTeX", source, template.tex_compiler, template.output_format, versions)
        file = Path(config.get_dir("tex_dir"), f"{key}.svg")
        if not file.exists():
            svg = Cache.from_environment().remember(key, lambda: compile_it().read_bytes())
            write_atomically(file, svg)
    return file


def _loads_a_local_package(source: str) -> bool:
    names = (name.strip() for group in _PACKAGES.findall(source) for name in group.split(","))
    return any(Path(name + suffix).exists() for name in names for suffix in (".sty", ".cls"))


def _programs(template: TexTemplate) -> list[str]:
    compilers = template.tex_compiler
    return [*([compilers] if isinstance(compilers, str) else compilers), "dvisvgm"]
