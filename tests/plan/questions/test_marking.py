import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessonreel.base.richtext import plain_text
from lessonreel.plan.blocks.questions.answers import Asking, numeric_answer
from lessonreel.values.format.notation import AS_TYPED
from tests.plan.lessons import plan_of, read

FRONT = """\
---
values:
  m: 1.25 kg
  g: 9.81 m/s^2
  price: 2 USD/km
  rate: 5%
  a: 2/3
  b: 1/4
  two: 2
  four: 4
---
"""


def asked(tmp_path, arguments, body="How much?"):
    text = f"::: question {arguments}\n{body}\n:::"
    return plan_of(tmp_path, text, front=FRONT).questions[0]


def errors(tmp_path, arguments, body="How much?"):
    checked = read(tmp_path, f"::: question {arguments}\n{body}\n:::", front=FRONT)
    return [finding.message for finding in checked.findings]


def marks(marking, number):
    return any(band.holds(number) for band in marking.bands)


@pytest.mark.parametrize(
    ("arguments", "shown", "right", "wrong"),
    [
        ("answer=m*g", "12.2625 N", [12.2625, 12.263, 12.26, 12.3], [12, 12.2, 12.27, 12.5]),
        ("answer=-m*g", "−12.2625 N", [-12.263, -12.3], [12.3, -12.2]),
        ("answer=m*g format=.2g", "12 N", [12, 12.3, 12.26], [12.1, 12.5, 10]),
        ("answer=m*g format=.4f", "12.2625 N", [12.3, 12.2625], [12, 12.25]),
        ("answer=123.4+1.1", "124.5", [124.5, 125], [124.4, 120]),
        ("answer=9.996", "9.996", [9.996, 10], [9.99, 10.01]),
        ("answer=0.8**2", "0.64", [0.64], [0.6, 0.641]),
        ("answer=1/3", "0.333", [1 / 3, 0.333, 0.3333, 0.333333], [0.33, 0.334, 0.3334]),
        ("answer=-1e-9/3", "−3.33 × 10⁻¹⁰", [-3.33e-10, -1e-9 / 3], [0, -3.4e-10]),
        ("answer=2*6.022e23", "1.2044 × 10²⁴", [1.2e24, 1.204e24], [1.21e24, 1e24]),
        ("answer=10**20", "10²⁰", [1e20], [1e19, 1.001e20]),
        ("answer=11**3", "1,331", [1331], [1330, 1331.4]),
        ("answer='1234.5 USD'", "$1,234.50", [1234.5], [1230, 1235, 1234]),
        ("answer='price * 5 mile'", "$16.09", [16.09, 16.093, 16.09344], [16, 16.1]),
        ("answer='0.125 USD'", "$0.125", [0.125, 0.13], [0.1]),
        ("answer=1/3 format=.1%", "33.3%", [33.3, 33.33, 100 / 3], [0.333, 33]),
        ("answer=0.125 format=.2f", "0.13", [0.125, 0.13], [0.14]),
        ("answer=m*g sigfigs=2", "12 N", [12], [12.3, 12.2625, 13]),
        ("answer=1.499 sigfigs=3", "1.50", [1.5], [1.499]),
        ("answer=rate/3 sigfigs=2", "1.7%", [1.7], [0.017, 1.67]),
        ("answer=m*g decimals=3", "12.263 N", [12.263], [12.26, 12.262, 12.2625]),
        ("answer=a+b", "11/12", [11 / 12], [0.917, 0.9167]),
        ("answer=a+b decimals=2", "0.92", [0.92], [11 / 12]),
        ("answer=1/3 tolerance=0.00001", "0.33333", [0.33333], [0.333]),
        ("answer=m*g tolerance=0", "12.2625 N", [12.2625], [12.3]),
        ("answer=m*g tolerance=2%", "12.2625 N", [12.5, 12.02], [12.51, 12]),
        ("answer=rate tolerance=0.5", "5%", [4.5, 5.5], [5.6]),
        ("answer='8 km' tolerance='100 m'", "8 km", [7.95, 8.1], [8.2]),
    ],
)
def test_what_is_marked_right(tmp_path, arguments, shown, right, wrong):
    question = asked(tmp_path, arguments)
    assert question.answer_shown == shown
    assert [each for each in right + wrong if marks(question, each)] == right
    assert all(abs(each - question.answer) <= question.tolerance * 1.000001 for each in right)


@given(st.integers(1001, 10**9), st.integers(-20, -1), st.integers(3, 12))
def test_any_rounding_to_three_figures_is_right_and_its_neighbour_is_not(digits, power, figures):
    number = float(f"{digits}3e{power}")
    marking = numeric_answer(number, Asking(), AS_TYPED).marking
    assert marks(marking, float(f"{number:.{figures}g}"))
    assert not marks(marking, float(f"{number:.3g}") * 1.011)


