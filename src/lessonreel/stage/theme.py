"""The colours of a course: by role, by palette name and by quantity."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from manim import ManimColor

from lessonreel.base.findings import Problem
from lessonreel.base.palette import ALIASES, PALETTE, check_color
from lessonreel.course.model import Asset, ThemeSettings

Color = str | ManimColor

TEXT_CONTRAST = 4.5
_BACKGROUNDS = {"dark": "#0E131C", "light": "#F5F6F9"}
_TEXTS = {"dark": "#F2F5FA", "light": "#161C28"}


def luminance(color: Color) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in ManimColor(color).to_rgb().tolist()
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Color, other: Color) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(
    color: ManimColor, grounds: Sequence[ManimColor], text: ManimColor, ratio: float
) -> ManimColor:
    """Move `color` towards the text's colour until it has `ratio` contrast with all `grounds`."""
    steps = (color.interpolate(text, step / 20) for step in range(20))
    return next((step for step in steps if all(contrast(step, g) >= ratio for g in grounds)), text)


@dataclass(frozen=True)
class Theme:
    """The colours and font that scenes draw with.

    `named` holds the palette and the roles, and `quantities` holds the course's own colours.
    """

    named: Mapping[str, ManimColor]
    quantities: Mapping[str, ManimColor] = field(default_factory=dict)
    font: str | Asset | None = None

    @classmethod
    def of(cls, settings: ThemeSettings, defaults: Mapping[str, str] | None = None) -> "Theme":
        """Build a theme. `defaults` are a scene's colours for quantities that the course omits."""
        try:
            background = ManimColor(settings.background or _BACKGROUNDS[settings.base])
        except ValueError:
            raise Problem(f"the background '{settings.background}' is no colour") from None
        base = max(_TEXTS, key=lambda name: contrast(_TEXTS[name], background))
        text = ManimColor(_TEXTS[base])
        ink = text.interpolate(ManimColor(PALETTE["blue"][base]), 0.4)
        white = ManimColor("#FFFFFF")
        panel = background.interpolate(*((ink, 0.075) if base == "dark" else (white, 0.85)))
        if contrast(text, background) < 7:  # a mid-tone leaves no contrast to spend
            text, panel = (
                max(white, ManimColor("#000000"), key=lambda c: contrast(c, background)),
                background,
            )
        grounds = (background, panel)
        named = {
            hue: _readable(ManimColor(shades[base]), grounds, text, TEXT_CONTRAST + 0.3)
            for hue, shades in PALETTE.items()
        }
        named |= {alias: named[hue] for alias, hue in ALIASES.items()}
        named |= {
            "background": background,
            "panel": panel,
            "grid": background.interpolate(ink, 0.16),
            "line": _readable(background.interpolate(named["grey"], 0.7), grounds, text, 3),
            "text": text,
        }
        quantities = {}
        for name, color in {**(defaults or {}), **settings.colors}.items():
            check_color(color)
            quantities[name] = named.get(color.casefold()) or ManimColor(color)
        return cls(named, quantities, settings.font)

    def readable(self, color: ManimColor) -> ManimColor:
        """Make a colour readable, if it was chosen without knowing the background."""
        grounds = self.named["background"], self.named["panel"]
        return _readable(color, grounds, self.named["text"], TEXT_CONTRAST + 0.3)

    def color(self, name: Color) -> ManimColor:
        if isinstance(name, ManimColor) or name.startswith("#"):
            return ManimColor(name)
        # Roles come first, so that a quantity called "line" or "text" cannot repaint the stage.
        spare = list(PALETTE)[zlib.crc32(name.encode()) % (len(PALETTE) - 1)]
        return self.named.get(name) or self.quantities.get(name) or self.named[spare]


_current = Theme.of(ThemeSettings())


def current_theme() -> Theme:
    return _current


def use_theme(theme: Theme) -> None:
    """Like Manim's own configuration, the theme is global: one scene is drawn at a time."""
    global _current
    _current = theme


def color(name: Color) -> ManimColor:
    """Look up the colour of a quantity, a palette name or a role.

    >>> contrast(color("muted"), color("background")) >= TEXT_CONTRAST
    True
    """
    return _current.color(name)


def tint(name: Color, strength: float = 0.16) -> ManimColor:
    """Mix a colour with the background, which gives a paler colour that is still opaque."""
    return color("background").interpolate(color(name), strength)


def wash(name: Color, most: float = 0.2) -> ManimColor:
    """Give the strongest tint of a panel on which text of any palette colour can still be read."""
    tints = (color("panel").interpolate(color(name), most * step / 6) for step in range(6, -1, -1))
    readable = (
        t for t in tints if all(contrast(color(hue), t) >= TEXT_CONTRAST for hue in PALETTE)
    )
    return next(readable, color("panel"))
