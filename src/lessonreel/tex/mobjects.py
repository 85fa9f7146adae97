"""Importing this makes Manim set TeX with LaTeX if it is installed, and otherwise without it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from manim import BLACK, SVGMobject, TexTemplate, VGroup, VMobject, config
from manim.utils import tex_file_writing

from lessonreel.base.findings import Problem
from lessonreel.base.patching import ORIGINALS, replaces
from lessonreel.store.keys import digest
from lessonreel.tex import latex

if TYPE_CHECKING:
    from lessonreel.tex.document import Drawing

EM = 720 / 72.27
"""The size of a font as Manim first loads it: 10 of TeX's points, in those of an SVG."""

_waiting: dict[Path | None, "Drawing"] = {}
"""What Manim has been given a file's name for, and is about to load. There is no such file."""


@replaces(SVGMobject, "init_svg_mobject", "dfdec3eb", [(SVGMobject, "__init__")])
def init_svg_mobject(self: SVGMobject, use_svg_cache: bool) -> Any:
    drawing = _waiting.pop(self.file_name, None)
    if drawing is None:
        return ORIGINALS[SVGMobject, "init_svg_mobject"](self, use_svg_cache)
    blank = VMobject(fill_color=BLACK, fill_opacity=1, stroke_width=0)
    glyphs = []
    for curves, colour in drawing.inks:
        glyph = blank.copy().set_fill(colour) if colour else blank.copy()
        glyph.points = np.column_stack([curves.real, curves.imag, np.zeros(len(curves))]) * EM
        glyphs.append(glyph)
    groups = {"root": range(len(glyphs)), **drawing.groups}
    self.id_to_vgroup_dict = {
        name: VGroup(*glyphs[places.start : places.stop]) for name, places in groups.items()
    }
    return self.add(*glyphs)


@replaces(
    tex_file_writing, "tex_to_svg_file", "dc635eed", [(tex_file_writing, "generate_tex_file")]
)
def tex_to_svg_file(
    expression: str, environment: str | None = None, tex_template: TexTemplate | None = None
) -> Any:
    template = tex_template or config.tex_template
    if environment is None:
        source = template.get_texcode_for_expression(expression)
    else:
        source = template.get_texcode_for_expression_in_env(expression, environment)
    if not (missing := latex.missing_programs(template)):
        compile_it = ORIGINALS[tex_file_writing, "tex_to_svg_file"]
        return latex.svg_file(
            source, template, lambda: compile_it(expression, environment, template)
        )
    reason = f"'{missing[0]}' is not installed"
    if (SVGMobject, "init_svg_mobject") not in ORIGINALS:
        raise Problem(f"this version of Manim needs LaTeX for TeX, and {reason}")
    from lessonreel.tex.document import set_document  # slow to import, and many scenes have no TeX

    file = Path(f"{digest(source)}.svg")
    try:
        _waiting[file] = set_document(source)
    except Problem as problem:
        raise Problem(f"this TeX cannot be set without LaTeX ({reason}): {problem}") from None
    return file
