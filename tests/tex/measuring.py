"""Measures Manim's TeX mobjects.

To add a case, give its class, arguments and options on a new line of `CASES`. Then run this file
where LaTeX is installed: it loads nothing of lessonreel, and writes down what stock Manim draws.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import manim

CASES = Path(__file__).with_name("measured_with_latex.jsonl")


def cases():
    return [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]


def measure(case):
    """Give the sizes of parts and of named groups, and lengths in hundredths of an em."""
    mobject = getattr(manim, case["class"])(*case["arguments"], **case["options"])
    names = [name for _, name in getattr(mobject, "matched_strings_and_ids", [])]
    centres = [glyph.get_center()[:2] for glyph in mobject.family_members_with_points()]
    return {
        "parts": [len(part.family_members_with_points()) for part in mobject],
        "groups": [len(mobject.id_to_vgroup_dict[name]) for name in names],
        "size": [round(200 * mobject.width), round(200 * mobject.height)],
        "centres": [round(200 * length) for centre in centres for length in centre],
    }


if __name__ == "__main__":
    with TemporaryDirectory() as manim.config.media_dir:
        measured = [case | measure(case) for case in cases()]
    lines = (json.dumps(case, ensure_ascii=False, separators=(",", ":")) for case in measured)
    CASES.write_text("\n".join(lines) + "\n", encoding="utf-8")
