"""The examples in docstrings give what they say."""

import doctest
from importlib import import_module

import pytest

from tests.conftest import REPOSITORY


def modules_with_examples():
    """Only these are imported, since importing some others patches Manim or starts a worker."""
    for root, package in [("src", "lessonreel"), ("", "core"), ("", "scenes")]:
        for file in sorted((REPOSITORY / root / package).rglob("*.py")):
            if ">>> " in file.read_text("utf-8"):
                parts = file.relative_to(REPOSITORY / root).with_suffix("").parts
                yield ".".join(parts).removesuffix(".__init__")


@pytest.mark.parametrize("name", list(modules_with_examples()))
def test_the_examples_in_docstrings(name):
    result = doctest.testmod(import_module(name), verbose=False)
    assert result.attempted > 0
    assert result.failed == 0
