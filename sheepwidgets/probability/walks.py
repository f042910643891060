"""An experiment that goes from state to state until it stops. Its outcome is the path, start included."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import islice, pairwise
from math import lcm
from time import perf_counter
from typing import Any

from sheepwidgets.words import Refusal, Whole

from .equations import CONSTANT, solve
from .expression import show
from .limits import MAX_STATES, MAX_STEPS, WORDS, Budget, TooLarge
from .outcomes import Endless
from .summaries import Row, Summary, Ways
from .tail import Beyond, Rest

Moves = Mapping[Any, int]
"""{next state: weight}. It is empty where the chain stops."""
Mass = Mapping[Any, int | Fraction]
_SHOWN = 100
"""The steps of a chain are listed until less than one run in this many is still going."""
_MOST_SHOWN = 200
_SLOW, _PATIENCE, _FEW = 0.002, 0.8, 15
"""A step that mostly takes over `_SLOW` seconds gets `_PATIENCE` seconds in all, or a `_FEW` states.

No count can stand in for this: a step is the user's own code, and 5,000 calls of it may take any time.
A pause on a busy machine slows only a few calls, so it does not make a quick step count as slow.
"""


class Walk(Endless):
    hint = ".end, .steps or .after(3)"
    most_states = MAX_STATES
    extra_steps = 0
    """What each solving of its equations may spend beyond a question's budget."""
    _calls = _slow_calls = 0
    _slow_seconds = 0.0
    play: Callable[[int], tuple[Any, ...]] | None = None
    """Where the moves may be too many to list, as in a whole game: the path of one run, from a seed."""

    def __init__(self, name: str, starts: Moves, moves_from: Callable[[Any], Moves]) -> None:
        super().__init__(name, 1)
        self.starts = starts
        self._moves_from = moves_from
        self._moves: dict[Any, Moves] = {}

    def moves(self, state: Any) -> Moves:
        if (moves := self._moves.get(state)) is None:
            began = perf_counter()
            moves = self._moves_from(state)
            self._calls += 1
            if (seconds := perf_counter() - began) > _SLOW:
                self._slow_calls, self._slow_seconds = self._slow_calls + 1, self._slow_seconds + seconds
            if len(self._moves) <= 20 * MAX_STATES:  # A simulation can wander far.
                self._moves[state] = moves
        return moves

    def states(self, starts: Iterable[Any] | None = None) -> Iterator[Any]:
        """Every state that can be reached, the nearest first."""
        found = list(self.starts if starts is None else starts)
        seen, arrows = set(found), 0
        for state in found:
            yield state
            arrows += len(moves := self.moves(state)) * (1 + len(state) // 16 if type(state) is tuple else 1)
            found += [following for following in moves if following not in seen]
            seen.update(moves)
            self._check_size(len(found), arrows)

    def _check_size(self, states: int, arrows: int = 0) -> None:
        if arrows > MAX_STEPS // 3:
            raise TooLarge(WORDS("chain.tangled", states=Whole(states)))
        if states > self.most_states:
            raise TooLarge(WORDS("chain.states", most=Whole(self.most_states)))
        if self._slow_seconds > _PATIENCE and self._slow_calls > max(_FEW, self._calls // 2):
            raise TooLarge(WORDS("chain.slow", states=Whole(self._calls)))

    def outcomes(self, budget: Budget) -> Mapping[Any, int]:
        raise TooLarge(WORDS("chain.paths", chain=self.name))

    def possible(self, outcome: Any) -> bool:
        is_path = isinstance(outcome, tuple) and bool(outcome) and outcome[0] in self.starts
        return is_path and all(following in self.moves(state) for state, following in pairwise(outcome))

    def tally(self, summaries: Sequence[Summary], budget: Budget) -> Ways:
        """Follow every run for some steps. What becomes of those that are still going is then solved."""
        kinds = {summary.kind for summary in summaries}
        looks = sorted({summary.index for summary in summaries if summary.kind == "after"})
        rows: defaultdict[Row, Fraction] = defaultdict(Fraction)

        def record(seen: Row, end: Any, steps: int | Beyond, chance: Fraction) -> None:
            after = dict(zip(looks, (*seen, *[end] * len(looks)), strict=False))
            known = {"end": end, "steps": steps}
            rows[tuple(known[s.kind] if s.kind in known else after[s.index] for s in summaries)] += chance

        going: dict[Row, Moves] = {(): self.starts}
        whole, step, visited = sum(self.starts.values()), 0, set(self.starts)
        while True:
            if step in looks:
                going = {(*seen, state): {state: n} for seen, at in going.items() for state, n in at.items()}
            for seen, at in going.items():
                for state in [state for state in at if not self.moves(state)]:
                    record(seen, state, step, Fraction(at[state], whole))
            going = {seen: left for seen, at in going.items() if (left := self._unfinished(at))}
            if not going or (
                step >= max(looks, default=0) and self._is_enough(kinds, going, whole, step, budget)
            ):
                break
            going, scale = self._stepped(going, whole, budget)
            whole, step = whole * scale, step + 1
            visited.update(*going.values())
            self._check_size(len(visited))
        for seen, at in going.items():
            for end, share, rest in self._futures(at, budget, by_end="end" in kinds):
                record(seen, end, Beyond.after(step, rest), share * Fraction(sum(at.values()), whole))
        common = lcm(*(chance.denominator for chance in rows.values()))
        return {row: chance.numerator * (common // chance.denominator) for row, chance in rows.items()}

    def _unfinished(self, at: Moves) -> Moves:
        return {state: ways for state, ways in at.items() if self.moves(state)}

    def _is_enough(
        self, kinds: set[Any], going: Mapping[Row, Moves], whole: int, step: int, budget: Budget
    ) -> bool:
        if "steps" not in kinds:
            return True
        if step < budget.reach or budget.is_brief:
            return step >= budget.reach
        is_rare = _SHOWN * sum(sum(at.values()) for at in going.values()) < whole
        is_long = step >= _MOST_SHOWN or budget.left < MAX_STEPS // 2
        return is_long or (is_rare and step >= 10 and not self._has_a_longest_run)

    @cached_property
    def _has_a_longest_run(self) -> bool:
        """Whether it is small, and no state can come twice."""
        try:
            arrows = {state: self.moves(state) for state in islice(self.states(), MAX_STATES // 5)}
            TopologicalSorter(arrows).prepare()
        except (TooLarge, CycleError):
            return False
        return len(arrows) < MAX_STATES // 5

    def _stepped(
        self, going: Mapping[Row, Moves], whole: int, budget: Budget
    ) -> tuple[dict[Row, Moves], int]:
        wholes = {state: sum(self.moves(state).values()) for at in going.values() for state in at}
        scale, stepped = lcm(*wholes.values()), {}
        for seen, at in going.items():
            budget.spend(
                2 + sum(len(self.moves(state)) + 4 for state in at) * (1 + whole.bit_length() // 2000) // 6
            )
            following: defaultdict[Any, int] = defaultdict(int)
            for state, ways in at.items():
                share = ways * (scale // wholes[state])
                for target, weight in self.moves(state).items():
                    following[target] += share * weight
            stepped[seen] = following
        return dict(stepped), scale

    def _futures(self, at: Moves, budget: Budget, *, by_end: bool) -> list[tuple[Any, Fraction, Rest]]:
        """How runs end that stand at these states, with the chance of each ending and the steps to it.

        With N the mean visits to each state, n Q^(n-1) sums to N^2, and n^2 Q^(n-1) to 2 N^3 - N^2.
        """
        whole = sum(at.values())

        @cache
        def visits(power: int) -> Mass:
            start = visits(power - 1) if power > 1 else {state: Fraction(n, whole) for state, n in at.items()}
            return self._visits(start, budget if by_end and power == 1 else Budget())

        def total(power: int) -> Fraction:
            return Fraction(sum(visits(power).values()))

        @cache
        def ends(power: int) -> Mapping[Any, Fraction]:
            sums: defaultdict[Any, Fraction] = defaultdict(Fraction)
            for state, times in visits(power).items():
                for end, weight in self.moves(state).items():
                    if not self.moves(end):
                        sums[end] += times * Fraction(weight, sum(self.moves(state).values()))
            return sums

        def rest(end: Any) -> Rest:
            share = ends(1)[end]
            return Rest(lambda: ends(2)[end] / share, lambda: (2 * ends(3)[end] - ends(2)[end]) / share)

        if by_end:
            return [(end, share, rest(end)) for end, share in ends(1).items()]
        return [(None, Fraction(1), Rest(lambda: total(1), lambda: 2 * total(2) - total(1)))]

    def _visits(self, start: Mass, budget: Budget) -> Mass:
        """How often, on average, the chain leaves each state: what starts there, plus what comes in."""
        places = {state: place for place, state in enumerate(s for s in self.states(start) if self.moves(s))}
        self._require_an_end(places)
        wholes = [sum(self.moves(state).values()) for state in places]
        common = lcm(*(mass.denominator for mass in start.values()))
        equations = {place: {place: whole} for place, whole in enumerate(wholes)}
        for state, place in places.items():
            if state in start:
                equations[place][CONSTANT] = -int(start[state] * common)
            for target, weight in self.moves(state).items():
                if target in places:
                    equation = equations[places[target]]
                    equation[place] = equation.get(place, 0) - weight
        budget.left += self.extra_steps
        try:
            values = solve(equations, budget)
        except TooLarge:
            raise TooLarge(WORDS("chain.tangled", states=Whole(len(places)))) from None
        return {state: values[place] * Fraction(wholes[place], common) for state, place in places.items()}

    def _require_an_end(self, states: Iterable[Any]) -> None:
        sources: defaultdict[Any, list[Any]] = defaultdict(list)
        for state in states:
            for target in self.moves(state):
                sources[target].append(state)
        can_stop = [state for state in sources if not self.moves(state)]
        trapped = dict.fromkeys(states)
        for state in can_stop:
            for source in sources[state]:
                if trapped.pop(source, True) is None:
                    can_stop.append(source)
        if trapped:
            raise Refusal(WORDS("chain.endless", state=show(next(iter(trapped)))))
