"""The positions that lessons open on."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from sheepwidgets.core.bots import bot
from sheepwidgets.core.seats import Seat
from sheepwidgets.present.match import Match


def position(
    game: str,
    players: int,
    events: Iterable[str],
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    pupil: int = 0,
) -> Match:
    """The game after these events, with bots in the other seats. From there chance plays itself.

    With no seed, each pupil has their own luck.
    """
    scripted = Match(game, players, seed=seed, options=options, chance="manual")
    for event in events:
        scripted.apply(event)
    seats = tuple(Seat() if seat == pupil else Seat(bot=bot(game, seed=seat)) for seat in range(players))
    return Match.at(replace(scripted.setup, seats=seats, manual=False), scripted.position)
