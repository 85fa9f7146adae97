"""The picture that stands beside a question: its own, or one that it keeps."""

from lessonreel.plan.blocks.questions.pictures.source import Source
from lessonreel.plan.blocks.questions.written import Written
from lessonreel.plan.context import Context


def source_of(written: Written, context: Context) -> Source | None:
    """Gives None if the question has no picture. One with a fault is a source that shows none."""
    if "picture" not in written.arguments and not written.drawn:
        return None
    # This brings in all the code for figures and images, which most questions do not need.
    from lessonreel.plan.blocks.questions.pictures.choosing import chosen_source

    return chosen_source(written, context)
