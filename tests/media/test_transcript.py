import pytest
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from lessonreel.language.english.labels import LABELS
from lessonreel.media.transcript import chapters_text, transcript_markdown
from lessonreel.timeline.model import (
    Chapter,
    StyledText,
    TimedSentence,
    Timeline,
)
from tests.package.sample import question

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(dollarmath_plugin)


def lesson(title="Lines", **parts):
    return Timeline(id="a", title=title, width=2, height=2, fps=30, frames=10**6, **parts)


def said(start, *spans, new=False):
    spans = tuple(StyledText(span) if isinstance(span, str) else span for span in spans)
    shown = "".join(span.text for span in spans)
    return TimedSentence(1, shown, "", start, start + 1, spans=spans, starts_paragraph=new)


def test_chapters_read_as_on_youtube():
    chapters = (Chapter("Start", 0), Chapter("Two\nlines", 65.9), Chapter("Late", 3725))
    assert chapters_text(lesson(chapters=chapters, sentences=(said(1, "Hi."),))) == (
        "0:00 Start\n1:05 Two lines\n1:02:05 Late\n"
    )


def test_narration_before_the_first_heading_goes_under_the_title():
    timeline = lesson(chapters=(Chapter("Slope", 20),), sentences=(said(1, "Hi."),))
    assert chapters_text(timeline) == "0:00 Lines\n0:20 Slope\n"
    assert chapters_text(lesson()) == "0:00 Lines\n"


def test_a_transcript_has_chapters_formulas_and_questions():
    timeline = lesson(
        chapters=(Chapter("Slope", 0), Chapter("Check", 70)),
        sentences=(
            said(
                1,
                "The ",
                StyledText("slope", "bold"),
                " is ",
                StyledText("½", "math", r"\frac{1}{2}"),
                ".",
            ),
            said(3, "Call ", StyledText("fit()", "code"), "."),
            said(5, "It costs $5.", new=True),
            said(71, "What is the loss?"),
            said(76, "Square it."),
            said(81, "Which way?"),
            said(91, "Done."),
        ),
        questions=(
            question("q1", 73, "", "numeric", start=70, end=80),
            question("q2", 83, "", "open", start=80, end=90),
            question("q3", 90, "", "numeric", video=False),
        ),
    )
    assert transcript_markdown(timeline, LABELS).split("\n\n") == [
        "# Lines",
        "## Slope (0:00)",
        r"The **slope** is $\frac{1}{2}$. Call `fit()`.",
        r"It costs \$5.",
        "## Check (1:10)",
        "**Question 1**",
        "What is the loss?",
        "**Answer**",
        "Square it.",
        "**Question 2**",
        "Which way?",
        "Done.\n",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "<script>x</script> &amp; <http://a.b>",
        "*a* _b_ `c` ~~d~~ $5 or 6$ \\* #",
        "![a](b) [c]: d",
        "1959. A year",
        "- a",
        "> a",
        "---",
    ],
)
def test_text_stays_text(text):
    tokens = MARKDOWN.parse(transcript_markdown(lesson(text, sentences=(said(0, text),)), LABELS))
    assert [token.tag for token in tokens] == ["h1", "", "h1", "p", "", "p"]
    for inline in tokens[1::3]:
        assert [(child.type, child.content) for child in inline.children] == [("text", text)]


def test_code_and_formulas_cannot_break_out():
    spans = (StyledText("`<i>`", "code"), " ", StyledText("a<b>c", "math", "a<b>c"))
    page = MarkdownIt().render(transcript_markdown(lesson(sentences=(said(0, *spans),)), LABELS))
    assert "<p><code>`&lt;i&gt;`</code> $a&lt; b&gt;c$</p>" in page


def test_a_references_braces_stay_only_where_tex_needs_them():
    span = StyledText("x", "math", r"{10}^{ {10} } = {2.5} \times {3} + x^{12} + \frac{1}{20}")
    text = transcript_markdown(lesson(sentences=(said(0, span),)), LABELS)
    assert r"$10^{10} = 2.5 \times 3 + x^{12} + \frac{1}{20}$" in text
