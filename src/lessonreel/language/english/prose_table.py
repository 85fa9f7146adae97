"""English for the notation in typed prose, and the typed words that settle how it is read."""

PHRASES = {
    "negative": "negative",
    "positive": "plus",
    "minus": "minus",
    "times": "times",
    "divided_by": "divided by",
    "over": "over",
    "to": "to",
    "ratio": "to",
    "colon_in_a_sum": "to",
    "or": "or",
    "of": "of",
    "per": "per {}",
    "point": "point",
    "version_point": "point",
    "mixed": "{} and {}",
    "squared": "squared",
    "cubed": "cubed",
    "power": "to the power of {}",
    "absolute": "the absolute value of {}",
    "date": "{} {}, {}",  # month, day, year
    "time": "{} {}",
    "time_oh": "{} oh {}",
    "time_sharp": "{} o'clock",
    "time_hundred": "{} hundred hours",
    "time_with_seconds": "{} {} and {} seconds",
    "day_of_month": "the {} of {}",
    "out_of": "{} out of {}",
    "recurring": "{} recurring",
    "recurring_part": "{}, with the {} recurring",
    "typed_derivative": "d {} by d {}",
    "compass_N": "north",
    "compass_S": "south",
    "compass_E": "east",
    "compass_W": "west",
    "dot": "dot",
    "slash": "slash",
    "backslash": "backslash",
    "dash": "dash",
    "underscore": "underscore",
    "at": "at",
    "at_a_point": "at",
    "about": "about",
    "section": "section",
    "copyright": "copyright",
    "ampersand": "ampersand",
    "hash": "hash",
    "caret": "to the power of",
    "cents": "cents",
}

