"""The user's own folders, for what must stay out of the course: credentials and open uploads."""

import json
from pathlib import Path

import platformdirs

from lessonreel.base.findings import Problem
from lessonreel.store.atomic import replacing


def config_folder() -> Path:
    return platformdirs.user_config_path("lessonreel")


def state_folder() -> Path:
    return platformdirs.user_state_path("lessonreel")


def read_private(path: Path) -> dict[str, str]:
    """Reads a JSON object of texts, which is empty if there is no file.

    An error never quotes the content.
    """
    try:
        data = json.loads(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return {}
    except ValueError:
        data = None
    if not isinstance(data, dict) or not all(isinstance(each, str) for each in data.values()):
        raise Problem(f'{path} should hold JSON of the form {{"name": "text"}}; mend or remove it')
    return data


def write_private(path: Path, data: dict[str, str]) -> None:
    with replacing(path) as partial:
        partial.touch(mode=0o600)
        partial.write_text(json.dumps(data, indent=2), encoding="utf-8")
