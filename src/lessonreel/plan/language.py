"""A lesson's own language, and the one warning for a language that has no phrase tables."""

import unicodedata
from collections.abc import Iterable, Iterator

from lessonreel.base import yamltree
from lessonreel.course.model import is_language_tag
from lessonreel.formulas import FilledFormula
from lessonreel.language import language_for
from lessonreel.plan.context import Context
from lessonreel.plan.model import Plan
from lessonreel.script.report import Report, excerpt

_MOST_LISTED = 8


def own_language(given: yamltree.Scalar | None, report: Report) -> str:
    """The tag in the front matter. Other tools put "python" there, which is passed over."""
    tag = given.text.strip().replace("_", "-") if given else ""
    if not given or not tag or (is_language_tag(tag) and _is_known(tag)):
        return tag
    message = f"'{excerpt(tag)}' is no language code, such as es or pt-BR (it is ignored)"
    report.warn(given.line, message)
    return ""


def _is_known(tag: str) -> bool:
    if language_for(tag).has_words:
        return True
    from lessonreel.language.locales import locale_for  # English needs no Babel

    return locale_for(tag) is not None


def warn_of_missing_words(line: int, plan: Plan, context: Context) -> None:
    if context.language.has_words:
        return
    gaps = [
        f"there are no words for numbers and formulas in '{plan.language}', "
        "so digits and signs go to the voice as they are",
        *_gaps(plan, context),
    ]
    context.report.warn(line, "; ".join(gaps))


def _gaps(plan: Plan, context: Context) -> Iterator[str]:
    spoken = "".join(sentence.spoken for sentence in plan.sentences)
    if signs := [each for each in dict.fromkeys(spoken) if _is_sign(each)]:
        yield f"it may skip {_listed(signs, ' ')} unless 'phrases' in course.yaml gives their words"
    if lines := _unspoken_formulas(context):
        yield f"a formula is not spoken on line {_listed(map(str, lines), ', ')}"
    wanted = ["about"] if any("≈" in sentence.shown for sentence in plan.sentences) else []
    if any(block.question for block in plan.blocks):
        wanted += ["answer_is", "answers_are", "answer_in", "several_right"]
    if any("#" in sentence.shown for sentence in plan.sentences if not sentence.spoken):
        wanted += ["round_to_figures", "round_to_decimals", "as_fraction"]
    if missing := [name for name in wanted if not context.language.given(name)]:
        yield f"these phrases are not spoken until course.yaml gives them: {', '.join(missing)}"


def _is_sign(character: str) -> bool:
    return unicodedata.category(character) in ("Sm", "No", "Sk") or character in "/*·"


def _listed(items: Iterable[str], separator: str) -> str:
    listed = list(items)
    return separator.join(listed[:_MOST_LISTED]) + (" …" if listed[_MOST_LISTED:] else "")


def _unspoken_formulas(context: Context) -> list[int]:
    speech = context.language.speech.formulas
    return sorted(
        {
            piece.line
            for pieces in context.passages
            for piece in pieces
            if isinstance(piece.value, FilledFormula)
            and not piece.saying
            and not any(spoken for _, spoken in piece.value.words(speech))
        }
    )
