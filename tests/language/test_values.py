"""Spanish and French values. The words are from num2words, and from the rules of grammar books."""

import random
import re
from fractions import Fraction

import pytest
from num2words import num2words

from lessonreel.language import language_for
from lessonreel.values import format_value, quantity
from lessonreel.values.units.names import UNITS, typed_name
from tests.language.lessons import rows

_random = random.Random(16)
NUMBERS = [*range(1100), *(_random.randrange(10**size) for size in range(4, 13) for _ in range(40))]
NUMBERS += [80_000, 200_000, 80_000_000, 200_000_000]


def said(tag, value, spec=""):
    language = language_for(tag)
    return language.speech.value(format_value(value, spec, language.writing.notation))


def test_spanish_whole_numbers():
    for number in NUMBERS:
        # Before "mil" and "millones" the "uno" is cut short, which num2words does not do.
        expected = num2words(number, lang="es").replace("veintiuno mil", "veintiún mil")
        assert said("es", number) == expected.replace("uno mil", "un mil")


def test_french_whole_numbers():
    for number in NUMBERS:
        assert said("fr", number) == num2words(number, lang="fr")


@pytest.mark.parametrize("tag", ["es", "fr"])
def test_number_words_are_read_back_by_the_check(tag):
    find = language_for(tag).checks.amounts_in_words
    for number in NUMBERS[11::7]:
        (amount,) = find(f"{num2words(number, lang=tag)} km")
        assert amount.value == number


@pytest.mark.parametrize(
    ("value", "spanish", "french"),
    rows("""
1 m :: un metro :: un mètre
1 h :: una hora :: une heure
1 day :: un día :: un jour
1 s :: un segundo :: une seconde
21 km :: veintiún kilómetros :: vingt et un kilomètres
21 week :: veintiuna semanas :: vingt et une semaines
81 t :: ochenta y una toneladas :: quatre-vingt-une tonnes
80 kg :: ochenta kilogramos :: quatre-vingts kilogrammes
200 person :: doscientas personas :: deux cents personnes
500000 t :: quinientas mil toneladas :: cinq cent mille tonnes
200000200 h :: doscientos millones doscientas horas :: deux cents millions deux cents heures
1000000 EUR :: un millón de euros :: un million d'euros
3000000 L :: tres millones de litros :: trois millions de litres
1000001 m :: un millón un metros :: un million un mètres
0 m :: cero metros :: zéro mètre
1.5 kg :: uno coma cinco kilogramos :: un virgule cinq kilogramme
2.05 m :: dos coma cero cinco metros :: deux virgule zéro cinq mètres
2.50 m :: dos coma cincuenta metros :: deux virgule cinquante mètres
3.1416 rad :: tres coma uno cuatro uno seis radianes :: trois virgule un quatre un six radians
-1 °C :: menos un grado Celsius :: moins un degré Celsius
3e-9 m :: tres por diez elevado a menos nueve metros :: trois fois dix puissance moins neuf mètres
21% :: veintiuno por ciento :: vingt et un pour cent
2 m^2 :: dos metros cuadrados :: deux mètres carrés
2 inch^3 :: dos pulgadas cúbicas :: deux pouces cubes
9 m/s^2 :: nueve metros por segundo al cuadrado :: neuf mètres par seconde au carré
1 mmol/L :: un milimol por litro :: une millimole par litre
12.50 EUR :: doce euros con cincuenta céntimos :: douze euros et cinquante centimes
0.01 EUR :: un céntimo :: un centime
21 GBP :: veintiuna libras :: vingt et une livres
2 USD/km :: dos dólares por kilómetro :: deux dollars par kilomètre
1/2 h :: media hora :: une demi-heure
3/4 h :: tres cuartos de hora :: trois quarts d'heure
3/2 h :: una hora y media :: une heure et demie
5/2 L :: dos litros y medio :: deux litres et demi
"""),
)
def test_an_amount_agrees_with_its_unit(value, spanish, french):
    assert (said("es", quantity(value)), said("fr", quantity(value))) == (spanish, french)


@pytest.mark.parametrize(
    ("value", "spec", "spanish", "french"),
    [
        (Fraction(-2, 3), "", "menos dos tercios", "moins deux tiers"),
        (Fraction(5, 12), "", "cinco doceavos", "cinq douzièmes"),
        (Fraction(10, 7), "", "diez séptimos", "dix sur sept"),
        (Fraction(7, 25), "", "siete entre veinticinco", "sept sur vingt-cinq"),
        (Fraction(11, 4), "mixed", "dos y tres cuartos", "deux et trois quarts"),
        (1789, "year", "mil setecientos ochenta y nueve", "mille sept cent quatre-vingt-neuf"),
        ([20, 30, 1], "", "veinte, treinta, y uno", "vingt, trente, et un"),
        (True, "", "verdadero", "vrai"),
    ],
)
def test_other_forms(value, spec, spanish, french):
    assert (said("es", value, spec), said("fr", value, spec)) == (spanish, french)


@pytest.mark.parametrize(
    ("tag", "value", "shown", "spoken"),
    rows("""
es :: 1234.50 EUR :: 1.234,50_€ :: mil doscientos treinta y cuatro euros con cincuenta céntimos
es-MX :: 2.5% :: 2.5% :: dos punto cinco por ciento
es-MX :: 20 MXN :: $20 :: veinte pesos
es-MX :: 20 USD :: US$20 :: veinte dólares
fr :: 1.5 day :: 1,5 jour :: un virgule cinq jour
fr :: 12000% :: 12_000_% :: douze mille pour cent
fr-BE :: 75 m :: 75 m :: septante-cinq mètres
"""),
)
def test_the_region_has_its_say(tag, value, shown, spoken):
    written = format_value(quantity(value), "", language_for(tag).writing.notation).shown
    assert (re.sub("[\xa0\u202f]", "_", written), said(tag, quantity(value))) == (shown, spoken)


@pytest.mark.parametrize("tag", ["es", "fr"])
def test_no_unit_is_left_in_english_or_as_a_symbol(tag):
    word = language_for(tag).writing.notation.unit_word
    english = "meter|liter|hour|inch|pound|person$|year|degree|ounce|of |force$|Imp|US |UK |metric "
    for name, unit in UNITS.items():
        words = word(name, False)
        assert not re.search(english, words) or words != typed_name(name, False), name
        assert words != unit.symbol or len(words) > 2, name
