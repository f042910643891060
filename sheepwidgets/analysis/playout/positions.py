"""Every position that a game between bots can reach, as the states of a chain.

A step is one move, with all that chance does after it. A state is a position's number, or an `Ending`.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import gcd, lcm
from time import process_time
from typing import Any

from sheepwidgets.analysis.playout.playing import WORDS, bots_event, ending_of, with_luck
from sheepwidgets.core.bots import Bot
from sheepwidgets.core.events import CHANCE
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.seats import Seat
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.turns import BotError
from sheepwidgets.probability.limits import Budget, TooLarge
from sheepwidgets.probability.own_luck import Unsteady, Watched
from sheepwidgets.probability.summaries import Summary
from sheepwidgets.probability.walks import Moves, Walk
from sheepwidgets.words.progress import still_working

MOST_POSITIONS, _MOST_EVENTS = 20_000, 100_000
_MOST_WAITING = 2_000
"""With more positions found and not yet followed, a game is spreading too fast to be listed."""
_PATIENCE, _SLOW_EVENT = 0.8, 0.001
"""Counts decide, so that every machine gives the same answer. Only slow rules or bots run out of time."""
_MOST_OPENINGS = 2_000


class _Fork(BaseException):
    """Stops a bot at a choice that the script has not settled. It passes through handlers of errors."""

    def __init__(self, weights: Mapping[Any, int]) -> None:
        self.weights = weights


class _ScriptedLuck(Luck):
    def __init__(self) -> None:
        super().__init__()
        self.script: list[Any] = []

    def below(self, limit: int) -> int:
        return 0 if limit == 1 else int(self.outcome(dict.fromkeys(range(limit), 1)))

    def outcome(self, weights: Mapping[Any, int]) -> Any:
        if not self.script:
            raise _Fork(weights)
        return self.script.pop(0)


def is_all_chance(game: AnyGame) -> bool:
    """Whether no seat ever moves, as far as some games from the start can tell."""
    luck, state = Luck(0), game.start()
    for _ in range(_MOST_OPENINGS):
        if isinstance(mover := game.to_move(state), int):
            return False
        state = (
            game.start() if mover is None else game.apply(state, CHANCE, luck.outcome(game.outcomes(state)))
        )
    return True


class Positions:
    """Lists them all at once, or raises `TooLarge`."""

    def __init__(self, setup: Setup, game: AnyGame, *, counts_chance: bool) -> None:
        self._game, self._counts_chance = game, counts_chance
        self._luck, self._began = _ScriptedLuck(), process_time()
        seats = (
            seat
            if seat.bot is None or isinstance(seat.bot, Bot)
            else Seat(bot=partial(_steady, Watched(seat.bot), seat.bot))
            for seat in setup.seats
        )
        self._setup = with_luck(replace(setup, seats=tuple(seats)), self._luck)
        self._events = 0
        self._states: list[Any] = []
        self._names: dict[Any, Hashable] = {}
        self._settled: dict[Any, Moves] = {}
        try:
            hash(start := game.start())
        except TypeError:
            raise TooLarge(WORDS("unhashable", title=game.title)) from None
        self.moves: dict[Any, Moves] = {}
        self.starts = self._after_chance(start)
        for number, state in enumerate(self._states):  # It grows as positions are found.
            self.moves[number] = self._step(state)

    def _step(self, state: Any) -> Moves:
        if self._game.to_move(state) == CHANCE:
            return self._named(self._rolled(state))
        return _mixed(
            (chance, self._after_chance(self._apply(state, *event))) for event, chance in self._choices(state)
        )

    def _choices(self, state: Any) -> Iterable[tuple[tuple[Any, str], Fraction]]:
        """The bots are asked once for each way in which their luck can fall."""
        position = Position(self._game, state)
        scripts: list[tuple[list[Any], Fraction]] = [([], Fraction(1))]
        for script, chance in scripts:
            self._check_size()
            self._luck.script = list(script)
            try:
                yield bots_event(self._setup, position), chance
            except _Fork as fork:
                whole = sum(fork.weights.values())
                scripts += [([*script, way], chance * n / whole) for way, n in fork.weights.items() if n]
            except BotError as error:
                if isinstance(error.__cause__, Unsteady):
                    raise TooLarge(WORDS("unsteady", seat=error.seat)) from None
                raise

    def _after_chance(self, state: Any) -> Moves:
        if not self._waits_on_chance(state):
            return {self._name(state): 1}
        if state not in self._settled:
            reached = self._rolled(state)
            if any(map(self._waits_on_chance, reached)):  # Chance goes on, and may even come back here.
                rolls = Walk("", reached, lambda at: self._rolled(at) if self._waits_on_chance(at) else {})
                try:
                    reached = {end: n for (end,), n in rolls.tally([Summary("end")], Budget()).items()}
                except TooLarge:
                    raise self._too_large() from None
            self._settled[state] = self._named(reached)
        return self._settled[state]

    def _waits_on_chance(self, state: Any) -> bool:
        return not self._counts_chance and self._game.to_move(state) == CHANCE

    def _rolled(self, state: Any) -> Moves:
        reached: defaultdict[Any, int] = defaultdict(int)
        for outcome, weight in self._game.outcomes(state).items():
            if weight:
                reached[self._apply(state, CHANCE, outcome)] += weight
        return reached

    def _named(self, states: Moves) -> Moves:
        named: defaultdict[Hashable, int] = defaultdict(int)
        for state, weight in states.items():
            named[self._name(state)] += weight
        return dict(named)

    def _name(self, state: Any) -> Hashable:
        if (name := self._names.get(state)) is None:
            if self._game.to_move(state) is None:
                name = ending_of(self._game, state)
            else:
                name = len(self._states)
                self._states.append(state)
            self._names[state] = name
        return name

    def _apply(self, state: Any, who: Any, what: str) -> Any:
        self._events += 1
        self._check_size()
        return self._game.apply(state, who, what)

    def _check_size(self) -> None:
        still_working()
        is_slow = process_time() - self._began > max(_PATIENCE, _SLOW_EVENT * self._events)
        is_spreading = len(self._states) - len(self.moves) > _MOST_WAITING
        if is_slow or is_spreading or len(self._names) > MOST_POSITIONS or self._events > _MOST_EVENTS:
            raise self._too_large()

    def _too_large(self) -> TooLarge:
        return TooLarge(WORDS("large", title=self._game.title))


def _steady(watched: Watched, bot: Any, view: object, moves: list[str]) -> Any:
    """A second and a third asking catch luck and memory that the watch cannot see."""
    move = watched(view, list(moves))
    if any(bot(view, list(moves)) != move for _ in range(2)):
        raise Unsteady
    return move


def _mixed(laws: Iterable[tuple[Fraction, Moves]]) -> Moves:
    shares = [(chance / sum(law.values()), law) for chance, law in laws]
    common = lcm(*(share.denominator for share, _ in shares))
    mixed: defaultdict[Any, int] = defaultdict(int)
    for share, law in shares:
        for state, weight in law.items():
            mixed[state] += weight * share.numerator * (common // share.denominator)
    shared = gcd(*mixed.values())
    return {state: weight // shared for state, weight in mixed.items()}
