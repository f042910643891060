"""The line above a table: who plays, who is awaited and who is away. The host's has their powers too."""

from typing import TYPE_CHECKING

from sheepwidgets.room.games.wanted import WORDS
from sheepwidgets.scene import Art, Child, Node, act_button, aloud, confirming, el, icon
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Screen
from sheepwidgets.screens.seat.screen import SeatScreen
from sheepwidgets.words import Listed, Text, Voice, Who

if TYPE_CHECKING:
    from sheepwidgets.room.games.table import RoomTable


class SeatsBar(Screen):
    """It keeps in step with the `screen` below it, and so tells of no turn and no winner too soon."""

    def __init__(self, table: "RoomTable", viewer: str | None, screen: SeatScreen) -> None:
        super().__init__(screen.preferences)
        self.table, self._viewer, self._live, self._screen = table, viewer, table.live, screen
        screen.subscribe(self.changed)

    def title(self) -> Text:
        return WORDS("bar.title")

    def voice(self) -> Voice:
        return self._live.match.setup.voice(self.preferences.lang)

    def own_art(self) -> Art:
        return super().own_art() + Art.read(WORDS.package, "style.css")

    @property
    def is_current(self) -> bool:
        """Its last message may be the one that ends its game."""
        return self.table.is_begun and self.table.live is self._live

    def scene(self) -> Node:
        return el("section.seats", self.is_current and self.parts(), aria_label=self.title())

    def parts(self) -> list[Child]:
        chips = [self._chip(seat) for seat in range(self.table.match.players)]
        return [el("ul.chips", chips, key="chips"), el("div.news", self.news(), role="status", key="news")]

    def _chip(self, seat: int) -> Node:
        table, match = self.table, self.table.match
        shown = self._screen.shown
        awaited = table.waiting_for if shown is match.position else []
        is_awaited = seat in awaited if awaited else seat == shown.to_move
        is_bot = seat in match.setup.bots
        is_away = seat in table.away and not is_bot
        has_won = shown.to_move is None and seat in match.winners()
        is_own = seat == table.seat_of(self._viewer)
        looks = {"awaited": is_awaited or has_won, "away": is_away, "own": is_own}
        return el(
            ".".join(["li", *(look for look, is_so in looks.items() if is_so)]),
            icon("icon-trophy" if has_won else "icon-bot" if is_bot else "icon-person"),
            el("bdi", Who(seat)),
            is_own and el("small", WORDS("bar.you")),
            is_away and el("small", WORDS("bar.away")),
            is_bot and aloud(WORDS("bar.bot")),
            is_awaited and aloud(WORDS("bar.awaited")),
            key=seat,
        )

    def missed(self) -> list[int]:
        """The people who are away while the game waits for them."""
        return [seat for seat in self.table.waiting_for if seat in self.table.away]

    def news(self) -> Child:
        table, seat = self.table, self.table.seat_of(self._viewer)
        if table.unsaved:
            return el("p.bad", WORDS("bar.unsaved"))
        if table.match.is_over:
            return self._viewer and self._screen.shown.to_move is None and el("p", WORDS("bar.over"))
        if seat in table.match.setup.bots:
            back = act_button("return", "", WORDS("bar.return"), look="action")
            return el("p", WORDS("bar.bot_plays")), seat in table.seating.may_return and back
        if missed := self.missed():
            return el("p", _waiting_for(missed))
        return self._viewer and seat is None and el("p", WORDS("bar.watching"))

    def do_return(self, message: Message) -> None:
        seat = self.table.seat_of(self._viewer)
        if self.is_current and seat is not None and seat in self.table.seating.may_return:
            self.table.give_back(seat)


class HostsBar(SeatsBar):
    is_open = False

    def parts(self) -> list[Child]:
        is_on = not self.table.match.is_over
        return [*super().parts(), self._tools(), self.notices(), self._trouble(), is_on and self._panel()]

    def news(self) -> Child:
        if not (missed := self.missed()):
            return None
        buttons = [act_button("bot", n, WORDS("host.bot_for", who=Who(n)), key=n) for n in missed]
        return el("p", _waiting_for(missed)), buttons

    def _tools(self) -> Node:
        if self.table.match.is_over:
            again = act_button("again", "", icon("icon-new"), WORDS("host.again"), look="action")
            change = act_button("end", "", WORDS("host.change_seats"))
            return el("div.row", again, self.table.has_lobby and change, key="tools")
        seats = act_button("seats", "off" if self.is_open else "on", icon("icon-person"), WORDS("host.seats"))
        return el("div.row", seats.set(aria_expanded=str(self.is_open).lower()), key="tools")

    def _trouble(self) -> Child:
        trouble = self.table.unsaved or self.table.trouble
        return trouble and el("p.note.error.whole", trouble, role="alert", key="trouble")

    def _panel(self) -> Child:
        if not self.is_open:
            return None
        end = act_button("end", "", WORDS("host.end_now"), look="action")
        return el(
            "div.whole.stack",
            [self._powers(seat) for seat in range(self.table.match.players)],
            self.table.has_lobby and confirming(WORDS("host.end"), WORDS("host.end_warning"), end),
            key="panel",
        )

    def _powers(self, seat: int) -> Node:
        table = self.table
        buttons: Child
        if seat in table.match.setup.people:
            buttons = act_button("bot", seat, icon("icon-bot"), WORDS("host.bot"))
        else:
            back = act_button("back", seat, WORDS("host.back", who=Who(seat)))
            buttons = table.sitters[seat] is not None and back, self._offer(seat)
        return el("div.row.powers", el("b", el("bdi", Who(seat))), buttons, key=seat)

    def _offer(self, seat: int) -> Child:
        pupils = self.table.classroom.pupils
        if not (watchers := self.table.watchers):
            return self.table.sitters[seat] is None and el("span.small", WORDS("host.no_watchers"))
        options = [el("option", pupils[who].name, value=who, key=who) for who in watchers]
        chooser = el("select", options, name="pupil", aria_label=WORDS("host.watcher"))
        return el("form.row", chooser, el("button.tool", WORDS("host.give")), data_submit=f"give {seat}")

    def act(self, message: Message) -> None:
        if self.is_current:
            super().act(message)

    def _seat_in(self, message: Message) -> int:
        return message.number(0, self.table.match.players - 1)

    def do_seats(self, message: Message) -> None:
        self.is_open = message.is_on

    def do_bot(self, message: Message) -> None:
        self.table.give_to_bot(self._seat_in(message))

    def do_back(self, message: Message) -> None:
        self.table.give_back(self._seat_in(message))

    def do_give(self, message: Message) -> None:
        chosen = Message(message.act, message.fields().get("pupil", ""))
        self.table.give_to(self._seat_in(message.about), chosen.one_of(self.table.classroom.pupils))

    def do_again(self, message: Message) -> None:
        if self.table.match.is_over:
            names = {who: self.voice().say(Who(seat)) for seat, who in enumerate(self.table.sitters) if who}
            self.table.begin(self.table.sitters, names)

    def do_end(self, message: Message) -> None:
        if self.table.has_lobby:
            self.table.end()


def _waiting_for(seats: list[int]) -> Text:
    return WORDS("bar.missed", names=Listed([Who(seat) for seat in seats]), n=len(seats))
