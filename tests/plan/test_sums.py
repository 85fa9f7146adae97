"""Sums in a lesson's prose and across its lines: shown truly, and refused if they are false."""

import random

import pytest

from tests.plan.lessons import plan_of, read, shown, spoken

FRONT = """\
---
values:
  a: 2
  b: 3
  n: 200
  r: 5%
  low: -4
  side: 5 m
  p: 0.99999
  u: 1.4
  v: 15 m/s
  w: 2.6
  m: 7 kg
  part: 2/3
---
"""
FIRST = FRONT.count("\n") + 1


def with_references(text):
    """Each <<…>> is a reference."""
    return text.replace("<<", "{{ ").replace(">>", " }}")


FALSE = [
    "So <<a>> is greater than <<b>>.",
    "Since <<b>> is at most <<a>>, we stop.",
    "So <<a>> + <<b>> is less than <<b>>.",
    "So √<<n>> = <<b>>.",
    "The square root of <<n>> is <<b>>.",
    "Then <<r>> of <<n>> is <<b>>.",
    "Then <<r>> of <<n>> pupils is <<b>>.",
    "So <<b>> is <<r>> of <<n>>.",
    "So <<n>> is <<a>> times <<b>>.",
    "Half of <<n>> is <<b>>.",
    "Twice <<a>> is <<b>>.",
    "The sum of <<a>> and <<b>> is <<a*b>>.",
    "So <<a>> to the power of <<b>> is <<a*b>>.",
    "So <<a>>^<<b>> = <<a*b>>.",
    "So <<a>>⁴ = <<a*4>>.",
    "So <<b>>! = <<b>>.",
    "So <<a>> times <<b>> is roughly <<n>>.",
    "So <<a>>*<<b>> = <<a+b>>.",
    "So <<a>> x <<b>> = <<a+b>>.",
    "So <<a>> ⋅ <<b>> = <<a+b>>.",
    "So <<b>> – <<a>> = <<a>>.",
    "So <<a>> km + <<b>> km = <<a*b>> km.",
    "So <<a>> km + <<b>> km = <<a+b>> m.",
    "So <<a>> apples plus <<b>> apples is <<a*b>> apples.",
    "So <<a>> + <<b>>\n= <<a*b>>.",
    "So $<<a>> + <<b>>$ is <<a*b>>.",
    r"So $\sqrt{<<n>>}$ = <<b>>.",
    "A total (<<b>>² + <<a>> = <<n>>).",
    r"So $\sin <<n>>^\circ = <<sin(pi / 3)>>$.",
    r"So $\log_{10} <<n>> = <<ln(n)>>$.",
]
TRUE = [
    "So <<b>> is greater than <<a>>, √<<a*a>> = <<a>>, and <<r>> of <<n>> is <<r*n>>.",
    "The cost of <<a>> is greater than <<b>>, and the mean of <<n>> and <<a>> is more than <<b>>.",
    "If <<a>> is greater than <<b>>, we stop. Is it true that <<a>> is more than <<b>>?",
    "Here <<a>> is more than <<r>> of the rest, and <<b>> is less than <<a>> times <<a>>.",
    "So <<n>> – <<b>> = <<n-b>>, and <<n>>–<<b>> = <<n-b>>, and –<<a>> + <<b>> = <<b-a>>.",
    "An answer – <<a>> + <<b>> = <<a+b>> – is enough.",
    "So <<n>> ⊕ <<a>> + <<b>> = <<a>>, and <<a>> : <<b>> = <<2*a>> : <<2*b>>.",
    "So <<n>> take away <<a>> = <<n-a>>, and <<n>> add <<a>> = <<n+a>>.",
    "The cost for <<a>> = <<b>> × <<n>>.",
    "Then <<a>> of <<n>> is <<(a/n).to('%')>>.",
    "So <<side>> is <<n>>.",
    "So <<a>> boxes × <<b>> = <<a*b*12>> eggs, and <<a>> m + <<b>> = <<n>>.",
    "So <<n>> ÷ <<b>> = <<n//b>> remainder <<n%b>>.",
    "So <<a>> + <<b>> is <<a>> more than <<b>>.",
    "So <<a>> km + <<n>> m = <<a*1000+n>> m, and <<a>> + <<b>> = <<a+b>> in all.",
    "So <<a>> ÷ <<part>> = <<b>>, and <<part>> of <<b>> is <<a>>.",
    "So <<a>>/<<n>> × [100]{.literal} = <<(a/n).to('%')>>.",
    "H2 + Cl2 → 2HCl, and Mg + 2HCl → MgCl₂ + H₂.",
    "Give it to 2 significant figures, or 3 d.p.",
    "::: question\nWhich?\n\n- [ ] <<a>> is greater than <<b>>\n- [x] $<<a>> < <<b>>$\n:::",
]


