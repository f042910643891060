"""A class's real results against the exact distribution."""

from sheepwidgets.teaching.class_data.results import ClassResults, pooled
from sheepwidgets.teaching.class_data.screen import ClassDataScreen
from sheepwidgets.widgets.chart import ChartWidget, reading

__all__ = ["ClassData"]


class ClassData(ChartWidget):
    """Pool results that are typed, tallied, pasted or opened, and show them against the exact bars.

    `data` is None, a path, pasted text, a list, a dict of lists, or what `read_class_data` returned.
    """

    def __init__(self, data: object, variable: object, *, lang: str = "en") -> None:
        self._screen = ClassDataScreen(reading(lang), data, variable)
        super().__init__(self._screen)

    @property
    def data(self) -> ClassResults:
        """A copy of the results as they are now."""
        now = self._screen.results
        return pooled({name: list(values) for name, values in now.groups.items()}, now._notes, now.unordered)

    def __repr__(self) -> str:
        say = self._screen.voice().say
        return f"<ClassData: {say(self._screen.title())}, {say(self._screen.subtitle())}>"
