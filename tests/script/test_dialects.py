"""Notes written for other tools: no markup is narrated, and nothing goes without a finding."""

import pytest

from lessonreel.base.pictures import Formulas, Grid, Listing
from tests.plan.lessons import read, shown, spoken

CLEAN = [
    ("So 2*3 = 6 and 3*(4+1) = 15.", "So 2 × 3 = 6 and 3 × (4+1) = 15."),
    ("Take 2*pi*r, or x*2 and y*3.", "Take 2 × pi × r, or x × 2 and y × 3."),
    ("So 2**3 = 8 and x**2 = 4.", "So 2^3 = 8 and x^2 = 4."),
    ("*Note that 2*3 is 6* and **so is 3*2**.", "Note that 2 × 3 is 6 and so is 3 × 2."),
    ("Take 2*x* + 3*y*, *f*(*x*), *x*2 and H**2**O.", "Take 2x + 3y, f(x), x2 and H2O."),
    ("A *un*happy hyper*tonic* **Step 1**(a).", "A unhappy hypertonic Step 1(a)."),
    ("*The (*n*th) term*.", "The (nth) term."),
    ("If p<a and q>b stop. When n<p then m>q.", "If p<a and q>b stop. When n<p then m>q."),
    ("If a<b>c, or x<y and z=3>2, go.", "If a<b>c, or x<y and z=3>2, go."),
    ("One<b>two</b>, three<br>four <a href=b>five</a>.", "Onetwo, three four five."),
    ("---\n\nFirst part: it matters.\n\n---\n\nSecond.", "First part: it matters. Second."),
    ("---\n\nnote: it matters.\n\nSecond.", "note: it matters. Second."),
    ("---\n# Slide\nTip: look.\n\n---\nSecond.", "Tip: look. Second."),
    ("---\n\nlayout: post\nAuthor: Ann Lee\n---\nHi.", "Hi."),
    ("---\nsummary: It matters.\n---\nHi.", "Hi."),
    ("It is $5 or $10, or $5-$10.", "It is $5 or $10, or $5-$10."),
    ("Pay in $ or in $, with $HOME_DIR and $PATH.", "Pay in $ or in $, with $HOME_DIR and $PATH."),
    ("So \\(x^2\\), \\\\(y^2\\\\), $`z^2`$ and {math}`t^2`.", "So x², y², z² and t²."),
    ("So $$x^2$$ is inline, as is $ y^2 $.", "So x² is inline, as is y²."),
    ("An \\[aside\\] stays.", "An [aside] stays."),
    ("# Waves {#sec-waves .unnumbered}\n\nHi.", "Hi."),
    ("(waves)=\n# Waves\n\n% a comment\n\n+++\n\nHi.", "Hi."),
    (
        'See [this](http://a.b "T"), [that][r] and [more][shared].\n\n[r]: http://c.d',
        "See this, that and more.",
    ),
    ("A [term]({{ page.root }}/reference/#term).", "A term."),
    ("> ## Try it\n> Go on.\n{: .challenge}", "Try it Go on."),
    ("> [!NOTE]\n> Take care :warning: here.", "Take care ⚠ here."),
    ('::: {.callout-tip title="Hint"}\nGo on.\n:::', "Hint Go on."),
    (":::::: challenge\n## Try\n::: solution\nGo on.\n:::\n::::::", "Try Go on."),
    ("```{admonition} Hint\n:class: tip\nGo *on*.\n```", "Hint Go on."),
    ('!!! note "Hint"\n\n    Go on.\n\nEnd.', "Hint Go on. End."),
    (
        "<div class='a'>\n    <p>One <b>way</b>.</p>\n    <p>x<sup>2</sup> &amp; y</p>\n</div>",
        "One way. x² & y",
    ),
    ("<details><summary>Why</summary>\n\nSo.\n\n</details>", "Why So."),
    ("<!-- a\n\nb --> Hi <!-- c --> there.\n\n<style>\np {}\n</style>", "Hi there."),
    (
        "See @fig-a, Table \\@ref(tab:b), {eq}`c` and {doc}`notes <d>`.",
        "See the figure, the table, the equation and notes.",
    ),
    ("By [](eq:a) and [](#fig-b).", "By the equation and the figure."),
    ("Wait --- what -- now?", "Wait — what — now?"),
    ("Hi <!-- a\n\n- b --> there.", "Hi there."),
    ("{% raw %}Hi.{% endraw %}", "Hi."),
    ("+++\ntitle = 'Hugo'\n+++\nHi.", "Hi."),
    ("It is {{ 2 + 3 }}.", "It is 5."),
    ("1️⃣ Yes ✅, no :x:, next ➡️ at 10:30:00 in a::b.", "1 Yes ✓, no ✗, next → at 10:30:00 in a::b."),
    (":::{note}\n:class: tip\n:open:\nGo on.\n:::", "Go on."),
]
WARNED = [
    ("Hi.\n\n:tada: Done", "Hi. Done", 3, "emoji ':tada:'"),
    ("Hi\n👩🏽‍💻 there.", "Hi there.", 2, "emoji '👩🏽‍💻'"),
    ("Hi {{ site.name }} there.", "Hi there.", 1, "template tag"),
    ("Hi.\n\n{% include links.md %}", "Hi.", 3, "template tag"),
    ("Hi.\n\n{{< video a.mp4 >}}", "Hi.", 3, "template tag"),
    ("Hi[^1].\n\n[^1]: A note\nthat goes on.\n\nBye.", "Hi. Bye.", 3, "footnote"),
    ("Hi^[A note].", "Hi.", 1, "footnote"),
    ("It is so [@knuth, p. 3].", "It is so.", 1, "citation"),
    ("It is so {cite}`knuth`.", "It is so.", 1, "citation"),
    ("Hi.\n\n```{r setup, include=FALSE}\nlibrary(a)\n```", "Hi.", 3, "hidden code"),
    ("Hi.\n\n```{raw} html\n<b>\n```", "Hi.", 3, "{raw}"),
    ("Hi.\n\n<iframe src='a'></iframe>", "Hi.", 3, "<iframe>"),
    ("It is `r total`.", "It is r total.", 1, "not run"),
    ("Hi.\n\n<!-- a\n\nb", "Hi.", 3, "never closed"),
    ("---\ntitle: A: b\n---\nHi.", "Hi.", 2, "YAML"),
]


