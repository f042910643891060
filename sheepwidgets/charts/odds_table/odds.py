"""What an odds table asks: its variables, its condition, and where the threshold stands."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from typing import Any

from sheepwidgets.charts.naming import given_name
from sheepwidgets.charts.odds_table.controls import WORDS, asked_for, kinds_of
from sheepwidgets.charts.odds_table.laws import MODES, is_number, laws_of, opening
from sheepwidgets.probability import Event, Question, Variable
from sheepwidgets.probability.expression import Node, Operation, experiments_of, readings, show
from sheepwidgets.probability.floats import exact
from sheepwidgets.probability.rebuilding import can_change, rebuild
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import reason_of

MOST_VARIABLES = 6


class Odds:
    def __init__(self, questions: Sequence[Question], given: Event | None) -> None:
        if not 1 <= len(questions) <= MOST_VARIABLES:
            raise ValueError(
                f"OddsTable shows 1 to {MOST_VARIABLES} variables, not {len(questions)}. "
                'Write OddsTable(sw.dice("2d6").total).'
            )
        variables, cut = opening(questions)
        self._ask(variables, given)
        self.mode, self.threshold = cut or self._first_cut()
        if not self.is_numeric and (self.mode != "exactly" or self.threshold not in self.values):
            self._ask([Variable(question.node) for question in questions], given)
            self.mode, self.threshold = self._first_cut()
        self._named = {
            (variable.node, *cut): question
            for variable, question in zip(variables, questions, strict=True)
            if cut and isinstance(question, Event) and given_name(question.node) is not None
        }
        self.experiments = [each for each in experiments_of(self._nodes()) if can_change(each)]
        # Kept from the start, so that an item whose count went to 0 can be put back.
        self.kinds = [kinds_of(experiment) for experiment in self.experiments]

    def _ask(self, variables: Sequence[Variable], given: Event | None) -> None:
        self.laws = laws_of(variables, given)
        self.given, self.values = given, self.laws[0].values
        self.is_numeric = all(map(is_number, self.values))
        self.is_yes_or_no = all(isinstance(value, bool) for value in self.values)

    def _first_cut(self) -> tuple[str, Any]:
        first = self.laws[0]
        if self.is_numeric:
            return "at least", self.values[bisect_right(first.before, first.whole // 2) - 1]
        return "exactly", True if self.is_yes_or_no else self.values[first.ways.index(max(first.ways))]

    def _nodes(self) -> list[Node]:
        return [law.variable.node for law in self.laws] + ([] if self.given is None else [self.given.node])

    @property
    def place(self) -> int:
        """The place on the axis that is nearest to the threshold."""
        if self.is_numeric:
            return min(bisect_left(self.values, self.threshold), len(self.values) - 1)
        return self.values.index(self.threshold)

    @property
    def lit(self) -> range:
        """The places on the axis that make up the event."""
        if not self.is_numeric:
            return range(self.place, self.place + 1)
        start = 0 if self.mode == "at most" else bisect_left(self.values, self.threshold)
        stop = len(self.values) if self.mode == "at least" else bisect_right(self.values, self.threshold)
        return range(start, stop)

    def event(self, variable: Variable) -> Event:
        """An event that came with a name keeps it while the threshold stands where it opened."""
        if (variable.node, self.mode, self.threshold) in self._named:
            return self._named[variable.node, self.mode, self.threshold]
        if self.is_yes_or_no and isinstance(variable.node, Operation) and variable.node.symbol != "map":
            return Event(variable.node) if self.threshold else ~Event(variable.node)
        event: Event = MODES[self.mode](variable, self.threshold)
        return event

    def checked_mode(self, mode: object) -> str:
        if not isinstance(mode, str) or mode not in MODES:
            raise ValueError(f'mode is "exactly", "at least" or "at most", not {show(mode)}.')
        if mode != "exactly" and not self.is_numeric:
            raise ValueError('These values are not numbers, so the only mode is "exactly".')
        return mode

    def checked_threshold(self, threshold: object) -> Any:
        value = exact(threshold.item() if hasattr(threshold, "item") else threshold)
        if self.is_numeric:
            if not is_number(value):
                raise TypeError(f"threshold is a number, such as {self.values[0]}, not {show(threshold)}.")
            return value
        if isinstance(value, Variable) or value not in self.values:
            raise ValueError(f"threshold is one of {show(set(self.values))}, not {show(threshold)}.")
        return self.values[self.values.index(value)]

    def change(self, number: int, fields: Mapping[str, str]) -> None:
        """Ask the same of other dice or another bag. A change that is refused leaves all as it was."""
        old = self.experiments[number]
        new = asked_for(old, self.kinds[number], fields)
        read = [each.position for node in self._nodes() for each in readings(node) if each.experiment is old]
        needed = max((position + 1 for position in read if position is not None), default=0)
        if new.length < needed:
            raise Refusal(WORDS("refused.position", n=needed))
        try:
            nodes = rebuild(self._nodes(), old, new)
            given = None if self.given is None else Event(nodes.pop())
            self._ask([Variable(node) for node in nodes], given)
        except (ValueError, TypeError, LookupError) as error:
            raise Refusal(WORDS("refused.question", reason=reason_of(error))) from error
        self.experiments[number] = new
        fits = self.mode == "exactly" and self.threshold in self.values
        if not (fits or (self.is_numeric and is_number(self.threshold))):
            self.mode, self.threshold = self._first_cut()
