"""A cache that is cheap enough to consult for every mobject of every frame."""

from collections.abc import Hashable
from typing import Any


class Memo(dict[Hashable, Any]):
    """A dictionary that gives None for an unknown key, and forgets what is no longer used."""

    def __init__(self, capacity: int) -> None:
        self._capacity = self._room = capacity
        self._older: dict[Hashable, Any] = {}

    def __missing__(self, key: Hashable) -> Any:
        value = self._older.get(key)
        if value is not None:
            self[key] = value
        return value

    def keep(self, key: Hashable, value: Any, size: int = 1) -> Any:
        self._room -= size
        self[key] = value
        return value

    def trim(self) -> None:
        """Each time that `capacity` has been added, forget what was not used meanwhile."""
        if self._room < 0:
            self._older, self._room = dict(self), self._capacity
            self.clear()
