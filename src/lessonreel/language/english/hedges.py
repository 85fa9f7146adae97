"""Whether the words around a rounded number already say that it is rounded."""

import re

HEDGED_BEFORE = re.compile(
    r"(?:\b(?:about|approximately|approx\.|roughly|around|nearly|near|almost|some|circa|close to|"
    r"just (?:over|under|above|below)|a (?:little|bit) (?:over|under|more than|less than)|"
    r"round(?:s|ed|ing)?(?: up| down| off)? to|something like|or so)"
    r"(?: equal to| equals| the same as| an?| between| from| only)?|[≈~])\s*\Z",
    re.I,
)
HEDGED_AFTER = re.compile(
    r"\s*(?:\w+ )?(?:or so\b|, (?:roughly|approximately|rounded|more or less))"
)
