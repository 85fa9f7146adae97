"""The fonts that come with the product, so that every machine draws the same."""

from pathlib import Path

import fontpkg_inter
import fontpkg_jetbrains_mono

SANS: Path = fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf"
MONO: Path = fontpkg_jetbrains_mono.ROOT / "files" / "JetBrainsMono[wght].ttf"
