"""The words at which Spanish captions break, or must not."""

# ruff: noqa: SIM905 (a list of words reads best as one string)

from lessonreel.language.parts.captions import CaptionWords

CAPTIONS = CaptionWords(
    conjunctions=frozenset(
        "y e o u ni pero sino porque pues que cuando mientras donde si aunque como según quien "
        "cuál cuánto cómo qué".split()
    ),
    prepositions=frozenset(
        "a al en con sin por para desde hasta hacia sobre bajo entre tras contra durante".split()
    ),
    need_the_next_word=frozenset(
        "el la los las lo un una unos unas de del su sus mi mis tu tus nuestro nuestra este esta "
        "ese esa cada no muy se me te le les nos aproximadamente".split()
    ),
)
