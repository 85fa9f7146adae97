"""English for the structure of a formula, and for its signs that have more than one meaning."""

PHRASES = {
    # Words that join.
    "all": "all",
    "and": "and",
    "by": "by",
    "from": "from",
    "in": "in",
    "nothing": "",
    "pause": ",",
    "pause_given": ", given",
    # Letters and scripts.
    "capital": "capital {}",
    "vector": "vector {}",
    "hat_on_points": "{} hat",  # over the three letters of an angle
    "bar_on_points": "{} bar",  # over the two letters of a segment
    "sub": "sub {}",
    "superscript": "superscript {}",
    "in_base": "{}, base {}",
    "prime": "prime",
    "double_prime": "double prime",
    "triple_prime": "triple prime",
    "star": "star",
    "dagger": "dagger",
    "not_perpendicular": "is not perpendicular to",
    "perp": "perp",
    "standard": "standard",
    "transpose": "transpose",
    "inverse": "inverse",
    "complement": "complement",
    "label": ", which is {},",
    # Signs.
    "negative_of": "the negative of",
    "cross": "cross",
    "dot_product": "dot",
    "factorial": "factorial",
    "double_!": "double factorial",
    "double_∗": "to the power of",
    "double_=": "equals",
    "is_about": "is about",
    "similar": "is similar to",
    "distributed": "is distributed as",
    "tilde": "tilde",
    "divides": "divides",
    "given": "given",
    "such_that": "such that",
    "relative_to": "relative to",
    "what": "what",
    "proportion": "to",  # the colons of a : b = c : d
    "blank": "blank",
    # Brackets.
    "quantity": "the quantity {}",
    "bracketed": "the quantity {}",  # a sum whose brackets are written
    "sign_and_all": "",  # tells (−4)² from −4², unless "negative_of" does
    "with_coordinates": "of",
    "open_bracket": "open bracket",
    "end_bracket": "end bracket",
    "magnitude": "the magnitude of {}",
    "length": "the length of {}",
    "modulus": "mod {}",
    "norm": "the norm of {}",
    "named_norm": "the {} norm of {}",
    "floor": "the floor of {}",
    "ceiling": "the ceiling of {}",
    "angle_brackets": "the angle bracket of {}",
    "inner_product": "the inner product of {}",
    "determinant": "the determinant of {}",
    "set": "the set of {}",
    "set_between": "the set of {}, from {} to {},",
    "evaluated_between": "{}, evaluated from {} to {},",
    "evaluated_at": "{}, evaluated at {},",
    "in_interval": "is in",
    "interval_closed": "the closed interval from {} to {},",
    "interval_open": "the open interval from {} to {},",
    "interval_closed_start": "the interval from {} to {}, including only its start,",
    "interval_closed_end": "the interval from {} to {}, including only its end,",
    # Functions and calculus. The first {} is often the function's own words.
    "choose": "{} choose {}",
    "permute": "{} permute {}",
    "log_base": "log base {}",
    "inverse_function": "inverse {}",
    "from_to": "{} from {} to {}",
    "ranging_over": "{} over {}",
    "up_to": "{} up to {}",
    "limit": "{} as {}",
    "approaches": "approaches",
    "from_above": "from above,",
    "from_below": "from below,",
    "derivative": "the {} derivative",  # the {} is empty for the first
    "partial_derivative": "the {} partial derivative",
    "with_respect_to": "{} with respect to {}",
    "gradient": "the gradient",
    "del": "del {}",
    # Roots and tables.
    "square_root": "the square root of {}",
    "cube_root": "the cube root of {}",
    "root": "the {} root of {}",
    "root_of_order": "the order {} root of {}",
    "column_vector": "the column vector {},",
    "row_vector": "the row vector {},",
    "matrix": "the {} by {} matrix with {}",
    "matrix_row": "{} row, {},",
    "case": "{} if {}",
}

PATTERNS = {
    # Bare letters that are a word, and no product. Other words need \text.
    "bare_word": "sin|cos|tan|log|ln|exp|max|min|new|old|net|out|avg|opp|adj|hyp"
    "|(?!.*(?:abc|xy|dx|dt$))(?=.*[aeiou])[A-Za-z][a-z]{3,}",
    "point_name": "(?!)",  # a letter that has coordinates, and no arguments
    "counts_choices": "(?!)",  # a letter that has n below and k above, for n choose k
    "condition": "(?i:if|for|when|otherwise|else|with)",
}
