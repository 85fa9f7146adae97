"""Typst, MathML, plain text and lines."""

import unicodedata
from xml.etree.ElementTree import fromstring

import pytest
import typst
from latex2mathml.converter import convert

from lessonreel.base.findings import Problem
from lessonreel.formulas import check_drawable, split_lines, to_mathml, to_text, to_typst
from lessonreel.formulas import vocabulary as tex


def picture(source):
    page = f"#set page(width: auto, height: auto, margin: 4pt)\n$ {source} $"
    return typst.compile(page.encode(), format="png", ppi=100, ignore_system_fonts=True)


@pytest.mark.parametrize(
    ("formula", "by_hand"),
    [
        (r"\frac{1}{2}3", "1/2 3"),
        (r"\frac12 + {a \over b}", "1/2 + a/b"),
        ("a/b", r"a \/ b"),
        ("x^23 y_ij", "x^2 3 y_i j"),
        (r"2 - (-4)^2", "2 - (-4)^2"),
        (r"\sqrt[3]{x, y}", r"root(3, x\, y)"),
        (r"\hat y_i + \mathbf{w}", "hat(y)_i + upright(bold(w))"),
        (r"\sum\limits_{i=1}^n \sin x", "sum_(i=1)^n sin x"),
        (r"\lim_{x \to 0} f'(x)", "lim_(x -> 0) f'(x)"),
        (r"\begin{align*} a &= b \\ &= c \end{align*}", r"a &= b \ &= c"),
        (r"2/\text{km}", r'2\/"km"'),
        (r"\E_p[\bfx]", "bb(E)_p [upright(bold(x))]"),
        (r"\mbox{if}", '"if"'),
        (r"\textbf{if}", 'bold("if")'),
        ("5% + 1", "5% + 1"),
        ("5%\n + 1 %", "5% + 1%"),
        ("x % a comment\n + 1", "x + 1"),
        (r"a \textcolor{#ff0000}{=} b", 'a #text(fill: rgb("#ff0000"), $=$) b'),
        (r"a {\color{red} b c} d", 'a #text(fill: rgb("#ff0000"), $b c$) d'),
    ],
)
def test_draws_the_same_pixels_as_typst_written_by_hand(formula, by_hand):
    assert picture(to_typst(formula)) == picture(by_hand)


def test_every_command_and_environment_compiles():
    formulas = [rf"x \{name} y" for name in (*tex.COMMON, *tex.SPACES, *tex.FUNCTIONS)]
    formulas += [rf"\{name}{{xy}}" for name in (*tex.ACCENTS, *tex.FONTS, *tex.TEXT_FONTS)]
    formulas += [rf"\{name}{{x}}_a^b" for name in ("cancel", "boxed", "phantom", "underbrace")]
    formulas += [
        rf"\begin{{{name}}}{{c}} 1 & 2 \\ \hline 3 \end{{{name}}}"
        for name in (*tex.MATRICES, "cases", "gather", "eqnarray*")
    ]
    assert check_drawable(formulas) == {}


def test_a_batch_names_only_the_formulas_at_fault(monkeypatch):
    monkeypatch.setitem(tex.ACCENTS, "hat", "too long")
    causes = check_drawable(["x", r"\hat x", "y", r"\foo"])
    assert list(causes) == [r"\foo", r"\hat x"]
    assert "cannot be drawn" in causes[r"\hat x"]


