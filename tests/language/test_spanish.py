"""Spanish lessons, as a teacher types them and would read them aloud."""

import pytest

from tests.language.lessons import checked, messages, rows, worded
from tests.plan.lessons import shown


@pytest.mark.parametrize(
    ("typed", "as_spoken"),
    rows(r"""
{{ n }} alumnas y {{ n }} problemas :: veintiuna alumnas y veintiún problemas
{{ many }} personas :: doscientas mil personas
{{ millions }} habitantes :: dos millones de habitantes
en {{ year }} muchas cosas :: en mil novecientos noventa y uno muchas cosas
1 día, 1 mano, 1 ecuación, 51 veces :: un día, una mano, una ecuación, cincuenta y una veces
el 1 divide y 1 es impar :: el uno divide y uno es impar
1.200 g o 1 200 g :: mil doscientos gramos o mil doscientos gramos
0,05 l :: cero coma cero cinco litros
1.000.000 t :: un millón de toneladas
3'5 m o 3.14 m :: tres coma cinco metros o tres coma catorce metros
1,2,3 :: uno, dos, tres
apartado 3.2 :: apartado tres punto dos
1 € o 2,5 M€ :: un euro o dos coma cinco millones de euros
el 3.er día, la 2.ª, 4º de ESO :: el tercer día, la segunda, cuarto de ESO
un ángulo de 15º :: un ángulo de quince grados
el siglo XIX, Isabel II, Alfonso XIII :: el siglo diecinueve, Isabel segunda, Alfonso trece
el 12/10/1492 :: el doce de octubre de mil cuatrocientos noventa y dos
a la 1:05 :: a la una y cinco
escala 1:500 :: escala uno a quinientos
12 : 4 = 3 :: doce entre cuatro igual a tres
3·4 = 12 :: tres por cuatro igual a doce
1/2 litro y 2/5 partes :: medio litro y dos quintas partes
x + y = 5 y el eje y :: x más i griega igual a cinco y el eje i griega
el valor es < 3 :: el valor es menor que tres
sen 30°, sin 2 errores :: seno de treinta grados, sin dos errores
el 5 ha salido en 5 ha :: el cinco ha salido en cinco hectáreas
hierro(III) y CO₂ :: hierro tres y C O dos
$3,142$ :: tres coma ciento cuarenta y dos
$1.200 + 300 = 1.500$ :: mil doscientos más trescientos igual a mil quinientos
$2(x+1)$ :: dos por, paréntesis x más uno
$-4^2$ :: menos cuatro al cuadrado
$(-4)^2$ :: menos cuatro, todo al cuadrado
$\sqrt[4]{x} \ge 2^n$ :: raíz cuarta de x es mayor o igual que dos elevado a n
$\operatorname{sen} \alpha$ :: seno de alfa
$\frac{d^2 f}{dx^2}$ :: derivada segunda de f respecto de x
$\lim_{x \to \infty} x$ :: límite cuando x tiende a infinito de x
$x \in [2, 5)$ :: x pertenece al intervalo de dos, incluido, a cinco, sin incluir
$A(2,3)$ :: a de coordenadas dos y tres
$0,\overline{3}$ :: cero coma tres periódico
$\frac{1}{2}\,\text{h}$ :: media hora
$21 \text{ personas}$ :: veintiuna personas
$área = base \cdot altura$ :: área igual a base por altura
$\ce{H2 + 0,5 O2 -> H2O}$ :: H dos más cero coma cinco O dos da H dos O
"""),
)
def test_what_is_said(tmp_path, typed, as_spoken):
    assert worded(tmp_path, "es", typed)[1] == as_spoken


@pytest.mark.parametrize(
    ("typed", "as_shown"),
    rows(r"""
Mide {{ far }} y tarda {{ long }}. :: Mide unos 3,33 km y tarda unas 3,33 h.
Unos {{ long }} más. :: Unas 3,33 h más.
Es {{ third }}. :: Es aproximadamente 0,333.
El {{ third }} sobra. :: Aproximadamente el 0,333 sobra.
Depende del {{ third }}. :: Depende de aproximadamente el 0,333.
Son casi {{ far }}. :: Son casi 3,33 km.
Son {{ d }} metros, {{ price }} € y el {{ share }} %. :: Son 1.200,5 m, 12,50_€ y el 21_%.
Son {{ [1, 2, 3] }}, no {{ [x, 2, 3] }}. :: Son 1, 2 y 3, no 1,5; 2 y 3.
$({{ x }}, {{ y }})$ :: (1,5; 2,125)
$y = 0.5x$ :: y = 0,5x
"""),
)
def test_what_is_shown(tmp_path, typed, as_shown):
    assert worded(tmp_path, "es", typed)[0] == as_shown