@pytest.mark.parametrize("text", FALSE)
def test_a_false_claim_stops_the_build(tmp_path, text):
    [finding] = read(tmp_path, with_references(text), front=FRONT).findings
    assert (finding.line, finding.severity) == (FIRST + text.count("\n"), "error")
    assert "does not hold" in finding.message


@pytest.mark.parametrize("text", TRUE)
def test_a_true_sentence_passes(tmp_path, text):
    plan_of(tmp_path, with_references(text), front=FRONT)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("So <<a>>*<<b>> = <<a*b>> and <<b>>*<<b>> = <<b*b>>.", "So 2 × 3 = 6 and 3 × 3 = 9."),
        (r"So $\frac{1}{<<side>>}$.", "So 1/(5 m)."),
        ("So <<low>>² = <<low**2>>.", "So (−4)² = 16."),
        ("So <<side>>² = <<side**2>>.", "So (5 m)² = 25 m²."),
        ("So <<low>>^2 and <<low>><sup>3</sup> and <<a>>².", "So (−4)² and (−4)³ and 2²."),
        ("So <<low>>^<<a>> = <<low**a>>.", "So (−4)^2 = 16."),
        ("So <<a>> − <<low>> = <<a-low>>, or −<<low>>.", "So 2 − (−4) = 6, or −(−4)."),
        ("So <<a>>/<<part>> = <<b>>.", "So 2/(2/3) = 3."),
        ("So <<u:.0f>> + <<u:.0f>> = <<2*u:.0f>>.", "So 1 + 1 ≈ 3."),
        ("So <<u:.0f>> plus <<u:.0f>> is <<2*u:.0f>>.", "So 1 plus 1 is about 3."),
        ("So <<2*u:.0f>> is <<u:.0f>> plus <<u:.0f>>.", "So 3 is about 1 plus 1."),
        ("So <<u:.0f>> + <<b>> = <<u+b:.0f>>.", "So 1 + 3 = 4."),
        ("So <<b>> × <<1/3>> = <<1>>.", "So 3 × 0.333 ≈ 1."),
        ("So $<<u:.0f>> + <<u:.0f>> = <<2*u:.0f>>$.", "So 1 + 1 ≈ 3."),
        ("So $x + <<u:.0f>> + <<u:.0f>> = x + <<2*u:.0f>>$.", "So x + 1 + 1 ≈ x + 3."),
        ("So $x = <<u:.0f>>$.", "So x = 1."),
        ("The chance is $<<p>> < 1$.", "The chance is 0.99999 < 1."),
        ("So $<<p:.2f>> \\ne <<1>>$.", "So 0.99999 ≠ 1."),
        ("So <<p>> is less than <<1>>.", "So 0.99999 is less than 1."),
        ("So $<<1/3>> < <<0.3334>>$.", "So about 0.333 < 0.3334."),
        ("So $<<1/3>> > <<0.333>>$.", "So about 0.3333 > 0.333."),
        ("So $1/(1 - <<p>>) = <<1/(1-p):,.0f>>$.", "So 1/(1 − 0.99999) = 100,000."),
    ],
)
def test_a_sum_is_true_as_it_is_shown(tmp_path, text, expected):
    assert shown(plan_of(tmp_path, with_references(text), front=FRONT)) == [expected]


def test_a_power_in_prose_is_said_as_in_a_formula(tmp_path):
    plan = plan_of(
        tmp_path,
        with_references("Take <<low>>². Take $<<low>>^2$. Take <<low>>^<<a>>."),
        front=FRONT,
    )
    assert len(set(spoken(plan))) == 1


def test_a_dash_before_a_bracketed_value_subtracts(tmp_path):
    plan = plan_of(tmp_path, with_references("So <<a>> - <<low>> = <<a-low>>."), front=FRONT)
    assert spoken(plan) == ["So two minus negative four equals six."]


def test_a_unit_of_one_letter_may_end_a_sentence(tmp_path):
    assert len(shown(plan_of(tmp_path, "It is 300 K. Water boils.", front=""))) == 2


