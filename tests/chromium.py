import shutil
from contextlib import closing, contextmanager

from playwright.sync_api import sync_playwright


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "these tests need Chromium on the PATH"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        with closing(browser):
            yield browser


def is_in_sight(locator):
    """Whether the whole element is on the screen, with nothing over its top or bottom."""
    return locator.evaluate("""(element) => {
        const { left, width, top, bottom } = element.getBoundingClientRect();
        const at = (y) => document.elementFromPoint(left + width / 2, y);
        return [top + 2, bottom - 2].every((y) => element.contains(at(y)));
    }""")


def drawn_captions(page):
    """The captions over the video, from the browser's own boxes. A track's cues may differ."""

    def below(node):
        yield node
        for child in [*node.get("shadowRoots", []), *node.get("children", [])]:
            yield from below(child)

    tools = page.context.new_cdp_session(page)
    document = tools.send("DOM.getDocument", {"depth": -1, "pierce": True})["root"]
    tools.detach()
    return [
        " ".join("".join(part["nodeValue"] for part in below(box)).split())
        for box in below(document)
        if "-webkit-media-text-track-display" in box.get("attributes", [])
    ]
