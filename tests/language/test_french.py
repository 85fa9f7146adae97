"""French lessons, as a teacher types them and would read them aloud."""

import pytest

from lessonreel.language import language_for
from lessonreel.media.captions import captions
from lessonreel.timeline.model import TimedSentence, Timeline
from tests.language.lessons import checked, messages, rows, worded
from tests.plan.lessons import shown


@pytest.mark.parametrize(
    ("typed", "as_spoken"),
    rows(r"""
{{ n }} filles et {{ n }} livres :: vingt et une filles et vingt et un livres
{{ millions }} habitants :: deux millions d'habitants
plus de {{ one }} pomme :: plus d'une pomme
de {{ one }} à {{ n }} :: de un à vingt et un
1 fois, 1 côté, 1 unité :: une fois, un côté, une unité
384 400 km :: trois cent quatre-vingt-quatre mille quatre cents kilomètres
3€50 ou 1 Md€ :: trois euros et cinquante centimes ou un milliard d'euros
le 1er, la 1re, la 2de, le 21e :: le premier, la première, la seconde, le vingt et unième
Le XIXe siècle, François Ier, Louis XIV :: Le dix-neuvième siècle, François premier, Louis quatorze
le 01/05/1890 :: le premier mai mille huit cent quatre-vingt-dix
à 1h05, à 21 h, en 1 h 1/2 :: à une heure cinq, à vingt et une heures, en une heure et demie
12 : 4 = 3 :: douze divisé par quatre égale trois
Exemple 2 : 3 + 4 = 7 :: Exemple deux: trois plus quatre égale sept
3 au carré et 5 Mo :: trois au carré et cinq mégaoctets
y a-t-il un y tel que x + y = 5 :: y a-t-il un y tel que x plus i grec égale cinq
9 m·s⁻² :: neuf mètres par seconde au carré
CH₄ + 2 O₂ → CO₂ + 2 H₂O :: C H quatre plus deux O deux donne C O deux plus deux H deux O
$2(x+1)$ :: deux facteur de x plus un
$\frac{x+1}{2}$ :: la quantité x plus un, le tout sur deux
$\binom{5}{2}$ :: deux parmi cinq
$x \in ]0 ; 1]$ :: x appartient à l'intervalle de zéro exclu à un inclus
$[0 ; +\infty[$ :: l'intervalle de zéro inclus à plus l'infini exclu
$A(2 ; 3)$ :: a de coordonnées deux et trois
$\widehat{ABC}$ :: l'angle a b c
$\vec{u} \cdot \vec{v}$ :: vecteur u scalaire vecteur v
$\int_0^1 x^2\,dx$ :: intégrale de zéro à un de x au carré d x
$\frac{d^2 f}{dx^2}$ :: dérivée seconde de f par rapport à x
$\sqrt[n]{x} \le 1\,200$ :: racine énième de x est inférieur ou égal à mille deux cents
$\ce{^{14}C}$ :: carbone quatorze
"""),
)
def test_what_is_said(tmp_path, typed, as_spoken):
    assert worded(tmp_path, "fr", typed)[1] == as_spoken


@pytest.mark.parametrize(
    ("typed", "as_shown"),
    rows("""
Il fait {{ far }}. :: Il fait environ 3,33 km.
Un trajet de {{ far }}. :: Un trajet d’environ 3,33 km.
Parce que {{ third }} suffit. :: Parce qu’environ 0,333 suffit.
Les {{ far }} restants. :: Les quelque 3,33 km restants.
Près de {{ far }}. :: Près de 3,33 km.
Total : {{ d }}; c'est « tout » ! :: Total_: 1_200,5 m_; c'est «_tout_»_!
"""),
)
def test_what_is_shown(tmp_path, typed, as_shown):
    assert worded(tmp_path, "fr", typed)[0] == as_shown


def test_sentences_end_after_their_spaced_marks(tmp_path):
    sentences = ["Tu vois ?", "Oui !", "Il dit « bien. »", "M. Roux lit, cf. p. 3."]
    found = shown(checked(tmp_path, "fr", " ".join(sentences)).plan)
    assert [" ".join(each.split()) for each in found] == sentences


@pytest.mark.parametrize("lead", range(8))
def test_no_caption_line_starts_with_a_mark_or_inside_a_number(tmp_path, lead):
    text = "oui " * lead + "on compte ici en tout 12 000 000 élèves : « est-ce 25 % ou plus » ?"
    (said,) = shown(checked(tmp_path, "fr", text).plan)
    sentence = TimedSentence(1, said, said, 0, 6)
    timeline = Timeline(id="a", title="", width=2, height=2, fps=1, frames=9, sentences=(sentence,))
    lines = [line for each in captions(timeline, language_for("fr")) for line in each.lines]
    assert len(lines) > 1
    assert not any(line[0] in "0:»?%" or line[-1] == "«" for line in lines)


def test_a_question_names_the_place_to_round_to(tmp_path):
    question = "::: question answer=third decimals=2\n{}\n:::"
    plan = checked(tmp_path, "fr", question.format("Combien ?"), strict=True).plan
    assert shown(plan)[1:] == ["Arrondir au centième.", "La réponse est 0,33."]
    plan = checked(tmp_path, "fr", question.format("Combien, au centième ?"), strict=True).plan
    assert len(shown(plan)) == 2


@pytest.mark.parametrize(
    ("typed", "first", "second"),
    rows("""
Il y a 1.200 élèves :: mille deux cents :: un virgule deux cents
$1.200$ :: 1200 :: 1,200
On a 12 : 4 + 1 = 4 :: douze divisé par quatre :: douze: quatre
"""),
)
def test_what_has_two_readings_gets_both(tmp_path, typed, first, second):
    (message,) = messages(tmp_path, "fr", typed)
    assert first in message
    assert second in message


@pytest.mark.parametrize(
    ("claim", "true", "false"),
    rows(r"""
2 plus 2 font # ! :: 4 :: 5
Donc 12 divisé par 4 est égal à # :: 3 :: 4
Donc 12 : 4 = # :: 3 :: 4
Exemple 2 : 3 + 4 = # :: 7 :: 8
25 % de 80 font # :: 20 :: 25
1 200 + 300,5 = # :: 1 500,5 :: 1 600,5
Ainsi {{ n }} est supérieur à {{ # }} :: x :: many
Ainsi {{ n }} est égal à {{ # }} :: 42 / 2 :: x
$\pgcd(12 ; 18) = #$ :: 6 :: 4
"""),
)
def test_a_claim_is_checked(tmp_path, claim, true, false):
    assert messages(tmp_path, "fr", claim.replace("#", true)) == []
    (message,) = messages(tmp_path, "fr", claim.replace("#", false))
    assert "does not hold" in message


def test_true_sentences_pass(tmp_path):
    text = "Question 1 : 5 = 5. 7 : 2 = 3 et il reste 1. Le ratio 2 : 3 = 4 : 6."
    assert messages(tmp_path, "fr", text) == []
    text = "Un modèle a deux boutons. Mille mercis. Dans la leçon 3, le vingt-et-unième est le 1er."
    assert messages(tmp_path, "fr", text, strict=True) == []


@pytest.mark.parametrize(
    ("typed", "advice"),
    rows("""
Il y en a vingt et un. :: {{ n }}
Il mesure 1 200,5 m. :: {{ d }}
Il y a deux cent mille élèves. :: {{ many }}
Il reste quatre-vingt-dix-sept pages. :: compute it
"""),
)
def test_a_typed_number_is_refused(tmp_path, typed, advice):
    (message,) = messages(tmp_path, "fr", typed, strict=True)
    assert advice in message
