"""A class's real results against the exact distribution."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from sheepwidgets.class_data.problems import WORDS as OWN_WORDS
from sheepwidgets.class_data.reading import from_items
from sheepwidgets.class_data.results import ClassResults, group_name, pooled
from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.core.errors import BadFile, quoted
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.widgets.packages import wants_stills
from sheepwidgets.widgets.still.output import WORDS
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.words.refusals import WrongKind, refuses_in_its_lang


class ClassData(ChartWidget):
    """Pool results that are typed, tallied, pasted or opened, and show them against any exact bars.

    Args:
        data: None, a path, pasted text, a list, a dict of lists, or what `read_class_data` returned.
        variable: What was measured, such as `sw.dice("2d6").total`. Where no probability is known, a list
            of the results, such as `["point up", "point down"]`, or None for those found in the data.
        lang: "en" or "fr".

    Attributes:
        results: {group: its results}, as they are now.

    Examples:
        >>> pooled = sw.ClassData(None, sw.dice("2d6").total).enter([7, 4, 11], "Group 1")
        >>> frame = pooled.to_pandas()
        >>> pooled.data.groups, pooled.svg()[:4]
        ({'Group 1': [7, 4, 11]}, '<svg')
        >>> sw.ClassData(["Point up", "down"], ["point up", "point down"]).data.values
        ['point up', 'point down']
    """

    _screen: ClassDataScreen
    _usual_name = "results"
    results = Shown(lambda screen: {name: list(values) for name, values in screen.results.groups.items()})

    @refuses_in_its_lang
    def __init__(self, data: object = None, variable: object = None, *, lang: str = "en") -> None:
        self._screen = ClassDataScreen(reading(lang), data, variable)
        if self._screen.unread and wants_stills():
            raise self._screen.unread
        super().__init__(self._screen)

    @property
    def data(self) -> ClassResults:
        """A copy of the results as they are now. While the given data waits for an answer, a `BadFile`."""
        if self._screen.unread:
            raise BadFile(self._screen.voice().say(self._screen.unread.reason))
        now = self._screen.results
        return pooled({name: list(values) for name, values in now.groups.items()}, now.remarks, now.unordered)

    def to_pandas(self) -> Any:
        """A DataFrame with a row for each result, as `data.to_pandas()`."""
        return self.data.to_pandas()

    def enter(self, results: Iterable[object], group: str | None = None) -> Self:
        """Set the `results` of one `group`, in place of any that it had: a cell run twice counts once."""
        screen = self._screen
        with self._from_python():
            if isinstance(results, str | bytes | Mapping) or not isinstance(results, Iterable):
                raise WrongKind(OWN_WORDS("option.list", given=quoted(results)))
            name = screen.group if group is None else group_name(str(group), quoted(group))
            now, values = screen.results, from_items(results, name, screen.possible)
            screen.become(pooled({**now.groups, name: values}, now.remarks, now.unordered - {name}))
            screen.group = name
        return self

    def _still(self, name: str) -> Drawn:
        group = self._screen.voice().say(WORDS("how.group"))
        return self.svg(), [Line(WORDS("how.class_data"), f'{name}.enter(["…", "…"], "{group}")')]

    def __repr__(self) -> str:
        say = self._screen.voice().say
        return f"<ClassData: {say(self._screen.title())}, {say(self._screen.subtitle())}>"
