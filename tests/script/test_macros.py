import pytest

from tests.plan.lessons import FRONT, plan_of, read, shown


@pytest.mark.parametrize(
    ("definition", "use", "written_out"),
    [
        (r"$$\newcommand{\R}{\mathbb{R}}$$", r"x \in \R^n", r"x \in \mathbb{R}^n"),
        (r"$\newcommand\pd[2]{\frac{#1}{#2}}$", r"\pd{a + b}c", r"\frac{a + b}{c}"),
        (r"\renewcommand{\vec}[1]{\mathbf#1}", r"\vec v \cdot\vec{w}", r"\mathbf v \cdot\mathbf w"),
        (r"\DeclareMathOperator*{\tr}{tr}", r"\tr A", r"\operatorname*{tr} A"),
        (r"\(\def\sq#1{#1^2}\def\two{\sq y}\)", r"\cdot\two", r"\cdot y^2"),
        ("```math\n\\newcommand{\\p}[2][2]{%\n#2^#1}\n```", r"\p{a} + \p[3]{b}", "a^2 + b^3"),
        (
            "::: {.hidden}\n$$\n\\def\\a{b}\n\\providecommand{\\a}{c}\n$$\n:::",
            r"\a\alpha",
            r"b\alpha",
        ),
    ],
)
def test_a_macro_reads_as_if_written_out(tmp_path, definition, use, written_out):
    def lesson(opening, tex):
        return plan_of(tmp_path, f"{opening}\n\n# A\n\nSo ${tex}$.", front="---\ntitle: T\n---\n")

    [ours], [plain] = lesson(definition, use).blocks, lesson("", written_out).blocks
    assert [s.words for s in ours.sentences] == [s.words for s in plain.sentences]


def test_a_reference_may_be_an_argument_and_a_macro_may_change(tmp_path):
    text = r"\def\f#1{#1^2} So $\f{{ -x }}$ and $\f{ {{ y }} }$. \def\f#1{#1!} So $\f{{ y }}$."
    assert shown(plan_of(tmp_path, text, front=FRONT)) == ["So (−2)² and 6².", "So 6!."]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (r"\def\a{\a}" "\n\n$\\a$", "use itself"),
        (r"\def\a#1{\a{#1#1}}" "\n\n$\\a x$", "4,000"),
        (r"\def\a{" + "x" * 3000 + "}\n\n" + r"$\a$ " * 200, "500,000"),
        (r"\def\a#1#2{#1}" "\n\n$\\a{x}$", "needs 2 arguments"),
        ("Hi.\n\n$\\def\\a#1,#2{#1}$", "cannot read"),
        ("`\\def\\a{x}`\n\n$\\a$", "unknown command"),
    ],
    ids=range(6),
)
def test_a_bad_macro_is_named_at_its_line(tmp_path, text, words):
    [finding] = read(tmp_path, text).findings
    assert (finding.line, words in finding.message) == (3, True)
