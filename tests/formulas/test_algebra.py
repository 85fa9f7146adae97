"""Derivations as teachers write them. Each line is the sides of one chain, parted by " = "."""

import pytest

from lessonreel.formulas import fill
from lessonreel.formulas.algebra import Equations, false_steps

TRUE = r"""
(x + 2)(x + 3) = x^2 + 3x + 2x + 6 = x^2 + 5x + 6
3(2x - 4) - 2(x - 5) = 6x - 12 - 2x + 10 = 4x - 2
x^2 + 6x + 5 = (x + 3)^2 - 9 + 5 = (x + 3)^2 - 4
a(b + c) = ab + ac
(a + b)^2 - (a - b)^2 = 4ab
\frac{x^2 - 9}{x - 3} = \frac{(x - 3)(x + 3)}{x - 3} = x + 3
\frac{1}{x} + \frac{1}{y} = \frac{x + y}{xy}
\frac{(x + h)^2 - x^2}{h} = \frac{2xh + h^2}{h} = 2x + h
1/2x = \frac{x}{2}
1/2x = \frac{1}{2x}
\frac{x}{3} + x = 1.33x
P(1 + r)^2 = P + 2Pr + Pr^2
x^a x^b = x^{a + b}
(2x^3)^2 = 4x^6
\sqrt{x^2} = x
\sqrt{x^2} = -x
\sqrt{(x - 100)^2} = x - 100
|x - 3| + 1 = 4 - x
\sqrt{a}\sqrt{b} = \sqrt{ab}
\frac{1}{\sqrt{x} + 1} = \frac{\sqrt{x} - 1}{x - 1}
\ln(ab) = \ln a + \ln b
ln(ab) = ln a + ln b
\log x^2 = 2\log x
e^{\ln x + \ln y} = xy
\frac{e^x}{1 + e^x} = \frac{1}{1 + e^{-x}}
\sin 2x = 2\sin x\cos x
\sin^2\theta + \cos^2\theta = 1
\cos(A + B) = \cos A\cos B - \sin A\sin B
\sin(90 - x) = \cos x
\sin(180^\circ - x) = \sin x
\sin(x + 2n\pi) + n = \sin x + n
\arcsin(\sin x) = x
(-1)^{2n} + n = 1 + n
\frac{n!}{(n - 1)!} = n
\binom{n}{2} = \frac{n(n - 1)}{2}
\sum_{k=1}^{n} k = \frac{n(n + 1)}{2}
\sum_{k=1}^{n} x_k = n\bar x
\frac{k(k + 1)}{2} + (k + 1) = \frac{(k + 1)(k + 2)}{2}
\tfrac12 m v^2 - \tfrac12 m u^2 = \tfrac12 m(v^2 - u^2)
m_1 v_1 + m_2 v_1 = (m_1 + m_2) v_1
(\hat y - y)^2 = \hat y^2 - 2y\hat y + y^2
y = 2x + 3
2x + 3 = 7
F = ma = 2a
\pi r^2 = \pi \cdot 5^2 = 25\pi
2\pi r^2 + 2\pi r h = 2\pi r(r + h)
f(x + 1) = 2(x + 1) + 3 = 2x + 5
s(t + 1) = s(t - 1) + 2
E(X + 1) = EX + 1
(1 + i)(2 + i) = 1 + 3i
(A + B)^T = A^T + B^T
(A + I)(A - I) = A^2 - I
\vec a \cdot \vec a = |\vec a|^2
\frac{d}{dx} x^2 + x = 3x
2(x + C) = 2x + C
\lim_{h \to 0} (2x + h) = 2x
x + \Delta x - x = \Delta x
3 kN + 500 N = 3.5 kN
2x\,\text{km} = 2000x\,\text{m}
x + 10\% x = 1.1x
x^2 \pm 2x = x(x \pm 2)
1 + x + x^2 + \dots = \frac{1}{1 - x}
x_{n+1} - x_n = 2x_n - x_n = x_n
""".strip().splitlines()

