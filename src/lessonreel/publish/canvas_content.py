"""A lesson's page and quiz in Canvas. Each is imported if it has changed, and published apart."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from pathlib import PurePosixPath
from typing import Any

from lessonreel.package import canvas as flavour
from lessonreel.package import canvas_page
from lessonreel.package.cartridge import MEDIA, Resource, media_resource
from lessonreel.package.files import digest
from lessonreel.package.names import identifier, stem
from lessonreel.package.questions import variants_of, varied_questions
from lessonreel.publish.canvas_part import Destination, Part, settings_of
from lessonreel.publish.record import CanvasPart
from lessonreel.timeline.built import BuiltLesson
from lessonreel.timeline.model import TimedQuestion

# An import clears these unless the cartridge repeats them.
_PAGE_DATES = ("todo_date", "publish_at", "unlock_at", "lock_at")
_QUIZ_SETTINGS = ("description", "time_limit", "allowed_attempts")


class Content(Part, ABC):
    """`digest` covers what the lesson gives, and none of the teacher's settings."""

    digest: str

    @abstractmethod
    def find(self) -> Any:
        """Returns Canvas's description of it, or None if it is not there."""

    @abstractmethod
    def _import(self) -> None: ...

    @abstractmethod
    def _publish(self, found: Any) -> None: ...

    def is_changed(self) -> bool:
        return self.sent.digest != self.digest

    def is_due(self) -> bool:
        return self.is_changed() or (self.to.public and not self.sent.public)

    def send(self) -> None:
        self.wait_for_earlier_import()
        if self.is_changed():
            self.to.report(f"Sending {self.label}")
            self.sent.public = False  # an import brings back a deleted copy as unpublished
            self._import()
        found = self.find()
        if self.to.public:
            if found is None:
                self.to.report_missing(self.label, self.key)
            elif not found["published"]:
                self.to.report(f"Publishing {self.label}")
                self._publish(found)
            self.sent.public = found is not None
        self.save()


class Page(Content):
    def __init__(self, to: Destination, lesson: BuiltLesson) -> None:
        label = f"the page, video and captions of {lesson.folder.name}"
        super().__init__(to, f"{lesson.timeline.id}/page", label)
        self.lesson, self.stem = lesson, stem(self.course, lesson)
        # The page names its files by their content, so its own bytes cover theirs.
        self.digest = digest(*canvas_page.page(self.course, lesson)[-1].files.values())

    def find(self) -> Any:
        """Looks by number and then by address, and remembers the number."""
        found = self.sent.id and self.to.api.find(f"pages/page_id:{self.sent.id}")
        found = found or self.to.api.find(f"pages/{self.stem}")
        if found:
            self.sent.id = found["page_id"]
        return found

    def _import(self) -> None:
        api, dates = self.to.api, {}
        if found := self.find():
            details = api.find(f"pages/{found['url']}/date_details") or {}
            dates = settings_of(found | details, _PAGE_DATES)
        listed = api.items(f"{api.course}/files", search_term=self.stem)
        stored = {file["display_name"]: file for file in listed}
        plain = [name for name in MEDIA if self._is_stored_plainly(name, stored)]
        resources = canvas_page.page(self.course, self.lesson, dates, plain)
        self.run_import(flavour.bundle(self.course, resources), self.digest)
        if unused := sorted(stored.keys() - set(map(_file_name, resources))):
            self.to.report(f"note: no longer used, but left in Canvas's Files: {', '.join(unused)}")

    def _is_stored_plainly(self, name: str, stored: dict[str, Any]) -> bool:
        """Version 0.1 sent files under plain names. One that is still right is not sent twice."""
        path = self.lesson.folder / name
        file = stored.get(_file_name(media_resource(self.course, self.lesson, name, path)))
        if file is None or file["size"] != path.stat().st_size:
            return False
        return self.to.api.download(file["url"]) == path.read_bytes()

    def _publish(self, found: Any) -> None:
        self.to.api.change(f"pages/{found['url']}", "wiki_page", published=True)


class Quiz(Content):
    def __init__(self, to: Destination, lesson: BuiltLesson) -> None:
        super().__init__(to, f"{lesson.timeline.id}/quiz", f"the quiz of {lesson.folder.name}")
        self.places = _places(lesson, self.sent)
        questions = tuple(_in_place(each, at, self.sent) for at, each in self.places.items())
        self.lesson = replace(lesson, timeline=replace(lesson.timeline, questions=questions))
        resources = flavour.quiz(self.course, self.lesson)
        self.digest = digest(*(file for each in resources for file in each.files.values()))

    def is_due(self) -> bool:
        return bool(self.places) and super().is_due()

    def find(self) -> Any:
        return self.to.api.quiz(identifier(self.course, self.lesson.timeline.id, "quiz"))

    def left_behind(self) -> Iterator[str]:
        for place, (_, prompt) in self.sent.questions.items():
            if place not in self.places:
                yield (
                    f"{self.lesson.folder.name} no longer asks '{prompt}', but an import removes no"
                    " question; delete it from the Canvas quiz if you have not yet"
                )

    def _import(self) -> None:
        kept = {}
        if found := self.find():
            # A quiz that had nothing to mark was made a practice quiz by us, not by the teacher.
            kind = ("quiz_type",) if found["points_possible"] else ()
            kept = settings_of(found, _QUIZ_SETTINGS + kind)
        self.sent.questions |= {at: (each.key, each.prompt) for at, each in self.places.items()}
        varied = varied_questions(self.lesson)
        self.sent.variants |= {each.key: len(each.variants) for each in varied}
        resources = flavour.quiz(self.course, self.lesson, kept)
        self.run_import(flavour.bundle(self.course, resources), self.digest)

    def _publish(self, found: Any) -> None:
        self.to.api.change(f"quizzes/{found['id']}", "quiz", published=True, notify_of_update=False)


def _file_name(resource: Resource) -> str:
    return PurePosixPath(resource.path).name


def _in_place(question: TimedQuestion, place: str, sent: CanvasPart) -> TimedQuestion:
    """An import cannot shrink a group, so variants are repeated until they cover the old ones."""
    size = max(len(question.variants), sent.variants.get(place, 0))
    return replace(question, key=place, variants=tuple(islice(cycle(variants_of(question)), size)))


def _places(lesson: BuiltLesson, sent: CanvasPart) -> dict[str, TimedQuestion]:
    """Gives each question its identifier in Canvas.

    An import cannot remove a question, so a new one takes over the identifier of one that has gone.
    """
    known = {key: place for place, (key, _) in sent.questions.items()}
    current = {question.key for question in lesson.timeline.questions}
    free = (place for key, place in known.items() if key not in current)
    places = {}
    for question in lesson.timeline.questions:
        own = question.key
        while own in sent.questions:
            own += "+"
        places[known.get(question.key) or next(free, own)] = question
    return places
