"""The colours that a theme can name."""

import re

from lessonreel.base.findings import Problem, suggestion

# Okabe and Ito's hues, moved until each reads as text and they stay apart in a simulation of
# red-green colour blindness. The first four are the furthest apart.
PALETTE = {
    "blue": {"dark": "#56C2FF", "light": "#1A5CE6"},
    "orange": {"dark": "#FFAF24", "light": "#B04500"},
    "green": {"dark": "#52EBC4", "light": "#05705E"},
    "pink": {"dark": "#E87AA6", "light": "#B511A0"},
    "yellow": {"dark": "#FAF55E", "light": "#686400"},
    "purple": {"dark": "#918EFF", "light": "#4A10C0"},
    "red": {"dark": "#FC6C3C", "light": "#B82E42"},
    "grey": {"dark": "#A5B0C2", "light": "#566173"},
}
ALIASES = {"gray": "grey", "muted": "grey", "accent": "blue", "good": "green", "bad": "red"}


def check_color(name: str) -> None:
    """Refuse what is neither "#rrggbb" nor a palette name."""
    if name.casefold() not in {*PALETTE, *ALIASES, "text"} and not re.fullmatch(
        "#[0-9a-fA-F]{6}", name
    ):
        raise Problem(
            f"the colour '{name}' is neither #rrggbb nor one of {', '.join(PALETTE)}"
            + suggestion(name, PALETTE)
        )
