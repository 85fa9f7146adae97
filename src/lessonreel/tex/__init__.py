"""Manim's `MathTex`, `Tex` and all that is made of them, with or without LaTeX.

Scenes pick glyphs by index, so there must be as many as LaTeX draws, in its order. Typst's own
layout differs in both. So Typst draws each symbol and word, and they are placed by TeX's rules,
as appendix G of The TeXbook gives them.
"""
