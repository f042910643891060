"""The game in a room."""

from collections.abc import Callable
from dataclasses import dataclass

from sheepwidgets.present.match import Match
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene.page import FixedPage, Page
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed


@dataclass(frozen=True)
class GameWanted:
    new_match: Callable[[], Match]
    allowed: Allowed


class LiveGames:
    def __init__(self, wanted: GameWanted, classroom: Classroom) -> None:
        self.wanted, self.classroom = wanted, classroom
        self._match = wanted.new_match()
        self._pages: dict[str, Page] = {}

    def title(self) -> str:
        return self._match.setup.rules.title

    def page_of(self, pupil: Pupil) -> Page:
        if pupil.id not in self._pages:
            self._pages[pupil.id] = self._table(*[len(self._pages)][: len(self._pages) < self._match.players])
        return self._pages[pupil.id]

    def teachers_page(self) -> Page:
        return self._table()

    def projectors_page(self) -> Page:
        return self._table()

    def _table(self, *seats: int) -> Page:
        table = TableScreen(self._match, Preferences(self.classroom.lang), self.wanted.allowed, seats=seats)
        return FixedPage({"table": table})

    def remove(self, pupil: Pupil) -> None:
        self._pages.pop(pupil.id, None)

    def close(self) -> None:
        self._pages.clear()
