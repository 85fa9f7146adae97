import pytest

from lessonreel.base.findings import Problem
from tests.formulas.helpers import said

READINGS = r"""
2 - 6 = -4 :: two minus six equals negative four
2 - (-4) :: two minus negative four
(-4)^2 :: negative four, squared
-4^2 :: the negative of four squared
1,200.50 :: one thousand two hundred point five zero
(1,200) :: one, two hundred
3{,}14 :: three point one four
\$12.50 :: twelve dollars and fifty cents
-\$2/\text{km} :: negative two dollars per kilometer
5\% :: five percent
1\,\text{km} :: one kilometer
9.81\,\mathrm{m/s^2} :: nine point eight one meters per second squared
3\,\frac{\text{km}}{\text{h}} :: three kilometers per hour
4\,\text{m}^2 :: four square meters
30^\circ :: thirty degrees
1^\circ :: one degree
20^\circ\text{C} :: twenty degrees Celsius
5 m :: five m
3 \times 10^8\,\text{m/s} :: three times ten to the power of eight meters per second
x^{n+1} + 1 :: x to the power of the quantity n plus one, plus one
e^x + 1 :: e to the power of x, plus one
e^{-x} :: e to the power of negative x
\frac{3}{4} :: three quarters
2\frac12 :: two and one half
\frac{a+b}{c} :: the quantity eigh plus b, all over c
a + \frac{b}{c} :: eigh plus b over c
\frac{1}{2}mv^2 :: one half times m v squared
\sqrt{x+1} :: the square root of the quantity x plus one
\sqrt{25 \times 2} :: the square root of the quantity twenty-five times two
\sqrt{x}+1 :: the square root of x, plus one
\sqrt[3]{8} :: the cube root of eight
\sqrt[5]{x} :: the fifth root of x
x_1 + x_i :: x one plus x sub i
w_{new} = w_{\text{old}} :: w new equals w old
loss = 16 :: loss equals sixteen
\hat y_i - \bar x :: y hat sub i, minus x bar
ŷ ≤ x² :: y hat is less than or equal to x squared
\Delta x = \alpha\theta :: delta x equals alpha theta
F = f :: capital f equals f
f(x; w, b) :: f of x, given w, b
L(w) :: l of w
w(x + 1) :: w times the quantity x plus one
p(1 - p) :: p times the quantity one minus p
(a + b)(a - b) :: the quantity eigh plus b, times the quantity eigh minus b
2(1 + 3(x - 1)) :: two times open bracket, one plus three times the quantity x minus one, end bracket
(2x)^2 :: the quantity two x, all squared
f'(x) :: f prime of x
f^{-1}(x) :: f inverse of x
\sin^2 x :: sine squared of x
\log_2 n :: log base two of n
\sum_{i=1}^n x_i :: the sum from i equals one to n of x sub i
\int_0^1 x\,dx :: the integral from zero to one of x d x
\lim_{h \to 0} h :: the limit as h approaches zero of h
\arg\min_w L :: the arg min over w of l
\frac{\partial L}{\partial w} :: the partial derivative of l with respect to w
\frac{d^2y}{dx^2} :: the second derivative of y with respect to x
\frac{d}{dx} x^3 :: the derivative with respect to x, of x cubed
\nabla_w L :: the gradient with respect to w of l
|x - y| :: the absolute value of the quantity x minus y
P(A|B) :: p of eigh given b
a = 1 \quad b = 2 :: eigh equals one, b equals two
(y - \hat y)^2 :: the quantity y minus y hat, all squared
||w|| :: the norm of w
\{x_i\}_{i=1}^n :: the set of x sub i, from i equals one to n
n! :: n factorial
\binom{n}{k} :: n choose k
x \in \mathbb{R}^2 :: x is in r two
\{x \mid x > 0\} :: the set of x such that x is greater than zero
x \in [0, 1] :: x is in the closed interval from zero to one
\mathbf{w} \cdot \mathbf{x} :: w dot x
X^T :: x transpose
\begin{pmatrix}1&2\\3&4\end{pmatrix} :: the two by two matrix with first row, one, two, second row, three, four
\begin{cases}1 & x > 0\\0 & \text{otherwise}\end{cases} :: one if x is greater than zero, zero otherwise
y &= 2x \\ &= 6 :: y equals two x equals six
0.\overline{3} :: zero point three recurring
3.1\overline{6} :: three point one six, with the six recurring
0.\dot{1}4\dot{8} :: zero point one four eight, with the one four eight recurring
\frac{11}{12} :: eleven twelfths
1 1/2 :: one and one half
2½ :: two and one half
8^{2/3} :: eight to the power of two thirds
12\ 000 :: twelve thousand
0.000\,001 :: zero point zero zero zero zero zero one
(2n)! :: the quantity two n, factorial
2n! :: two times n factorial
5^{\text{th}} :: fifth
k^{th} :: kayth
101_2 :: one zero one, base two
3.14\ (2\text{ d.p.}) :: three point one four, two decimal places
{}^5C_2 :: five choose two
_nP_r :: n permute r
rank(A) = 2 :: the rank of eigh equals two
Var(X) :: the variance of x
m >> k :: m is much greater than k
x != 3 :: x is not equal to three
\mathbb{B}^T \mathbb{B} :: b transpose times b
(+ \times -) :: plus times minus
\|x\|_2 :: the two norm of x
|\vec v| :: the magnitude of vector v
\vec a \times \vec b :: vector eigh cross vector b
\triangle XYZ \sim \triangle PQR :: triangle x y z is similar to triangle p q r
3 \mid 12 :: three divides twelve
H_0: \mu = 5 :: h zero, mew equals five
3:4 :: three to four
A^c :: eigh complement
P(1 + r)^n :: p times the quantity one plus r, all to the power of n
\tfrac12 h(b + c) :: one half times h times the quantity b plus c
\$5\text{ million} :: five million dollars
[x^2]_0^1 :: x squared, evaluated from zero to one
\lim_{x \to 0^+} :: the limit as x approaches zero from above
6.02 \times 10^{23}\,\mathrm{mol^{-1}} :: six point zero two times ten to the power of twenty-three per mole
\mathrm{kg\,m^{-3}} :: kilograms per cubic meter
9.8 m/s^2 :: nine point eight meters per second squared
2\pi\,\text{rad} :: two pi radians
5 \text{ in } 10 :: five in ten
30^\circ 15' :: thirty degrees fifteen minutes
\Delta H^\circ :: delta h standard
1s^2 2s^2 2p^6 :: one s two, two s two, two p six
\mathrm{H_2O(l)} :: H two O, liquid
\mathrm{Ca(OH)_2} :: C eigh, O H, twice
Fe^{3+} :: F E three plus
\mathrm{Co + CO} :: cobalt plus C O
^{14}_{6}\mathrm{C} :: carbon fourteen, atomic number six
\mathrm{2Mg + O_2 -> 2MgO} :: two M G plus O two gives two M G O
[\mathrm{H^+}] :: the concentration of H plus
\ce{SO4^2-} :: S O four, two minus
\ce{CuSO4.5H2O(s)} :: C U S O four dot five H two O, solid
\ce{N2 + 3H2 <=>[Fe][200 atm] 2NH3} :: N two plus three H two, with F E and two hundred atmospheres, is in equilibrium with two N H three
\ce{CaCO3 ->[\Delta] CaO + CO2 ^} :: C eigh C O three, with heat, gives C eigh O plus C O two, given off as a gas
\ce{2K + Cl2 -> 2KCl} :: two K plus C L two gives two K C L
V_1(s) :: v one of s
V^2 I :: v squared i
\text{Po}(3) :: Po of three
"""  # noqa: E501


