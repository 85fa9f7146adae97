import pytest

from lessonreel.package import export
from tests.package.learner import Learner


@pytest.fixture(scope="session")
def site(sample, tmp_path_factory):
    return export("site", sample, tmp_path_factory.mktemp("site")).paths[0].as_uri()


@pytest.fixture
def learner(page, site):
    page.goto(site)
    return Learner(page)
