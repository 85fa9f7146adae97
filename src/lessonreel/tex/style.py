"""What is in force at a place in the source: size, font, colour and alignment."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self

from lessonreel.base.findings import Problem

DISPLAY, TEXT, SCRIPT, SMALLEST = range(4)

LENGTH = re.compile(
    r"([-+]? *(?:[0-9]+\.?[0-9]*|\.[0-9]+)?) *"
    r"(em|ex|mu|pt|bp|px|pc|mm|cm|in|\\[a-z]+(?:width|skip)) ?"
)
MOST_EMS = 1638  # TeX's own limit
_EMS = {
    "pt": 0.1,
    "bp": 0.10038,
    "px": 0.10038,
    "pc": 1.2,
    "mm": 0.28453,
    "cm": 2.8453,
    "in": 7.227,
}

# LaTeX's sizes in a 10 pt document, each with the distance between its baselines.
_SIZES = {
    "tiny": (0.5, 0.6),
    "scriptsize": (0.7, 0.8),
    "footnotesize": (0.8, 0.95),
    "small": (0.9, 1.1),
    "normalsize": (1, 1.2),
    "large": (1.2, 1.4),
    "Large": (1.44, 1.8),
    "LARGE": (1.728, 2.2),
    "huge": (2.074, 2.5),
    "Huge": (2.488, 3),
}
_PLAIN = {"family": "roman", "shape": "upright", "bold": False}
SWITCHES: dict[str, dict[str, Any]] = {
    **{name: {"size": size, "leading": leading} for name, (size, leading) in _SIZES.items()},
    "displaystyle": {"level": DISPLAY, "cramped": False},
    "textstyle": {"level": TEXT, "cramped": False},
    "scriptstyle": {"level": SCRIPT, "cramped": False},
    "scriptscriptstyle": {"level": SMALLEST, "cramped": False},
    "normalfont": _PLAIN,
    "rmfamily": {"family": "roman"},
    "sffamily": {"family": "sans"},
    "ttfamily": {"family": "mono"},
    "bfseries": {"bold": True},
    "mdseries": {"bold": False},
    "upshape": {"shape": "upright"},
    "itshape": {"shape": "italic"},
    "scshape": {"shape": "capitals"},
    "rm": _PLAIN | {"alphabet": "mathrm"},
    "bf": _PLAIN | {"alphabet": "mathbf", "bold": True},
    "it": _PLAIN | {"alphabet": "mathit", "shape": "italic"},
    "sf": _PLAIN | {"alphabet": "mathsf", "family": "sans"},
    "tt": _PLAIN | {"alphabet": "mathtt", "family": "mono"},
    "cal": {"alphabet": "mathcal"},
    "scr": {"alphabet": "mathscr"},
    "boldmath": {"bold_maths": True},
    "unboldmath": {"bold_maths": False},
    "centering": {"align": 0.5},
    "raggedright": {"align": 0},
    "raggedleft": {"align": 1},
    "justifying": {"align": None},
}
"""The commands that change the style for the rest of their group."""


@dataclass(frozen=True, slots=True)
class Style:
    """`align` is the share of a line's slack that goes on its left, or None to justify it.

    A `cramped` formula has something over it, so its exponents are raised less.
    """

    size: float = 1
    leading: float = 1.2
    line_width: float = 34.5
    indent: float = 0
    align: float | None = None
    colour: str | None = None
    family: str = "roman"
    shape: str = "upright"
    bold: bool = False
    level: int = TEXT
    cramped: bool = False
    alphabet: str = ""
    bold_maths: bool = False

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def switched(self, name: str) -> Self:
        return self.but(**SWITCHES[name])

    def by_level(self, display: float, text: float, script: float, smallest: float) -> float:
        """Pick this level's length, and scale it to the size of the text."""
        return (display, text, script, smallest)[self.level] * self.size

    @property
    def em(self) -> float:
        return self.by_level(1, 1, 0.7, 0.5)

    @property
    def mu(self) -> float:
        return self.by_level(1, 1, 0.82, 0.736) / 18

    @property
    def axis(self) -> float:
        """The height of a minus sign, on which fractions and brackets are centred."""
        return self.em / 4

    @property
    def x_height(self) -> float:
        return 0.431 * self.em

    @property
    def rule(self) -> float:
        return self.by_level(0.04, 0.04, 0.034, 0.024)

    def for_script(self, *, below: bool) -> Self:
        level = SCRIPT if self.level < SCRIPT else SMALLEST
        return self.but(level=level, cramped=self.cramped or below)

    def for_fraction(self, *, below: bool) -> Self:
        return self.but(level=min(self.level + 1, SMALLEST), cramped=self.cramped or below)

    def length(self, source: str) -> float:
        units = _EMS | {"em": self.size, "ex": 0.431 * self.size, "mu": self.mu}
        units |= {"\\textwidth": self.line_width, "\\linewidth": self.line_width}
        units["\\baselineskip"] = self.leading
        found = LENGTH.fullmatch(source.strip())
        if not found or found[2] not in units:
            raise Problem(f"'{source}' is not a length, like 1em or 5mm")
        factor = found[1].replace(" ", "")
        ems = float(factor if factor.strip("+-") else factor + "1") * units[found[2]]
        if abs(ems) > MOST_EMS:
            raise Problem(f"the length {source} is too large")
        return ems
