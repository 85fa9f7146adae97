"""The lessons' modules in Canvas, among which the teacher has modules of their own.

A module is imported once. Importing it again would move it and clear its settings, so each later
change is a request of its own.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from lessonreel.package import canvas as flavour
from lessonreel.publish.canvas_content import Page, Quiz
from lessonreel.publish.canvas_part import Destination, Part
from lessonreel.publish.record import CanvasModule
from lessonreel.store.keys import digest


@dataclass(frozen=True)
class Unit:
    """What one lesson's module holds."""

    page: Page
    quiz: Quiz

    @property
    def name(self) -> str:
        return self.page.lesson.timeline.id

    @property
    def title(self) -> str:
        return self.page.lesson.timeline.title

    @property
    def has_quiz(self) -> bool:
        return bool(self.quiz.places)


class Modules(Part):
    def __init__(self, to: Destination, units: Sequence[Unit]) -> None:
        super().__init__(to, "modules", "the modules")
        self.units, self.known = units, to.there.modules
        self.order = digest(to.there.order)[:32]

    def is_changed(self) -> bool:
        return self.sent.digest != self.order or any(map(self._differs, self.units))

    def is_due(self) -> bool:
        return self.is_changed() or any(map(self._is_to_publish, self.units))

    def send(self) -> None:
        self.wait_for_earlier_import()
        self.to.report(f"{'Sending' if self.is_changed() else 'Publishing'} {self.label}")
        if new := [unit for unit in self.units if unit.name not in self.known]:
            self._add(new)
        live = self._live()
        for unit in self.units:
            if self._differs(unit) or self._is_to_publish(unit):
                self._update(unit, live.get(self.known[unit.name].id or 0))
                self.save()
        if self.sent.digest != self.order:
            self._arrange(live)
        self.sent.digest, self.to.there.unplaced = self.order, []
        self.save()

    def _differs(self, unit: Unit) -> bool:
        sent = self.known.get(unit.name)
        return sent is None or sent.title != unit.title or (unit.has_quiz and not sent.has_quiz)

    def _is_to_publish(self, unit: Unit) -> bool:
        sent = self.known[unit.name]
        return self.to.public and sent.id is not None and not sent.public

    def _live(self) -> dict[int, Any]:
        """The course's modules by number, in order, each with its items."""
        api = self.to.api
        modules = list(api.items(f"{api.course}/modules", **{"include[]": "items"}))
        for module in modules:
            if "items" not in module:  # which Canvas leaves out of a long module
                module["items"] = list(api.items(module["items_url"]))
        return {module["id"]: module for module in modules}

    def _add(self, units: Sequence[Unit]) -> None:
        """A module may be there already, from an import by hand or a record without its number."""
        pages = {unit.name: unit.page.find() for unit in units}
        live = self._live()
        absent = [unit for unit in units if not _holders(live, pages[unit.name])]
        if absent:
            self.to.there.unplaced += [unit.name for unit in absent]
            modules = [
                flavour.Module(unit.page.lesson, position, unit.has_quiz)
                for position, unit in enumerate(absent, 1)
            ]
            self.run_import(flavour.bundle(self.course, [], modules), digest="")
            live = self._live()
        for unit in units:
            number = _own_module(unit, _holders(live, pages[unit.name]))
            self.known[unit.name] = CanvasModule(id=number, title=unit.title)
            if number is None:
                self.to.report(
                    f"note: {unit.page.lesson.folder.name} has no module of its own in Canvas;"
                    " yours are left as they are"
                )
        self.save()

    def _update(self, unit: Unit, module: Any) -> None:
        """`module` is None if the teacher has deleted it or taken it over."""
        api, sent = self.to.api, self.known[unit.name]
        if module is not None:
            path = f"modules/{sent.id}"
            if sent.title != unit.title:
                api.change(path, "module", name=unit.title)
            quiz = unit.has_quiz and not sent.has_quiz and unit.quiz.find()
            if quiz and not any(_is_quiz(item, quiz) for item in module["items"]):
                item = {"type": "Quiz", "content_id": quiz["id"]}
                api.call("POST", f"{api.course}/{path}/items", json={"module_item": item})
            if self._is_to_publish(unit):
                # Canvas would otherwise publish the teacher's own drafts in the module too.
                api.change(path, "module", published=True, skip_content_tags=True)
                sent.public = True
        elif self._is_to_publish(unit):
            self.to.report_missing(f"the module of {unit.page.lesson.folder.name}", unit.name)
        sent.title, sent.has_quiz = unit.title, sent.has_quiz or unit.has_quiz

    def _arrange(self, live: dict[int, Any]) -> None:
        """Moves only the lessons' modules, each to just behind the one that should precede it."""
        numbers = {name: sent.id for name, sent in self.known.items() if sent.id in live}
        ours = [number for name in self.to.there.order if (number := numbers.get(name))]
        new = [numbers.get(name) for name in self.to.there.unplaced]
        wanted = _wanted_order(list(live), ours, new)
        for number in ours:
            now, place = list(live), wanted.index(number)
            others = [each for each in now if each != number]
            index = others.index(wanted[place - 1]) + 1 if place else 0
            if now[index] != number:
                position = live[now[index]]["position"]
                self.to.api.change(f"modules/{number}", "module", position=position)
                live = self._live()


def _wanted_order(now: list[int], ours: list[int], new: Collection[int | None]) -> list[int]:
    """Our older modules share out the places that they hold. A new one joins its neighbour."""
    older = [number for number in ours if number not in new]
    places = iter(older)
    order = [next(places) if each in older else each for each in now if each not in new]
    for index, number in enumerate(ours):
        if number in new:
            first = order.index(older[0]) if older else len(order)
            order.insert(order.index(ours[index - 1]) + 1 if index else first, number)
    return order


def _holders(live: dict[int, Any], page: Any) -> list[Any]:
    """The modules that list the page."""
    return [
        module
        for module in live.values()
        if page and any(item.get("page_url") == page["url"] for item in module["items"])
    ]


def _own_module(unit: Unit, holders: list[Any]) -> int | None:
    """Canvas does not say which module an import made. It has the lesson's title, or no more."""
    named = [module for module in holders if module["name"] == unit.title]
    if not named:
        quiz = unit.quiz.find()
        named = [m for m in holders if sum(not _is_quiz(item, quiz) for item in m["items"]) == 1]
    return int(named[0]["id"]) if named else None


def _is_quiz(item: Any, quiz: Any) -> bool:
    return bool(quiz) and item["type"] == "Quiz" and item["content_id"] == quiz["id"]
