"""What the widgets of the probability bench share."""

from sheepwidgets.scene.screen import Preferences
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.words import language


def reading(lang: str) -> Preferences:
    """The bench opens on fractions."""
    return Preferences(language(lang), "fraction")


class ChartWidget(SceneWidget):
    def svg(self) -> str:
        """The chart as it is now, as an SVG picture for a worksheet."""
        return self._screen.picture()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._screen.voice().say(self._screen.headline())}>"
