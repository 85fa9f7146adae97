import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessonreel.language.english.prose import say

SAID = """
$13, :: thirteen dollars,
$1 :: one dollar
$0.05 :: five cents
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
1959 researchers :: nineteen fifty-nine researchers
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
"""


@pytest.mark.parametrize("line", SAID.strip().splitlines())
def test_says(line):
    typed, words = line.split(" :: ")
    assert say(typed) == words


FRAGMENTS = [*"0123456789.,-−–/:$€%°^²⁻₁½eEaxmk ()=<αŷ_@'٣①🙂", "km", "th", "00", "1e", "www."]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=10).map("".join) | st.text(max_size=8))
def test_nothing_but_words_and_punctuation_is_left(typed):
    assert not re.search(r"[\d$€%°^²⁻₁½=<_@/]", say(typed))
