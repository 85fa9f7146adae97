"""What both flavours of Common Cartridge 1.1 share: the manifest and a lesson's page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lessonreel.package.files import Content, Files
from lessonreel.package.labels import labels_of
from lessonreel.package.markup import Element, Maker, render, xml_bytes
from lessonreel.package.names import identifier, stem
from lessonreel.package.transcript import sections
from lessonreel.timeline.built import BuiltCourse, BuiltLesson

ASSESSMENT = "imsqti_xmlv1p2/imscc_xmlv1p1/assessment"
ASSOCIATED = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
MEDIA_FOLDER = "web_resources"
MEDIA = ("video.mp4", "captions.vtt")

E = Maker("http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1")
_LOM = Maker("http://ltsc.ieee.org/xsd/imsccv1p1/LOM/manifest")


@dataclass(frozen=True)
class Resource:
    identifier: str
    type: str
    files: Files
    needs: tuple[str, ...] = ()

    @property
    def path(self) -> str:
        """The resource's first file, by which a platform opens it."""
        return next(iter(self.files))


def quiz_title(course: BuiltCourse, lesson: BuiltLesson) -> str:
    return labels_of(course, lesson).quiz_title.format(title=lesson.timeline.title)


def media_resource(
    course: BuiltCourse, lesson: BuiltLesson, name: str, content: Content, *edition: str
) -> Resource:
    """One of a lesson's files, such as "video.mp4". An edition gives it an identity of its own."""
    path = f"{MEDIA_FOLDER}/lessons/{'-'.join([stem(course, lesson), *edition])}{Path(name).suffix}"
    key = identifier(course, lesson.timeline.id, name, *edition)
    return Resource(key, "webcontent", {path: content})


def page_resource(
    course: BuiltCourse,
    lesson: BuiltLesson,
    media: Sequence[Resource],
    *,
    template: str,
    folder: str,
    media_base: str,
    **meta: str,
) -> Resource:
    """`media_base` is how a page in `folder` reaches the media folder."""
    page_id = identifier(course, lesson.timeline.id, "page")
    links = {
        Path(each.path).suffix[1:]: media_base + each.path.removeprefix(MEDIA_FOLDER)
        for each in media
    }
    page = render(
        f"templates/{template}",
        timeline=lesson.timeline,
        sections=sections(lesson.timeline),
        language=course.language_of(lesson),
        labels=labels_of(course, lesson),
        links=links,
        meta={"identifier": page_id, **meta},
    )
    needs = tuple(resource.identifier for resource in media)
    return Resource(page_id, "webcontent", {f"{folder}/{stem(course, lesson)}.html": page}, needs)


def cartridge(course: BuiltCourse, resources: Iterable[Resource]) -> Files:
    """The resources' files, under a manifest that lists each lesson's page and quiz."""
    by_id = {resource.identifier: resource for resource in resources}
    outline = E("item", identifier=identifier(course, "outline"))
    for lesson in course.lessons:
        name, title = lesson.timeline.id, lesson.timeline.title
        items = [
            E(
                "item",
                E("title", label),
                identifier=identifier(course, name, part, "item"),
                identifierref=identifier(course, name, part),
            )
            for part, label in (("page", title), ("quiz", quiz_title(course, lesson)))
            if identifier(course, name, part) in by_id
        ]
        if items:
            module = identifier(course, name, "module")
            outline.append(E("item", E("title", title), *items, identifier=module))
    organization = identifier(course, "organization")
    manifest = E(
        "manifest",
        E(
            "metadata",
            E("schema", "IMS Common Cartridge"),
            E("schemaversion", "1.1.0"),
            _LOM("lom", _LOM("general", _LOM("title", _LOM("string", course.title)))),
        ),
        E(
            "organizations",
            E("organization", outline, identifier=organization, structure="rooted-hierarchy"),
        ),
        E("resources", *map(_resource, by_id.values())),
        identifier=identifier(course),
    )
    files: Files = {"imsmanifest.xml": xml_bytes(manifest)}
    for resource in by_id.values():
        files |= resource.files
    return files


def _resource(resource: Resource) -> Element:
    entry = {} if resource.type == ASSESSMENT else {"href": resource.path}
    return E(
        "resource",
        *(E("file", href=name) for name in resource.files),
        *(E("dependency", identifierref=other) for other in resource.needs),
        identifier=resource.identifier,
        type=resource.type,
        **entry,
    )
