"""The game in a room: a lobby and then one table, unless the whole class plays."""

from collections.abc import Callable, Mapping
from functools import partial

from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.games.lobby import HostsLobby, Lobby, PlayersLobby
from sheepwidgets.room.games.table import HOST, RoomTable
from sheepwidgets.room.games.wanted import GameWanted as GameWanted
from sheepwidgets.room.games.whole_class.activity import WholeClass
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene.page import Page
from sheepwidgets.scene.screen import Screen


class GamePage(Page):
    def __init__(
        self, blocks: Callable[[], Mapping[str, Screen]], about: Callable[[], dict[str, object]]
    ) -> None:
        super().__init__()
        self._blocks, self._about = blocks, about

    def blocks(self) -> Mapping[str, Screen]:
        return self._blocks()

    def about(self) -> dict[str, object]:
        return {"place": " ".join(self.blocks()), **self._about()}


class LiveGames:
    def __init__(self, wanted: GameWanted, classroom: Classroom) -> None:
        self.classroom = classroom
        self.table = RoomTable(classroom, wanted, "table", has_lobby=True)
        self._pages: dict[str | None, Page] = {}
        self._lobbies: dict[str | None, Lobby] = {}
        for sitter in self.table.sitters:
            if sitter and sitter not in classroom.pupils:  # removed during another activity
                self.table.remove(sitter)
        self.whole_class = WholeClass(wanted, classroom, self._refresh)
        self.table.subscribe(self._follow)
        classroom.subscribe(self._follow)

    def title(self) -> str:
        return self.table.asked.rules.title

    def page_of(self, pupil: Pupil) -> Page:
        return self._page(pupil.id)

    def teachers_page(self) -> Page:
        return self._page(HOST)

    def projectors_page(self) -> Page:
        return self._page(None)

    def remove(self, pupil: Pupil) -> None:
        self._pages.pop(pupil.id, None)
        self._lobbies.pop(pupil.id, None)
        self.table.remove(pupil.id)
        self.whole_class.remove(pupil.id)

    def close(self) -> None:
        self._pages, self._lobbies = {}, {}
        self.table.close()
        self.whole_class.close()

    def _page(self, viewer: str | None) -> Page:
        if viewer not in self._pages:
            self._pages[viewer] = GamePage(partial(self._blocks, viewer), partial(self._about, viewer))
        return self._pages[viewer]

    def _about(self, viewer: str | None) -> dict[str, object]:
        if way := self.whole_class.way:
            return {"begun": True, "turn": viewer not in (HOST, None) and way.is_awaited(viewer or "")}
        return self.table.about(viewer)

    def _blocks(self, viewer: str | None) -> Mapping[str, Screen]:
        way = self.whole_class.way
        blocks = way.blocks_for(viewer) if way else self._at_one_table(viewer)
        return {"class": self.whole_class.controls, **blocks} if viewer == HOST else blocks

    def _at_one_table(self, viewer: str | None) -> Mapping[str, Screen]:
        if self.table.is_begun:
            return self.table.blocks_for(viewer)
        if viewer not in self._lobbies:
            kind = {HOST: HostsLobby, None: Lobby}.get(viewer, PlayersLobby)
            self._lobbies[viewer] = kind(self.table, viewer)
        return {"lobby": self._lobbies[viewer]}

    def _refresh(self, viewer: str | None) -> None:
        if viewer in self._pages:
            self._pages[viewer].changed()

    def _follow(self) -> None:
        for page in list(self._pages.values()):
            page.changed()
        for lobby in list(self._lobbies.values()):
            lobby.changed()
