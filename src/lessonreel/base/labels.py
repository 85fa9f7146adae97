"""The labels of the player, of transcripts and of packages."""

from dataclasses import dataclass, fields
from typing import Annotated


@dataclass(frozen=True)
class Labels:
    """Each is plain text. Its annotation lists the names in braces that are filled in."""

    # Transcripts and the packages of platforms.
    question: str
    question_number: Annotated[str, "{number}"]
    questions: str
    quiz_title: Annotated[str, "{title}"]
    answer: str
    answer_is: Annotated[str, "{answer}"]
    explanation_is: Annotated[str, "{explanation}"]
    answer_in: Annotated[str, "{unit}"]
    fraction_form: str
    if_you_got: Annotated[str, "{answer} {feedback}"]
    picture: str  # describes a question's picture, if its author has not
    picture_with: Annotated[str, "{labels}"]
    transcript: str
    chapters: str
    captions: str
    video_file: str
    caption_file: str

    # Printed worksheets.
    sheet_number: Annotated[str, "{number}"]
    pupil_name: str
    date: str
    key_title: Annotated[str, "{title}"]
    key_marking: str

    # The player's page and controls.
    player: str
    switch_theme: str
    position: str
    time_of: Annotated[str, "{time} {duration}"]
    play: str
    pause: str
    mute: str
    speed: str
    full_screen: str
    in_this_lesson: str
    lessons: str
    lesson_of: Annotated[str, "{number} {count}"]
    loading: str
    search: str
    found: Annotated[str, "{count}"]
    found_more: Annotated[str, "{shown} {count}"]
    nothing_found: str
    close: str

    # The player's questions.
    question_of: Annotated[str, "{number} {count}"]
    your_answer: str
    your_answer_in: Annotated[str, "{unit}"]
    choose_all: str
    not_scored: str
    check: str
    ready: str
    skip: str
    go_on: str
    try_again: str
    try_another: str
    practice: str
    start_practice: str
    show_answer: str
    first_try_counts: str
    choose_first: str
    type_number: str
    type_number_in: Annotated[str, "{unit}"]
    type_fraction: str
    two_readings: Annotated[str, "{mark}"]
    right: str
    wrong: str
    mended: str
    skipped: str
    seen: str

    # The learner's progress.
    done: str
    lessons_done: Annotated[str, "{finished} {count}"]
    score: Annotated[str, "{right} {count}"]
    score_so_far: Annotated[str, "{right} {count}"]
    final_score: Annotated[str, "{right} {count}"]
    questions_left: Annotated[str, "{count}"]
    answer_the_rest: str
    retry_missed: str
    end_of_video: str
    lesson_complete: str
    course_complete: str
    next_lesson: Annotated[str, "{title}"]
    watch_again: str

    # What can go wrong in the player.
    needs_javascript: str
    no_video: str
    load_again: str
    not_saved: str
    no_platform: str

    # Pairs of a JavaScript pattern and the symbol for which a learner may type those words.
    typed_units: tuple[tuple[str, str], ...]
    typed_hedges: tuple[str, ...]  # words such as "about", which a learner may put before a number


# The labels that a course may word for itself, each with the names in braces that it must hold.
LABEL_NAMES = {
    label.name: "".join(getattr(label.type, "__metadata__", ()))
    for label in fields(Labels)
    if not label.name.startswith("typed_")
}