def test_an_ordinal_ending_follows_its_value(tmp_path):
    text = with_references("The <<n+1>>th, <<a>>th, <<n+12>>nd and <<n+23>>th terms.")
    assert shown(plan_of(tmp_path, text, front=FRONT)) == ["The 201st, 2nd, 212th and 223rd terms."]


def test_a_dash_may_introduce_a_sum(tmp_path):
    text = "Round <<n>> – <<a>> + <<b>> = <<a+b>>. So <<b>> – <<a>> + <<b>> = <<2*b-a>>."
    assert spoken(plan_of(tmp_path, with_references(text), front=FRONT)) == [
        "Round two hundred, two plus three equals five.",
        "So three minus two plus three equals four.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Solve 3x + 5 = 20, 3x-4 = 11, 2x(3) = 12, 20 = 3x + 5 and 3 x + 5 = 20.",
        "So (2 + 3) x 4 = 20, 3 x -4 = -12, 3x4 = 12 and 50 N x 3 m = 150 J.",
        "So 6 × 10^8 / 2 × 10^3 = 3 × 10^5.",
        "So 1/2 ÷ 1/4 = 2, 2 ÷ 1/2 = 4, 1/2 / 1/4 = 2, 12/4/3 = 1 and $3/4 \\div 3/8 = 2$.",
        "So 3 hours - 45 minutes = 2 hours 15 minutes, and 17/5 = 3 R2.",
        "So 6 million ÷ 2 million = 3, and 2 million + 500,000 = 2.5 million.",
        "So 2 hours 15 minutes = 135 minutes. Also 90 min = 1 hour and 30 minutes.",
        "So 10 gallons = 45.5 L. Also 10 gallons = 37.9 L. Also 4 GB = 4096 MB.",
        "So 3 laps of 400 m = 1.2 km, and 2/3 = 0.67 = 66.7%.",
        "Also 27 °C = 300 K. So 1 ppm = 10³ ppb.",
        "So 0.5 mol/dm³ × 0.025 dm³ = 0.0125 mol, and 3 cm × 4 cm = 12 cm².",
        "pH = −log 3.051 $\\times$\n\n10⁻⁷ = −(−6.5156) = 6.5156",
    ],
)
def test_true_notes_pass(tmp_path, text):
    plan_of(tmp_path, text, front="")


@pytest.mark.parametrize(
    "text",
    [
        "So (2 + 3) x 4 = 24.",
        "So 50 N x 3 m = 160 J.",
        "So 72 km/h = 25 m/s.",
        "So 3/8 = 0.375 = 38.5%.",
        "So 0.5 mol/dm³ × 0.025 dm³ = 0.125 mol.",
        "So 47 × 38 = 1776.",
        "So 1/2 ÷ 1/4 = 1/8.",
        "So $2.5 million - $1.2 million = $1.5 million.",
        "So $12.99 + $4.50 + $3.25 = $20.84.",
        "So 6 × 10^8 / 2 × 10^3 = 3 × 10^4.",
    ],
)
def test_a_slip_in_notes_stops_the_build(tmp_path, text):
    [finding] = read(tmp_path, text).findings
    assert finding.severity == "error" and "does not hold" in finding.message


@pytest.mark.parametrize(
    "text", ["So 1 day = 8 hours.", "So $(2) = 13$.", "So $1000(1.05)^2 = 1100$."]
)
def test_what_may_be_meant_gets_a_warning(tmp_path, text):
    assert [finding.severity for finding in read(tmp_path, text).findings] == ["warning"]


@pytest.mark.parametrize(
    ("lines", "false_lines"),
    [
        (r"3x + 5 = 20; 3x = 15; x = \frac{15}{3}; x = 5; 2x = 8; x = 4", []),
        (r"5x - 3 = 2x + 9; 3x - 3 = 9 \quad \text{subtract}; 3x = 12; 4 = x", []),
        ("(x - 2)(x + 3) = 0; x - 2 = 0; x + 3 = 0", []),
        ("2x + 1 = 5; 2x + 1 = -5", []),
        ("3x = 1; x = 0.3; 7x = 100; x = 14", []),
        (r"x + 30 = 90; x = 60^\circ", []),
        (r"x = \frac{1}{2}; x = 3", []),
        ("3x + 5 = 20; 3x = 25", [3]),
        ("2(x + 3) = 10; 2x + 3 = 10; 2x = 7", [3]),
        ("2x = 15; x = 7.6", [3]),
        (r"3x = 15; x = \frac{15}{3}; x = 6", [4]),
        (r"3x + 5 &= 20 \\ 3x &= 15 \\ x &= 4", [2]),
    ],
)
def test_an_equation_keeps_its_solution(tmp_path, lines, false_lines):
    steps = "".join(f"$$ {line} $$\n" for line in lines.split(";"))
    findings = read(tmp_path, f"::: steps\n{steps}:::").findings
    assert [(f.line, f.severity) for f in findings] == [(line, "error") for line in false_lines]


