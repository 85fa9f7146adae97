import pytest

import lessonreel.tex.mobjects  # noqa: F401


@pytest.fixture(autouse=True)
def no_latex(monkeypatch):
    monkeypatch.setenv("PATH", "")
