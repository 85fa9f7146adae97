"""A lesson's video, as Open edX would serve it."""

import json
import re

import lxml.html
from markupsafe import escape

from tests.package.reading import unpacked, xml

ASSETS = "/asset-v1:school+machines+2030+type@asset+block@"


def rendered(files, block):
    """openedx/xblocks-contrib: html/html.py, get_html; video/video.py, get_html.

    The video block's sources reach video/templates/video.html as escaped JSON.
    """
    name = f"course/{block.tag}/{block.get('url_name')}"
    if block.tag == "html":
        return files[f"{name}.html"].decode()
    sources = xml(files[f"{name}.xml"]).xpath("source/@src")
    return f'<div data-metadata="{escape(json.dumps({"sources": sources}))}"></div>'


def served(html):
    """openedx/edx-platform, common/djangoapps/static_replace/__init__.py, _url_replace_regex.

    An address is rewritten only between real quotation marks.
    """
    return re.sub(r"""(["'])/static/(.*?)\1""", rf"\1{ASSETS}\2\1", html)


def test_the_video_and_its_captions_reach_the_learner(sample, tmp_path):
    files, _ = unpacked("olx", sample, tmp_path)
    unit = next(xml(data) for name, data in files.items() if name.startswith("course/vertical/"))
    html = served("".join(rendered(files, block) for block in unit))
    assert "/static/" not in html
    page = lxml.html.fromstring(html)
    for path, name in [("//video/@src", "video.mp4"), ("//video/track/@src", "captions.vtt")]:
        (address,) = page.xpath(path)
        stored = files[address.replace(ASSETS, "course/static/")]
        assert stored == (sample.lessons[0].folder / name).read_bytes()
    assert "It falls to 0.64." in page.find(".//details").text_content()
