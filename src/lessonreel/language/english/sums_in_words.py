"""The English words for arithmetic."""

from lessonreel.language.reading.sums_in_words import SumWords

_OPERATORS = {
    "plus": "+",
    "minus": "−",
    "take away": "−",
    "times": "×",
    "multiplied by": "×",
    "lots of": "×",
    "divided by": "÷",
    "to the power of": "^",
    "to the power": "^",
}
_AFTER = {"squared": "²", "cubed": "³", "percent": "%", "per cent": "%", "factorial": "!"}
_BEFORE = {
    "the square root of": "√",
    "the cube root of": "∛",
    "half of": "½×",
    "a third of": "⅓×",
    "a quarter of": "¼×",
    "twice": "2×",
    "double": "2×",
}
_PAIRS = {"the sum of": "+", "the product of": "×"}
_VERBS = {
    **dict.fromkeys(["is", "equals", "is equal to", "is exactly", "makes", "gives"], "="),
    **dict.fromkeys(["comes to", "leaves", "is the same as", "is just"], "="),
    **dict.fromkeys(["is about", "is roughly", "is approximately"], "≈"),
}
_COMPARISONS = {
    **{f"is {word} than": ">" for word in ["greater", "more", "bigger", "larger", "higher"]},
    **{f"is {word} than": "<" for word in ["less", "fewer", "smaller", "lower"]},
    **{f"is {word} than": ">" for word in ["longer", "heavier"]},
    **{f"is {word} than": "<" for word in ["shorter", "lighter"]},
    **dict.fromkeys(["is at least", "is greater than or equal to", "is not less than"], "≥"),
    **dict.fromkeys(["is at most", "is less than or equal to", "is not greater than"], "≤"),
    **dict.fromkeys(["is not equal to", "does not equal"], "≠"),
    "exceeds": ">",
}

SUMS = SumWords(
    operators=_OPERATORS,
    after=_AFTER,
    before=_BEFORE,
    pairs=_PAIRS,
    verbs=_VERBS,
    comparisons=_COMPARISONS,
    scales={"thousand": "×10³", "million": "×10⁶", "billion": "×10⁹", "trillion": "×10¹²"},
    and_word="and",
    of_word="of",
    opens_clause="so|but|that|since|because|as|then|here|now|thus|hence|therefore|clearly|indeed",
    not_asserted=r"if|whether|unless|when|whenever|until|suppose|imagine|wrong|false|true"
    r"|mistake\w*|think\w*|thought|claim\w*|says?|said|believe\w*|seems?|mean",
)
