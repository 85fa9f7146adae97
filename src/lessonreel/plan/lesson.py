"""One lesson, from its file to its plan and findings."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain
from pathlib import Path

from lessonreel.base import yamltree
from lessonreel.base.catalogue import Catalogue
from lessonreel.base.findings import Finding, Problem, Refusal, has_error
from lessonreel.base.pictures import Heading
from lessonreel.base.richtext import Rich, Run, plain_text
from lessonreel.course.model import Course
from lessonreel.formulas import check_drawable
from lessonreel.language import language_of
from lessonreel.plan.blocks.questions.names import name_questions
from lessonreel.plan.blocks.questions.practice import practice_question, set_practice_aside
from lessonreel.plan.chapters import plan_blocks
from lessonreel.plan.checks.arithmetic import check_arithmetic
from lessonreel.plan.checks.outline import outline_of
from lessonreel.plan.checks.reactions import check_reactions
from lessonreel.plan.checks.typed_numbers import check_typed_numbers
from lessonreel.plan.context import Context
from lessonreel.plan.language import own_language, warn_of_missing_words
from lessonreel.plan.length import (
    MAX_SECONDS,
    block_seconds,
    least_seconds,
    line_seconds,
    too_long,
)
from lessonreel.plan.model import Block, Plan
from lessonreel.plan.text.filling import fill, fill_heading
from lessonreel.plan.text.pieces import rich
from lessonreel.plan.translations.original import original_of
from lessonreel.script import tree
from lessonreel.script.document import Document, FrontMatter, parse_front_matter, parse_source
from lessonreel.script.inlines import read_phrase
from lessonreel.script.report import Report
from lessonreel.script.source import read_source
from lessonreel.values import Definition, Scope, named_values


@dataclass(frozen=True)
class Checked:
    """`plan` is None if any finding is an error."""

    plan: Plan | None
    findings: list[Finding]
    value_names: set[str] = field(default_factory=set)


def read_lesson(
    path: Path,
    *,
    file: str,
    course: Course,
    functions: Mapping[str, object],
    catalogue: Callable[[], Catalogue],
    overrides: Mapping[str, str],
    with_variants: bool = True,
) -> Checked:
    """`file` is the lesson's name in findings, and `functions` the public names of core/.

    `catalogue` is called only if the lesson names a scene. `overrides` is `--set`; names that the
    lesson lacks are ignored.
    """
    try:
        source = read_source(path)
    except Refusal as refusal:
        return Checked(None, [replace(finding, file=file) for finding in refusal.findings])
    report = Report(file, language_of(course).phrases.cross_references)
    plan, names = None, set()
    try:
        _refuse_if_long(chain(*(line_seconds(text, at) for at, text in source.stretches())), file)
        front = parse_front_matter(source.texts[0], replace(report, findings=[]))
        language, original = front.texts.get("language"), original_of(path, front, report)
        report.strict = bool(original and original.report.strict)
        course = replace(course, language=own_language(language, report) or course.language)
        report.cross_references = language_of(course).phrases.cross_references
        document = parse_source(source, report)
        owner, values_report = (
            (original.document, original.report) if original else (document, report)
        )
        definitions = _definitions(owner.front, overrides, values_report)
        report.findings += original.report.findings if original else ()
        names = {definition.name for definition in definitions}
        _refuse_if_long(((node.line, least_seconds(node)) for node in document.body), file)
        scope = Scope(
            definitions,
            file=values_report.file,
            folder=path.parent,
            root=course.root,
            functions=functions,
            decimal_mark="." if original else language_of(course).writing.notation.decimal_mark,
        )
        context = Context(report, scope, functions, course, path.parent, cache(catalogue))
        context.with_variants = with_variants
        context.outline = outline_of(document.body, strict=report.strict)
        plan = _plan(document, path.stem, context)
        if original:
            from lessonreel.plan.translations.sharing import check_sharing

            check_sharing(document.body, original, context)
        warn_of_missing_words(language.line if language else 1, plan, context)
        _refuse_if_long(((block.line, block_seconds(block)) for block in plan.blocks), file)
    except Refusal as refusal:
        report.findings += refusal.findings
    findings = sorted(
        dict.fromkeys(report.findings), key=lambda f: (f.file != file, f.file, f.line)
    )
    return Checked(None if has_error(findings) else plan, findings, names)


def _definitions(
    front: FrontMatter, overrides: Mapping[str, str], report: Report
) -> list[Definition]:
    definitions = []
    for key, node in front.values:
        if not isinstance(key, yamltree.Scalar):
            report.error(key.line, "a value's name is one word")
        elif isinstance(node, yamltree.Scalar):
            definitions.append(Definition(key.text, node.text, key.line, node.quoted))
        elif (written := _list_source(node)) is not None:
            definitions.append(Definition(key.text, written, key.line))
        else:
            message = (
                "a value is a number, a list, text or an =formula, and holds no names of its own"
            )
            report.error(key.line, f"{key.text}: {message}")
    return [
        _overridden(own, overrides[own.name]) if own.name in overrides else own
        for own in definitions
    ]


def _overridden(own: Definition, given: str) -> Definition:
    text = given.strip()
    quoted = bool(re.fullmatch(r"""(["']).*\1""", text))
    return Definition(own.name, text[1:-1] if quoted else text, own.line, quoted, replaces=own)


