"""All that is settled before a match starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import WORDS, Position
from sheepwidgets.core.seats import Players, Seat, take_seats
from sheepwidgets.words import Text, Voice

BOT_NAMES = 6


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
            raise ValueError(
                f"This match has {len(self.seats)} seats, so it cannot take {len(seats)} players."
            )
        return replace(self, seats=seats)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def bots(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is not None]

    def voice(self, lang: str = "en", notation: str = "percent") -> Voice:
        """A lone person with no name is "you", and bots with no name are called after plants."""
        unnamed = [number for number in self.bots if self.seats[number].name is None]
        names: list[Text | None] = [seat.name for seat in self.seats]
        for count, number in enumerate(unnamed[:BOT_NAMES]):
            names[number] = WORDS(f"bot.{count}")
        people = self.people
        alone = len(people) == 1 and names[people[0]] is None
        return Voice(lang, notation, tuple(names), people[0] if alone else None)