SLIPS = r"""
(x + 2)(x + 3) = x^2 + 6x + 6
(a + b)^2 = a^2 + b^2
3(2x - 4) - 2(x - 5) = 6x - 12 - 2x - 10
a(b + c) = ab + c
x^2 + 6x + 5 = (x + 3)^2 + 4
x^2 - 9 = (x - 3)^2
\frac{1}{x} + \frac{1}{y} = \frac{2}{x + y}
\frac{x + 2}{2} = x + 1
\frac{(x + h)^2 - x^2}{h} = 2x + 2h
x^a x^b = x^{ab}
(2x^3)^2 = 2x^6
2x = x^2
\sqrt{a^2 + b^2} = a + b
\ln(a + b) = \ln a + \ln b
\frac{e^x}{1 + e^x} = \frac{1}{1 - e^{-x}}
\sin 2x = 2\sin x
\sin^2 x + \cos^2 x = 2
\cos(A + B) = \cos A\cos B + \sin A\sin B
\sum_{k=1}^{n} k = \frac{n(n - 1)}{2}
(x + 1)^2 - x^2 - 2x = 2
2\pi r^2 + 2\pi r h = 2\pi r(r + 2h)
m_1 v_1 + m_2 v_1 = (m_1 - m_2) v_1
(x + 1.25)^2 = x^2 + 2.5x + 9
""".strip().splitlines()


def faults(lines, *others):
    filled = []
    for line in lines:
        filled.append(fill([line], filled[-1] if filled else None))
    trees = [each.claimed for each in [*filled, *(fill([other]) for other in others)]]
    return [message for each in filled for message in false_steps(each.claimed, Equations(trees))]


def on_lines(chain):
    first, *rest = chain.split(" = ")
    return [first, *(f"= {side}" for side in rest)]


@pytest.mark.parametrize("chain", TRUE)
def test_a_true_or_doubtful_step_passes(chain):
    assert faults(on_lines(chain)) == []


@pytest.mark.parametrize("chain", SLIPS)
def test_a_slip_is_found_however_the_lines_are_written(chain):
    left, right = chain.split(" = ")
    assert len(faults(on_lines(chain))) == 1
    assert len(faults([rf"z &= {left} \\ &= {right}"])) == 1
    assert len(faults([f"{left} =", right])) == 1
    assert len(faults([rf"z &= {left} && \text{{given}} \\ &= {right} && \text{{expand}}"])) == 1
    assert len(faults([rf"{left} \quad (\text{{given}})", rf"= {right} \qquad \text{{so}}"])) == 1


def test_the_message_gives_values_at_which_the_step_fails():
    assert faults(["(a + b)^2", "= a^2 + b^2"]) == [
        "the step (a + b)² = a² + b² does not hold: at a = 2, b = 3, it goes from 25 to 13"
    ]


def test_an_equation_that_is_being_solved_is_no_step():
    assert faults(["2x + 6 = 4(x - 1)", "= 4x - 4", "10 = 2x", "x = 5"]) == []
    assert faults([r"x^2 &= 2x + 3 \\ x^2 - 2x &= 3"]) == []
    assert faults(["2x + 3", "= x + 7", "x = 4"]) == []


def test_a_step_after_a_list_of_givens_may_take_up_an_earlier_line():
    assert faults(["x^3 + 8, a = 2, b = x", "= (x + 2)(x^2 - 2x + 4)"]) == []
    assert faults([r"x^3 + 8, a = 2, b = x \\ = (x + 2)(x^2 - 2x + 4)"]) == []


@pytest.mark.parametrize(
    ("chain", "given"),
    [
        ("p^2 + pq + q = p + q", "p + q = 1"),
        (r"\phi^3 = \phi^2 + \phi = 2\phi + 1", r"\phi^2 = \phi + 1"),
        ("x^2 + y^2 + xy = 1 + xy", "x^2 + y^2 = 1"),
        ("x + y + xy = 3x + xy", "y = 2x"),
    ],
)
def test_a_step_may_use_one_of_the_lessons_equations(chain, given):
    assert faults(on_lines(chain))
    assert faults(on_lines(chain), given) == []


def test_an_equation_excuses_no_step_that_fails_at_one_of_its_roots():
    assert faults(["x^2 - x - 6", "= (x - 3)(x + 3)"], "x^2 - x - 6 = 0")