LINES = [
    "::: steps\n$$ x = {0} \\quad \\text{{add}} $$\n\n$$ = {1} $$\n:::",
    "::: steps\n$$ x_1 = {0} $$\n\nSo we get this.\n\n$$ x_1 = {1} $$\n:::",
    "::: steps\n$$ y &= 2x \\\\ x &= {0} \\\\ x &= {1} $$\n:::",
    "::: steps\n$$ x = {0} $$\n\n$$ = {1} $$\n:::",
    "::: steps\n$$ {0} $$\n\nWith $y$ gone, the total is\n\n$$ = {1} $$\n:::",
    "::: steps\n$$ {0} = $$\n\n$$ {1} $$\n:::",
    "$$ x = {0} $$\n\nWe add them up.\n\n$$ = {1} $$",
    "$$ x &= {0} \\\\ &= {1} $$",
]


@pytest.mark.parametrize("lines", LINES)
def test_a_line_goes_on_from_the_one_before(tmp_path, lines):
    false = with_references(lines.format("<<a>> + <<b>>", "<<a*b>>"))
    [finding] = read(tmp_path, false, front=FRONT).findings
    assert finding.message.startswith("2 + 3 = 6 does not hold: the left side is 5")
    rounded = with_references(lines.format("<<u:.0f>> + <<u:.0f>>", "<<2*u:.0f>>"))
    assert "\\approx" in plan_of(tmp_path, rounded, front=FRONT).blocks[-1].picture.lines[-1]


@pytest.mark.parametrize(
    "lines",
    [
        ["x = <<a>> + <<b>>", "x = <<a>> - <<b>>"],
        [r"x = \frac{<<b>>}{<<a>>}", "x = <<low>>"],
        [r"x = <<a>> + \sqrt{<<b>>}", "x = <<low>>"],
        ["x = <<a>> + <<b>>", "y = <<low>>"],
        ["x = <<a>> + <<b>>", "x = <<a+b>>", "x = <<low>>"],
    ],
)
def test_another_root_is_no_result_of_the_line_before(tmp_path, lines):
    body = "".join(f"$$ {line} $$\n\n" for line in lines)
    plan_of(tmp_path, with_references(f"::: steps\n{body}:::"), front=FRONT)


def test_words_between_formulas_may_be_the_subject_of_the_second(tmp_path):
    plan_of(
        tmp_path, with_references("$$ x = <<a>> $$\n\nTotal cost\n\n$$ = <<n>> $$"), front=FRONT
    )


