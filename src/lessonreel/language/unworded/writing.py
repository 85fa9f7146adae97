"""Values with the language's own marks."""

import re

from lessonreel.language.locales import notation_for
from lessonreel.language.model import Language
from lessonreel.language.parts.writing import Writing

NEVER = re.compile("(?!)")


def writing(language: Language) -> Writing:
    return Writing(notation_for(language.tag), re.compile(r"[≈~]\s*\Z"), hedge_after=NEVER)
