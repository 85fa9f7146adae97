"""Walking a tree of mobjects, once instead of once for each level."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from manim import Mobject
from manim.utils import family

from lessonreel.base.patching import replaces


def _members(roots: Sequence[Mobject]) -> list[Mobject]:
    """List the mobjects and their descendants, with parents before children.

    In Manim, one that occurs twice keeps its last place, so the tree is walked backwards.
    """
    found: list[Mobject] = []
    _visit(roots, set(), found)
    found.reverse()
    return found


def _visit(mobjects: Sequence[Mobject], seen: set[Mobject], found: list[Mobject]) -> None:
    for mobject in reversed(mobjects):
        if mobject not in seen:
            seen.add(mobject)
            if mobject.submobjects:
                _visit(mobject.submobjects, seen, found)
            found.append(mobject)


@replaces(Mobject, "get_family", "25973a34")
def get_family(self: Mobject, recurse: bool = True) -> list[Mobject]:
    return _members([self]) if self.submobjects else [self]


@replaces(Mobject, "family_members_with_points", "f8ea57df")
def family_members_with_points(self: Mobject) -> list[Mobject]:
    return [member for member in self.get_family() if len(member.points)]


@replaces(family, "extract_mobject_family_members", "f1289a00", [(Mobject, "get_family")])
def extract_mobject_family_members(
    mobjects: Iterable[Mobject], use_z_index: bool = False, only_those_with_points: bool = False
) -> list[Mobject]:
    members = _members(list(mobjects))
    if only_those_with_points:
        members = [member for member in members if len(member.points)]
    if use_z_index:
        members.sort(key=attrgetter("z_index"))
    return members