@pytest.mark.parametrize(
    ("arguments", "prompt", "added"),
    [
        ("answer=m*g sigfigs=2", "Find it.", " Round to 2 significant figures."),
        ("answer=m*g sigfigs=2", "Find it, to {{ two }} significant figures.", ""),
        ("answer=m*g decimals=1", "Find it.", " Round to 1 decimal place."),
        ("answer=m*g decimals=3", "Find it, to three decimals.", ""),
        ("answer=m*g decimals=0", "Find it.", " Round to the nearest whole number."),
        ("answer=a+b", "Add the fractions.", " Answer with a fraction."),
        ("answer=a+b", "What fraction is left?", ""),
    ],
)
def test_the_question_says_what_form_it_wants(tmp_path, arguments, prompt, added):
    said = plain_text(asked(tmp_path, arguments, prompt).prompt)
    assert said == prompt.replace("{{ two }}", "2") + added


def test_a_fraction_is_shown_as_one(tmp_path):
    question = asked(tmp_path, "answer=a+b")
    assert (question.fraction, question.answer_text[0].tex) == ("11/12", r"\frac{11}{12}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("answer=rate tolerance=10%", "percentage points, or tolerance=0.5 for 10% of"),
        ("answer=1/8 format=.1% tolerance=2%", "tolerance=2 for"),
        ("answer=m sigfigs=0", "from 1 to 12"),
        ("answer=m sigfigs=2.5", "whole number"),
        ("answer=m sigfigs=2 decimals=1", "either"),
        ("answer=m sigfigs=2 format=.3f", "remove the format"),
        ("sigfigs=2", "goes with a numeric"),
        ("answer=m wait=3km", "seconds"),
        ("answer=m video=never", "True or False"),
    ],
)  # fmt: skip
def test_arguments_that_are_refused(tmp_path, arguments, cause):
    (message,) = errors(tmp_path, arguments)
    assert cause in message


EQUAL = [
    (r"$\frac{ {{ two / 2 }} }{ {{ two }} }$", r"$\frac{ {{ two }} }{ {{ four }} }$"),
    ("{{ b }}", "{{ 0.25 }}"),
    ("{{ rate }}.", "{{ 1/20 }}"),
    ("It weighs {{ m }}.", 'It weighs {{ m.to("g") }}.'),
    ("{{ two }} + {{ two }}", "${{ two }}^2$"),
    ("$x = {{ two }}$", r"$x = \sqrt{ {{ four }} }$"),
    ("[1/2]{.literal}", "[50%]{.literal}"),
    ("[500 m]{.literal}", "[0.5 km]{.literal}"),
    ("[1 1/2]{.literal}", "[1.5]{.literal}"),
    ("{{ two }}/{{ four }} of it", "{{ 0.5 }} of it"),
    ("${{ two }}x + {{ two }}$", "${{ two }}(x + 1)$"),
    ("[2x+2]{.literal}", "[2(x+1)]{.literal}"),
    ("{{ two }}x + {{ four }}", "{{ two }}(x + {{ two }})"),
    ("[x² - 1]{.literal}", "[(x - 1)(x + 1)]{.literal}"),
    ("$y = a(b + c)$", "$y = ab + ac$"),
    (r"It is $\frac{x^2}{x}$", "It is $x$"),
    (r"$\sqrt{x^2}$", "$|x|$"),
    (r"$\sin 2x$", r"$2 \sin x \cos x$"),
]
UNEQUAL = [
    ("{{ two }} apples", "{{ two }} pears"),
    ("$x = {{ two }}$", "$y = {{ two }}$"),
    ("$x < {{ two }}$", "$x > {{ two }}$"),
    ("{{ 2 km }}", "{{ 2 s }}"),
    ("{{ 1/3 }}", "{{ 0.333 }}"),
    ("{{ two }} and {{ four }}", "{{ four }} and {{ two }}"),
    ("{{ two }}", "−{{ two }}"),
    ("{{ 10**12 }}", "{{ 10**12 + 1 }}"),
    ("[1 1/2]{.literal}", "[11/2]{.literal}"),
    ("${{ two }}x + 1$", "${{ two }}(x + 1)$"),
    ("$(a + b)^2$", "$a^2 + b^2$"),
    (r"$\sqrt{x^2}$", "$x$"),
    ("$|xy|$", "$xy$"),
    (r"$\ln x^2$", r"$2 \ln x$"),
    ("$AB$", "$BA$"),
    ("$xy$", "$yx$"),
    ("$f(x + y)$", "$f(x) + f(y)$"),
    (r"$\vec a \times \vec b$", r"$\vec b \times \vec a$"),
    ("on/off", "no/off"),
]


@pytest.mark.parametrize(("right", "wrong"), EQUAL)
def test_a_wrong_choice_may_not_equal_a_right_one(tmp_path, right, wrong):
    body = f"Which?\n\n- [x] {right}\n- [ ] {wrong}"
    (message,) = errors(tmp_path, "", body)
    assert "on line 15, but only one is ticked" in message
    assert errors(tmp_path, "by_form=True", body) == []
    assert errors(tmp_path, "", f"Which?\n\n- [x] {right}\n- [x] {wrong}\n- [ ] Neither") == []


@pytest.mark.parametrize(("right", "wrong"), UNEQUAL)
def test_choices_that_only_look_alike_pass(tmp_path, right, wrong):
    assert errors(tmp_path, "", f"Which?\n\n- [x] {right}\n- [ ] {wrong}") == []