@pytest.mark.parametrize(
    "words", ['#panic("ran")', '") #panic() ("', "] #panic() [", "/* x", "// x", "<b>&amp;</b>"]
)
def test_users_text_stays_text(words):
    formulas = [words.replace("&", r"\&"), rf"\text{{{words}}}"]
    assert check_drawable(formulas) == {}
    for formula in formulas:
        page = fromstring(to_mathml(formula))
        assert not page.findall(".//{*}b")
        assert "".join("".join(page.itertext()).split()).replace("∗", "*") == "".join(words.split())


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        (r"\fraq{1}{2}", r"unknown command \\fraq; did you mean '\\frac'"),
        (r"\E = IR", r"unknown command \\E"),
        (r"\input{notes}", r"unknown command \\input"),
        (r"\frac{1}{2", "never closed"),
        ("x}", "no {"),
        (r"\frac{1}", "missing"),
        ("x^", "missing"),
        ("x^2^3", "ambiguous"),
        (r"\left( x", r"\\right"),
        (r"\begin{cases} x \end{matrix}", "closed by"),
        (r"\begin{tikzcd} x \end{tikzcd}", "unknown environment"),
        (r"\newcommand{\x}{y}", "write the macro out"),
        (r'\color{"), panic(} x', "unknown colour"),
        ("x = 5 % of y", "percentage or a comment"),
        ("x\x00", "control character"),
        ("{" * 100 + "}" * 100, "limit"),
        ("(" * 2000 + ")" * 2000, "limit"),
        (r"\sqrt" * 1000 + "2", "limit"),
        ("x" * 20_001, "limit"),
    ],
    ids=lambda text: text[:20],
)
def test_refuses_with_the_cause(formula, cause):
    with pytest.raises(Problem, match=cause):
        to_typst(formula)


@pytest.mark.parametrize(
    "formula",
    [
        r"\frac{-b \pm \sqrt{b^2 - 4ac}}{2a}",
        r"\int_0^\infty \epsilon \varepsilon \phi \varphi \Gamma(x) dx \neq \sqrt[3]{\pi}",
        r"\mathbb{R} \mathcal{L} \mathfrak{g} \mathbf{w} \oplus \ell \le \nabla",
        r"\begin{pmatrix} 1 & 2 \\ 3 & x_i^2 \end{pmatrix}",
    ],
)
def test_mathml_agrees_with_latex2mathml(formula):
    def outline(markup):
        nodes = fromstring(markup).iter()
        tags = ((node.tag.partition("}")[2], node.text) for node in nodes)
        return [unicodedata.normalize("NFC", text or tag) for tag, text in tags if tag != "mrow"]

    assert outline(to_mathml(formula)) == outline(convert(formula))


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        (r"\hat y = w x_1 + b", "ŷ = wx₁ + b"),
        (r"\frac{a + b}{2c}", "(a + b)/(2c)"),
        (r"\frac{1}{2}3", "(1/2)3"),
        (r"2\frac12", "2 1/2"),
        (r"1 / \frac{2}{3}", "1/(2/3)"),
        (r"\sqrt{x + 1}", "√(x + 1)"),
        (r"\sqrt{2} x", "(√2)x"),
        (r"e^{x/2} - w_{\text{new}}", "e^(x/2) − w_new"),
        (r"\$1{,}200.50", "$1,200.50"),
        (r"\sin x + \max(0, -x)", "sin x + max(0, −x)"),
        (r"20^\circ\text{C}", "20°C"),
        ("x^23", "x²3"),
        ("1 1/2", "1 1/2"),
        (r"0.\overline{18}", "0.1\u03058\u0305"),
    ],
)
def test_plain_text(formula, text):
    assert to_text(formula) == text


@pytest.mark.parametrize(
    ("formula", "lines"),
    [
        (r"a &= b \\[2pt] &= c \\", ["a &= b", "&= c"]),
        (r"\begin{equation}\begin{split} a \\ b \end{split}\label{x}\end{equation}.", ["a", "b"]),
        (r"\begin{alignat}{2} a \\ b \end{alignat}", ["a", "b"]),
        (r"\begin{cases} a \\ b \end{cases} \\ c", [r"\begin{cases} a \\ b \end{cases}", "c"]),
        (
            r"\begin{aligned} a \\ b \end{aligned} + c",
            [r"\begin{aligned} a \\ b \end{aligned} + c"],
        ),
        (r"\text{\}} \\ [0, 1]", [r"\text{\}}", "[0, 1]"]),
        ("a % not \\\\ here\n + b % nor {\n \\\\ c", ["a % not \\\\ here\n + b", "c"]),
        (r"\begin{align} a \\ b \end{align}\ ", ["a", "b"]),
        ("", []),
    ],
)
def test_split_lines(formula, lines):
    assert split_lines(formula) == lines
