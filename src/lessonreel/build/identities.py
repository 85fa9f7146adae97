"""Checks the lessons' ids across the whole course, even if only some lessons are built."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from lessonreel.base.findings import Finding, Refusal
from lessonreel.base.textfile import display_name
from lessonreel.base.yamltree import Scalar
from lessonreel.build.records import BuildRecords
from lessonreel.build.request import Request
from lessonreel.language import language_for
from lessonreel.script.document import parse_front_matter
from lessonreel.script.report import Report
from lessonreel.script.source import read_source


def id_findings(records: BuildRecords, *, for_platforms: bool = False) -> Iterator[Finding]:
    """An id that is in doubt is only a warning until it would reach a platform."""
    request, defaults = records.request, records.identities
    is_course = request.course.lessons_folder != request.course.root
    written = {
        path: front_texts(path, request).get("id")
        for path in (defaults if is_course else request.lessons)
    }
    holders = defaultdict(list)
    for path, given in written.items():
        holders[given.text.strip() if given else defaults[path].id].append(path)
    for name, paths in holders.items():
        for path in (path for path in paths if path in request.lessons):
            file, given = display_name(path), written[path]
            if not given and (doubt := defaults[path].doubt):
                yield Finding(file, 1, doubt, "error" if for_platforms else "warning")
            if others := [other.name for other in paths if other != path]:
                message = (
                    f"{others[0]} has the id '{name}' too, and one would overwrite the other on a "
                    "platform; give the newer lesson another 'id:' in its front matter"
                )
                yield Finding(file, given.line if given else 1, message)


def front_texts(lesson: Path, request: Request) -> dict[str, Scalar]:
    """Reads the keys that the front matter fills. Its faults are reported when it is planned."""
    report = Report("", language_for(request.course.language).phrases.cross_references)
    with suppress(Refusal):
        texts = parse_front_matter(read_source(lesson).texts[0], report).texts
        return {key: given for key, given in texts.items() if given.text.strip()}
    return {}
