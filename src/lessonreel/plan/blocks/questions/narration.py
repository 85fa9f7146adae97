"""What the video says of a question: it asks, waits, and gives the answer."""

from collections.abc import Mapping
from dataclasses import replace
from string import ascii_uppercase

from lessonreel.formulas import FilledValue
from lessonreel.language import Language
from lessonreel.plan.blocks.questions.pictures.source import Source, refuse_cue
from lessonreel.plan.blocks.questions.posing import Paragraphs, Posed, in_a_row
from lessonreel.plan.context import Context
from lessonreel.plan.model import Word
from lessonreel.plan.text.grammar import fit_grammar
from lessonreel.plan.text.pieces import CueMark, Piece, value_piece
from lessonreel.plan.text.sentences import Track


def narration(
    line: int, posed: Posed, wait: float, source: Source | None, context: Context
) -> Track:
    """A cue of the picture's own scene has that cue as its one argument, "picture"."""
    answer, choices, correct = posed.answer, posed.choices, posed.variant.right_choices

    def read_cue(mark: CueMark) -> Mapping[str, object] | None:
        if not source:
            refuse_cue(mark, context)
        elif (arguments := source.read_cue(mark, context)) is not None:
            return {"picture": (mark.name, arguments)}
        return None

    def rehearsed(paragraph: list[Piece]) -> list[Piece]:
        return [
            replace(p, cue=source.rehearsed(p.cue)) if source and p.cue else p for p in paragraph
        ]

    language, phrases = context.language, context.language.phrases
    # What the prompt points at stays lit until the explanation.
    track = Track(context, read_cue, holds_pointing=True)
    for paragraph in posed.prompt:
        track.say(rehearsed(paragraph))
    asked = " ".join(sentence.spoken for sentence in track.sentences)
    unit = language.speech.value(answer.unit) if answer else ""
    if unit and not phrases.asks_for_unit(asked, unit):
        track.say([Piece(line, phrases.answer_in.format(unit=unit))], new_paragraph=False)
    if len(correct) > 1:
        track.say([Piece(line, phrases.several_right)], new_paragraph=False)
    for index, choice in enumerate(choices):
        place = choice[0][0].line if choice and choice[0] else line
        track.cue(place, "next")
        track.say(
            [
                _letter(place, index, language),
                Piece(place, language.writing.spaced(": ")),
                *in_a_row(choice),
            ],
            new_paragraph=False,
        )
    track.cue_at_end(line, "think")
    track.pause += wait
    if answer or correct or posed.explanation:
        track.cue(line, "reveal")
    if answer:
        value = value_piece(Piece(line), FilledValue(answer.value, answer.formatted), language)
        track.say(fit_grammar([Piece(line, phrases.answer_is), value, Piece(line, ".")], language))
    elif correct:
        track.say(_right_choices(line, correct, choices, language))
    track.holds_pointing = False
    for paragraph in posed.explanation:
        track.say(rehearsed(paragraph))
    return track


def _letter(line: int, index: int, language: Language) -> Piece:
    letter = ascii_uppercase[index % len(ascii_uppercase)]
    return Piece(
        line, letter, "value", words=(Word(letter, language.speech.letter(letter.lower())),)
    )


def _right_choices(
    line: int, correct: tuple[int, ...], choices: list[Paragraphs], language: Language
) -> list[Piece]:
    if len(correct) == 1:
        again = [replace(p, line=line) for p in in_a_row(choices[correct[0]]) if p.kind != "mark"]
        letter = _letter(line, correct[0], language)
        colon = Piece(line, language.writing.spaced(": "))
        return [Piece(line, language.phrases.answer_is), letter, colon, *again]
    notation = language.writing.notation
    joints = {correct[-2]: notation.last_joint, correct[-1]: "."}
    pieces = [Piece(line, language.phrases.answers_are)]
    for index in correct:
        after = joints.get(index, ", ")
        pieces += [_letter(line, index, language), Piece(line, after)]
    return pieces
