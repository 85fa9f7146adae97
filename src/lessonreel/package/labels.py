"""The words that a package shows to learners, apart from the author's own."""

from lessonreel.language import language_for
from lessonreel.language.parts.labels import Labels
from lessonreel.timeline.built import BuiltCourse


def labels_of(course: BuiltCourse) -> Labels:
    return language_for(course.language).labels
