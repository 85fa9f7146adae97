"""Notes written for other tools: no markup is narrated, and nothing goes without a finding."""

import pytest
from PIL import Image

from lessonreel.base.pictures import Formulas, Grid, Listing
from lessonreel.base.richtext import plain_text
from tests.plan.lessons import read, shown, spoken

CLEAN = [
    ("#biology\n\nA [[cell wall]], a [[parts#Core|nucleus]].", "A cell wall, a nucleus."),
    ("It is ==*very* big==. So. ^a1-b", "It is very big. So."),
    ("If a==b and c==d, take [[1, 2], [3, 4]].", "If a==b and c==d, take [[1, 2], [3, 4]]."),
    ("> [!tip]- Remember\n> Go on.", "Remember Go on."),
    (
        "From {numref}`Chapter %s <a>` and {numref}`Fig. %s <fig:b>`.",
        "From the chapter and the figure.",
    ),
    (":::{tip}\n:name: fig:a b\n:class: c d\nGo on.\n:::", "Go on."),
    ("H~2~O is 10^3^ on the 2^nd^, not 10<sup>0.5</sup>.", "H₂O is 10³ on the 2nd, not 10^0.5."),
    ("Take 2<sup>*x* + 1</sup> and 5 m$^2$.", "Take 2^(x + 1) and 5 m²."),
    ("| Add them. | Then\nstop. |", "Add them. Then stop."),
    ("| x | = 3 if x is 3.", "| x | = 3 if x is 3."),
    ("| | Add. | <span></span> |", "Add."),
    ("So\n\n$$$$\n\n.\n\nit ends.", "So it ends."),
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
    ("A term\n^\n\nNext.", "A term Next."),
    ("As in [\\[link\\]](#fig-firing).", "As in the figure."),
    ("See Table [[link]](/m486#t1).", "See the table."),
    ("It is thin ([[link]](#fig-a)), and wet. ({numref}`fig-b`).", "It is thin, and wet."),
    ("Look closely. {numref}`fig-a` has two.", "Look closely. The figure has two."),
    ("It is off by $\\pm$2% and costs $3.", "It is off by ±2% and costs $3."),
    ('<span data-type="title">Tides</span>Seas rise.', "Tides Seas rise."),
    (
        "Take *<math><mi>t</mi></math>\n\n* and <math><mi>u</mi></math>\n\n. Stop.",
        "Take t and u. Stop.",
    ),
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
    ('```warn header="Mind `x`"\nGo on.\n```\n\nEnd.', "Mind x Go on. End."),
    ('````aside header="Mind"\nGo *on*.\n````', "Mind Go on."),
    ("~~~site/note\nGo on.\n~~~", "Go on."),
    (
        "As in the chapter <info:tides>, or <xref:Sea.Level>.",
        "As in the chapter, or another section.",
    ),
    ("See @fig:a and [@tbl:b].", "See the figure and the table."),
    ('!!!note\n\tGo on.\n\n=== "Rust"\n    End.', "Go on. Rust End."),
    ("class: center, middle\n\n[[_TOC_]]\n\n[a]: {{ site.url }}/a.png\n\nHi.", "Hi."),
    (
        "Hi.\n\n---\nname: tides\ncount: false\n\nGo.\n\n--\n\nOn.\n\nname: ann",
        "Hi. Go. On. name: ann",
    ),
    ("1. Look:\n|a|b|\n|-|-|\n|c||\n1. Go.", "Look: Go."),
    ("Seas rise \\(most of them\\) by \\(ab\\).", "Seas rise (most of them) by ab."),
    ("It gives [1].", "It gives [1]."),
    ("As in <<_SeaLevel>>, a<<b and c>>d.", "As in another section, a<<b and c>>d."),
    ("<cnx-pi a='b'>class=end</cnx-pi>\n\nHi.", "Hi."),
    ("Read parts [1](a) and [2](b), and Fig. [3](c).", "Read parts 1 and 2, and Fig. 3."),
    ("Pay \\$5 or 6\\$ for \\$\\theta\\_1\\$.", "Pay $5 or 6$ for θ₁."),
    ("class: a kind of thing", "class: a kind of thing"),
    ('The :abbr[sea]{title="a"} at Y~i~ rose.', "The sea at Yi rose."),
    ("The Navier--Stokes law has 2--5 = 7.", "The Navier--Stokes law has 2--5 = 7."),
    ("The Navier--Stokes law.", "The Navier–Stokes law."),
    ("The $2 \\times 2 $matrix has $ FT(y)[n]$.", "The 2 × 2matrix has FT(y)[n]."),
    ('See [it](a b.png "A tide (high) "now".").', "See it."),
]
WARNED = [
    ("It is shown in [@lee].", "It is shown in the cited work.", 1, "citation"),
    ("\\citet{lee} says so.", "The cited work says so.", 1, "citation"),
    ("As {cite:t}`lee` says.", "As the cited work says.", 1, "citation"),
    ("Seas rise [[3](http://a.b), [4](c)].", "Seas rise.", 1, "citation"),
    ("Seas rise [1].\n\n[1]: http://a.b", "Seas rise.", 1, "citation"),
    ("Seas rise [[3]](#lee).", "Seas rise.", 1, "footnote"),
    ("Hi.\n\n< [Back](a.md) | [On](b.md) >", "Hi.", 3, "row of links"),
    ("Hi.\n\n[!INCLUDE [a](a.md)]", "Hi.", 3, "template tag"),
    ("Hi <% if a %> there.", "Hi there.", 1, "template tag"),
    ("Hi.\n\n::video[Tides]{id=4}", "Hi.", 3, "template tag"),
    ("<Quiz\n  a={[\n\n    {b: 1}]}\n/>\n\nHi.", "Hi.", 1, "HTML"),
    ('<div class="mermaid">\ngraph LR\na --> b\n</div>\n\nHi.', "Hi.", 1, "HTML"),
    ("Seas rise. [1](http://a.b), [2](c) They fall.", "Seas rise. They fall.", 1, "citation"),
    ("##Tides\nHi.", "Hi.", 1, "read as a heading"),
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
    ("It had `r round(max(a$mm), 1)` mm.", "It had … mm.", 1, "not run"),
    ("So $n = `r nrow(a)`$.", "So n = ….", 1, "not run"),
    ("It had {glue:text}`total` mm.", "It had … mm.", 1, "not run"),
    (":::{glue:figure} fig:a-1\n:name: fig:a-1\n\nBy month.\n:::", "By month.", 1, "not run"),
    ("Look.\n\n```{python}\n#| fig-cap: Rain\ndraw(a)\n```", "Look.", 3, "notebook"),
    ("Look.\n\n```{r}\nggplot(a)\n```", "Look.", 3, "chart is not made"),
    ("Look.\n\n:::{code-cell} ipython3\nplt.bar(a, b)\n:::", "Look.", 3, "chart is not made"),
    ("---\nmarp: true\n---\n<!-- _class: a -->\nHi.\n\n<!-- Say so. -->", "Hi.", 7, "speaker note"),
    ("Circles are round $^1$", "Circles are round", 1, "footnote"),
    ("Hi.\n\n![[Another note]]", "Hi.", 3, "embedded"),
    ("It is ~~five~~ six.", "It is six.", 1, "struck-out"),
    ("Hi.\n\n::: instructor\nSecret.\n::: tip\nMore.\n:::\n:::\n\nBye.", "Hi. Bye.", 3, "private"),
    ("Hi.\n\n%%\nSecret.", "Hi.", 3, "never closed with '%%'"),
    ("It is <math><mlongdiv><mn>2</mn></mlongdiv></math> so.", "It is so.", 1, "<mlongdiv>"),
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
        '```{r a, note = f("Use `x`")}\nx <- 1\n```',
        "```{r}\n#| label: a\nx <- 1\n```",
        "```{code-cell} r\n:tags: [a]\n\nx <- 1\n```",
        "~~~ {.r}\nx <- 1\n~~~\n{: .source}",
        "{% highlight r %}\nx <- 1\n{% endhighlight %}",
        '{{< highlight lineNos="true" type="r" >}}\nx <- 1\n{{< /highlight >}}',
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
        "$$$\na - b = c\n$$$",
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


@pytest.mark.parametrize(
    "comment",
    [
        "%%secret%%",
        "%% secret\n\n# secret\n\n- secret %%",
        "<!-- secret\n\nsecret -->",
        "{::comment}\nsecret\n{:/}",
        "{/* secret */}",
        "{% comment %}secret{% endcomment %}",
        '<span style="display: none">secret</span>',
        "<div hidden>\n\nsecret\n\n</div>",
    ],
)
@pytest.mark.parametrize(
    "place",
    ["A. ? B.", "A.\n\n?\n\nB.", "- A. ?\n- B.", "> A. ?\n\nB.", "```{note}\nA. ?\n```\nB."],
)
def test_a_comment_never_reaches_the_video(tmp_path, comment, place):
    text = place.replace("A.", "Up.").replace("B.", "Down.").replace("?", comment)
    checked = read(tmp_path, text + "\n\n{{ gone }}")
    assert "secret" not in repr(checked.plan)
    assert shown(checked.plan) == ["Up.", "Down."]
    assert [finding.line for finding in checked.findings] == [text.count("\n") + 3]


@pytest.mark.parametrize("text", ["```\n?\n```", "Type `?`.", "Type:\n\n    ?"])
def test_code_keeps_its_comments(tmp_path, text):
    assert "kept" in repr(read(tmp_path, text.replace("?", "<!-- kept -->")).plan)


@pytest.mark.parametrize(
    ("mathml", "text"),
    [
        ("<mrow><msup><mi>s</mi><mn>2</mn></msup></mrow>", "s²"),
        ("<mfrac><mn>1</mn><mrow><mi>x</mi><mo>&minus;</mo><mn>1</mn></mrow></mfrac>", "1/(x − 1)"),
        ("<mroot><mi>x</mi><mn>3</mn></mroot><mo>&lt;</mo><msqrt><mi>y</mi></msqrt>", "³√x < √y"),
        ("<mover><mi>y</mi><mo>^</mo></mover><mo>=</mo><mi>sin</mi><mi>t</mi>", "ŷ = sin t"),
        ("<mfenced><mn>1</mn><msub><mi>a</mi><mi>n</mi></msub></mfenced>", "(1, aₙ)"),
        ("\n  <mn>1,200</mn>\n\n    <mo>×</mo><mn>5</mn><mtext>%</mtext>\n", "1,200 × 5%"),
        (
            '<semantics><mi/><annotation encoding="application/x-tex">b_1</annotation></semantics>',
            "b₁",
        ),
    ],
)
def test_mathml_is_a_formula(tmp_path, mathml, text):
    checked = read(tmp_path, f'It is <math xmlns="a">{mathml}</math> here.')
    assert checked.findings == []
    assert shown(checked.plan) == [f"It is {text} here."]
    assert isinstance(picture(tmp_path, f"<div>\n<math>{mathml}</math>\n</div>"), Formulas)


@pytest.mark.parametrize(
    ("text", "caption"),
    [
        ("![[a b.png|200]]", ""),
        ("![[a b.png|A cell]]", "A cell"),
        ("![bg right:40% contain](<a b.png>)", ""),
        ("![w:200 The right side](<a b.png>)", "The right side"),
        ("![A cell|200x100](<a b.png>)", "A cell"),
        ("![alt text](<a b.png>)", ""),
    ],
)
def test_layout_words_are_no_caption(tmp_path, text, caption):
    Image.new("RGB", (4, 4)).save(tmp_path / "a b.png")
    assert plain_text(picture(tmp_path, text).caption) == caption


@pytest.mark.parametrize(
    ("text", "markers"),
    [
        ("Pick one.\na) red\nb) dark\nblue", ["a)", "b)"]),
        ("(a) red (b) dark blue", ["(a)", "(b)"]),
        ("A. red\n\nB. dark blue", ["A.", "B."]),
        ("(i) red\n(ii) dark blue", ["(i)", "(ii)"]),
        ("ⓐ red ⓑ dark blue", ["a)", "b)"]),
    ],
)
def test_lettered_options_are_a_list(tmp_path, text, markers):
    items = read(tmp_path, text).plan.blocks[-1].picture.items
    assert [item.marker for item in items] == markers
    assert [plain_text(item.text) for item in items] == ["red", "dark blue"]


@pytest.mark.parametrize("text", ["A. Einstein met B. Podolsky.", "Take (a) this or (b) that."])
def test_letters_in_a_sentence_are_no_list(tmp_path, text):
    assert " ".join(shown(read(tmp_path, text).plan)) == text


@pytest.mark.parametrize(
    "text",
    [
        "| a | b |\n| $P(A|B)$ | 2 |",
        "| a | b |\n|---|\n| $P(A|B)$ | 2 |",
        "| a | b |\n|---|---|\n| $P(A|B)$ | 2 |",
        "| a | b |\n|------\n| $P(A|B)$ | 2 |",
        "a | b\n--|--|--\n$P(A|B)$ | 2",
        "+---+---+\n| a | b |\n+===+===+\n| $P(A|B)$ | 2 |\n+---+---+",
    ],
)
def test_a_table_keeps_its_cells(tmp_path, text):
    grid = picture(tmp_path, text)
    cells = [plain_text(cell).replace(" ", "") for row in (grid.header, *grid.rows) for cell in row]
    assert cells == ["a", "b", "P(A|B)", "2"]


@pytest.mark.parametrize(
    "text", ["| a | b |\n| c | d |", "<table><tr><td>a<td>b<tr><td>c<td>d</table>"]
)
def test_a_table_of_words_with_no_header_keeps_its_first_row(tmp_path, text):
    grid = picture(tmp_path, text)
    assert not any(grid.header)
    assert [[plain_text(cell) for cell in row] for row in grid.rows] == [["a", "b"], ["c", "d"]]


@pytest.mark.parametrize(
    "heading", ['Tides { data-label="a b" }', "Tides[[sea-tides]]", "\\mbox{Tides}", "Tides <A.B/>"]
)
def test_a_heading_loses_its_markup(tmp_path, heading):
    assert read(tmp_path, f"# {heading}\n\nHi.").plan.title == "Tides"


def test_an_address_is_said_as_its_site_and_a_tag_as_its_word(tmp_path):
    text = "Try example.org/a/b?c=1 or ftp://example.org/a for #tides."
    assert spoken(read(tmp_path, text).plan) == [
        "Try example dot org or example dot org for tides."
    ]


@pytest.mark.parametrize(
    ("tex", "words"),
    [
        (r"\E[X]", "the expected value of x"),
        (r"X \not\perp Y", "x is not perpendicular to y"),
        (r"s\* = t^\*", "s star equals t star"),
        (r"x \in \Q", "x is in the rational numbers"),
        (r"\mathbb{R}^c", "r c"),
        (r"\fbox{720}", "seven hundred twenty"),
    ],
)
def test_other_tools_tex_is_said(tmp_path, tex, words):
    assert spoken(read(tmp_path, f"So ${tex}$.").plan) == [f"So {words}."]


def test_a_stray_stop_is_no_sentence(tmp_path):
    assert shown(read(tmp_path, "Stop. . Go.\n\n^\n\n<div>\n* * *\n</div>").plan) == [
        "Stop. .",
        "Go.",
    ]


@pytest.mark.parametrize(
    ("mathml", "words"),
    [
        ("<mn>2</mn><mtext>.</mtext><mtext>50</mtext>", "two point five zero"),
        ("<mn>6</mn><mtext>.</mtext><mtext>5 kg</mtext>", "six point five kilograms"),
        ("<mfrac><mi>x</mi><mtext>sec</mtext></mfrac>", "x over sec"),
        ("<mtext>sec</mtext><mi>x</mi>", "secant"),
    ],
)
def test_an_exporters_mathml_is_said_as_it_looks(tmp_path, mathml, words):
    [said] = spoken(read(tmp_path, f"Take <math>{mathml}</math> now.").plan)
    assert f" {words} " in said


def test_lines_keep_their_numbers_after_a_joined_sentence(tmp_path):
    checked = read(tmp_path, "Take <math><mi>t</mi></math>\n\n and stop.\n\nHi^[A note].")
    assert [finding.line for finding in checked.findings] == [5]