def test_sentences_end_at_their_marks_and_not_at_abbreviations(tmp_path):
    sentences = ["¿Lo ves?", "¡Bien!", "P. ej. el Sr. Gil, en la pág. 3, etc.", "Luego sigue."]
    assert shown(checked(tmp_path, "es", " ".join(sentences)).plan) == sentences


def test_a_question_has_its_stock_phrases(tmp_path):
    plan = checked(tmp_path, "es", "::: question answer=far decimals=1\n¿Y?\n:::", strict=True).plan
    assert shown(plan)[1:] == [
        "Redondea a 1 decimal.",
        "Da tu respuesta en kilómetros.",
        "La respuesta es 3,3 km.",
    ]
    asked = "::: question answer=far decimals=1\n¿Cuántos kilómetros, con un decimal?\n:::"
    assert len(shown(checked(tmp_path, "es", asked, strict=True).plan)) == 2


def test_each_line_of_a_long_formula_is_read_with_the_same_marks(tmp_path):
    text = r"$$ a = {{ y }} \\ b = {{ d }} $$"
    said = worded(tmp_path, "es", text)[1]
    assert "dos coma ciento veinticinco" in said
    assert "mil doscientos coma cinco" in said


@pytest.mark.parametrize(
    ("typed", "first", "second"),
    rows(r"""
Entre 3.14 y 3.141 :: tres mil ciento cuarenta y uno :: tres coma ciento cuarenta y uno
$3.14 < 3.142$ :: 3142 :: 3,142
$f(1,5)$ :: (1; 5) :: (1{,}5)
"""),
)
def test_what_has_two_readings_gets_both(tmp_path, typed, first, second):
    (message,) = messages(tmp_path, "es", typed)
    assert first in message
    assert second in message


@pytest.mark.parametrize(
    ("claim", "true", "false"),
    rows(r"""
2 más 2 son # :: 4 :: 5
12 entre 4 es igual a # :: 3 :: 4
Luego 12 : 4 = # :: 3 :: 4
El 25 % de 80 es # :: 20 :: 25
La mitad de 3 es # :: 1,5 :: 1,6
1.200 + 300 = # :: 1.500 :: 1.600
2 € + 3,50 € = # € :: 5,50 :: 6
Así {{ n }} es mayor que {{ # }} :: x :: many
$1,125 \cdot 2 = #$ :: 2,25 :: 2,5
$12 : 4 = #$ :: 3 :: 4
$\sen 30^\circ = #$ :: 0,5 :: 0,6
"""),
)
def test_a_claim_is_checked(tmp_path, claim, true, false):
    assert messages(tmp_path, "es", claim.replace("#", true)) == []
    (message,) = messages(tmp_path, "es", claim.replace("#", false))
    assert "does not hold" in message


def test_true_sentences_pass(tmp_path):
    text = "7 entre 2 es 3 y sobra 1. La escala 1 : 100 = 2 : 200. Pagas 6 euros por 3 kilos."
    assert messages(tmp_path, "es", text) == []
    text = "Hay dos perillas, una hora cualquiera y mil cosas. En la lección 3, mira la 2.ª fila."
    assert messages(tmp_path, "es", text, strict=True) == []


@pytest.mark.parametrize(
    ("typed", "advice"),
    rows("""
Son veintiuno. :: {{ n }}
Vale uno coma cinco. :: {{ x }}
Mide 1.200,5 metros. :: {{ d }}
Cuesta 12,50 €. :: {{ price }}
Es el 21 %. :: {{ share }}
Tarda dos horas. :: compute it
"""),
)
def test_a_typed_number_is_refused(tmp_path, typed, advice):
    (message,) = messages(tmp_path, "es", typed, strict=True)
    assert advice in message
