import ast
import re
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src"
POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{\d*,\d*\})\+")


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, as on Debian 12, Python matches those wrongly. `(?>(?:…)*)` means the same."""
    found = [
        f"{file.relative_to(SOURCE)}:{node.lineno}"
        for file in SOURCE.rglob("*.py")
        if POSSESSIVE_GROUP.search(file.read_text().replace("{{", "{").replace("}}", "}"))
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.Constant) and POSSESSIVE_GROUP.search(str(node.value))
    ]
    assert found == []
