import pytest

from tests.chromium import chromium
from tests.package.planned import course_of
from tests.package.sample import UNSAFE, built


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    return built(tmp_path_factory.mktemp("sample"))


@pytest.fixture(scope="session")
def unsafe(tmp_path_factory):
    return built(tmp_path_factory.mktemp("unsafe"), UNSAFE, title=UNSAFE.title, name=UNSAFE.title)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    """A new learner's page. A script error or a request to elsewhere fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
    context.set_default_timeout(20_000)
    page, errors, requests = context.new_page(), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    yield page
    context.close()
    assert errors == []
    assert [url for url in requests if not url.startswith(("file:", "data:", "http://127."))] == []


@pytest.fixture(scope="session")
def varied(tmp_path_factory):
    return course_of(tmp_path_factory.mktemp("varied"))
