"""Before a game: people take seats, and the host starts."""

from base64 import b64encode
from collections.abc import Mapping
from functools import cache

from sheepwidgets.core.bots import levels, usual_level
from sheepwidgets.core.game import AnyGame
from sheepwidgets.present.box import box_of, cover_of
from sheepwidgets.room.games.table import RoomTable
from sheepwidgets.room.games.wanted import WORDS
from sheepwidgets.scene import Art, Child, Node, act_button, choices, el, icon
from sheepwidgets.scene.fittings import header
from sheepwidgets.scene.messages import Message, Reply
from sheepwidgets.scene.screen import Screen
from sheepwidgets.words import Catalogue, Listed, Refusal, Text

_SET_UP = Catalogue("sheepwidgets.screens.set_up")


class Lobby(Screen):
    """As the projector shows it."""

    def __init__(self, table: RoomTable, viewer: str | None) -> None:
        super().__init__(table.preferences_of(viewer))
        self.table, self.viewer = table, viewer

    def title(self) -> Text:
        return self.table.asked.rules.title

    def own_art(self) -> Art:
        return super().own_art() + Art.read(WORDS.package, "style.css")

    @property
    def free(self) -> list[int]:
        table = self.table
        return [seat for seat, who in enumerate(table.sitters) if not who and not table.asked_at(seat).bot]

    def scene(self) -> Node:
        table, cover = self.table, _cover(self.table.asked.rules)
        seats = el("ol", [self._seat(seat) for seat in range(len(table.sitters))], key="seats")
        prompt = el("p.big", self.prompt(), role="status", key="prompt")
        return el(
            "section.table.lobby",
            header(self.title(), None, None, has_back=False),
            self.notices(),
            el(
                "div.parts",
                cover and el("img", src=cover, alt=""),
                el("div.stack", prompt, seats, self.below()),
                key="parts",
            ),
            aria_label=self.title(),
            data_state="lobby",
        )

    def _seat(self, seat: int) -> Node:
        table, asked = self.table, self.table.asked_at(seat)
        pupil = table.classroom.pupils.get(table.sitters[seat] or "")
        name = pupil.name if pupil else WORDS("lobby.bot" if asked.bot else "lobby.free")
        look = "own" if table.seat_of(self.viewer) == seat else "free" if seat in self.free else "taken"
        return el(
            f"li.{look}",
            el("b.number", seat + 1),
            look != "free" and icon("icon-person" if pupil else "icon-bot"),
            el("span.sitter", el("bdi", name), asked.name and el("small", asked.name)),
            seat in table.away and el("small", WORDS("bar.away")),
            self.button(seat),
            key=seat,
        )

    def prompt(self) -> Text:
        return WORDS("lobby.join" if self.free else "lobby.ready")

    def button(self, seat: int) -> Child:
        return None

    def below(self) -> Child:
        return bool(self.free) and el("p.small", WORDS("lobby.bots_fill"), key="bots fill")

    def act(self, message: Message) -> Reply | None:
        self.notice = None
        return None if self.table.is_begun else super().act(message)

    def seat_in(self, message: Message) -> int:
        return message.number(0, len(self.table.sitters) - 1)

    def reseat(self, sitters: list[str | None]) -> None:
        self.table.arrange(sitters, self.table.seating.level)


class PlayersLobby(Lobby):
    def prompt(self) -> Text:
        if self.table.seat_of(self.viewer) is not None:
            return WORDS("lobby.seated")
        return WORDS("lobby.choose" if self.free else "lobby.full")

    def button(self, seat: int) -> Child:
        own = self.table.seat_of(self.viewer)
        if seat == own:
            return act_button("stand", "", WORDS("lobby.stand"))
        look, name = "action" if own is None else "tool", WORDS("lobby.sit_at", n=seat + 1)
        return seat in self.free and act_button("sit", seat, WORDS("lobby.sit"), look=look, aria_label=name)

    def do_sit(self, message: Message) -> None:
        seat = self.seat_in(message)
        if seat not in self.free and seat != self.table.seat_of(self.viewer):
            raise Refusal(WORDS("lobby.taken"))
        sitters = self._others()
        sitters[seat] = self.viewer
        self.reseat(sitters)

    def do_stand(self, message: Message) -> None:
        self.reseat(self._others())

    def _others(self) -> list[str | None]:
        return [None if who == self.viewer else who for who in self.table.sitters]


class HostsLobby(Lobby):
    @property
    def may_start(self) -> bool:
        return any(self.table.sitters) or not self.free

    def prompt(self) -> Text:
        return WORDS("lobby.start_when" if self.may_start else "lobby.nobody")

    def button(self, seat: int) -> Child:
        return self.table.sitters[seat] and act_button("free", seat, WORDS("lobby.free_it"))

    def below(self) -> Child:
        table, rules = self.table, self.table.asked.rules
        counts: dict[str, Text] = {str(count): count for count in self._counts()}
        known = _SET_UP.messages("en")
        named = {
            each: _SET_UP(f"level.{each}") if f"level.{each}" in known else each for each in levels(rules)
        }
        standing = [table.classroom.pupils[who].name for who in table.watchers]
        start = WORDS("lobby.start_with", n=len(self.free)) if self.free else WORDS("lobby.start")
        trouble = table.unsaved or table.trouble
        return [
            bool(standing) and el("p.small", WORDS("lobby.standing", names=Listed(standing)), key="standing"),
            _question("count", counts, str(len(table.sitters))),
            bool(self.free) and _question("level", named, table.seating.level or usual_level(rules)),
            trouble and el("p.note.error", trouble, key="trouble"),
            act_button(
                "start", "", start, look="action.big", aria_disabled=None if self.may_start else "true"
            ),
        ]

    def _counts(self) -> list[int]:
        """Nobody who is seated loses their seat. A match that is under way has its number."""
        table = self.table
        if table.games == 0 and table.wanted.is_under_way:
            return [len(table.sitters)]
        return [count for count in table.asked.rules.player_counts if count >= sum(map(bool, table.sitters))]

    def do_free(self, message: Message) -> None:
        freed = self.seat_in(message)
        self.reseat([None if seat == freed else who for seat, who in enumerate(self.table.sitters)])

    def do_count(self, message: Message) -> None:
        count = int(message.one_of([str(count) for count in self._counts()]))
        sitters = self.table.sitters + [None] * (count - len(self.table.sitters))
        while len(sitters) > count:
            del sitters[max(seat for seat, who in enumerate(sitters) if who is None)]
        self.reseat(sitters)

    def do_level(self, message: Message) -> None:
        self.table.arrange(self.table.sitters, message.one_of(levels(self.table.asked.rules)))

    def do_start(self, message: Message) -> None:
        if self.may_start:
            self.table.begin(self.table.sitters)


def _question(act: str, options: Mapping[str, Text], chosen: str) -> Child:
    name = WORDS(f"lobby.{act}")
    return len(options) > 1 and el(
        "div.question", el("b", name), choices(act, options, chosen, name), key=act
    )


@cache
def _cover(rules: type[AnyGame]) -> str | None:
    return (
        f"data:image/svg+xml;base64,{b64encode(cover_of(rules).encode()).decode()}" if box_of(rules) else None
    )
