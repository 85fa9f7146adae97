import random
from fractions import Fraction

import pytest

from lessonreel.formulas import fill
from tests.formulas.helpers import false_sums, filled, pieces

HOLD = r"""
\pi = 0.5
\pi = 1/2
\pi = 3\%
\pi(1 - \pi) = 0.25
2 \times 5 = 10
1/3 = 0.33
\frac{2}{3} = 0.667
\frac18 = 0.13
100/3 = 33
-4^2 = -16
(-4)^2 = 16
2^{-1} = 0.5
2(3 + 4) = 14
(1 + 2)(3 + 4) = 21
\sqrt{2} \approx 1.414
\sqrt[3]{27} = 3
3.14 \times 100 = 314.16
2\pi \approx 6.28
5! = 120
\binom{5}{2} = 10
|2 - 6| = 4
11^3 = 1,331
61 \times 101 = 6{,}161 \approx 6000
1400 \approx 1000
2^{10} \approx 10^3
2^{64} = 1.8 \times 10^{19}
0.001 \approx 0
1 < 2 \le 2 \ne 3
0.1 + 0.2 = 0.3
25\% \times 80 = 20
0.25 \times 100 = 25\%
80 + 10\% = 88
5\,\text{km} = 5000\,\text{m}
2 \text{ hours} = 120 \text{ min}
\$2/\text{km} \times 5\,\text{km} = \$10
2 \times 5 = \$10
90\,\text{min} / 60 = 1.5\,\text{h}
0^\circ\text{C} = 32^\circ\text{F}
180^\circ = \pi
\$1 = 0.9 \text{ EUR}
x = 1, y = 2
2 : 3 = 4 : 6
x = 1 \text{ or } x = 2
1 + 1 = 2 \quad 2 + 2 = 4
1 + 1 = 2 \Rightarrow 3 = 3
a &= 1 + 1 \\ 3 &= b
x &= 1 + 2 \\ &+ 3 \\ &= 6
7 + 8 = 3 \pmod{12}
7 / 2 = 3 \text{ remainder } 1
1 + 1 = 10_2
2\frac12 = 2.5
6/2(1 + 2) = 1
1 + 2 + \dots + 10 = 55
2 + 2 = ?
1/0 = 5
9^{9^{9^9}} = 1
10^{999999999} = 1
99999999! = 1
""".strip().splitlines()

FAIL = r"""
\pi = 3.41
2\pi = 7.5
2 \times 5 = 11
1/3 = 0.34
7/2 = 4
2 = 3
0.1 \times 16 = 2.0
1 - 0.1 \times (-16) = 2.7
-4^2 = 16
{-4}^2 = 16
5 km = 500\,\text{m}
2 - 6 = 4
\frac{1}{2} + \frac{1}{3} = \frac{2}{5}
\sqrt{16} = 5
\sqrt{2} \approx 1.7
10^2 \times 10^3 = 10^6
11 \times 10 = 10^2
3 < 2
2 < 2
2 \ne 2
x = 2 + 2 = 4 = 5
x &= 2 + 2 \\ &= 5
11^3 = 1,332
2^{64} = 1.9 \times 10^{19}
5\,\text{km} = 500\,\text{m}
5\,\text{km} = 5\,\text{m}
5\,\text{km} + 2\,\text{min} = 7\,\text{km}
2 \times 5 = \$11
10\% \times 50 = 6
\text{so } 2 + 2 = 5.
\boxed{2 + 2 = \color{red} 5}
""".strip().splitlines()


@pytest.mark.parametrize("tex", HOLD)
def test_no_false_alarm(tex):
    assert fill([tex]).false_claims == ()


@pytest.mark.parametrize("tex", FAIL)
def test_caught(tex):
    assert len(fill([tex]).false_claims) == 1


def test_the_message_gives_the_right_result():
    assert fill([r"2 \times 5 = 11"]).false_claims == (
        "2 × 5 = 11 does not hold: the left side is 10",
    )


@pytest.mark.parametrize(
    ("template", "values", "holds"),
    [
        ("@^2 = @", [-0.7999999999999998, 0.64], True),
        ("@^@ = @", [-2.0, 2.0, 4], True),
        (r"@ \times 3 = @", [1 / 3, 1], True),
        (r"@ \times 3 = @", [1 / 3, 0.999], False),
        ("@ + @ = @", [1 / 3, 1 / 3, 0.67], False),
        ("@ = 0.33", [1 / 3], True),
        ("@ - @ = @", [0.1 + 0.2, 0.3, 0], True),
        ("@ + 1 = @", [10**20, 10**20], False),
        ("@ < @", [0.3, 0.1 + 0.2], False),
        (r"@ \le @", [0.1 + 0.2, 0.3], True),
        (r"@ \times @ = @", ["2 USD/km", "5 mile", "16.09344 USD"], True),
        (r"@ \times @ = @", ["2 USD/km", "5 mile", "10 USD"], False),
        (r"\sqrt{@} = @", ["4 m^2", "2 m"], True),
        (r"@ \times @ = @", ["5%", "200 USD", "10 USD"], True),
        ("@ = @", ["5 km", "5 min"], False),
        ("@ - @ = @", ["30 °C", "20 °C", "10 K"], True),
        ("@ = 3", [[1, 2]], True),
    ],
)
def test_references_count_at_full_precision(template, values, holds):
    assert (filled(template, *values).false_claims == ()) == holds


def test_random_sums_agree_with_exact_fractions():
    chance = random.Random(4)

    def expression(depth):
        if not depth:
            number = chance.randint(1, 30)
            return str(number), Fraction(number)
        (a, x), (b, y) = expression(depth - 1), expression(chance.randrange(depth))
        choices = [(f"({a} + {b})", x + y), (f"({a} - {b})", x - y), (f"({a})^2", x * x)]
        choices += [(rf"{a} \cdot {b}", x * y), (rf"\frac{{{a}}}{{{b}}}", x / y if y else None)]
        return chance.choice([choice for choice in choices if choice[1] is not None])

    for _ in range(200):
        tex, value = expression(3)
        top, bottom = value.as_integer_ratio()
        assert not fill([rf"{tex} = \frac{{{top}}}{{{bottom}}}"]).false_claims
        assert fill([rf"{tex} = \frac{{{top + 1}}}{{{bottom}}}"]).false_claims


@pytest.mark.parametrize(
    ("sentence", "count"),
    [
        ("So 2 × 5 = 11.", 1),
        ("So 2 x 5 = 11 apples.", 1),
        ("It costs $2 × 5 + $3 = $14 in all.", 1),
        ("We get a total (3² + 1 = 11).", 1),
        ("Both 2 + 2 = 5 and 2^10 = 1,000 are wrong.", 2),
        ("So 2 × 5 = 10, and 1/3 = 0.33.", 0),
        ("Solve x + 2 + 1 = 5.", 0),
        ("Half of 8 + 2 = 6.", 0),
        ("Then 1 + 3 = 2x.", 0),
        ("Then 2 × 500 = 1 thousand.", 0),
        ("So 3 + 3 = 3!", 1),
        ("On a scale where 1 = poor and 5 = 100.", 0),
        ("From 2010-2020 > 5 million came.", 0),
        ("Then f(2) + 1 = 9.", 0),
    ],
)
def test_prose(sentence, count):
    assert len(false_sums([sentence])) == count


def test_prose_with_references():
    assert not false_sums(pieces("So @ × @ = @.", "2 USD/km", "5 km", "10 USD"))
    assert false_sums(pieces("So @ + @ = @.", 2, 5, 10))
