"""One game between bots, played to its end."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from sheepwidgets.core.bots import Bot, levels
from sheepwidgets.core.events import CHANCE
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.seats import Seat
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.turns import next_bot_move
from sheepwidgets.words import Catalogue, Refusal
from sheepwidgets.words.progress import still_working

WORDS = Catalogue("sheepwidgets.analysis.playout")
MOST_EVENTS = 50_000


class Ending(NamedTuple):
    winner: int | str
    scores: tuple[int, ...]


def ending_of(game: AnyGame, state: Any) -> Ending:
    winners = game.winners(state)
    return Ending(
        winners[0] if len(winners) == 1 else "tie" if winners else "nobody", tuple(game.scores(state))
    )


def with_luck(setup: Setup, luck: Luck) -> Setup:
    """The built-in bots draw on this luck, so that they choose afresh when a position comes again."""

    def choose(bot: Bot, view: object, moves: list[str]) -> str | None:
        return levels(bot.rules)[bot.level](view, moves, luck)

    seats = (Seat(bot=partial(choose, s.bot)) if isinstance(s.bot, Bot) else s for s in setup.seats)
    return replace(setup, seats=tuple(seats))


def bots_event(setup: Setup, position: Position) -> tuple[Any, str]:
    if (event := next_bot_move(setup, position)) is None:
        raise Refusal(WORDS("endless", title=position.game.title))
    return event.who, event.what


def play(setup: Setup, game: AnyGame, seed: int, *, counts_chance: bool) -> tuple[Any, ...]:
    """A path with a number in place of each position, and then the `Ending`."""
    luck = Luck(seed)
    setup, state, moves = with_luck(setup, luck), game.start(), 0
    for _ in range(MOST_EVENTS):
        still_working()
        position = Position(game, state)
        if position.to_move is None:
            return (*range(moves), ending_of(game, state))
        if position.to_move == CHANCE:
            state, moves = (
                game.apply(state, CHANCE, luck.outcome(game.outcomes(state))),
                moves + counts_chance,
            )
        else:
            state, moves = game.apply(state, *bots_event(setup, position)), moves + 1
    raise Refusal(WORDS("endless", title=game.title))
