import pytest

from lessonreel.course.model import ThemeSettings
from lessonreel.stage.theme import Theme, use_theme
from tests.stage.gallery import COLORS


@pytest.fixture(autouse=True)
def course_colors():
    """The theme is global, and each rehearsal sets its own."""
    use_theme(Theme.of(ThemeSettings(colors={**COLORS, "m": "red", "theta": "purple"})))
    yield
    use_theme(Theme.of(ThemeSettings()))
