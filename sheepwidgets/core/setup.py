"""All that is settled before a match starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import WORDS, Position
from sheepwidgets.core.seats import Players, Seat, names_at, take_seats
from sheepwidgets.words import Refusal, Voice


@dataclass(frozen=True)
class Setup:
    rules: type[AnyGame]
    seats: tuple[Seat, ...]
    options: Mapping[str, object]
    seed: int
    manual: bool
    is_seed_given: bool = field(default=True, compare=False)
    """False if the match picked its own, and so would differ on another run."""

    def start(self) -> Position:
        game = self.rules(len(self.seats), **self.options)
        return Position(game, game.start())

    def reseated(self, players: Players) -> "Setup":
        seats = take_seats(self.rules, players)
        if len(seats) != len(self.seats):
            raise Refusal(WORDS("seat.count", seats=len(self.seats), n=len(seats)))
        return replace(self, seats=seats)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def bots(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is not None]

    def voice(self, lang: str = "en", notation: str = "percent") -> Voice:
        return Voice(lang, notation, *names_at(self.seats))
