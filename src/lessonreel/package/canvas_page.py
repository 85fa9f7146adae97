"""A lesson's page in a Canvas cartridge, with its video and captions."""

from collections.abc import Collection, Mapping

from lessonreel.package.cartridge import MEDIA, Resource, media_resource, page_resource
from lessonreel.package.files import Files, digest
from lessonreel.package.markup import Element, Maker, xml_bytes
from lessonreel.timeline.built import BuiltCourse, BuiltLesson

E = Maker("http://canvas.instructure.com/xsd/cccv1p0")


def page(
    course: BuiltCourse,
    lesson: BuiltLesson,
    kept: Mapping[str, str] | None = None,
    plain: Collection[str] = (),
) -> list[Resource]:
    """The lesson's video, its captions and, last, its page, which is unpublished if it is new.

    Canvas never replaces an imported file. It adds a changed one beside the old, and links to the
    first that has the identifier. So a file's identity follows its content, unless it is named in
    `plain`. `kept` holds the dates of an earlier copy, which an import would otherwise clear.
    """
    media = []
    for name in MEDIA:
        file = lesson.folder / name
        edition = () if name in plain else (digest(file)[:12],)
        media.append(media_resource(course, lesson, name, file, *edition))
    html = page_resource(
        course,
        lesson,
        media,
        template="canvas_lesson.html",
        folder="wiki_content",
        media_base="$IMS-CC-FILEBASE$",
        workflow_state="unpublished",
        **(kept or {}),
    )
    return [*media, html]


def media_settings(course: BuiltCourse, resources: list[Resource]) -> Files:
    """Says who may see each file, and which captions belong to which video."""
    pairs = [resource.needs for resource in resources if resource.needs]
    names = [name for pair in pairs for name in pair]
    names += [each.identifier for each in resources if each.path.endswith((".png", ".jpg"))]
    files = E("files", *map(_file, dict.fromkeys(names)))
    # Canvas refuses a locale that holds a digit, as "es-419" does.
    locale = "-".join(part for part in course.language.split("-") if part.isalpha())
    tracks = E("media_tracks")
    for video, captions in pairs:
        track = E("track", kind="subtitles", locale=locale, identifierref=captions)
        tracks.append(E("media", track, identifierref=video))
    return {
        "course_settings/files_meta.xml": xml_bytes(E("fileMeta", files)),
        "course_settings/media_tracks.xml": xml_bytes(tracks),
    }


def _file(name: str) -> Element:
    """A hidden file stays out of the students' file list, and plays once its page is published.

    A course that requires usage rights locks each file that states none.
    """
    rights = E("usage_rights", use_justification="own_copyright")
    return E("file", E("hidden", "true"), rights, identifier=name)
