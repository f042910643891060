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


def black_against_red(hands: Iterable[Iterable[str]], turns: Iterable[tuple[str, str]]) -> Match:
    """La Guerre des moutons, with the pupil as black. A turn is what its player laid, and then drew."""
    events = ["chance: colour 0 black", "chance: colour 1 red"]
    events += [f"chance: draw {seat} {tile}" for seat, hand in enumerate(hands) for tile in hand]
    for turn, (laid, drawn) in enumerate(turns):
        events += [f"{turn % 2}: place {laid}", f"chance: draw {turn % 2} {drawn}"]
    return position("wooly-bully", 2, events)
