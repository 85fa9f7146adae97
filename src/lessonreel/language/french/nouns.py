"""The gender of a French noun, by its ending and a list of exceptions, and its elision."""

import re

_MASCULINE = (
    "côté|comité|été|traité|pâté|musée|lycée|trophée|scarabée|silence|génie|incendie|parapluie"
    "|squelette|stade|grade|domaine|capitaine|magazine|mille|portefeuille|cimetière|mercure|bastion"
    r"|\w*(?:chlor|sulf|carb|iod|brom|fluor)ure|cation|\w+[gq]ue|vase|espace|dimanche"
)
_FEMININE_ENDINGS = (
    r"\w+(?:[tsx]ion|té|tié|[ae]nce|ée|ie|ue|ure|ette|elle|ille|ine|ise|ade|ude|esse|ière|euse"
    r"|trice|onne|enne|ante|ente|aison|che|ase|ace|asse|sphère)"
)
_FEMININE_WORDS = (
    r"\w*(?:seconde|mole)|minute|once|pinte|acre|candela|cuillère|fois|part|moitié|pomme"
    "|poire|orange|tarte|pizza|pièce|carte|boîte|boule|balle|table|page|ligne|droite|courbe|aire"
    "|somme|forme|note|salle|porte|roue|route|rue|ville|école|fleur|valeur|erreur|couleur|longueur"
    "|largeur|hauteur|profondeur|chose|femme|lettre|image|étape|règle|goutte|molécule|cellule"
    "|particule|formule|variable|réponse|dose|nuit|main|dent|loi|eau|clé|leçon|façon|photo|équipe"
    "|paire|force|charge|lampe|pile|onde|période|arête|diagonale|décimale|intégrale|pyramide|planète"
    "|étoile|sphère|crêpe|glace|fraise|banane|barre|corde|suite|limite|méthode|course|voix|croix"
)
FEMININE = re.compile(rf"(?!(?:{_MASCULINE})s?\Z)(?:{_FEMININE_ENDINGS}|{_FEMININE_WORDS})s?")

# Words that often follow a number that does not count them.
NO_NOUN = re.compile(
    r"\w|les|des|aux|ces|ses|mes|tes|nos|vos|leurs|une|dans|sans|sous|vers|après|depuis|puis|mais"
    r"|plus|moins|alors|pas|jamais|toujours|très|nous|vous|ils|elles?|tous|toutes|cette|est"
    r"|donne|représente|signifie|indique|multiplie|divise|reste|appartient|puissance|factorielle"
    r"|deux|trois|six|dix|\w+ons(?<!ions)(?<!sons)(?<!çons)"
)

_VOWEL_SOUND = re.compile(
    r"(?i)(?!onz|oui|un(?:\Z|\W)|y)[aeiouàâåéèêîôœ]|h(?:eure|ect|omm|abit|yp)"
)


def starts_with_a_vowel(words: str) -> bool:
    """Whether "de" and "que" lose their e before them. They keep it before "onze" and "huit"."""
    return bool(_VOWEL_SOUND.match(words))
