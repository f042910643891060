"""Repeat until it stops: a chain, from the step that a user writes."""

from collections.abc import Callable
from math import gcd
from typing import Any

from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind

from .counting import count_values
from .experiments import Variable
from .expression import Constant, Reading, show
from .limits import MAX_DRAWS, WORDS, whole_number
from .operands import is_plain, outcome_node
from .summaries import Summary
from .tail import Tail
from .walks import Moves, Walk


class Chain(Walk):
    """An experiment that goes from state to state.

    Examples:
        >>> six = sw.chain(0, lambda face: None if face == 6 else sw.dice("d6").total)
        >>> sw.E(six.steps), sw.P(six.end == 6), sw.P(six.after(2) == 6)
        (Fraction(6, 1), Fraction(1, 1), Fraction(11, 36))
    """

    def __init__(self, start: Any, step: Callable[[Any], Any]) -> None:
        if not callable(step):
            raise WrongKind(WORDS("chain.no_step", step=show(step)))
        self._step = step
        super().__init__(f"chain({show(start)})", _states(start, WORDS("chain.start")), self._following)

    def _following(self, state: Any) -> Moves:
        following = self._step(state)
        return {} if following is None else _states(following, WORDS("chain.from", state=show(state)))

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
    if not is_plain(given, or_left_to_chance=True):
        raise WrongKind(WORDS("chain.no_state", where=where, value=f"{show(given):.60}"))
    node = outcome_node(given)
    counts = {node.value: 1} if isinstance(node, Constant) else count_values(node)
    if any(state is None or type(state) is Tail for state in counts):
        raise Refusal(WORDS("chain.none", where=where))
    common = gcd(*counts.values())
    return {state: ways // common for state, ways in counts.items()}
