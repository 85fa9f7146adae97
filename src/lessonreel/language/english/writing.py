"""How English writes values, and the words with which it hedges them."""

import re

from lessonreel.language.parts.writing import Writing
from lessonreel.values.format.notation import Notation
from lessonreel.values.units.names import typed_name

WRITING = Writing(
    notation=Notation(
        decimal_mark=".",
        group_mark=",",
        list_mark=",",
        last_joint=" and ",
        true="true",
        false="false",
        unit_word=typed_name,
        adjective="{number}-{singular}",
    ),
    hedge_before=re.compile(
        r"(?:\b(?:about|approximately|approx\.|roughly|around|nearly|near|almost|some|circa|"
        r"close to|just (?:over|under|above|below)|"
        r"a (?:little|bit) (?:over|under|more than|less than)|"
        r"round(?:s|ed|ing)?(?: up| down| off)? to|something like|or so)"
        r"(?: equal to| equals| the same as| an?| between| from| only)?|[≈~])\s*\Z",
        re.I,
    ),
    hedge_after=re.compile(
        r"\s*(?:\w+ )?(?:or so\b|, (?:roughly|approximately|rounded|more or less))"
    ),
)
