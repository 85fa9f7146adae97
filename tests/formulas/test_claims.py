import random
from fractions import Fraction

import pytest

from lessonreel.formulas import fill
from tests.formulas.helpers import filled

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
\sin 30^\circ = 0.5
\sin 30 = 0.5
\sin 30 \approx -0.988
\sin\frac{\pi}{6} = \frac12
\sin \pi/6 = 0.5
\cos(\pi) = -1
\cos 90^\circ = 0
2\sin 30^\circ \cos 30^\circ = \sin 60^\circ
\sin^2 40^\circ + \cos^2 40^\circ = 1
\tan^{-1}(1) = 45^\circ
\tan^{-1} 1 = 45
\arcsin 0.5 = \frac{\pi}{6}
\tan 90^\circ = 5
10 \sin 35^\circ = 5.74\,\text{m}
\log 100 = 2
\log 100 = 4.605
\log_2 8 = 3
\log_{10} 0.01 = -2
\ln e = 1
\ln 2 / 0.05 = 13.9
-\log(0.01\,\text{M}) = 2
e^{0.1} \approx 1.1
e^2 = 0.25
e = 1.6 \times 10^{-19}
\max(2, 7) = 7
\gcd(12, 18) = 6
\lfloor 7/2 \rfloor = 3
\lceil 7/2 \rceil = 4
\sum_{k=1}^{10} k^2 = 385
\sum_{i=1}^{3} x_i = 12
\sqrt[3]{-8} = -2
6/2(1 + 2) = 9
2\frac12 = 1
½ + ¼ = 0.75
80 + 10\% = 80.1
\frac14 \times 100 = 25\%
40 + 60 = 100\%
5\% \times 200 = \$10
180 - 60^\circ = 120^\circ
2\,\text{h} \times 60 \times 60 = 7200\,\text{s}
5 \text{ miles} \times 1.6 = 8 \text{ km}
20^\circ\text{C} + 273 = 293\,\text{K}
30^\circ\text{C} - 20^\circ\text{C} = 10^\circ\text{C}
\frac95 \times 20^\circ\text{C} + 32 = 68^\circ\text{F}
1000 - 999 \approx 0
2 \times 500 = 1 \text{ thousand}
30 / 4 = 8 \text{ buses}
3 \times 4 = 1 \text{ dozen}
3 \times 4 = 12 \text{ pupils}
5(1,200) = 6000
(1,200) = 5
1 : 05 = 13 : 05
x &= 2 \\ -3 + 1 &= -2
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
\sin 30^\circ \approx -0.988
\sin 30 = 0.6
\cos 60^\circ = 0.866
\arcsin 0.5 = 60^\circ
\arcsin 0.5 = 0.524^\circ
\log_{10} 100 = 4.605
\log 100 = 3
\ln 100 = 2
e^{3} = 8
\max(2, 7) = 2
\lfloor 7/2 \rfloor = 4
\sum_{k=1}^{10} k = 45
6/2(1 + 2) = 4
2\frac12 + 1 = 4
80 + 10\% = 90
2 : 3 = 4 : 5
5/4 = 1
1000 \approx 0
\sqrt{2} \approx 1.47
2 \times 5\,\text{km} = 10\,\text{m}
5\% \times 200 = 1000
\frac14 = 0.25\%
0^\circ\text{C} = 50^\circ\text{F}
30^\circ\text{C} - 20^\circ\text{C} = 50^\circ\text{C}
3 \times 4 = 14 \text{ pupils}
100 / 8 = 15\ m/s
2 + 3 = x = 6
5(1,200) = 600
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
