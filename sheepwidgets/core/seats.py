"""Who sits at a match: people and bots."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from sheepwidgets.core.bots import AnyBot, Bot
from sheepwidgets.core.errors import WORDS, quoted
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.options import check_player_count
from sheepwidgets.words import LANGUAGES, Refusal, Text, Voice, Who
from sheepwidgets.words.refusals import WrongKind

LONGEST_NAME = 100
_PLANTS = [WORDS(f"bot.{number}") for number in range(6)]


@dataclass(frozen=True)
class Seat:
    name: str | None = None
    """None leaves the name to the table, which gives one in its own language."""
    bot: AnyBot | None = None
    awaits_bot: bool = False
    """A custom bot sat here when the game was saved, and has not been passed again."""


Players: TypeAlias = int | Sequence[str | AnyBot | Seat]


def take_seats(rules: type[AnyGame], players: object) -> tuple[Seat, ...]:
    """A number gives that many people; in a list, a string is a person and a callable is a bot."""
    if hasattr(players, "__index__") and not isinstance(players, bool):
        count: int = players.__index__()
        check_player_count(rules, count)
        return (Seat(),) * count
    if not isinstance(players, list | tuple):
        raise WrongKind(WORDS("seat.players", game=repr(rules.id), value=quoted(players)))
    check_player_count(rules, len(players))
    return tuple(_seat(rules, player) for player in players)


def tidy_name(name: str) -> str | None:
    """None for a blank name. Half a surrogate pair is replaced, as no message to the page could carry it."""
    return name.encode(errors="replace").decode() if name.strip() else None


def _seat(rules: type[AnyGame], player: object) -> Seat:
    if isinstance(player, Seat):
        return player
    if isinstance(player, str):
        if len(player) > LONGEST_NAME:
            raise Refusal(WORDS("seat.long_name", name=quoted(player), most=LONGEST_NAME))
        return Seat(tidy_name(player))
    if isinstance(player, Bot):
        if player.rules.id != rules.id and not issubclass(rules, player.rules):
            raise Refusal(WORDS("seat.other_game", bot=repr(player), title=rules.title, game=repr(rules.id)))
        return Seat(bot=player)
    if callable(player):
        name = str(getattr(player, "__name__", ""))
        return Seat(name[:LONGEST_NAME] if name.isidentifier() else None, player)
    raise WrongKind(WORDS("seat.player", value=quoted(player)))


def names_at(seats: Sequence[Seat]) -> tuple[tuple[Text | None, ...], int | None]:
    """What each seat is called, and the seat that is "you", for a `Voice`. No two seats read alike.

    A lone person with no name is "you". A bot with no name takes that of a plant, if nobody has it. A name
    that another seat has too, case and spaces aside, gets its seat's number: "Lou (1)" and "Lou (3)".
    """
    return _names(tuple((seat.name, seat.bot is not None) for seat in seats))


@lru_cache(maxsize=64)
def _names(seats: tuple[tuple[str | None, bool], ...]) -> tuple[tuple[Text | None, ...], int | None]:
    typed = {number: name for number, (name, _) in enumerate(seats) if name is not None}
    people = [number for number, (_, is_bot) in enumerate(seats) if not is_bot]
    you = people[0] if len(people) == 1 and people[0] not in typed else None
    taken = set(map(_as_read, typed.values()))
    plants = (plant for plant in _PLANTS if taken.isdisjoint(_readings(plant)))
    names: list[Text | None] = [name or (next(plants, None) if is_bot else None) for name, is_bot in seats]
    while True:  # A numbered name may meet one that was typed so. No two numbered names can meet.
        read = [_readings(Who(number), tuple(names), you) for number in range(len(seats))]
        seats_with = Counter(reading for readings in read for reading in readings)
        alike = [number for number in typed if any(seats_with[reading] > 1 for reading in read[number])]
        if not alike:
            return tuple(names), you
        for number in alike:
            names[number] = f"{typed.pop(number).strip()} ({number + 1})"


def _readings(name: Text, names: tuple[Text | None, ...] = (), you: int | None = None) -> set[str]:
    return {_as_read(Voice(lang, names=names, you=you).say(name)) for lang in LANGUAGES}


def _as_read(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if letter.isprintable() and not letter.isspace())
