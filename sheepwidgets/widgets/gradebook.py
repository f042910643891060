"""What `Workbook.collect` returns."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from sheepwidgets.gradebook.pages import findings
from sheepwidgets.gradebook.pile import places_of
from sheepwidgets.gradebook.screen import ChosenFiles, GradebookScreen
from sheepwidgets.gradebook.sheet import legend, sheet
from sheepwidgets.present.named_cells import named_picture
from sheepwidgets.probability.frames import pandas
from sheepwidgets.scene import el
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.widgets.chart import reading
from sheepwidgets.widgets.still.output import WORDS
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.work.desk import Desk
from sheepwidgets.work.record import Cover, Slot

_TRAYS: WeakKeyDictionary[Desk, dict[tuple[Path, ...], ChosenFiles]] = WeakKeyDictionary()
"""In memory alone: on disk, the class's work would travel with a copy of the teacher's folder."""


class Gradebook(SceneWidget):
    """Handed-in work as a grid of pupils by questions, marked again by the teacher's own questions.

    Attributes:
        pupils: The names of the rows, in alphabetical order.
        problems: Each file that was left out or needs a look, with the cause.

    Examples:
        >>> grid = sw.lesson(3).collect()
        >>> names, trouble, spreadsheet = grid.pupils, grid.problems, grid.to_csv()
        >>> frame = grid.to_pandas()
    """

    _screen: GradebookScreen
    _usual_name = "grid"
    pupils = Shown(lambda screen: [pupil.name for pupil in screen.book.pupils])
    problems = Shown(lambda screen: [screen.voice().say(each.text) for each in screen.book.problems])

    def __init__(
        self, cover: Cover, slots: Sequence[Slot], folder: object = None, desk: Desk | None = None
    ) -> None:
        places = places_of(folder)
        tray = _TRAYS.setdefault(desk, {}).setdefault(tuple(places), ChosenFiles()) if desk else ChosenFiles()
        self._screen = GradebookScreen(reading(cover.lang), cover, slots, places, tray)
        super().__init__(self._screen)

    def to_pandas(self) -> Any:
        """A DataFrame with the columns of `to_csv`, and the pupils' names as its index."""
        headings, *rows = self._screen.book.rows()
        return pandas().DataFrame(rows, columns=headings).set_index(headings[0])

    def to_csv(self) -> str:
        """One row a pupil, with names even while they are hidden. In French, with semicolons."""
        return self._screen.book.to_csv()

    def _still(self, name: str) -> Drawn:
        screen = self._screen
        if not screen.book.pupils:
            return screen.picture(), [Line(WORDS("how.collect")), *map(Line, self.problems)]
        found = findings(screen.book, screen.names)
        found.children.pop()  # its last line says where to click
        parts = legend(screen.book), sheet(screen.book, screen.names, None), found
        picture = named_picture(
            screen, (el("section", screen.header(screen.size()), parts), screen.still_width)
        )
        return picture, [*map(Line, self.problems), Line(WORDS("how.gradebook"), f"{name}.to_csv()")]

    def __repr__(self) -> str:
        say = self._screen.voice().say
        return f"<Gradebook: {say(self._screen.title())}, {say(self._screen.size())}>"
