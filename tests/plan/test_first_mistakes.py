"""What a teacher new to the format writes: it works, or is reported once, at its cause."""

import pytest

from lessonreel.base.richtext import plain_text
from lessonreel.language.english.prose import say
from lessonreel.values import Definition, Scope, quantity
from tests.formulas.helpers import said
from tests.plan.lessons import FRONT, FRONT_LINES, plan_of, read, spoken

CHOICES = "\nWhich?\n\n- [ ] A\n- [x] B\n- [x] C\n:::\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("::: quiz" + CHOICES, "write '::: question'"),
        ("It runs to {trip}.", "write '{{ trip }}'"),
        ("It is { step.new_w }.", "write '{{ step.new_w }}'"),
        ("#Five gases\nThey differ.", "write '# Five gases'"),
        (r"$$ \ce{h2o} $$", "like H2O"),
        ('::: plot bars="gases.csv"\nLook.\n:::', 'bars=table("gases.csv")'),
        ('[Slow]{check="rides[0].minutes < x"}.', "rides[0].minutes is 11, x is 2"),
    ],
)
def test_a_mistake_in_the_text(tmp_path, text, cause):
    (finding,) = read(tmp_path, text, front=FRONT).findings
    assert finding.line == FRONT_LINES + 1
    assert cause in finding.message


@pytest.mark.parametrize("front", [FRONT, ""])
@pytest.mark.parametrize(
    "text",
    [
        "::: tip" + CHOICES,
        r"The sets {a}, {x, y}, \{x\} and [{x}]{.literal}, and `{trip}`.",
        "#MeToo began online.",
        "#physics #revision\n\nGo.",
        "In Year 10, we begin.",
        r"Take $2\mathrm{H} + 2\mathrm{N}$.",
    ],
)
def test_no_false_alarm(tmp_path, text, front):
    assert read(tmp_path, text, front=front).findings == []


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("  v: n * k", "write =n * k"),
        ("  v: gases.csv", 'write =table("gases.csv")'),
        ("  v: =n x k", "multiply with *"),
        ("  v: 22 gramms", "unknown unit 'gramms'"),
        ("  v:22 g", "as in 'v: 22 g'"),
        ("\tv: 22", "a tab"),
        ("  v: Unit 1: moles", "in quotes"),
    ],
)
@pytest.mark.parametrize("before", ["", "  first: 1\n"])
def test_a_mistake_in_a_value(tmp_path, before, entry, cause):
    front = f"---\nvalues:\n{before}{entry}\n  n: 2\n  k: 3\n---\n"
    (finding,) = read(tmp_path, "{{ gradient_step(v, n, 0.5, k).loss }}", front=front).findings
    assert finding.line == 3 + bool(before)
    assert cause in finding.message


def test_a_function_with_no_return_is_named(tmp_path):
    def moles(mass):
        print(mass / 44)

    definitions = [Definition("n", "=moles(22)", 1), Definition("v", "=2 * n", 2)]
    scope = Scope(definitions, file="a", folder=tmp_path, root=tmp_path, functions={"moles": moles})
    assert [f.message for f in scope.findings] == ["n: moles() gives no result: it has no 'return'"]


def test_a_bad_override_is_not_blamed_on_the_file(tmp_path):
    (finding,) = read(tmp_path, "Go.", front=FRONT, overrides={"trip": "11m"}).findings
    assert finding.line == 0
    assert finding.message.startswith("--set trip: ")
    assert "11 m" in finding.message


def test_standard_form():
    assert quantity("6.022 x 10^23") == quantity("6.022 × 10²³") == 6.022e23
    assert quantity("−1.6 × 10⁻¹⁹ J") == quantity("-1.6*10^(-19) J") == quantity("-1.6e-19 J")


def test_a_tolerance_may_be_a_share(tmp_path):
    plan = plan_of(tmp_path, "::: question answer=-trip tolerance=5%\nHow far?\n:::")
    assert plan.blocks[-1].question.tolerance == 0.4


def test_columns_line_up_and_axes_take_their_headers(tmp_path):
    (tmp_path / "g.csv").write_text("Gas,Mass,Share,Count\nHe,4.00,5%,1\nNe,20.18,2.5%,2\n")
    text = "{{ g }}\n\n::: plot bars=g y=mass\nLook.\n:::"
    table, plot = plan_of(tmp_path, text, front='---\nvalues:\n  g: =table("g.csv")\n---\n').blocks
    assert list(map(plain_text, table.picture.rows[0])) == ["He", "4.00", "5.0%", "1"]
    assert plain_text(plot.picture.axes.y_label) == "Mass"


def test_a_missing_image_is_offered_the_nearest(tmp_path):
    (tmp_path / "my balloon.png").touch()
    (finding,) = read(tmp_path, "Look.\n\n![x](balloon.png)").findings
    assert "did you mean 'my balloon.png'?" in finding.message


def test_chemistry_is_spoken(tmp_path):
    assert [say(ion) for ion in ("Na⁺", "Cl⁻,", "SO₄²⁻", "e⁻")] == [
        "N eigh plus",
        "C L minus,",
        "S O four, two minus",
        "e minus",
    ]
    assert said(r"2\mathrm{K} + \mathrm{Cl_2}") == "two K plus C L two"
    assert said(r"2\mathrm{N} + 3\mathrm{N}") == "two newtons plus three newtons"
    assert said(r"1\mathrm{MW} + 5\mathrm{W}") == "one megawatt plus five watts"
    plan = plan_of(tmp_path, "Dry ice (solid CO₂) is cold.")
    assert spoken(plan) == ["Dry ice, solid C O two, is cold."]