@pytest.mark.parametrize(("text", "narrated"), CLEAN)
def test_markup_is_not_narrated(tmp_path, text, narrated):
    checked = read(tmp_path, text)
    assert checked.findings == []
    assert " ".join(shown(checked.plan)) == narrated


@pytest.mark.parametrize(("text", "narrated", "line", "words"), WARNED)
def test_what_is_left_out_is_reported(tmp_path, text, narrated, line, words):
    checked = read(tmp_path, text)
    assert [(f.line, f.severity) for f in checked.findings] == [(line, "warning")]
    assert words in checked.findings[0].message
    assert " ".join(shown(checked.plan)) == narrated


def picture(tmp_path, text):
    checked = read(tmp_path, text)
    assert checked.findings == []
    [block] = checked.plan.blocks
    return block.picture


@pytest.mark.parametrize(
    "text",
    [
        "```{r plot, fig.width=3}\nx <- 1\n```",
        "```{r}\n#| label: a\nx <- 1\n```",
        "```{code-cell} r\n:tags: [a]\n\nx <- 1\n```",
        "~~~ {.r}\nx <- 1\n~~~\n{: .source}",
        "{% highlight r %}\nx <- 1\n{% endhighlight %}",
    ],
)
def test_code(tmp_path, text):
    listing = picture(tmp_path, text)
    assert listing == Listing(listing.heading, "x <- 1", "r")


@pytest.mark.parametrize(
    "text",
    [
        "$$\na\n- b\n=\nc\n$$ {#eq-a}",
        "So\n$$a\n- b\n= c$$",
        "\\[\na\n- b = c\n\\]",
        "\\begin{equation}\na\n\n- b = c\n\\end{equation}",
        "```math\na - b = c\n```",
        "```{math}\n:label: a\n\na - b = c\n```",
    ],
)
def test_a_display_formula_survives_lines_that_look_like_markdown(tmp_path, text):
    formulas = picture(tmp_path, text)
    assert isinstance(formulas, Formulas)
    assert [" ".join(line.split()) for line in formulas.lines] == ["a - b = c"]


def test_an_html_table(tmp_path):
    grid = picture(tmp_path, "<table>\n<tr><th>a<th>b</tr>\n\n<tr><td><i>c</i></td></tr>\n</table>")
    assert isinstance(grid, Grid)
    assert [[[run.text for run in cell] for cell in row] for row in (grid.header, *grid.rows)] == [
        [["a"], ["b"]],
        [["c"], []],
    ]


def test_a_callouts_title_is_no_chapter(tmp_path):
    plan = read(tmp_path, "# Loops\n\n::: solution\n## Solution\nSo.\n:::\n\n# Lists\n\nHi.").plan
    assert [block.chapter for block in plan.blocks if block.chapter] == ["Loops", "Lists"]


def test_no_emoji_reaches_a_picture_or_the_voice(tmp_path):
    text = (
        "---\ntitle: Go 🚀\n---\n# 🎉\n\n# Up ❤️\n\nA **🔥 term** `a🐍`.\n\n"
        "- :+1::tada: b 🇫🇷\n- 🎉\n\n"
        "|a|\n|-|\n|✅ ⏰|\n\n```\nprint('🎉')\n```\n\n$$x \\text{ 🎉}$$\n"
    )
    checked = read(tmp_path, text)
    assert {finding.severity for finding in checked.findings} == {"warning"}
    assert {letter for letter in repr(checked.plan) if not letter.isascii()} == {"✓"}
    assert "tada" not in repr(checked.plan)
    assert spoken(read(tmp_path, "➡️ Up ✅ ❌ ⚠️ 🎉 ➡️ down.").plan) == ["Up to down."]


def test_jekyll_names_a_listings_language_after_it(tmp_path):
    assert picture(tmp_path, "~~~\nx = 1\n~~~\n{: .language-python}").language == "python"