@pytest.mark.parametrize("line", READINGS.strip().splitlines())
def test_reads_as_a_teacher_would(line):
    tex, words = line.split(" :: ")
    assert said(tex) == words


@pytest.mark.parametrize(
    "pair",
    [
        (r"\frac{a}{b+c}", r"\frac{a}{b}+c"),
        (r"\frac{a}{bc}", r"\frac{a}{b}c"),
        ("a/(bc)", "a/bc"),
        ("a-(b+c)", "a-b+c"),
        ("x_{i+1}", "x_i+1"),
        ("2^{3x}", "2^3x"),
        (r"\sin(x+1)", r"\sin(x)+1"),
        (r"\sqrt{2x}", r"\sqrt2x"),
        (r"\sqrt{x^2}", r"\sqrt{x}^2"),
        (r"\left(\frac{a}{b}\right)^2", r"\frac{a}{b^2}"),
        ("(-x)^2", "-x^2"),
        ("f(x)^2", "f(x^2)"),
        (r"\sqrt{\frac{3}{x}}", r"\frac{\sqrt3}{x}"),
        (r"0.1\overline{6}", r"0.\overline{16}"),
        (r"\ce{CoCl2}", r"\ce{COCl2}"),
        (r"\ce{Ca(OH)2}", r"\ce{CaOH2}"),
        (r"\overline{A \cup B}", r"A \cup \overline B"),
    ],
)
def test_different_meanings_sound_different(pair):
    assert said(pair[0]) != said(pair[1])


@pytest.mark.parametrize(
    ("tex", "cause"),
    [
        (r"a \wr b", "≀"),
        (r"\breve x", "breve"),
        ("{}^3x", "script before"),
        ("2^10", r"2¹0.*2\^\{10"),
    ],
)
def test_refuses_what_it_has_no_words_for(tex, cause):
    with pytest.raises(Problem, match=cause):
        said(tex)
