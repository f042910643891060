"""A whole game between bots as an experiment."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any, cast

from sheepwidgets.analysis.playout.playing import WORDS, play
from sheepwidgets.analysis.playout.positions import MOST_POSITIONS, Positions, is_all_chance
from sheepwidgets.core.bots import AnyBot, bot
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.options import gather_options
from sheepwidgets.core.registry import find_game
from sheepwidgets.core.seats import take_seats
from sheepwidgets.core.setup import Setup
from sheepwidgets.probability import Variable
from sheepwidgets.probability.expression import Constant, Operation, Reading, operation
from sheepwidgets.probability.labels import NAMES
from sheepwidgets.probability.limits import Budget, TooLarge
from sheepwidgets.probability.outcomes import Endless
from sheepwidgets.probability.summaries import Summary, Ways
from sheepwidgets.probability.walks import Moves, Walk
from sheepwidgets.words import Refusal, Text
from sheepwidgets.words.refusals import WrongKind


class _Moves(Walk):
    """A game as a chain. Its positions are listed only when an exact answer is asked for."""

    most_states = MOST_POSITIONS
    extra_steps = 2_000_000  # Enough for two players on thirty squares with long snakes.

    def __init__(self, setup: Setup) -> None:
        Endless.__init__(self, f"playout({setup.rules.id!r})", 1)
        self._setup, self._game = setup, setup.start().game
        self.players = self._game.players
        self._counts_chance = is_all_chance(self._game)
        self.play = partial(play, setup, self._game, counts_chance=self._counts_chance)

    @cached_property
    def _listed(self) -> Positions | Text:
        """A refusal is kept too, as a screen asks many questions."""
        try:
            return Positions(self._setup, self._game, counts_chance=self._counts_chance)
        except TooLarge as error:
            return error.reason

    def _positions(self) -> Positions:
        if not isinstance(self._listed, Positions):
            raise TooLarge(self._listed)
        return self._listed

    @cached_property
    def starts(self) -> Moves:  # type: ignore[override]
        return self._positions().starts

    def moves(self, state: Any) -> Moves:
        return self._positions().moves.get(state, {})

    def tally(self, summaries: Sequence[Summary], budget: Budget) -> Ways:
        self._positions()
        try:
            return super().tally(summaries, budget)
        except TooLarge:
            raise TooLarge(WORDS("large", title=self._game.title)) from None
        except Refusal:
            raise Refusal(WORDS("endless", title=self._game.title)) from None

    def qualify(self, label: str) -> str:
        return f"{self.name}.{label}"


class Playout(Variable):
    """A whole game between bots. On its own, it stands for its winner.

    Examples:
        >>> game = sw.playout("pig", [lambda view, moves: moves[-1]] * 2, options={"goal": 2})
        >>> sw.E(game.scores[0], given=game.winner == 0)
        Fraction(4, 1)
        >>> length = sw.E(game.moves)
    """

    @property
    def winner(self) -> Variable:
        """The winning seat, from 0. It is "tie" where several win, and "nobody" where none does."""
        return _winner(self._walk)

    @property
    def scores(self) -> tuple[Variable, ...]:
        """Each seat's final score."""
        return tuple(
            _called(
                operation("[]", _ending(self._walk, 1), Constant(seat)),
                f"scores[{seat}]",
                WORDS("score", seat=seat),
            )
            for seat in range(self._walk.players)
        )

    @property
    def moves(self) -> Variable:
        """How many moves all the seats make. In a game where only chance moves, its turns are counted."""
        return _called(Reading(self._walk, Summary("steps"), "moves"), "moves", WORDS("moves"))

    @property
    def _walk(self) -> _Moves:
        return cast("_Moves", self.node.experiments[0])


def _ending(walk: Walk, field: int) -> Operation:
    return operation("[]", Reading(walk, Summary("end"), "end"), Constant(field))


def _winner(walk: Walk) -> Variable:
    return _called(_ending(walk, 0), "winner", WORDS("winner"))


def _called(node: Reading | Operation, typed: str, said: Text) -> Variable:
    variable = Variable(node).named(typed)
    NAMES[variable.node] = lambda: said
    return variable


def playout(
    game: str | type[AnyGame], bots: Sequence[AnyBot | str], *, options: Mapping[str, object] | None = None
) -> Playout:
    """A whole game as an experiment: exact where its positions are few, and otherwise for `Simulation`.

    Args:
        game: An id, a title or a game class.
        bots: One for each seat: a function of a view and the moves, a `bot(...)` or a level such as "random".
            The luck of a built-in bot is part of the experiment, so its seed is not used.
        options: The game's options, as for a match.

    Examples:
        >>> def hold(view, moves):
        ...     return moves[-1]
        >>> game = sw.playout("pig", [hold, hold], options={"goal": 2})
        >>> sw.P(game.winner == 0), sw.E(game.moves)
        (Fraction(6, 7), Fraction(11, 5))
    """
    rules = find_game(game)
    if not isinstance(bots, list | tuple) or not all(isinstance(b, str) or callable(b) for b in bots):
        raise WrongKind(WORDS("bots", value=quoted(bots)))
    seats = take_seats(rules, [bot(rules, each) if isinstance(each, str) else each for each in bots])
    return Playout(_winner(_Moves(Setup(rules, seats, gather_options(rules, options), 0, manual=True))).node)