def _list_source(node: yamltree.Node) -> str | None:
    """A list in brackets, however it was written. None if there is a mapping in it."""
    if isinstance(node, yamltree.Scalar):
        needs_quotes = node.quoted or re.search(r"[\[\]]|[^\d\s],", node.text)
        return json.dumps(node.text, ensure_ascii=False) if needs_quotes else node.text
    if isinstance(node, yamltree.Entries):
        return None
    if node.flow:
        return node.flow
    items = [_list_source(item) for item in node.items]
    return None if None in items else f"[{', '.join(map(str, items))}]"


def _refuse_if_long(lengths: Iterable[tuple[int, float]], file: str) -> None:
    total = 0.0
    for line, seconds in lengths:
        total += seconds
        if total > MAX_SECONDS:
            raise Refusal(Finding(file, line, too_long()))


def _plan(document: Document, stem: str, context: Context) -> Plan:
    texts = document.front.texts
    title = _front_text(texts.get("title"), context) or _fallback_title(
        document.body, stem, context
    )
    description = _front_text(texts.get("description"), context)
    body, set_aside = set_practice_aside(document.body, context)
    blocks = plan_blocks(body, title, context)
    practice = tuple(practice_question(node, context) for node in set_aside)
    if practice and not blocks:
        blocks = (Block(1, "heading", picture=Heading(title)),)
    # Only now, since a value's fault may show where it is used.
    context.report.findings += context.scope.findings
    if not blocks and not has_error(context.report.findings):
        context.report.error(1, "the lesson has nothing to say or show")
    values = named_values(context.scope.values)
    if context.report.strict:
        check_typed_numbers(context, values)
    check_arithmetic(context)
    check_reactions(context)
    causes = check_drawable(formula.filled.tex for formula in context.formulas)
    for formula in context.formulas:
        if cause := causes.get(formula.filled.tex):
            context.report.error(formula.math.line, cause)
    plan = Plan(
        title=plain_text(title),
        blocks=blocks,
        description=plain_text(description),
        language=context.course.language,
        id=texts["id"].text.strip() or None if "id" in texts else None,
        values=_all_shown(values, context),
        practice=practice,
    )
    return name_questions(plan, context)


def _front_text(scalar: yamltree.Scalar | None, context: Context) -> Rich:
    if not scalar:
        return ()
    content = read_phrase(" ".join(scalar.text.split()), scalar.line, context.report)
    pieces = fill(content, context, spoken=False)
    context.titles.append(context.passages.pop())
    return rich(pieces)


def _fallback_title(body: tree.Nodes, stem: str, context: Context) -> Rich:
    content = body[0].content if body and isinstance(body[0], tree.Heading) else ()
    if heading := fill_heading(content, context):
        return heading
    words = re.sub(r"[-_\s]+", " ", re.sub(r"^[\d._ -]+(?=[^\W\d])", "", stem)).strip()
    return (Run(words[:1].upper() + words[1:] or context.language.phrases.untitled),)


def _all_shown(values: Mapping[str, object], context: Context) -> dict[str, str]:
    """A long list is slow to write, and is often a field of several results, so it is done once."""
    distinct = {id(value): value for value in values.values()}
    texts = {key: _shown(value, context) for key, value in distinct.items()}
    return {name: text for name, value in values.items() if (text := texts[id(value)])}


def _shown(value: object, context: Context) -> str:
    try:
        return context.format(value).shown
    except Problem:
        return ""
