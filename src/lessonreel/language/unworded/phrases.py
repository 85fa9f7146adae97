"""Signs in place of the stock phrases, until course.yaml gives their words."""

from lessonreel.language.model import Language
from lessonreel.language.parts.phrases import StockPhrases
from lessonreel.language.unworded.writing import NEVER
from lessonreel.script.cross_references import CrossReferenceWords


def phrases(language: Language) -> StockPhrases:
    point = language.writing.notation.decimal_mark

    def blanks(decimals: int) -> str:
        """The shape of an answer with that many decimals."""
        return f"#{point}{'#' * decimals}" if decimals else "#"

    return StockPhrases(
        untitled="…",
        answer_in="({unit})",
        asks_for_unit=lambda question, unit: unit in question,
        ask_for_figures=lambda question, count: f"(≈ {'#' * count})",
        ask_for_decimals=lambda question, count: f"(≈ {blanks(count)})",
        ask_for_fraction=lambda question: "(#⁄#)",
        several_right="",
        answer_is="✓ ",
        answers_are="✓ ",
        cross_references=CrossReferenceWords({}, "", NEVER, str),
    )
