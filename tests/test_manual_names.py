"""Every import and dotted name that the manual mentions exists."""

import ast
import pkgutil
import re
import textwrap
from operator import attrgetter

import pytest

import lessonreel
from lessonreel import stage
from lessonreel.stage.testing import Snapshot
from tests.test_manual import PAGES, blocks

PARTS = {module.name for module in pkgutil.iter_modules(lessonreel.__path__)}
FILE_NAME = re.compile(r".*\.(py|json|yaml|md|txt|html|js|css|xml)")
# The manual writes `box.fit(…)` for a member of any `Box`, and so on.
EXAMPLES = {
    "Box": lambda: stage.Box,
    "box": lambda: stage.SAFE,
    "drawn": lambda: stage.draw("dot", at=0),
    "table": lambda: stage.NumberTable(stage.SAFE, {}, 1),
    "graph": lambda: stage.Graph([0, 1], [0, 1]),
    "label": lambda: stage.text("x"),
    "snapshot": lambda: Snapshot("opening", "opening"),
}


def imported_names(page):
    for block in blocks(page, "python"):
        for statement in re.findall(r"^ *(?:from \S+ )?import (?:\([^)]*\)|.*)", block, re.M):
            [node] = ast.parse(textwrap.dedent(statement)).body
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (prefix + alias.name for alias in node.names)


def dotted_names(page):
    """A name such as `render.canvas` starts at a part of the engine, and is completed here."""
    text = page.read_text("utf-8")
    for name in re.findall(r"(?<![\w./])lessonreel(?:\.\w+)+|(?<=`)\w+(?:\.\w+)+", text):
        first = name.partition(".")[0]
        if FILE_NAME.fullmatch(name):
            continue
        if first == "lessonreel" or first in EXAMPLES:
            yield name
        elif first in PARTS:
            yield f"lessonreel.{name}"


def resolve(name):
    first, _, rest = name.partition(".")
    return attrgetter(rest)(EXAMPLES[first]()) if first in EXAMPLES else pkgutil.resolve_name(name)


NAMES = sorted({name for page in PAGES for name in (*imported_names(page), *dotted_names(page))})


@pytest.mark.parametrize("name", NAMES)
def test_a_name_in_the_manual_exists(name):
    resolve(name)


def test_each_kind_of_mention_is_found():
    assert {
        "lessonreel.stage.testing.rehearse",  # an import
        "lessonreel.values.magnitude",  # in full
        "lessonreel.render.canvas",  # from a part of the engine
        "graph.zoom",  # a member
    } <= set(NAMES)


def test_the_functions_in_the_tables_on_scenes_can_be_imported():
    [page] = [page for page in PAGES if page.name == "scenes.md"]
    first_cells = re.findall(r"^\| (.*?) \|", page.read_text("utf-8"), re.M)
    functions = set(re.findall(r"`(\w+)\(", " ".join(first_cells)))
    assert {"text", "swap"} <= functions <= set(stage.__all__)
