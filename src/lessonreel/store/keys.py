"""Digests of content."""

import hashlib
import json
import os
from pathlib import Path

MISSING = "missing"


def digest(*parts: object) -> str:
    """Returns one key for all the parts, in order. A part is bytes or JSON-like data."""
    whole = hashlib.sha256()
    for part in parts:
        is_bytes = isinstance(part, bytes)
        data = part if isinstance(part, bytes) else json.dumps(part, sort_keys=True).encode()
        whole.update(f"{is_bytes}{len(data)}:".encode())
        whole.update(data)
    return whole.hexdigest()


def file_digest(path: Path) -> str:
    """Returns a digest of a file's content or of a folder's listing, or else `MISSING`."""
    try:
        if path.is_dir():
            with os.scandir(path) as entries:
                names = ((entry.name, entry.is_dir()) for entry in entries)
                return digest(sorted(name for name in names if name[0] != "__pycache__"))
        if not path.is_file():
            return MISSING
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (OSError, ValueError):
        return MISSING
