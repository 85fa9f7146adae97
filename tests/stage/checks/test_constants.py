"""A typed value is found by whatever way it reaches the screen, and a computed one never is."""

import importlib
from pathlib import Path
from textwrap import indent

import pytest

from lessonreel.course.code import CourseCode
from lessonreel.stage.testing import rehearse

SHARED = b"RATE = 7\ndef show(scene, value): scene.add(scene.number(value))\n"
CORE = b"GRAVITY = 7\ndef twice(x): return 2 * x\n"
SCENE = """
from dataclasses import dataclass
from types import SimpleNamespace
from manim import ValueTracker, VGroup
from core import GRAVITY, twice
from lessonreel.stage import LessonScene, formula, live_number, number, text
from scenes import _shared
from scenes._shared import RATE as IMPORTED

FEE = 7
FEES = {"name": "bus", "fee": 7}
DOUBLE = 2 * FEE
seen = [7]

@dataclass
class Ride:
    fee: float

class Tag(VGroup):
    def __init__(self, value):
        super().__init__(number(value))

def fee(): return 7
def half(x): return x / 2
def sign(x):
    if x < 0:
        return -1
    return 1
def forever(x): return forever(x)

class _Base(LessonScene):
    inherited = 7
    def setup(self): self.early = 7

class Trial(_Base):
    k: float = 1
    given: float = 7
    _private: float = 7
    @property
    def fixed(self): return self.inherited
    def show(self, value=7): self.add(self.number(value))
    def relay(self, value): self.show(value=value)
    def say(self, template, **values): self.add(self.formula(template, **values))
    def construct(self):
"""


def typed_in(statements):
    scene = (SCENE + indent(statements, " " * 8)).encode()
    sources = {"scenes/trial.py": scene, "scenes/_shared.py": SHARED, "core/__init__.py": CORE}
    with CourseCode(Path("/course"), sources).importable():
        trial = importlib.import_module("scenes.trial").Trial
        return rehearse(trial, {"k": 7}, size=None)[0].typed_numbers


@pytest.mark.parametrize(
    "statements",
    [
        "self.v = 7; self.add(self.number(self.v))",
        "self.v = 1; self.v = 7; self.add(number(self.v))",
        "self.v, self.w = 7, self.k; self.add(number(self.v))",
        "self.given = 7; self.add(number(self.given))",
        "self.add(number(self.inherited))",
        "self.add(number(self.early))",
        "self.add(number(self._private))",
        "self.add(number(self.fixed))",
        "self.add(number(Trial.inherited))",
        "self.add(number(DOUBLE / 2))",
        "self.add(number(FEES['fee']))",
        "self.add(number(IMPORTED))",
        "self.add(number(_shared.RATE))",
        "self.add(number(fee()))",
        "self.add(number(half(14)))",
        "self.add(number(round(float(FEE))))",
        "self.add(number(Ride(7).fee))",
        "ride = SimpleNamespace(fee=7); self.add(number(ride.fee))",
        "self.add(*(number(each) for each in [7]))",
        "for name, each in FEES.items(): last = number(each)\nself.add(last)",
        "self.show(7)",
        "self.show()",
        "self.relay(FEE)",
        "_shared.show(self, 7)",
        "self.add(Tag(7))",
        "def local(value): return number(value)\nself.add(local(7))",
        "def local(): return 7\nself.add(number(local()))",
        "self.say('{{ a }}', a=7)",
        "self.add(text('{{ a }}', a=self.inherited))",
        "self.add(live_number(lambda: FEE))",
        "v = 7; self.add(self.live(lambda: number(v)))",
    ],
)
def test_a_typed_value_is_followed(statements):
    assert typed_in(statements) == ("7",)


def test_a_helper_that_is_given_one_draws_a_typed_number():
    assert typed_in("self.show(1)") == ("1",)


def test_a_template_is_followed_through_a_helper():
    assert typed_in("self.say(f'y = {self.k} x')") == ("y = 7x",)


@pytest.mark.parametrize(
    "statements",
    [
        "self.add(number(self.k), number(self.given))",
        "self.v = self.k * FEE; self.add(number(self.v))",
        "self.v = 7; self.v += self.k; self.add(number(self.v))",
        "self.v = 1\nif self.k > 2: self.v = 7\nself.add(number(self.v))",
        "self.v = [7]; self.v[0] = self.k; self.add(number(self.v[0]))",
        "seen.append(self.k); self.add(number(seen[-1]))",
        "ride = Ride(7); ride.fee = self.k; self.add(number(ride.fee))",
        "global FEE; FEE = self.k; self.add(number(FEE))",
        "self.add(number(GRAVITY), number(twice(self.k)), number(half(self.k)))",
        "self.add(number(sign(self.k)))",
        "self.add(number(forever(7) if not self.k else self.k))",
        "self.add(*(number(n) for n, _ in enumerate([7, 7])))",
        "self.add(*map(Tag, [self.k]))",
        "self.show(self.k); self.relay(self.k); self.say('{{ a }}', a=self.k)",
        "self.x = ValueTracker(7); self.add(live_number(self.x), number(self.x.get_value()))",
        "self.add(live_number(lambda: FEE * self.k))",
    ],
)
def test_a_computed_value_passes(statements):
    assert typed_in(statements) == ()
