"""Repeat until it stops: a chain, from the step that a user writes."""

from collections import defaultdict
from collections.abc import Callable
from math import gcd
from typing import Any

from sheepwidgets.words import Refusal, Voice
from sheepwidgets.words.progress import still_working
from sheepwidgets.words.refusals import WrongKind

from .counting import count_values
from .experiments import Variable
from .expression import Constant, Reading, show
from .floats import without_noise
from .limits import MAX_DRAWS, WORDS, whole_number
from .operands import can_follow, outcome_node
from .own_luck import Unsteady, Watched
from .summaries import Summary
from .tail import Tail
from .walks import Moves, Walk

_WATCHED = 100
"""Watching a step is slow: it is done for this many states, and then for one in this many."""


class Chain(Walk):
    """A walk whose step a user wrote."""

    def __init__(self, start: Any, step: Callable[[Any], Any]) -> None:
        if not callable(step):
            raise WrongKind(WORDS("chain.no_step", step=show(step)))
        self._step, self._watched = step, Watched(step, may_remember=True)
        super().__init__(f"chain({show(start)})", _states(start, WORDS("chain.start")), self._following)
        self._truths = {state: state for state in self.starts if state in (0, 1)}
        """How 0 and 1 were first spelt. Python takes False and True for the same states."""

    def _following(self, state: Any) -> Moves:
        moves = self._stepped_from(state)
        for target in (target for target in moves if target in (0, 1)):
            first = self._truths.setdefault(target, target)
            is_respelt = isinstance(first, bool) != isinstance(target, bool)
            if is_respelt and self._stepped_from(first) != self._stepped_from(target):
                raise Refusal(WORDS("chain.truth", first=show(first), second=show(target)))
        return moves

    def _stepped_from(self, state: Any) -> Moves:
        where = WORDS("chain.from", state=show(state))
        still_working()
        is_watched = self._calls < _WATCHED or self._calls % _WATCHED == 0
        try:
            following = (self._watched if is_watched else self._step)(state)
        except Unsteady:
            raise Refusal(WORDS("chain.own_luck", where=where)) from None
        except Exception as error:
            error.add_note(Voice("en").say(WORDS("chain.raised", where=where)))
            raise
        return {} if following is None else _states(following, where)

    @property
    def end(self) -> Variable:
        """The state in which it stops."""
        return Variable(Reading(self, Summary("end"), "end"))

    @property
    def steps(self) -> Variable:
        """How many steps it takes before it stops."""
        return Variable(Reading(self, Summary("steps"), "steps"))

    def after(self, steps: int) -> Variable:
        """The state after so many `steps`. A chain that has stopped stays where it is."""
        steps = whole_number(steps, WORDS("number.steps"), 0, MAX_DRAWS)
        return Variable(Reading(self, Summary("after", index=steps), f"after({steps})"))

    def qualify(self, label: str) -> str:
        return f"{self.name}.{label}"


def _states(given: Any, where: Any) -> Moves:
    if not can_follow(given):
        raise WrongKind(WORDS("chain.no_state", where=where, value=f"{show(given):.60}"))
    node = outcome_node(given)
    counts = {node.value: 1} if isinstance(node, Constant) else count_values(node)
    if any(state is None or type(state) is Tail for state in counts):
        raise Refusal(WORDS("chain.none", where=where))
    common = gcd(*counts.values())
    moves: defaultdict[Any, int] = defaultdict(int)
    for state, ways in counts.items():
        moves[_tidy(state)] += ways // common
    return dict(moves)


def _tidy(state: Any) -> Any:
    """Ten steps of 0.1 must reach the state 1.0."""
    if type(state) is tuple:
        return tuple(map(_tidy, state))
    return without_noise(state) if type(state) is float else state
