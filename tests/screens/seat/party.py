"""A game with a phone for each person and one for a spectator, and a driver for its bots."""

from itertools import count

from sheepwidgets.core.apart import GameApart
from sheepwidgets.core.turns import next_bot_move
from sheepwidgets.scene.page import FixedPage
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.seat.aside import at_once
from sheepwidgets.screens.seat.screen import SeatScreen
from sheepwidgets.screens.table.settings import Allowed
from tests.room.phones import Seated


class Device(Seated):
    def __init__(self, live, seat, aside=at_once, lang="en"):
        self.screen = SeatScreen(live, Preferences(lang), Allowed(), seat, aside=aside)
        self.numbers = count()
        super().__init__(FixedPage({"table": self.screen}))

    def message(self, block, act, value=""):
        """Numbered alike in twin games."""
        return super().message(block, act, value) | {"id": str(next(self.numbers))}

    @property
    def frame(self):
        return self.frames["table"]

    def tap(self, act, value=""):
        return self.send("table", act, str(value))

    def press(self, verb, value=None):
        """A button that is on the screen, and not greyed."""
        button = next(each for each in self.buttons(verb) if value in (None, each["data-value"]))
        return self.tap(button["data-act"], button["data-value"])

    def buttons(self, verb):
        found = [each for each in self.having("table", "data-act") if each["data-act"].split()[0] == verb]
        return [each for each in found if each.get("aria-disabled") != "true"]

    def moves(self):
        return [each["data-move"] for each in self.having("table", "data-move")]

    def watch(self):
        while self.frame["wait"] is not None and not self.screen.live.is_held:
            self.tap("advance")


class Party:
    def __init__(self, match, seats=None):
        self.match, self.live, self.now = match, GameApart.of(match), 100.0
        self.live.clock = lambda: self.now
        seats = [*match.setup.people, None] if seats is None else seats
        self.phones = {seat: Device(self.live, seat) for seat in seats}

    def __getitem__(self, seat):
        return self.phones[seat]

    def settle(self):
        while self.live.bots_may_act:
            self.live.bot_chose(self.match.position, next_bot_move(self.match.setup, self.match.position))
        for phone in self.phones.values():
            phone.watch()
        return self
