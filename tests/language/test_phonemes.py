"""From a value, TeX or typed token to the sounds that the voice is asked for.

The expected sounds are dictionary pronunciations, written without stress or length.
"""

import re
from fractions import Fraction

import pytest
from piper.phonemize_espeak import EspeakPhonemizer

from lessonreel.language.english.prose import say
from lessonreel.language.english.values import say_value
from lessonreel.values import format_value, quantity
from tests.formulas.helpers import filled, said, words_of

# Reduced vowels, the American flap and linking sounds vary with the words around.
ALIKE = str.maketrans("ɾᵻɐʌ", "tɪəə", "ˈˌːʲ ,.")


@pytest.fixture(scope="module")
def sounds():
    phonemizer = EspeakPhonemizer()

    def of(words):
        assert re.fullmatch(r"[A-Za-z ,.'-]+", words)
        sentences = phonemizer.phonemize("en-us", words)
        return "".join("".join(sentence) for sentence in sentences).translate(ALIKE)

    return of


def cases(table):
    return [line.split(" :: ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("typed", "expected"),
    cases("""
-4 :: nɛɡətɪv fɔɹ
2.6 :: tu pɔɪnt sɪks
0.05 :: ziəɹoʊ pɔɪnt ziəɹoʊ faɪv
13 USD :: θɜtin dɑlɚz
1 USD :: wʌn dɑlɚ
12.5 USD :: twɛlv dɑlɚz ænd fɪfti sɛnts
5% :: faɪv pɚsɛnt
1 km :: wʌn kɪlɑmɪtɚ
5 km :: faɪv kɪlɑmɪtɚz
1 min :: wʌn mɪnɪt
2 ft :: tu fit
2 USD/km :: tu dɑlɚz pɜ kɪlɑmɪtɚ
3 m/s^2 :: θɹi mitɚz pɜ sɛkənd skwɛɹd
1e-7 :: tɛn tə ðə paʊɚɹ ʌv nɛɡətɪv sɛvən
"""),
)
def test_the_formatter(sounds, typed, expected):
    assert sounds(say_value(format_value(quantity(typed)))) == expected.translate(ALIKE)


@pytest.mark.parametrize(
    ("tex", "expected"),
    cases(r"""
2 - 6 = -4 :: tu maɪnəs sɪks ikwəlz nɛɡətɪv fɔɹ
0.64 :: ziəɹoʊ pɔɪnt sɪks fɔɹ
\$13 :: θɜtin dɑlɚz
5\% :: faɪv pɚsɛnt
1\,\text{kg} :: wʌn kɪləɡɹæm
2\,\text{kg} :: tu kɪləɡɹæmz
x^2 + y^3 :: ɛks skwɛɹd plʌs waɪ kjubd
2^n :: tu tə ðə paʊɚɹ ʌv ɛn
\frac{2}{3} :: tu θɜdz
\frac{a}{b} :: eɪ oʊvɚ bi
a_i :: eɪ sʌb aɪ
x_1 :: ɛks wʌn
\hat y :: waɪ hæt
a < b :: eɪ ɪz lɛs ðɐn bi
x > 1 :: ɛks ɪz ɡɹeɪtɚ ðɐn wʌn
F = ma :: ɛf ikwəlz ɛm eɪ
A x :: eɪ ɛks
\sin x :: saɪn ʌv ɛks
\sqrt[n]{x} :: ðɪ ɛnθ ɹut ʌv ɛks
"""),
)
def test_formulas(sounds, tex, expected):
    assert sounds(said(tex)) == expected.translate(ALIKE)


LATIN = """eɪ bi si di i ɛf dʒi eɪtʃ aɪ dʒeɪ keɪ ɛl ɛm ɛn oʊ pi kju ɑɹ ɛs ti ju vi dʌbəlju ɛks waɪ
zi"""
GREEK = """ælfə beɪtə ɡæmə dɛltə ɛpsɪlɑn zeɪtə eɪtə θeɪtə aɪoʊtə kæpə læmdə mju nu zaɪ ɑmɪkɹɑn paɪ
ɹoʊ sɪɡmə taʊ ʌpsɪlɑn faɪ kaɪ saɪ oʊmeɪɡə"""


@pytest.mark.parametrize(
    ("letters", "names"),
    [("abcdefghijklmnopqrstuvwxyz", LATIN), ("αβγδεζηθικλμνξοπρστυφχψω", GREEK)],
)
def test_every_letter_has_its_name_in_mid_sentence(sounds, letters, names):
    for letter, name in zip(letters, names.split(), strict=True):
        for case in (letter, letter.upper()):
            heard = sounds(f"take {said(case)} times ten")
            assert heard == f"teɪk {name} taɪmz tɛn".translate(ALIKE)


@pytest.mark.parametrize(
    ("token", "expected"),
    cases("""
−4 :: nɛɡətɪv fɔɹ
$2/km :: tu dɑlɚz pɜ kɪlɑmɪtɚ
x² :: ɛks skwɛɹd
a² :: eɪ skwɛɹd
< :: ɪz lɛs ðɐn
1e-3 :: wʌn taɪmz tɛn tə ðə paʊɚɹ ʌv nɛɡətɪv θɹi
ŷ :: waɪ hæt
3rd :: θɜd
"""),
)
def test_typed_prose(sounds, token, expected):
    assert sounds(say(token)) == expected.translate(ALIKE)


def test_values_in_a_formula(sounds):
    words = words_of(filled("@^2 > @", -4, Fraction(3, 4)))
    expected = "nɛɡətɪv fɔɹ skwɛɹd ɪz ɡɹeɪtɚ ðɐn θɹi kwɔɹtɚz"
    assert sounds(" ".join(spoken for _, spoken in words)) == expected.translate(ALIKE)