def test_an_inequality_across_lines_is_never_shown_false(tmp_path):
    text = with_references("::: steps\n$$ x = <<p>> $$\n\n$$ < 1 $$\n:::")
    [finding] = read(tmp_path, text, front=FRONT).findings
    assert "more digits" in finding.message


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        ("So 2 × 5 = 11.", "error"),
        ("So 2 plus 5 makes 11.", "error"),
        ("So 2 x 5 = 11 apples.", "error"),
        ("It costs $2 × 5 + $3 = $14 in all.", "error"),
        ("So 1 1/2 + 1 000 = 1 002.", "warning"),
        ("::: steps\n$$2 + 2$$\n\n$$= 3$$\n\nIs that not so?\n:::", "error"),
        ("::: steps\n$$(x + 1)^2$$\n\n$$= x^2 + 1$$\n:::", "error"),
        ("$$(x + 1)^2$$\n\n$$= x^2 + 1$$", "warning"),
        ("It is wrong to write 2 × 5 = 11.", "warning"),
        ("In binary, 1 + 1 = 10.", "warning"),
        ("We reach $0 = 5$.", "warning"),
        ("So 2/3 = 0.66.", "warning"),
        (r"$$f(-2) = 2 \\ = 16 \cdot 0$$", "warning"),
        (r"So $\tan^{-1} 1 = 225^\circ$.", "warning"),
        ("So 7/2 = 3.", "warning"),
        ("The sum of six terms (7-12) is 12096.", None),
        ("So 16 divided by 4 is equal to 20 divided 5 + 1 = 5.", None),
        ("So 2 × 5 = 10, and 1/3 = 0.33.", None),
        ("Solve x + 2 + 1 = 5. Then 1 + 3 = 2x, and f(2) + 1 = 9.", None),
        ("Half of 8 + 2 = 6. Then 2 × 500 = 1 thousand.", None),
        ("On a scale where 1 = poor and 5 = 100, 1 cm = 5 km.", None),
        ("From 2010-2020 > 5 million came, and pages 10–20 = 11 pages.", None),
    ],
)
def test_without_values_only_a_plain_slip_stops_the_build(tmp_path, text, severity):
    findings = read(tmp_path, text).findings
    assert [finding.severity for finding in findings] == ([severity] if severity else [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("So $x = {{a+b}}$.", "write '{{ a+b }}'"),
        ("So $x^{{a}}$.", "write '{{ a }}'"),
        (r"So $\frac{{a}}{2}$.", "write '{{ a }}'"),
        ("So $x = {{ sqrt(a)*2:.1f}}$.", "write '{{ sqrt(a)*2:.1f }}'"),
        ("So $x = {{ a^2 }}$.", "write '{{ a**2 }}'"),
        ("It is {a + b}.", "write '{{ a + b }}'"),
        ("So $v = 12 m/s$.", "'12 m/s' could go stale"),
        (r"So $v = 15\ ms^{-1}$.", "write {{ v }}"),
        (r"So $v_0 = 12\,\frac{m}{s}$.", "'12 m/s' could go stale"),
        (r"So $d = 12\,\text{m/s} \times t$.", "'12 m/s' could go stale"),
        ("So $y = 2.6x + 1$.", "write {{ w }}"),
        (r"So $A = 25\pi$.", "'25' could go stale"),
        ("It is 5 m long.", "'5 m' could go stale; write {{ side }}"),
        ("There are 7 days.", "compute it"),
        ("There are 5 of them.", "compute it"),
        ("It grows by 200%.", "compute it"),
    ],
)
def test_what_would_be_shown_in_place_of_a_value(tmp_path, text, words):
    [finding] = read(tmp_path, text, front=FRONT).findings
    assert finding.severity == "error"
    assert words in finding.message


@pytest.mark.parametrize(
    "tex",
    [r"\frac{{a}}{b}", "x^{{k}}", "{{a+k}}", "P = 4s", "F = 2 m", r"\theta = 2\pi", "y = 2x + 3"],
)
def test_symbols_and_constants_pass(tmp_path, tex):
    plan_of(tmp_path, f"So ${tex}$.", front=FRONT)


@pytest.mark.parametrize("tex", ["d = 4m", "x = 5m", "x = 2.5m", "x = 4 m"])
def test_an_italic_unit_is_known_by_the_lessons_values(tmp_path, tex):
    [finding] = read(tmp_path, f"So ${tex}$.", front="---\nvalues:\n  d: 5 m\n---\n").findings
    assert "could go stale" in finding.message


@pytest.mark.parametrize(("title", "count"), [("A 5 m wall", 1), ("Algebra 2", 0), ("The 9 m", 0)])
def test_a_title_may_not_type_a_value(tmp_path, title, count):
    front = FRONT.replace("values:", f"title: {title}\nvalues:")
    assert len(read(tmp_path, "Go.", front=front).findings) == count


def test_seeded_random_sentences_are_read_without_a_crash(tmp_path):
    atoms = [*"+−-–×*/^√()=<≈²⁻%!:,.x½$ ", " ", " ", "2", "3.5", "0", " of ", " is ", " km", " m"]
    atoms += [" squared", " is less than ", "half of ", " apples", "°C", " $x$ ", " $1/3$ "]
    atoms += [
        with_references(f"<<{name}>>") for name in ("a", "low", "p", "r", "side", "u:.0f")
    ] * 2
    chance = random.Random(2)
    text = "\n\n".join("So " + "".join(chance.choices(atoms, k=9)) for _ in range(700))
    findings = read(tmp_path, text, front=FRONT).findings
    assert sum("does not hold" in finding.message for finding in findings) > 3
