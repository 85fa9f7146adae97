"""The course's scenes use only what any user's scenes may."""

import ast
import pkgutil

import pytest

from lessonreel import stage, values
from tests.conftest import REPOSITORY

PUBLIC = {module.__name__: set(module.__all__) for module in (stage, values)}
FILES = sorted(REPOSITORY.glob("scenes/**/*.py"))


def private_imports(source):
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = {alias.name for alias in node.names} - PUBLIC.get(node.module, set())
            found += [f"{node.module}.{name}" for name in names]
    return [name for name in found if name.partition(".")[0] == "lessonreel"]


def test_scenes_import_only_the_engines_public_names():
    found = {path.name: private_imports(path.read_text("utf-8")) for path in FILES}
    assert found and not {name: private for name, private in found.items() if private}


@pytest.mark.parametrize(
    "line",
    [
        "from lessonreel.stage.toolkit.layout import Box",
        "from lessonreel.stage import theme",
        "import lessonreel.figures",
    ],
)
def test_a_private_import_is_noticed(line):
    assert private_imports(line)


def test_no_module_of_the_stage_hides_a_public_name():
    assert not {module.name for module in pkgutil.iter_modules(stage.__path__)} & set(stage.__all__)
