"""Text that is raised or lowered outside a formula, by <sup>, <sub> or Pandoc's marks."""

import re
from dataclasses import replace

from lessonreel.script import tree

_SMALL = {
    "sup": dict(zip("0123456789+-−–n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻ⁿ", strict=True)),
    "sub": dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True)),
}
_NO_POWER = re.compile(r"st|nd|rd|th|[^\W\d]{3,}|TM|o|\W*|\[.*\]")


def as_script(tag: str, content: list[tree.Inline]) -> list[tree.Inline]:
    """A power with no small digits keeps a sign, or 10<sup>0.5</sup> would become 100.5."""
    text, small = tree.source_text(tuple(content)).strip(), _SMALL[tag]
    if all(letter in small for letter in text) and all(isinstance(n, tree.Text) for n in content):
        table = str.maketrans(small)
        return [
            replace(n, text=n.text.translate(table)) for n in content if isinstance(n, tree.Text)
        ]
    if tag == "sub" or _NO_POWER.fullmatch(text):
        return content
    line, is_single = content[0].line, re.fullmatch(r"[\d.]+|\w|\{\{[^{}]*\}\}", text)
    if is_single:
        return [tree.Text(line, "^"), *content]
    return [tree.Text(line, "^("), *content, tree.Text(line, ")")]
