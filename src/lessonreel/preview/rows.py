"""The rows of the page's script: headings, sentences, and each finding at its line.

The sentences come from the last good build and the findings from the file as it is now, so the
sentences' lines are first brought up to date.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict
from difflib import SequenceMatcher, get_close_matches
from typing import Any

from lessonreel.base.findings import Finding
from lessonreel.base.places import place_in
from lessonreel.preview.drafts import Draft

Row = dict[str, Any]


def script_rows(
    draft: Draft | None,
    file: str,
    lines: Mapping[int, str],
    findings: Sequence[Finding],
    tried: Collection[Finding],
) -> list[Row]:
    """`tried` are the findings that the values tried in the page have caused."""
    rows = list(_narration(draft, lines)) if draft else []
    for finding in sorted(findings, key=lambda one: one.line if one.file == file else 0):
        line = finding.line if finding.file == file else 0
        row = asdict(finding) | {"kind": "finding", "at": line, "tried": finding in tried}
        row["source"] = lines.get(line, "").strip()
        row["place"] = place_in(finding.file, finding.line)
        rows.insert(_place(rows, line), row)
    return rows


def _place(rows: Sequence[Row], line: int) -> int:
    """Follows the nearest row at or above that line. Speech need not come in the file's order."""
    above = [(row["at"], index) for index, row in enumerate(rows) if row["at"] is not None]
    return max((each for each in above if each[0] <= line), default=(0, -1))[1] + 1


def _narration(draft: Draft, lines: Mapping[int, str]) -> Iterator[Row]:
    old, new = list(draft.source), list(lines)
    places = _moved_lines(list(draft.source.values()), list(lines.values()))
    moved = {old[before - 1]: new[after - 1] for before, after in places.items()}
    block_lines = {block.start: block.line for block in draft.timeline.blocks}
    chapters = list(draft.timeline.chapters)
    for sentence in draft.timeline.sentences:
        while chapters and chapters[0].start <= sentence.start:
            chapter = chapters.pop(0)
            line = moved.get(block_lines.get(chapter.start, 0))
            yield {"kind": "heading", "at": line, "text": chapter.title}
        start = sentence.words[0].start if sentence.words else sentence.start  # as its caption
        line = moved.get(sentence.line)
        yield {"kind": "sentence", "at": line, "text": sentence.shown, "start": start}


def _moved_lines(old: list[str], new: list[str]) -> dict[int, int]:
    """Where each line is now, counting from 1. A line that was deleted is left out."""
    moved = {}
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        successors = new[new_start:new_end]
        for offset, text in enumerate(old[start:end]):
            if end - start == len(successors):
                moved[start + offset + 1] = new_start + offset + 1
            elif alike := get_close_matches(text, successors, n=1, cutoff=0.5):
                moved[start + offset + 1] = new_start + successors.index(alike[0]) + 1
    return moved
