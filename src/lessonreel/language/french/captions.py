"""The words at which French captions break, or must not."""

# ruff: noqa: SIM905 (a list of words reads best as one string)

from lessonreel.language.parts.captions import CaptionWords

CAPTIONS = CaptionWords(
    conjunctions=frozenset(
        "et ou mais donc or ni car parce puis que qui dont où quand lorsque puisque si comme "
        "tandis alors combien comment pourquoi".split()
    ),
    prepositions=frozenset(
        "à au aux en dans sur sous avec sans par pour vers entre depuis pendant avant après "
        "contre chez".split()
    ),
    need_the_next_word=frozenset(
        "le la les un une des de du ce cet cette ces son sa ses mon ma mes ton ta tes notre nos "
        "votre vos leur leurs chaque ne se très on il ils elle elles nous vous environ d’environ "
        "quelque".split()
    ),
)
