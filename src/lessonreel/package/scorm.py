"""What both SCORM versions share: the player as one content object, under a manifest."""

from dataclasses import dataclass
from pathlib import Path

from lessonreel.base.findings import Problem
from lessonreel.package import Exported
from lessonreel.package.files import write_zip
from lessonreel.package.markup import Element, Maker, xml_bytes
from lessonreel.package.names import identifier, slug
from lessonreel.package.player import PAGE, longest_progress, player_files
from lessonreel.package.questions import note, open_questions
from lessonreel.timeline.built import BuiltCourse


@dataclass(frozen=True)
class Version:
    format: str
    name: str
    namespace: str
    adl_namespace: str
    type_attribute: str
    progress_limit: int


def export_scorm(course: BuiltCourse, folder: Path, version: Version, *rules: Element) -> Exported:
    """`rules` go into the item that launches the player."""
    if (needed := longest_progress(course)) > version.progress_limit:
        raise Problem(
            f"SCORM {version.name} keeps {version.progress_limit:,} characters of a learner's"
            f" progress, and this course needs {needed:,}; package fewer lessons at a time"
        )
    files = player_files(course, scorm=version.format, progress_limit=version.progress_limit)
    make = Maker(version.namespace, adlcp=version.adl_namespace)
    organization, player = identifier(course, "organization"), identifier(course, "player")
    title = course.title[:200]  # the most that 1.2 allows
    item = make("item", make("title", title), *rules, identifierref=player)
    item.set("identifier", identifier(course, "item"))
    resource = make(
        "resource",
        *(make("file", href=name) for name in files),
        {f"{{{version.adl_namespace}}}{version.type_attribute}": "sco"},
        identifier=player,
        type="webcontent",
        href=PAGE,
    )
    manifest = make(
        "manifest",
        make("metadata", make("schema", "ADL SCORM"), make("schemaversion", version.name)),
        make(
            "organizations",
            make("organization", make("title", title), item, identifier=organization),
            default=organization,
        ),
        make("resources", resource),
        identifier=identifier(course),
        version="1",
    )
    path = folder / f"{slug(course.id)}-{version.format}.zip"
    write_zip(path, {"imsmanifest.xml": xml_bytes(manifest), **files})
    notes = [
        line
        for lesson in course.lessons
        for line in note(lesson, open_questions(lesson), "open, so asked but not scored")
    ]
    return Exported([path], notes)
