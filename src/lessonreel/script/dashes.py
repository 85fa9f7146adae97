"""Dashes that are typed as two or three hyphens."""

import re

from lessonreel.script.report import Report


def with_dashes(text: str, line: int, report: Report) -> str:
    """Two hyphens also join names, or the ends of a range. In a sum they are two signs."""

    def range_or_sum(pair: re.Match[str]) -> str:
        if int(pair[1]) >= int(pair[2]):
            return pair[0]
        report.warn(line, f"'{pair[0]}' is read as a range; put a subtraction between dollars")
        return f"{pair[1]}–{pair[2]}"

    if "--" not in text:
        return text
    if "=" not in text and not report.strict:
        text = re.sub(r"(?<=[^\W\d]{2})--(?=[^\W\d]{2})", "–", text)
        text = re.sub(r"(?<![\d.])(\d{1,9})--(\d{1,9})", range_or_sum, text)
    return re.sub(r"(?<!-)---(?!-)|(?<= )--(?= |$)", "—", text)
