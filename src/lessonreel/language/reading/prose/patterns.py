"""The pieces that rules' patterns are made of. A pattern names each as {name}."""

import re
from collections.abc import Mapping
from functools import cache

from lessonreel.language.reading.wording import CURRENCIES, Wording

# In the text that rules search, one of these characters stands for each insert. So a rule
# finds a value by its kind, and takes its number from the value itself.
BARE_NUMBER, MONEY, OTHER_AMOUNT, FORMULA, WORDS = "\ue000", "\ue001", "\ue002", "\ue003", "\ue004"
VALUES = BARE_NUMBER + MONEY + OTHER_AMOUNT
MARKS = VALUES + FORMULA + WORDS
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"


@cache
def compiled(pattern: str, wording: Wording) -> re.Pattern[str]:
    """Fills in each {name}, from the language's `patterns` or from those that all share."""
    fragments = _fragments(wording)

    def filled(text: str) -> str:
        return re.sub(r"\{([a-z_]+)\}", lambda name: f"(?:{filled(fragments[name[1]])})", text)

    return re.compile(filled(pattern))


@cache
def _fragments(wording: Wording) -> Mapping[str, str]:
    point, comma = map(re.escape, (wording.notation.decimal_mark, wording.notation.group_mark))
    spaced = r"(?<!\d )\d{1,3}(?: \d{3})+(?!\d|[/:]\d|-[a-z])"
    whole = rf"[1-9]\d{{0,2}}(?:{comma}\d{{3}})+(?!\d)|{spaced}|\d+"
    decimals = rf"{point}(?:\d{{3}}(?: \d{{3}})+(?!\d)|\d+)"
    # Those who write a decimal comma also read 3.14, but write no ,5 for 0,5.
    others = (
        rf"(?<![\w.]){point}\d+"
        if wording.notation.decimal_mark == "."
        else r"0\.\d+|\d+\.(?!\d{3}(?!\d))\d+|\d{4,}\.\d+"
    )
    return {
        "point": point,
        "group": comma,
        "digits": rf"{others}|(?:{whole})(?:{decimals})?",
        "number": f"{{digits}}|{BARE_NUMBER}",
        "value": f"[{VALUES}]",
        "currency": "|".join(map(re.escape, CURRENCIES)),
        "starts_amount": rf"[$€£¥₹]?(?:\.?\d|[¼-¾⅐-⅞{VALUES}])",
        "ends_amount": rf"[\d%°€¼-¾⅐-⅞{VALUES}]",
        "raised": f"[{_RAISED}⁺⁻ⁿ]",
        # What may stand between two signs of one sum: figures, brackets and lone letters.
        "arithmetic": rf"(?:[-–\d ()%°^$€£/!{_RAISED}¼-¾{VALUES}]|[.,](?=\d)"
        r"|(?<![^\W\d])(?!{letter_word} \w)[a-zπθ](?![a-z])){0,40}",
        "relation": "[=≈≠<>≤≥]",
        "abbreviation": "|".join(map(re.escape, wording.abbreviations)),
        "scale": "|".join(wording.scales),
        "month": "|".join(wording.months),
        **wording.patterns,
    }
