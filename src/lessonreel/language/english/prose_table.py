"""English for the notation in typed prose, and the typed words that settle how it is read."""

PHRASES = {
    "negative": "negative",
    "minus": "minus",
    "times": "times",
    "divided_by": "divided by",
    "over": "over",
    "to": "to",
    "or": "or",
    "of": "of",
    "per": "per {}",
    "point": "point",
    "mixed": "{} and {}",
    "scaled": "{} {} {}",  # the number, a word such as "million", and the currency
    "squared": "squared",
    "cubed": "cubed",
    "power": "to the power of {}",
    "absolute": "the absolute value of {}",
    "date": "{} {}, {}",  # month, day, year
    "time": "{} {}",
    "time_oh": "{} oh {}",
    "time_sharp": "{} o'clock",
    "dot": "dot",
    "slash": "slash",
    "backslash": "backslash",
    "dash": "dash",
    "underscore": "underscore",
    "at": "at",
    "about": "about",
    "section": "section",
    "copyright": "copyright",
    "caret": "to the power of",
    "cents": "cents",
}

PATTERNS = {
    "ordinal_ending": "st|nd|rd|th",
    "suffix": r"['’]s\b|s\b|th\b",  # is said as part of the value or formula before it
    "scale_word": "thousand|[mb]illion|trillion",
    "operator_word": "times|plus|minus|over",
    "per": "per",
    "plural_noun": "[A-Za-z]{3,20}s",
    "letter_word": "[aA]",  # a letter that the voice would take for a word
    "word_and_unit": "in|amp|(?!secs|mins|kcal|tbsp)[a-z]{4,}",  # is said as it is typed
    "divisor": "time|run|distance|length|area|volume|mass|total|count",
}
