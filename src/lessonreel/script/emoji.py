"""Emoji are pictures that no packaged font has. Those with a meaning become plain symbols."""

import re

from lessonreel.script.report import Report

_PLAIN = {
    "✓": "✅ ✔ ☑ :white_check_mark: :heavy_check_mark: :ballot_box_with_check:",
    "✗": "❌ ❎ :x: :negative_squared_cross_mark:",
    "⚠": "⚠ :warning:",
    "★": "⭐ :star:",
    "→": "➡ :arrow_right:",
    "+": "➕ :heavy_plus_sign:",
    "−": "➖ :heavy_minus_sign:",
    "×": "✖ :heavy_multiplication_x:",
    "÷": "➗ :heavy_division_sign:",
    "?": "❓ ❔ :question:",
    "10": "🔟",
}
_SYMBOLS = {emoji: symbol for symbol, spellings in _PLAIN.items() for emoji in spellings.split()}
_PICTURES = "\U0001f000-\U0001faff⌚⌛⏩-⏺◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄-⛿"
_PICTURES += "✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕"
# U+FE0F asks for the picture of an ordinary symbol; U+200D joins pictures; tags spell a flag.
_ONE = (
    f"(?:[{_PICTURES}]\ufe0f?|[\u2194-\u3299]\ufe0f)[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
)
_EMOJI = re.compile(f"{_ONE}(?:\u200d{_ONE})*")
_KEYCAP = re.compile("\ufe0f?\u20e3")


def without_emoji(text: str, line: int, report: Report) -> str:
    if text.isascii():
        return text
    lines = enumerate(_KEYCAP.sub("", text).split("\n"), line)
    return "\n".join(_line_without_emoji(each, number, report) for number, each in lines)


def _line_without_emoji(text: str, line: int, report: Report) -> str:
    return _EMOJI.sub(lambda found: stand_in(found[0], line, report), text)


def stand_in(emoji: str, line: int, report: Report) -> str:
    """Gives the symbol that replaces an emoji or its `:code:`, or warns and gives nothing."""
    symbol = _SYMBOLS.get(emoji.rstrip("\ufe0f"), "")
    if not symbol:
        report.warn(line, f"the emoji '{emoji[:40]}' is left out")
    return symbol
