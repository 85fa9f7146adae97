"""The limit on nesting, which keeps Python's parser and YAML's from running out of stack."""

import re

from lessonreel.base.findings import Problem

MAX_NESTING = 100
TOO_DEEP = f"this is past the limit of {MAX_NESTING} levels of nesting"


def check_brackets(code: str) -> None:
    depth = 0
    for bracket in re.findall(r"[][(){}]", code):
        depth += 1 if bracket in "[({" else -1
        if depth > MAX_NESTING:
            raise Problem(TOO_DEEP)
