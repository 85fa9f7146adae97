"""Wraps a function, so that a trace hears of each call to it."""

from collections.abc import Callable
from functools import update_wrapper
from types import MethodType
from typing import Any

from lessonreel.store.tracing.trace import active_trace


class Watched:
    """Stands for a function, and calls `report` with the active trace and the arguments first."""

    __wrapped__: Any

    def __init__(self, function: Any, report: Callable[..., None]) -> None:
        update_wrapper(self, function)
        self._report = report

    def __call__(self, /, *arguments: Any, **options: Any) -> Any:
        if trace := active_trace():
            self._report(trace, *arguments, **options)
        return self.__wrapped__(*arguments, **options)

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        """In a class it becomes a method only if the function would. `time.time` does not."""
        is_method = instance is not None and hasattr(self.__wrapped__, "__get__")
        return MethodType(self, instance) if is_method else self


def watch(owner: object, name: str, report: Callable[..., None]) -> Watched:
    setattr(owner, name, watched := Watched(getattr(owner, name), report))
    return watched
