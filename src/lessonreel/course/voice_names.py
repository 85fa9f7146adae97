"""What may name a voice."""

import re

from lessonreel.base.findings import Problem, suggestion
from lessonreel.course.model import DEFAULT_VOICE

PIPER_NAME = re.compile(r"([a-z]{2,3})[_-]([a-z]{2})-(\w+)-(x_low|low|medium|high)", re.IGNORECASE)


def check_voice_name(name: str) -> None:
    folded = name.casefold()
    if not (
        folded in ("none", "recordings") or folded.endswith(".onnx") or PIPER_NAME.fullmatch(name)
    ):
        raise Problem(
            f"'{name}' is not a voice: give a Piper voice such as {DEFAULT_VOICE}, the path of a "
            ".onnx file, 'recordings' or 'none'"
            + suggestion(name, [DEFAULT_VOICE, "recordings", "none"])
        )
