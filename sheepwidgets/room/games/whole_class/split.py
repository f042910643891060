"""The class at many tables, round after round."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any

from sheepwidgets.core.luck import Luck, fresh_seed
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.games.table import HOST, RoomTable
from sheepwidgets.room.games.wanted import GameWanted
from sheepwidgets.room.games.whole_class.common import class_table
from sheepwidgets.room.games.whole_class.split_screens import Overview, PlaceCard, TeachersOverview
from sheepwidgets.room.games.whole_class.standings import Result, Standing, dealt, results, standings
from sheepwidgets.scene.screen import Screen

_OVERVIEW_SECONDS = 0.5


class Split:
    """One round. `results` has those of the rounds before it too."""

    def __init__(
        self,
        classroom: Classroom,
        wanted: GameWanted,
        kept: Mapping[str, Any],
        keep: Callable[[], None],
        refresh: Callable[[str | None], None],
    ) -> None:
        """`refresh` has a viewer's page look again at its blocks, and at whose turn it is."""
        self._refresh = refresh
        self.classroom, self._wanted, self._keep = classroom, wanted, keep
        self._name, self.seats, self.round = kept["name"], kept["seats"], kept["round"]
        self.results = {
            game: {pupil: Result(*result) for pupil, result in sitters.items()}
            for game, sitters in kept["results"].items()
        }
        self.tables: list[RoomTable] = []
        self.watched: int | None = None
        """The table that the teacher's page and the projector show."""
        self._table_of: dict[str, int] = {}
        self._seen: dict[int, object] = {}
        self._screens: dict[str | None, Screen] = {}
        for _ in range(kept.get("tables", 0)):
            self._add_table(None)
        if "tables" not in kept:
            for sitters in dealt(self._unseated(), self.seats, Luck(fresh_seed())):
                self._add_table(sitters)
        for pupil in self._table_of.keys() - classroom.pupils.keys():
            self.remove(pupil)
        for number in range(len(self.tables)):
            self._note_result(number)

    def snapshot(self) -> dict[str, Any]:
        about = {"name": self._name, "seats": self.seats, "round": self.round}
        return about | {"tables": len(self.tables), "results": self.results}

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.results.values(), self.classroom.pupils)

    @property
    def unfinished(self) -> int:
        return sum(not table.match.is_over for table in self.tables)

    def table_of(self, pupil: str) -> int | None:
        number = self._table_of.get(pupil)
        return number if number is not None and pupil in self.tables[number].sitters else None

    def blocks_for(self, viewer: str | None) -> Mapping[str, Screen]:
        """A table's blocks carry its name, so that a click that comes late reaches no other table."""
        if viewer not in self._screens:
            kind = TeachersOverview if viewer == HOST else PlaceCard if viewer else Overview
            self._screens[viewer] = kind(self, viewer)
        number = self.watched if viewer in (HOST, None) else self.table_of(viewer or "")
        blocks = {"tables": self._screens[viewer]}
        if number is not None:
            for block, screen in self.tables[number].blocks_for(viewer).items():
                blocks[f"{block}-{self._name_of(number)}"] = screen
        return blocks

    def is_awaited(self, pupil: str) -> bool:
        number = self.table_of(pupil)
        return number is not None and self.tables[number].seat_of(pupil) in self.tables[number].waiting_for

    def watch(self, number: int | None) -> None:
        self.watched = number
        for viewer in HOST, None:
            self._refresh(viewer)
        self._redraw_overviews()

    def follow_class(self) -> None:
        for pupil in self._unseated():
            self._seat_latecomer(pupil)
        vars(self).pop("standings", None)
        for screen in list(self._screens.values()):
            screen.changed()

    def remove(self, pupil: str) -> None:
        self._screens.pop(pupil, None)
        vars(self).pop("standings", None)
        if (number := self.table_of(pupil)) is not None:
            self.tables[number].remove(pupil)

    def close(self) -> None:
        self._screens = {}
        for table in self.tables:
            table.close()

    def discard(self) -> None:
        self._screens = {}
        for table in self.tables:
            table.discard()

    def _unseated(self) -> list[str]:
        """A pupil has one table in a round, even if their seat has gone to someone else."""
        here = self.classroom.present
        return [pupil for pupil in self.classroom.pupils if pupil in here and pupil not in self._table_of]

    def _name_of(self, number: int) -> str:
        return f"{self._name}-table-{number + 1}"

    def _add_table(self, sitters: list[str | None] | None) -> None:
        number = len(self.tables)
        table = class_table(self.classroom, self._wanted, self._name_of(number), self.seats)
        if sitters or not table.is_begun:
            table.begin(sitters or [None] * self.seats)
        self.tables.append(table)
        self._table_of |= {pupil: number for pupil in (*table.sitters, *table.seating.replaced) if pupil}
        table.subscribe(partial(self._follow_table, number))

    def _seat_latecomer(self, pupil: str) -> None:
        """In place of a bot, at the table with the most of them; with none left, at a new table."""
        free = [table for table in self.tables if None in table.sitters and not table.match.is_over]
        if free:
            table = max(free, key=lambda table: (table.sitters.count(None), -table.match.position.depth))
            table.give_to(table.sitters.index(None), pupil)
        else:
            self._add_table([pupil, *[None] * (self.seats - 1)])
            self.classroom.changed()
            self._keep()

    def _follow_table(self, number: int) -> None:
        table = self.tables[number]
        self._table_of |= {pupil: number for pupil in table.sitters if pupil}
        self.classroom.soon(self._redraw_overviews, _OVERVIEW_SECONDS)
        for pupil in filter(None, table.sitters):
            self._refresh(pupil)
        now = table.games, tuple(table.sitters), table.match.setup.people, table.match.is_over
        if now != self._seen.get(number):
            self._seen[number] = now
            self.classroom.changed()
            if self._note_result(number):
                self._keep()

    def _note_result(self, number: int) -> bool:
        """Says whether the results have changed. Taking back a game's last move takes back its result."""
        table = self.tables[number]
        game, match = f"{self._name} {number + 1} {table.games}", table.match
        if not match.is_over:
            return self.results.pop(game, None) is not None
        if game in self.results:
            return False
        ended = results(match.scores(), match.winners())
        self.results[game] = {
            pupil: ended[seat] for seat in match.setup.people if (pupil := table.sitters[seat])
        }
        return True

    def _redraw_overviews(self) -> None:
        for viewer in HOST, None:
            if viewer in self._screens:
                self._screens[viewer].changed()
