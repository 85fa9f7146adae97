"""The words that a package shows to learners, apart from the author's own."""

from lessonreel.base.labels import Labels
from lessonreel.language import Language, language_with
from lessonreel.timeline.built import BuiltCourse, BuiltLesson


def language_of(course: BuiltCourse, lesson: BuiltLesson | None = None) -> Language:
    """The lesson's own language, or the course's for what belongs to no lesson."""
    return language_with(course.language_of(lesson), course.phrases)


def labels_of(course: BuiltCourse, lesson: BuiltLesson | None = None) -> Labels:
    return language_of(course, lesson).labels
