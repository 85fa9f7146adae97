"""The main path in the system's Firefox. Playwright cannot drive Debian's, so Puppeteer does."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.package.reading import node_module


def test_a_learner_watches_answers_tries_again_searches_and_resumes(site):
    firefox = shutil.which("firefox")
    assert firefox, "this test needs Firefox on the PATH"
    node_module("puppeteer-core")
    script = Path(__file__).with_name("firefox.mjs")
    seen = json.loads(subprocess.check_output(["node", script, firefox, site]))
    assert seen["errors"] == []
    assert seen["prompt"] == "What is the loss now?"
    assert seen["stop"] == [pytest.approx(9.95, abs=0.05), True, 160]
    assert seen["feedback"].startswith("Correct Answer: 0.64")
    assert seen["ending"].startswith("Lesson complete You got 1 of 2 right.")
    assert seen["resumed"] == ["A model is a rule", 1, "1 of 2 done · 1 right of 2 answered"]
