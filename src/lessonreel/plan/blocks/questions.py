"""`::: question`: the card asks, waits and reveals, and packages grade from the same answer."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from lessonreel.base.pictures import THINKING_SECONDS, Card
from lessonreel.base.richtext import Rich, plain_text
from lessonreel.language import Language
from lessonreel.plan.blocks.answers import Answer, numeric_answer
from lessonreel.plan.blocks.arguments import known_attributes
from lessonreel.plan.blocks.scenes import flattened, refuse_inside
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block, Choice, Question, Word
from lessonreel.plan.text.filling import fill, split_format, value_piece
from lessonreel.plan.text.grammar import fit_grammar
from lessonreel.plan.text.pieces import CueMark, Piece, rich
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree
from lessonreel.script.report import excerpt

_KEYS = ("answer", "tolerance", "format", "id")
_ID = re.compile(r"[A-Za-z0-9][\w.-]{0,63}", re.A)

Paragraphs = list[list[Piece]]


@dataclass
class _Written:
    prompt: list[tree.Node] = field(default_factory=list)
    choices: list[tree.ListItem] = field(default_factory=list)
    explanation: list[tree.Node] = field(default_factory=list)


def question_block(node: tree.Container, heading: Rich, context: Context) -> Block:
    given = {
        a.key: a for a in known_attributes(node.attributes or (), _KEYS, "a question", context)
    }
    written = _sort_parts(node, context)
    prompt = _paragraphs(written.prompt, context)
    choices = [_paragraphs(list(item.body), context) for item in written.choices]
    explanation = _paragraphs(written.explanation, context)
    answer = _answer(given, context)
    if not written.prompt:
        context.report.error(node.line, "this question asks nothing; write it before any choices")
    options = tuple(
        Choice(rich(_in_a_row(choice)), bool(item.ticked))
        for item, choice in zip(written.choices, choices, strict=True)
    )
    _check_choices(written.choices, options, "answer" in given, context)
    name = given["id"].value if "id" in given else ""
    if "id" in given and not _ID.fullmatch(name):
        context.report.error(node.line, "an id has up to 64 letters, digits, '-', '_' or '.'")
    question = Question(
        id=name,
        key=name or _key(written.prompt),
        kind="numeric" if answer else "choice" if options else "open",
        prompt=rich(_in_a_row(prompt)),
        explanation=rich(_in_a_row(explanation)),
        choices=options,
    )
    shown: Rich = ()
    if answer:
        value = value_piece(Piece(0), answer.value, answer.formatted, context.language)
        shown = rich(fit_grammar([value], context.language, spoken=False))
        question = replace(
            question,
            answer=answer.number,
            tolerance=answer.tolerance,
            answer_shown=answer.formatted.shown,
            unit=answer.unit.shown,
        )
    correct = tuple(index for index, option in enumerate(options) if option.correct)
    texts = tuple(option.text for option in options)
    card = Card(question.prompt, texts, correct, shown, question.explanation, question.unit)
    track = _narration(node.line, prompt, choices, correct, answer, explanation, context)
    return replace(track.block(node.line, "question", card), question=question)


def _sort_parts(node: tree.Container, context: Context) -> _Written:
    written = _Written()
    others = [inner.line for inner in node.body if not isinstance(inner, tree.Quote)]
    for inner in node.body:
        if isinstance(inner, tree.Quote) and others and inner.line > others[-1]:
            written.explanation.append(inner)
        elif isinstance(inner, tree.ListItem) and inner.ticked is not None:
            written.choices.append(inner)
        elif written.choices:
            message = "after the choices come only more '- [ ]' choices, and a '>' explanation"
            context.report.error(inner.line, message)
        else:
            written.prompt.append(inner)
    return written


def _paragraphs(nodes: list[tree.Node], context: Context) -> Paragraphs:
    paragraphs = []
    items = {id(node.body[0]) for node in nodes if isinstance(node, tree.ListItem) and node.body}
    for node in flattened(tuple(nodes)):
        if isinstance(node, tree.Paragraph):
            paragraphs.append(fill(node.content, context))
            # A card has running text only, so a list's items need full stops between them.
            if id(node) in items and not plain_text(rich(paragraphs[-1])).endswith(tuple(".,;:?!")):
                paragraphs[-1].append(Piece(node.line, "."))
        elif isinstance(node, tree.Formula):
            paragraphs.append(fill(node.content, context))
        else:
            refuse_inside(node, "question", context)
    return paragraphs


def _answer(given: dict[str, tree.Attribute], context: Context) -> Answer | None:
    if not (attribute := given.get("answer")):
        for key in given.keys() & {"tolerance", "format"}:
            context.report.error(given[key].line, f"'{key}' goes with a numeric 'answer='")
        return None
    expression, spec = split_format(attribute.value)
    spec = given["format"].value if "format" in given else spec
    if re.fullmatch(r"[-−]?[\d.]+", expression):
        context.typed_answers.append(attribute)
    tolerance = None
    if allowed := given.get("tolerance"):
        with context.at(allowed.line, f"tolerance={excerpt(allowed.value)}"):
            tolerance = context.argument(allowed.value)
    with context.at(attribute.line, f"answer={excerpt(attribute.value)}"):
        notation = context.language.writing.notation
        return numeric_answer(context.argument(expression), tolerance, spec, notation)
    return None


def _check_choices(
    items: list[tree.ListItem], choices: tuple[Choice, ...], numeric: bool, context: Context
) -> None:
    if not items:
        return
    error = context.report.error
    if numeric:
        error(items[0].line, "a question has either 'answer=' or choices, not both")
    elif not 2 <= len(items) <= len(ascii_uppercase):
        error(items[0].line, f"a question takes from 2 to {len(ascii_uppercase)} choices")
    elif not any(choice.correct for choice in choices):
        error(items[0].line, "no choice is marked right; tick one, as in '- [x]'")
    lines: dict[Rich, int] = {}
    for item, choice in zip(items, choices, strict=True):
        earlier = lines.setdefault(choice.text, item.line)
        if not any(isinstance(n, tree.Formula) or _has_text(n) for n in item.body):
            error(item.line, "this choice is empty")
        elif choice.text and earlier != item.line:
            text = excerpt(plain_text(choice.text))
            error(item.line, f"this choice reads '{text}', as does the one on line {earlier}")


def _has_text(node: tree.Node) -> bool:
    return isinstance(node, tree.Paragraph) and bool(tree.source_text(node.content).strip())


def _narration(
    line: int,
    prompt: Paragraphs,
    choices: list[Paragraphs],
    correct: tuple[int, ...],
    answer: Answer | None,
    explanation: Paragraphs,
    context: Context,
) -> Track:
    def refuse_cue(mark: CueMark) -> None:
        context.report.error(mark.line, f"a question runs by itself; remove the cue '{mark.name}'")

    language, phrases = context.language, context.language.phrases
    track = Track(context, refuse_cue)
    for paragraph in prompt:
        track.say(paragraph)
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
            [_letter(place, index, language), Piece(place, ": "), *_in_a_row(choice)],
            new_paragraph=False,
        )
    track.cue_at_end(line, "think")
    track.pause += THINKING_SECONDS
    if answer or correct or explanation:
        track.cue(line, "reveal")
    if answer:
        value = value_piece(Piece(line), answer.value, answer.formatted, language)
        track.say(fit_grammar([Piece(line, phrases.answer_is), value, Piece(line, ".")], language))
    elif correct:
        track.say(_right_choices(line, correct, choices, language))
    for paragraph in explanation:
        track.say(paragraph)
    return track


def _letter(line: int, index: int, language: Language) -> Piece:
    letter = ascii_uppercase[index % len(ascii_uppercase)]
    return Piece(
        line, letter, "value", words=(Word(letter, language.speech.letter(letter.lower())),)
    )


def _in_a_row(paragraphs: Paragraphs) -> list[Piece]:
    return [piece for each in paragraphs if each for piece in [*each, Piece(each[-1].line, " ")]]


def _right_choices(
    line: int, correct: tuple[int, ...], choices: list[Paragraphs], language: Language
) -> list[Piece]:
    if len(correct) == 1:
        again = [replace(p, line=line) for p in _in_a_row(choices[correct[0]]) if p.kind != "mark"]
        letter = _letter(line, correct[0], language)
        return [Piece(line, language.phrases.answer_is), letter, Piece(line, ": "), *again]
    notation = language.writing.notation
    joints = {correct[-2]: notation.last_joint, correct[-1]: "."}
    pieces = [Piece(line, language.phrases.answers_are)]
    for index in correct:
        after = joints.get(index, f"{notation.list_mark} ")
        pieces += [_letter(line, index, language), Piece(line, after)]
    return pieces


def _key(prompt: list[tree.Node]) -> str:
    """From the prompt as typed, so that it outlasts a change of values or of order."""
    typed = [
        tree.source_text(node.content)
        for node in flattened(tuple(prompt))
        if isinstance(node, tree.Paragraph | tree.Formula)
    ]
    return "q-" + hashlib.sha256(" ".join(" ".join(typed).split()).encode()).hexdigest()[:12]


def name_questions(blocks: list[Block], context: Context) -> tuple[Block, ...]:
    """Numbers the questions that have no id, and keeps ids and keys distinct."""
    asked = [(index, b.line, b.question) for index, b in enumerate(blocks) if b.question]
    taken: dict[str, int] = {}
    for _, line, question in asked:
        if question.id and (first := taken.setdefault(question.id.casefold(), line)) != line:
            context.report.error(line, f"the id '{question.id}' is already used on line {first}")
    keys: Counter[str] = Counter()
    for number, (index, _, question) in enumerate(asked, 1):
        name = question.id or f"q{number}"
        while not question.id and name in taken:
            name += "b"
        keys[question.key] += 1
        key = question.key + (f"-{keys[question.key]}" if keys[question.key] > 1 else "")
        blocks[index] = replace(blocks[index], question=replace(question, id=name, key=key))
    return tuple(blocks)
