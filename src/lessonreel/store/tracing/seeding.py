"""Makes a course's random numbers the same in every build."""

import random
from collections.abc import Callable
from typing import Any

import numpy as np

from lessonreel.store.tracing.callers import for_the_author

_seeds = random.Random()
_system_bits: Callable[[int], int] = vars(np.random.bit_generator)["randbits"]
_seed_as_given = random.Random.seed


def seed_everything() -> None:
    """Seeds the shared generators, and any that the author's code goes on to make with no seed."""
    random.seed(0)
    np.random.seed(0)
    _seeds.seed(0)
    vars(np.random.bit_generator)["randbits"] = _bits
    random.Random.seed = _seed  # type: ignore[method-assign]


def _bits(count: int) -> int:
    return _seeds.getrandbits(count) if for_the_author() else _system_bits(count)


def _seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    if a is None and for_the_author():
        a = _seeds.getrandbits(128)
    _seed_as_given(self, a, version)
