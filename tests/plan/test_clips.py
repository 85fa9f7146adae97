import pytest
from PIL import Image

from tests.media.filming import film
from tests.plan.lessons import read

FRONT = "---\nvalues:\n  start: 1500 ms\n---\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    film(folder / "demo.mp4")
    (folder / "notes.mp4").write_text("not a video")
    red, blue = (Image.new("RGB", (8, 8), color) for color in ("red", "blue"))
    red.save(folder / "still.gif")
    red.save(folder / "moving.gif", save_all=True, append_images=[blue], duration=500)
    return folder


@pytest.mark.parametrize(
    ("written", "stretch"),
    [
        ("![](demo.mp4)", (0, 4)),
        ("![A caption](demo.mp4){from=1s to=3s}", (1, 2)),
        ("![](demo.mp4){ to=0:02.5 width=50% }", (0, 2.5)),
        ("![](demo.mp4){from=start}", (1.5, 2.5)),
        ('![](demo.mp4){.wide from="{{ start }}" to=4.3}', (1.5, 2.5)),
        ("![](moving.gif)", (0, 1)),
    ],
)
def test_the_stretch_that_plays(folder, written, stretch):
    checked = read(folder, f"{written}\n\nLook.", front=FRONT)
    assert checked.findings == []
    [block] = checked.plan.blocks
    assert (block.footage.start, block.footage.seconds) == pytest.approx(stretch)
    assert [sentence.shown for sentence in block.sentences] == ["Look."]


def test_a_gif_with_one_frame_is_an_image(folder):
    assert read(folder, "![](still.gif)").plan.blocks[0].scene == "image"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("![](dem.mp4)", "did you mean 'demo.mp4'?"),
        ("![](notes.mp4)", "is not a video"),
        ("![](demo.mp4){from=4s}", "from=4s is past its end, at 4.0 s"),
        ("![](demo.mp4){to=1:00}", "to=1:00 is past its end"),
        ("![](demo.mp4){from=2s to=1s}", "to= must be later than from="),
        ("![](demo.mp4){from=2m}", "from=2m: "),
        ("![](demo.mp4){from=-1}", "this takes a time"),
        ("![](demo.mp4){from=2 s}", "needs quotes"),
        ("![](demo.mp4){form=2s}", "unknown key 'form'"),
        ("![](demo.mp4){sound=True}", "it has no sound"),
        ("![](demo.mp4){sound=loud}", "True or False"),
        ("![](still.gif){from=1s}", "this picture is still"),
    ],
)
def test_a_fault_has_its_line_and_only_warns_in_plain_notes(folder, written, cause):
    for front, severity in ((FRONT, "error"), ("\n" * 4, "warning")):
        [finding] = read(folder, f"Look.\n\n{written}\n", front=front).findings
        assert (finding.line, finding.severity) == (7, severity)
        assert cause in finding.message


def test_a_clip_outside_the_course_is_not_read(folder):
    (inner := folder / "course").mkdir()
    [finding] = read(inner, "Look.\n\n![](../demo.mp4)", front=FRONT).findings
    assert "outside the course" in finding.message
