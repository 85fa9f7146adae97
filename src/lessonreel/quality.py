"""The size and frame rate of a video."""

from dataclasses import dataclass

MAX_FPS = 120
MAX_PIXELS_A_SIDE = 7680


@dataclass(frozen=True)
class Quality:
    width: int
    height: int
    fps: int

    def shaped_like(self, other: "Quality") -> "Quality":
        """Keeps this frame rate and shorter side, and takes the other's proportions.

        >>> Quality(854, 480, 15).shaped_like(Quality(1080, 1920, 30))
        Quality(width=480, height=854, fps=15)
        """
        if abs(self.width / self.height - other.width / other.height) < 0.01:  # 854 is rounded
            return self
        sides = other.width, other.height
        scale = min(min(self.width, self.height) / min(sides), MAX_PIXELS_A_SIDE / max(sides))
        width, height = (2 * round(side * scale / 2) for side in sides)
        return Quality(width, height, self.fps)


QUALITIES = {
    "draft": Quality(854, 480, 15),
    "hd": Quality(1920, 1080, 30),
    "4k": Quality(3840, 2160, 30),
}
