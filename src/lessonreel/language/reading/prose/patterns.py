"""The pieces that rules' patterns are made of. A pattern names each as {name}."""

import re
from collections.abc import Mapping
from functools import cache

from lessonreel.language.reading.wording import Wording
from lessonreel.values.units.names import UNITS

# In the text that rules search, one of these characters stands for each insert. So a rule
# finds a value by its kind, and takes its number from the value itself.
BARE_NUMBER, MONEY, OTHER_AMOUNT, FORMULA, WORDS = "\ue000", "\ue001", "\ue002", "\ue003", "\ue004"
VALUES = BARE_NUMBER + MONEY + OTHER_AMOUNT
MARKS = VALUES + FORMULA + WORDS
CURRENCIES = {unit.symbol: code for code, unit in UNITS.items() if unit.is_money and unit.symbol}
CURRENCIES |= {"US$": "USD"}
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
    return {
        "point": point,
        "digits": rf"(?:\d{{1,3}}(?:{comma}\d{{3}})+(?!\d)|{spaced}|\d+)"
        rf"(?:{point}(?:\d{{3}}(?: \d{{3}})+(?!\d)|\d+))?|(?<![\w.]){point}\d+",
        "number": f"{{digits}}|{BARE_NUMBER}",
        "value": f"[{VALUES}]",
        "currency": "|".join(map(re.escape, CURRENCIES)),
        "starts_amount": rf"[$€£¥₹]?(?:{point}?\d|[¼-¾⅐-⅞{VALUES}])",
        "ends_amount": rf"[\d%°¼-¾⅐-⅞{VALUES}]",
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