PATTERNS = {
    # Endings, and kinds of word.
    "ordinal_ending": "st|nd|rd|th|ˢᵗ|ⁿᵈ|ʳᵈ|ᵗʰ",
    "roman_ordinal_ending": "(?!)",
    "nth_ending": "th|ᵗʰ",
    "suffix": r"['’]s\b|s\b",  # is said as part of the value or formula before it
    "article": "[Aa]n?|[Ee]ach|[Ee]very",  # after it, "5 kg" describes a noun
    "joins_a_noun": "-",  # after it too, as in "5 kg-bag"
    "counted_noun": "(?!)",  # a word with which the number before it may have to agree
    "names_one": "(?!)",  # after it, 1 counts nothing
    "plural_noun": "[A-Za-z]{3,20}s|people|children|feet",
    # No rule could fit such a word, so none is tried.
    "plain_word": "(?!arc|(?:sin|cos|tan)h|mmol|kcal)[A-Za-z][a-z]{3,}+|[Tt]he|[Aa]nd|[Ff]or|[Bb]ut"
    "|[Ii][fnst]|[Ww]e|[Ss]o|of|to|or|on|an|as|at|be|by|no|not|are|has|its|one|you|can"
    "|was|all|two|[Aa](?= (?!and|are|has|equals|from)[a-z]{3})",
    "letter_word": "[aA]",  # a letter that the voice would take for a word
    # A unit that is said as it is typed.
    "word_and_unit": "in|amp|bar|bit|day|cup|(?!secs|mins|kcal|tbsp|[mμnk]mol)[a-z]{4,}",
    "word_before_words": "(?!)",  # is no unit there, though it is spelt as one
    "letter_and_unit": "[tlBCFHMST]",  # stays a letter after a number
    # Even with no number, it is nothing but a unit.
    "lone_unit": "[kμ][mg]|[cm]m|m[gL]|k[JW]|kPa|kWh|[kMG]?Hz|m/s(?:/s)?|g/L|J/[sKgC]|[NV]/m|N/C",
    "common_unit": "[kcm]?[mgL]|ml|s|h|min|°C|°F|K|N|k?[JWV]|k?Hz|mph",
    "scale_word": "thousand|[mb]illion|trillion",
    "operator_word": "times|plus|minus|over|divided by|multiplied by",
    "result_word": "is|equals|gives|makes|leaves",
    "comparative": "[a-z]+er|more|less|as|the",  # as in "2-3x faster"
    "scored": "marks|points|stars|people|students|pupils|questions",  # as in "7/10 marks"
    "short_word": "(?i:am|an|as|be|by|do|go|he|if|in|is|me|no|of|ok|on|or|so|to|up|us|we)|it|pi",
    "before_a_letter": "(?!)",  # of one length
    "after_a_letter": r"[,;:).?]| (?:is|be|are|and|or|has|equals|in|to|of|by|from)\b(?!-)",
    "function_name": "sin|cos|tan|ln|arcsin|arccos|arctan|sinh|cosh|tanh",
    "compass": "N|S|E|W",  # in this order
    "usual_grouping": "(?!)",  # a space, if that is how thousands are commonly parted
    "raised_point": "·",  # may be a decimal point
    "range_word": "to|and",
    "list_word": "and|or|to",
    "per": "per",
    "half_day": r"[ap]\.?m\b|[AP]M\b|o['’]clock|GMT|UTC",
    "hour_mark": "(?!)",  # follows a time of day, and is not said
    "divisor": "time|run|distance|length|area|volume|mass|total|count|hypotenuse|adjacent",
    # The word just before a number.
    "numbered": "(?i:(?:type|part|chapter|section|book|volume|act|scene|phase|stage|class|group"
    "|level|quadrant|photosystem|meiosis|[a-z]+phase|paper|unit|table|figure|appendix|lesson|step"
    "|grade|question|exercise|case|option|statement|page|week|year|module|factor|complex|algebra"
    "|calculus|basel|tier|article|title|war|example|problem|row|column|line)s?|classes)",
    "century": "(?!)",  # takes a Roman numeral
    "label": "{numbered}|Round|Task|Day|Method|Test",
    "monarch": "Henry|Edward|George|Charles|James|William|Richard|Elizabeth|Mary|Louis|Philip"
    "|Napoleon|Nicholas|Alexander|Peter|Catherine|Frederick|Wilhelm|Ramesses|Paul|Pius|Leo",
    "range_lead": "(?i:from|between|ages?|aged|about|around|roughly|pp|for|takes?|lasts?|range"
    "|of|pH)",
    "score_lead": "(?i:won|wins?|lost|beat|beat [a-z]+|drew|draw|score|score (?:is|was|of)|leads?)",
    "sum_lead": "(?i:calculate|compute|evaluate|simplify|work out|what is|what's|solve|expand)",
    "only_time_lead": "(?i:at|until|till|before|after|since)",
    "time_lead": "{only_time_lead}|(?i:by|from|around|between|and|to)",
    "year_lead": "(?i:in|since|by|until|from|of|the|before|after|during|around)",
    "amount_lead": "(?i:is|are|equals|gives|makes|gets?|than|add|subtract|divide|multiply|round"
    "|costs?|pays?|number|answer|total)",
    # The words just after "type I" that make it a number, as "the type I want" is not.
    "after_roman_one": r"[,.;:)?]|\Z| (?:and|or|to|vs\.?) (?:[a-z]+ )?I[IV]"
    r"| (?:errors?|diabetes|is)\b",
    "after_an_amount": "is (?:even|odd|prime|divisible|an? (?:multiple|factor|square))|rounded",
    # A word anywhere near that tells the subject.
    "about_ratios": r"(?i:\b(?:ratio|scale|odds|dilut|simplif|proportion|mix|share|divide|split))",
    "about_times": r"(?i:\b(?:time|clock|morning|afternoon|evening|noon|train|bus|starts?)\b)",
    "about_years": r"(?i:\b(?:year|century|born|date)\b)",
    "about_factorials": "(?i:factorial|permutation|arrange)",
    "about_electrons": "(?i:electron|orbital|shell)",
    "numerals": "(?i:roman|numeral)",
}
