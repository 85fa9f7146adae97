import time

import httpx
import pytest
from playwright.sync_api import expect

from tests.build.looking import edit, wait_for
from tests.chromium import chromium
from tests.preview.teacher import previewing


@pytest.fixture
def address(course):
    with previewing() as address:
        yield address


@pytest.fixture
def page():
    with chromium() as browser:
        yield browser.new_page(viewport={"width": 1440, "height": 800})


def test_the_page_follows_saves_and_tried_values(course, address, page):
    lesson, video = course / "lessons/01-apples.md", page.locator("video")
    page.goto(address)
    page.get_by_text("This is where we bought them.").click()
    expect(video).to_have_js_property("readyState", 4)
    first_video = video.get_attribute("src")
    assert video.evaluate("video => video.currentTime") > 5

    edit(lesson, "We buy some apples.", "We buy `<b>red</b>` apples.")
    expect(page.get_by_text("We buy <b>red</b> apples.")).to_be_visible()
    expect(video).to_have_js_property("readyState", 4)
    assert video.get_attribute("src") != first_video
    expect(page.locator("[aria-current]")).to_have_text("This is where we bought them.")

    text = lesson.read_text()
    page.get_by_label("count").fill("8")
    page.keyboard.press("Enter")
    expect(page.get_by_text("They cost $16, or $24 with tax.")).to_be_visible()
    assert lesson.read_text() == text

    good_video = video.get_attribute("src")
    edit(lesson, "sum(sales.sold)", "sum(sales.sould)")
    finding = page.locator(".finding")
    expect(finding).to_contain_text("lessons/01-apples.md:23")
    assert finding.evaluate("row => row.previousElementSibling.dataset.line") == "23"
    assert video.get_attribute("src") == good_video
    assert not (course / "renders").exists()

    page.get_by_label("Lesson").select_option("02-pears.md")
    expect(page.get_by_text("Pears are sweet.")).to_be_visible()


def test_it_serves_only_its_own_page_and_output(address):
    with httpx.Client(base_url=address, trust_env=False) as client:
        assert client.get("/").status_code == 200
        assert client.get("/state", headers={"Host": "example.org"}).status_code == 403
        assert client.get("/state", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
        choice = {"lesson": "02-pears.md", "overrides": {}}
        foreign = {"Origin": "http://example.org"}
        assert client.post("/choose", json=choice, headers=foreign).status_code == 403
        assert client.post("/choose", json=choice).status_code == 204
        assert client.post("/choose", json=choice | {"lesson": "../manim.cfg"}).status_code == 404
        for path in ("/lessons/01-apples.md", "/%2e%2e/server.py", "/video/..%2f..%2fmanim.cfg"):
            assert client.get(path).status_code == 404


def test_a_file_in_a_subfolder_mends_a_lesson_that_never_built(course, request):
    (course / "lessons/data").mkdir()
    edit(course / "lessons/01-apples.md", "sales.csv", "data/sales.csv")
    with httpx.Client(base_url=request.getfixturevalue("address"), trust_env=False) as client:

        def state_with(field):
            state, deadline = {"version": ""}, time.monotonic() + 120
            while not state.get(field) or state["building"]:
                assert time.monotonic() < deadline
                state = client.get("/state", params={"have": state["version"]}, timeout=30).json()
            return state

        assert "no table" in state_with("rows")["rows"][0]["message"]
        time.sleep(2)  # past the check that follows the first build
        (course / "lessons/data/sales.csv").write_text("sold\n5\n")
        assert "finding" not in [row["kind"] for row in state_with("video")["rows"]]


def test_a_fault_in_a_variant_is_shown_after_the_video(course, request):
    question = '::: question answer="1 / n" vary="n=[0, 2, 4]"\nInvert {{ n }}.\n:::\n'
    (course / "lessons/01-apples.md").write_text(f"---\nvalues:\n  n: 5\n---\n{question}")
    with httpx.Client(base_url=request.getfixturevalue("address"), trust_env=False) as client:

        def faulted():
            state = client.get("/state", params={"have": ""}).json()
            return "(when n is 0)" in str(state["rows"]) and state

        assert wait_for(faulted)["video"]
