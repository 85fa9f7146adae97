import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessonreel.language.english.prose import say

SAID = """
$13, :: thirteen dollars,
$1 :: one dollar
$0.05 :: five cents
a $10 note :: a ten-dollar note
12 cm - 5 cm = 7 cm :: twelve centimeters minus five centimeters equals seven centimeters
10 apples - 3 apples is 7 :: ten apples minus three apples is seven
$2 million - $3 million :: two million dollars to three million dollars
(2 + 3) x 4 = 20 :: the quantity two plus three, times four equals twenty
4 x (2 + 3) :: four times the quantity two plus three
28p/kWh :: twenty-eight p per kilowatt hour
120 km / 2 h :: one hundred twenty kilometers divided by two hours
7 + _ = 10 :: seven plus blank equals ten
50 N x 3 m :: fifty newtons times three meters
5 ft 6 in = 66 in :: five feet six inches equals sixty-six inches
9.8 ms⁻² :: nine point eight meters per second squared
-$4 :: negative four dollars
$2/km :: two dollars per kilometer
$5/ride :: five dollars per ride
$3.5M :: three point five million dollars
€2 billion :: two billion euros
$5-$10 :: five dollars to ten dollars
1959. :: nineteen fifty-nine.
2005 :: two thousand five
1,959 :: one thousand nine hundred fifty-nine
1500 km :: one thousand five hundred kilometers
1990s :: nineteen nineties
'80s :: eighties
1914–1918 :: nineteen fourteen to nineteen eighteen
5-10 :: five to ten
2024-03-01 :: March first, twenty twenty-four
9:05 :: nine oh five
3:1 :: three to one
3rd :: third
21st-century :: twenty-first-century
12.5% :: twelve point five percent
.5 :: zero point five
007 :: zero zero seven
−4 :: negative four
(-4) :: (negative four)
2 - 6 = -4 :: two minus six equals negative four
1e-3 :: one times ten to the power of negative three
3/4 :: three quarters
2½ :: two and one half
3.11.2 :: three point eleven point two
1 km :: one kilometer
5km :: five kilometers
15-km :: fifteen kilometer
9.81 m/s² :: nine point eight one meters per second squared
-5°C :: negative five degrees Celsius
90° :: ninety degrees
km/h :: kilometers per hour
5 in :: five in
3 metres :: three metres
3D :: three D
COVID-19 :: COVID-nineteen
x² :: x squared
10⁻³ :: ten to the power of negative three
x^n :: x to the power of n
a² :: eigh squared
2a :: two eigh
a = 2 :: eigh equals two
H₂O :: H two O
ŷ :: y hat
x̄ :: x bar
α, :: alpha,
Δx :: delta x
≤ :: is less than or equal to
>= :: is greater than or equal to
3×4 :: three times four
~5 :: about five
A/B :: eigh slash B
sigmoid/tanh, :: sigmoid or tanh,
TCP/IP :: TCP IP
words/minute :: words per minute
rise/run :: rise over run
/usr/bin :: slash usr slash bin
CIFAR-10 :: CIFAR-ten
1250 dollars :: one thousand two hundred fifty dollars
In 1959 researchers :: In nineteen fifty-nine researchers
y = -x :: y equals negative x
x-1 :: x minus one
1/x :: one over x
5 µm :: five micrometers
$2 per km :: two dollars per kilometer
10:30am :: ten thirty eigh em
f(a) :: f of eigh
|x| :: the absolute value of x
R&D :: R and D
#1 :: number one
e.g., :: for example,
Fig. :: figure
fig. :: fig.
https://www.example.org/a/b?c=1. :: example dot org.
ada@example.org :: ada at example dot org
"3" :: "three"
a :: a
don't :: don't
café :: café
à :: à
well-known :: well-known
λόγος :: λόγος
snake_case :: snake case
1/10,000 :: one over ten thousand
3/4,500 :: three over four thousand five hundred
11/12 :: eleven twelfths
20/8 :: twenty over eight
2/3rds :: two thirds
7/10 marks :: seven out of ten marks
1 1/2 cups :: one and one half cups
1-1/2 cups :: one and one half cups
1½ kg :: one and one half kilograms
3/4 km :: three quarters of a kilometer
12 000 people :: twelve thousand people
384 400 km :: three hundred eighty-four thousand four hundred kilometers
0.000 001 :: zero point zero zero zero zero zero one
In 2020 500 came :: In twenty twenty, five hundred came
1250 apples :: one thousand two hundred fifty apples
The answer is 1250 :: The answer is one thousand two hundred fifty
0.3̇ :: zero point three recurring
0.1̇8̇ :: zero point one eight, with the one eight recurring
0.(3) :: zero point three recurring
0.333... is :: zero point three three three and so on is
3 s.f. :: three significant figures
101₂ :: one zero one, base two
1,000th :: one thousandth
n-th :: enth
10-4 = 6 :: ten minus four equals six
3–5 = -2 :: three minus five equals negative two
10-4 is 6 :: ten minus four is six
Work out 3-5 :: Work out three minus five
2-3x :: two minus three x
2-3x faster :: two to three x faster
x²-4 :: x squared minus four
the x-y plane :: the x-y plane
ages 11 - 16 :: ages eleven to sixteen
n = 10-20 samples :: n equals ten to twenty samples
1914-18 :: nineteen fourteen to eighteen
1500-2000 km :: one thousand five hundred to two thousand kilometers
$5-10 million :: five to ten million dollars
1st-3rd :: first to third
a 3-4-5 triangle :: a three four five triangle
won 3-1 :: won three one
-4² :: the negative of four squared
(−4)² :: negative four, squared
2(x+1) :: two times the quantity x plus one
1/(2x) :: one over the quantity two x
√(x+1) :: the square root of the quantity x plus one
5 − (2 + 1) :: five minus the quantity two plus one
1000(1.05)^10 :: one thousand times one point zero five, to the power of ten
10^0.5 :: ten to the power of zero point five
sin⁻¹(0.5) :: inverse sine of zero point five
cos 30° :: cosine of thirty degrees
log₂ 8 :: log base two of eight
P(A|B) :: p of eigh given b
dy/dx :: d y by d x
F = ma :: F equals m eigh
I = V/R :: I equals V over R
let a be :: let eigh be
a by-product :: a by-product
5! = 120 :: five factorial equals one hundred twenty
5!=120 :: five factorial equals one hundred twenty
3!=4 :: three is not equal to four
I got 10! :: I got ten!
m >> k :: m is much greater than k
a scale of 1:50 :: a scale of one to fifty
1:50,000 :: one to fifty thousand
at 10:30 :: at ten thirty
7.30am :: seven thirty eigh em
25/12/2023 :: December twenty-fifth, twenty twenty-three
3/4/2024 :: three, four, twenty twenty-four
3 March :: the third of March
2023/24 :: twenty twenty-three to twenty-four
0.1 mol dm⁻³ :: zero point one moles per cubic decimeter
9.8 m s-2 :: nine point eight meters per second squared
4.18 J/(g·K) :: four point one eight joules per gram per kelvin
25 cm3 :: twenty-five cubic centimeters
5 m in s⁻¹ :: five meters in s to the power of negative one
3 x 10^8 m :: three times ten to the power of eight meters
a 5 kg mass :: a five kilogram mass
51° N :: fifty-one degrees north
5' 10" :: five feet ten inches
a row of 0s :: a row of zeros
after 5s :: after five seconds
1s² 2s² :: one s two two s two
a type I error :: a type one error
Type II :: Type two
the type I want :: the type I want
Henry VIII :: Henry the eighth
iron(III) oxide :: iron three oxide
XIV is 14 :: X I V is fourteen
NaCl(aq) :: N eigh C L, aqueous
Ca(OH)2 :: C eigh, O H, twice
SO42- :: S O four, two minus
¹⁴C :: carbon fourteen
[H⁺] :: the concentration of H plus
2H2 + O2 → 2H2O :: two H two plus O two gives two H two O
1s²2s²2p⁶ :: one s two, two s two, two p six
CuSO₄•5H₂O :: C U S O four dot five H two O
N≡N :: N triple bond N
in g/L :: in grams per liter
n = m/M :: n equals m over M
t₁/₂ :: t one half
He has PCs :: He has PCs
the "<stop>" token :: the "stop" token
It is made of _____. :: It is made of blank.
Figure 2-7 and figures 2-7 :: Figure two dash seven and figures two to seven
at doi 10.1234/ab.567 :: at doi
"""


@pytest.mark.parametrize("line", SAID.strip().splitlines())
def test_says(line):
    typed, words = line.split(" :: ")
    assert say(typed) == words


FRAGMENTS = [*"0123456789.,-−–/:$€%°^²⁻₁½eEaxmk ()=<αŷ_@'٣①🙂", "km", "th", "00", "1e", "www."]
FRAGMENTS += [*"!|√[]+HI\u0307", "O2", "sin", "000", "(aq)", "->", " - ", "s"]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=10).map("".join) | st.text(max_size=8))
def test_nothing_but_words_and_punctuation_is_left(typed):
    assert not re.search(r"[\d$€%°^²⁻₁½=<_@/]", say(typed))
