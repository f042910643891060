"""A table in a room: its game, who has each seat, their screens, its bots and its file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from secrets import randbelow

from sheepwidgets.core.apart import GameApart
from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import write_text
from sheepwidgets.core.live import Change
from sheepwidgets.core.luck import fresh_seed
from sheepwidgets.core.seats import Seat
from sheepwidgets.core.setup import Setup
from sheepwidgets.present.match import Match
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.games.bar import HostsBar, SeatsBar
from sheepwidgets.room.games.bots import BotDriver
from sheepwidgets.room.games.seating import Seating, free_name, read_table, set_aside, write_table
from sheepwidgets.room.games.wanted import WORDS, GameWanted
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.screens.seat.screen import SeatScreen
from sheepwidgets.screens.set_up.opponents import opponents
from sheepwidgets.words import Refusal, Text

HOST = "host"


class RoomTable:
    """It takes up what its file holds. Every change is written there before any screen hears of it."""

    def __init__(
        self, classroom: Classroom, wanted: GameWanted, name: str, *, has_lobby: bool = False
    ) -> None:
        self.classroom, self.wanted, self.has_lobby = classroom, wanted, has_lobby
        """With a lobby to go back to, the host may `end` a game."""
        self.path = classroom.folder / "tables" / f"{name}.json"
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.seating = Seating([None] * len(self.asked.seats))
        self.trouble: Text | None = None
        """What the host should know: a file that could not be read, or a bot that broke."""
        self.unsaved: Text | None = None
        """Why the last change is not on disk."""
        self._playing: tuple[GameApart[Match], BotDriver] | None = None
        self._blocks: dict[str | None, tuple[int | None, dict[str, Screen]]] = {}
        self._preferences: dict[str | None, Preferences] = {}
        self._subscribers: list[Callable[[], None]] = []
        if self.path.exists():
            try:
                self.seating, match, sealed = read_table(self.path, self.asked)
                if match:
                    self._play(match, sealed)
            except Refusal as error:
                self.trouble = set_aside(self.path, error).reason
        classroom.subscribe(self._redraw_bars)

    # What there is to know.

    @cached_property
    def asked(self) -> Setup:
        return self.wanted.new_match().setup

    @property
    def is_begun(self) -> bool:
        return self._playing is not None

    @property
    def live(self) -> GameApart[Match]:
        assert self._playing
        return self._playing[0]

    @property
    def match(self) -> Match:
        return self.live.match

    @property
    def sitters(self) -> list[str | None]:
        return self.seating.sitters

    @property
    def games(self) -> int:
        return self.seating.games

    def seat_of(self, sitter: str | None) -> int | None:
        return self.sitters.index(sitter) if sitter and sitter in self.sitters else None

    def asked_at(self, seat: int) -> Seat:
        """The name or the bot that the host gave for this seat, if any."""
        return self.asked.seats[seat] if seat < len(self.asked.seats) else Seat()

    @property
    def waiting_for(self) -> list[int]:
        """The people who must move, or answer a plea to take a move back."""
        if not self.is_begun:
            return []
        return list(self.live.plea.undecided if self.live.plea else self.live.awaited)

    @property
    def away(self) -> list[int]:
        """The seats whose people are not connected."""
        pupils, present = self.classroom.pupils, self.classroom.present
        return [seat for seat, who in enumerate(self.sitters) if who in pupils and who not in present]

    @property
    def watchers(self) -> list[str]:
        present = self.classroom.present
        return [who for who in self.classroom.pupils if who in present and who not in self.sitters]

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers.append(subscriber)

    # Between games.

    def arrange(self, sitters: Sequence[str | None], level: str | None) -> None:
        self.seating.sitters, self.seating.level = list(sitters), level
        self._changed()

    def begin(self, sitters: Sequence[str | None], names: Mapping[str, str] | None = None) -> None:
        """Bots fill the seats that are None. `names` are for sitters who are not pupils."""
        first = self.wanted.new_match()
        self._put_away()
        is_as_asked = self.games == 0 and len(sitters) == first.players
        setup = replace(first.setup, manual=False)
        if self.games:
            setup = replace(setup, seed=fresh_seed(), is_seed_given=False)
        seats = tuple(
            self._bot(seat, setup) if who is None else self._person(seat, who, (names or {}).get(who))
            for seat, who in enumerate(sitters)
        )
        self.seating = Seating(list(sitters), self.seating.level, self.games + 1)
        self._play(Match.at(replace(setup, seats=seats), first.position if is_as_asked else None), {})
        self._changed()

    def end(self) -> None:
        """People keep their seats for the next game."""
        self._put_away()
        self._changed()

    # During a game.

    def give_to_bot(self, seat: int) -> None:
        """The seat keeps its name, so that the story of the game still reads rightly."""
        setup = self.match.setup
        if setup.seats[seat].bot is None:
            self.seating.may_return += [seat] * (seat in self.away)
            self.live.reseat(seat, Seat(setup.seats[seat].name, self._bot(seat, setup).bot))

    def give_back(self, seat: int) -> None:
        if (sitter := self.sitters[seat]) and seat in self.match.setup.bots:
            self.give_to(seat, sitter)

    def give_to(self, seat: int, sitter: str) -> None:
        """Nobody changes seats in a game, as they would know two hands."""
        if self.seat_of(sitter) not in (None, seat) or self.seating.replaced.get(sitter, seat) != seat:
            raise Refusal(WORDS("host.has_a_seat"))
        if (former := self.sitters[seat]) and former != sitter:
            self.seating.replaced[former] = seat
        name = self.match.setup.seats[seat].name if self.sitters[seat] == sitter else None
        self.sitters[seat] = sitter
        self.seating.may_return = [other for other in self.seating.may_return if other != seat]
        self.live.reseat(seat, self._person(seat, sitter, name))

    def remove(self, sitter: str) -> None:
        """They have left the room for good."""
        if (seat := self.seat_of(sitter)) is not None:
            self.sitters[seat] = None
            if self.is_begun and not self.match.is_over:
                self.seating.replaced[sitter] = seat
                self.live.reseat(seat, self._bot(seat, self.match.setup))
            self._changed()
        self._close_blocks(sitter)

    # Screens.

    def preferences_of(self, viewer: str | None) -> Preferences:
        return self._preferences.setdefault(viewer, Preferences(self.classroom.lang))

    def blocks_for(self, viewer: str | None) -> Mapping[str, Screen]:
        """For a pupil's id, `HOST`, or None for the projector. Whoever has no seat watches."""
        seat = self.seat_of(viewer)
        played = seat if seat in self.match.setup.people else None
        if viewer not in self._blocks or self._blocks[viewer][0] != played:
            self._close_blocks(viewer)
            preferences = self.preferences_of(viewer)
            table = SeatScreen(
                self.live, preferences, self.wanted.allowed, played, aside=self.classroom.aside
            )
            bar = (HostsBar if viewer == HOST else SeatsBar)(self, viewer, table)
            self._blocks[viewer] = played, {"seats": bar, "table": table}
        return self._blocks[viewer][1]

    def about(self, viewer: str | None) -> dict[str, object]:
        """For their page: the door folds away once the game has begun, and a phone buzzes at its turn."""
        return {"begun": self.is_begun, "turn": self.seat_of(viewer) in self.waiting_for}

    def close(self) -> None:
        self._subscribers = []
        self._stop()

    def discard(self) -> None:
        """Close it for good. Its game stays on disk as a saved game."""
        self._put_away()
        self.close()
        self.path.unlink(missing_ok=True)

    # Inside.

    def _person(self, seat: int, sitter: str, name: str | None) -> Seat:
        asked, pupil = self.asked_at(seat), self.classroom.pupils.get(sitter)
        return Seat(name or (None if asked.bot else asked.name) or (pupil.name if pupil else None))

    def _bot(self, seat: int, setup: Setup) -> Seat:
        asked = self.asked_at(seat)
        return Seat(
            asked.name, asked.bot or opponents(setup.rules, [seat], setup.seed, self.seating.level)[0]
        )

    def _play(self, match: Match, sealed: Mapping[int, str]) -> None:
        live = GameApart.of(match)
        # Undo and its answers name this count. A tap from before a restart must not fit it by starting at 0.
        live.decisions = randbelow(10**9)
        live.restore(sealed)
        live.subscribe(self._follow)
        self._playing = live, BotDriver(self.classroom, live, self._tell_host)

    def _put_away(self) -> None:
        if self.is_begun:
            write_text(free_name(self.path, "game"), self.match.as_text())
        self.trouble, self.seating.may_return = None, []
        self._stop()

    def _stop(self) -> None:
        if self._playing:
            self.live.unsubscribe(self._follow)
            self._playing[1].close()
        self._playing = None
        for viewer in list(self._blocks):
            self._close_blocks(viewer)

    def _close_blocks(self, viewer: str | None) -> None:
        for screen in self._blocks.pop(viewer, (None, {}))[1].values():
            screen.close()

    def _tell_host(self, trouble: Text) -> None:
        self.trouble = trouble
        self._redraw_bars()

    def _follow(self, change: Change) -> None:
        self._changed()

    def _changed(self) -> None:
        match, sealed = (self.match, self.live.sealed) if self.is_begun else (None, {})
        try:
            write_table(self.path, self.seating, match, sealed)
            self.unsaved = None
        except BadFile as error:
            self.unsaved = error.reason
        for subscriber in self._subscribers:
            subscriber()
        self._redraw_bars()

    def _redraw_bars(self) -> None:
        for _, blocks in list(self._blocks.values()):
            blocks["seats"].changed()
