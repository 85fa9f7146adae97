"""The teacher's own voice: sentences found in ordinary recordings, checked, and cut out."""

import re
from collections.abc import Sequence
from pathlib import Path

from lessonreel.store.keys import file_digest
from lessonreel.store.reads import Reads
from lessonreel.voice.model import Engine, RecordedVoice, Remember, Speech

NAME = "recordings"
"""The name of the voice, and of the folder beside the lessons that holds the takes."""
_SUFFIXES = (".wav", ".mp3", ".m4a", ".flac", ".ogg", ".opus", ".aac", ".aif", ".aiff")


class Recordings(RecordedVoice):
    name = NAME
    language = "en"  # the recogniser that checks them knows no other

    def folder_for(self, lesson: Path) -> Path:
        return lesson.parent / NAME / lesson.stem

    def files_for(self, lesson: Path) -> Reads:
        folder = lesson.parent / NAME
        paths = [folder, self.folder_for(lesson), *find_takes(folder, lesson.stem)]
        return {str(path): file_digest(path) for path in paths}

    def cut(
        self, lesson: Path, sentences: Sequence[Sequence[str]], remember: Remember
    ) -> list[Speech | None]:
        return cut_sentences(find_takes(lesson.parent / NAME, lesson.stem), sentences, remember)


ENGINE = Engine(
    choices=f"'{NAME}'",
    examples=(NAME,),
    recognises=lambda name: name.casefold() == NAME,
    open=lambda settings, root: Recordings(),
)


def find_takes(folder: Path, stem: str) -> list[Path]:
    """Returns `<stem>.wav` and the like, then the files in `<stem>/` by name, with 10 after 9.

    A later take wins. Names decide, because git does not keep a file's date.
    """
    own = [path for path in _entries(folder) if path.stem.casefold() == stem.casefold()]
    return [path for path in own + _entries(folder / stem) if path.suffix.lower() in _SUFFIXES]


def cut_sentences(
    takes: Sequence[Path], sentences: Sequence[Sequence[str]], remember: Remember
) -> list[Speech | None]:
    """Cuts each sentence from its last good reading, or gives None if it is not yet recorded.

    A sentence is its spoken words, as for `Voice.speak`.
    """
    from lessonreel.voice.recordings.cutting import cut_readings
    from lessonreel.voice.recordings.finding import find_readings
    from lessonreel.voice.recordings.hearing import hear_takes

    readings = find_readings(hear_takes(takes, remember), sentences)
    return cut_readings(readings, sentences)


def _entries(folder: Path) -> list[Path]:
    try:
        visible = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except (FileNotFoundError, NotADirectoryError):
        return []
    return sorted(visible, key=lambda path: (_padded(path.stem.casefold()), path.name))


def _padded(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name)
