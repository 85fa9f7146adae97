"""The words at which English captions break, or must not."""

# ruff: noqa: SIM905 (a list of words reads best as one string)

from lessonreel.language.parts.captions import CaptionWords

CAPTIONS = CaptionWords(
    conjunctions=frozenset(
        "and but or so because which that when while where if unless until then than although "
        "though whether who how why what as since".split()
    ),
    prepositions=frozenset(
        "to in on at for from with without by into over under between through after before "
        "against".split()
    ),
    need_the_next_word=frozenset(
        "a an the of per its our your their my each every no not very about we you they".split()
    ),
)
