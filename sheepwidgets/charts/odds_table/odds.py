"""What an odds table asks: its variables, its condition, and where the threshold stands."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from sheepwidgets.charts.naming import given_name
from sheepwidgets.charts.odds_table.controls import WORDS, asked_for, kinds_of
from sheepwidgets.charts.odds_table.laws import MODES, AxisLaw, are_numbers, is_number, laws_of, opening
from sheepwidgets.charts.odds_table.normal import can_fit
from sheepwidgets.charts.units import along_axis
from sheepwidgets.probability import Event, Question, Variable, count_cases
from sheepwidgets.probability.classroom import Chance
from sheepwidgets.probability.expression import Node, Operation, show
from sheepwidgets.probability.floats import exact
from sheepwidgets.probability.limits import MAX_DRAWS
from sheepwidgets.probability.rebuilding import changeable, least_length, rebuild
from sheepwidgets.probability.tail import Tail
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import reason_of

MOST_VARIABLES = 6
EVENTS = {mode: mode for mode in (*MODES, "between")} | {"quantile": "at most", "interval": "between"}
"""Each mode, and the kind of event that it makes."""
_LEVELS = {"quantile": Fraction(1, 2), "interval": Fraction(95, 100)}
_REACHES = (0, 40, 100, 400, MAX_DRAWS)
_ALL_DRAWN, _UNSEEN = 40, 5000


class Odds:
    """The event runs from `threshold` to `upper`, which are equal unless it lies between two values."""

    def __init__(self, questions: Sequence[Question], given: Event | None) -> None:
        if not 1 <= len(questions) <= MOST_VARIABLES:
            raise ValueError(
                f"OddsTable shows 1 to {MOST_VARIABLES} variables, not {len(questions)}. "
                'Write OddsTable(sw.dice("2d6").total).'
            )
        if not isinstance(given, Event | None):
            count_cases(questions[0], given=given)  # It says what to write instead.
        self.level, self.normal = _LEVELS["interval"], False
        variables, cut = opening(questions)
        self._show(laws_of(variables, given), given)
        if cut and not self.is_numeric and (cut[0] != "exactly" or cut[1] not in self.values):
            cut = None
            self._show(laws_of([Variable(question.node) for question in questions], given), given)
        self.cut(*(cut or self._first_cut()))
        self._named = {
            (variable.node, self.mode, self.threshold, self.upper): question
            for variable, question in zip(variables, questions, strict=True)
            if cut and isinstance(question, Event) and given_name(question.node) is not None
        }
        self.experiments = changeable(self._nodes())
        # Every change starts from these: the best three of three dice is a plain total, and would stay one.
        self._first_nodes, self._first_experiments = self._nodes(), list(self.experiments)
        # Kept from the start, so that an item whose count went to 0 can be put back.
        self.kinds = [kinds_of(experiment) for experiment in self.experiments]

    def _show(self, laws: list[AxisLaw], given: Event | None) -> None:
        self.laws, self.given, self.values = laws, given, laws[0].values
        self.is_numeric = are_numbers(self.values)
        self.is_yes_or_no = all(isinstance(value, bool) for value in self.values)
        self.has_counts = all(law.unit != "weights" for law in laws)
        self.has_curve = can_fit(laws)
        self.normal &= self.has_curve
        self.drawn = self._visible()

    def _visible(self) -> range:
        """The places to draw. Long runs of bars too low to be seen are left out at both ends."""
        size = len(self.values)
        if size <= _ALL_DRAWN or not self.is_numeric:
            return range(size)
        start = min(bisect_right(law.before, law.whole // _UNSEEN) - 1 for law in self.laws)
        stop = max(bisect_left(law.before, law.whole - law.whole // _UNSEEN) for law in self.laws)
        return range(start, stop) if 3 * (stop - start) < 2 * size else range(size)

    def _first_cut(self) -> tuple[str, Any]:
        first = self.laws[0]
        if self.is_numeric:
            return "at least", self.values[bisect_right(first.before, first.whole // 2) - 1]
        return "exactly", True if self.is_yes_or_no else self.values[first.ways.index(max(first.ways))]

    def _nodes(self) -> list[Node]:
        return [law.variable.node for law in self.laws] + ([] if self.given is None else [self.given.node])

    def cut(self, mode: str, threshold: Any, upper: Any = None, level: Fraction | None = None) -> None:
        """Choose the event. A wait is followed further if the event ends within its tail."""
        level, laws = level or self.level, self.laws
        ends = [threshold, threshold if upper is None else upper]
        for reach in _REACHES:
            laws = laws_of([law.variable for law in laws], self.given, reach) if reach else laws
            if mode in _LEVELS:
                ends = list(laws[0].interval(level)) if mode == "interval" else [laws[0].quantile(level)] * 2
            tails = [value for value in laws[0].values if self.is_numeric and isinstance(value, Tail)]
            numbers = [end for end in ends if mode in _LEVELS or not isinstance(end, Tail)]
            if not any(t.side * along_axis(end) > t.side * t.last for t in tails for end in numbers):
                break
        else:
            raise Refusal(WORDS("refused.far"))
        if laws is not self.laws:
            self._show(laws, self.given)
        if self.is_numeric:  # A tail stands for the end of the axis, wherever that now lies.
            ends = [self.values[-(end.side > 0)] if isinstance(end, Tail) else end for end in ends]
        self.mode, self.level, (self.threshold, self.upper) = mode, level, ends
        first, last = map(self.place_of, ends)
        self.drawn = range(min(self.drawn.start, first), max(self.drawn.stop, last + 1))

    def set_mode(self, mode: str) -> None:
        if mode == "between" and self.kind != "between":
            other = self.laws[0].quantile(Fraction(9, 10))
            self.cut(mode, *sorted([self.threshold, other], key=along_axis))
        elif mode != self.mode:
            self.cut(mode, self.threshold, self.upper if mode == "between" else None, _LEVELS.get(mode))

    def set_threshold(self, value: Any) -> None:
        self.cut(self.kind, value, max(value, self.upper, key=along_axis) if self.kind == "between" else None)

    def set_upper(self, value: Any) -> None:
        self.cut(self.checked_mode("between"), min(value, self.threshold, key=along_axis), value)

    def set_level(self, level: Fraction) -> None:
        self.cut(self.mode, self.threshold, self.upper, level)

    def set_normal(self, normal: bool) -> None:
        self.normal = normal

    @property
    def kind(self) -> str:
        return EVENTS[self.mode]

    def place_of(self, value: Any) -> int:
        """The place on the axis that is nearest to a value."""
        if self.is_numeric:
            return min(bisect_left(self.values, along_axis(value), key=along_axis), len(self.values) - 1)
        return self.values.index(value)

    @property
    def place(self) -> int:
        return self.place_of(self.threshold)

    @property
    def lit(self) -> range:
        """The places on the axis that make up the event."""
        if not self.is_numeric:
            return range(self.place, self.place + 1)
        start = bisect_left(self.values, along_axis(self.threshold), key=along_axis)
        stop = bisect_right(self.values, along_axis(self.upper), key=along_axis)
        return range(
            0 if self.kind == "at most" else start, len(self.values) if self.kind == "at least" else stop
        )

    def event(self, variable: Variable) -> Event:
        """An event that came with a name keeps it while the threshold stands where it opened."""
        if (key := (variable.node, self.mode, self.threshold, self.upper)) in self._named:
            return self._named[key]
        if self.is_yes_or_no and _is_event(variable.node):
            return Event(variable.node) if self.threshold else ~Event(variable.node)
        if self.kind == "between":
            return _compared(variable, "at least", self.threshold) & _compared(
                variable, "at most", self.upper
            )
        return (
            _compared(variable, self.kind, self.threshold) if self.is_numeric else variable == self.threshold
        )

    def checked_mode(self, mode: object) -> str:
        if not isinstance(mode, str) or mode not in EVENTS:
            raise ValueError(f"mode is one of {', '.join(map(show, EVENTS))}, not {show(mode)}.")
        if mode != "exactly" and not self.is_numeric:
            raise ValueError('These values are not numbers, so the only mode is "exactly".')
        return mode

    def checked_level(self, level: object) -> Fraction:
        share = exact(level.item() if hasattr(level, "item") else level)
        if not (is_number(share) and 0 < share < 1):
            raise Refusal(WORDS("refused.level", text=f"{show(level):.20}"))
        return Fraction(share)

    def checked_normal(self, normal: object) -> bool:
        if normal and not self.has_curve:
            raise Refusal(WORDS("refused.normal"))
        return bool(normal)

    def checked_threshold(self, threshold: object) -> Any:
        value = exact(threshold.item() if hasattr(threshold, "item") else threshold)
        if self.is_numeric and not (isinstance(value, str) and value in self.values):
            if not is_number(value):
                raise TypeError(f"threshold is a number, such as {self.values[0]}, not {show(threshold)}.")
            return value
        if isinstance(value, Variable) or value not in self.values:
            raise ValueError(f"threshold is one of {show(set(self.values))}, not {show(threshold)}.")
        return self.values[self.values.index(value)]

    def change(self, number: int, fields: Mapping[str, str]) -> None:
        """Ask the same of other dice or another bag. A change that is refused leaves all as it was."""
        first = self._first_experiments[number]
        new = asked_for(self.experiments[number], self.kinds[number], fields)
        if new.length < (needed := least_length(self._first_nodes, first)):
            raise Refusal(WORDS("refused.position", n=needed))
        before, nodes = dict(vars(self)), self._first_nodes
        self.experiments = [*self.experiments[:number], new, *self.experiments[number + 1 :]]
        try:
            for old, now in zip(self._first_experiments, self.experiments, strict=True):
                nodes = nodes if now is old else rebuild(nodes, old, now)
            given = None if self.given is None else Event(nodes.pop())
            self._show(laws_of([Variable(node) for node in nodes], given), given)
            fits = self.mode == "exactly" and self.threshold in self.values
            if fits or (self.is_numeric and are_numbers([self.threshold])):
                self.cut(self.mode, self.threshold, self.upper)
            else:
                self.cut(*self._first_cut())
        except (ValueError, TypeError, LookupError) as error:
            vars(self).update(before)
            raise Refusal(WORDS("refused.question", reason=reason_of(error))) from error


def _is_event(node: Node) -> bool:
    return node.symbol != "map" if isinstance(node, Operation) else isinstance(node.experiments[0], Chance)


def _compared(variable: Variable, mode: str, value: Any) -> Event:
    if not isinstance(value, Tail):
        event: Event = MODES[mode](variable, value)
        return event
    beyond = variable > value.last if value.side > 0 else variable < value.last
    return beyond | ~beyond if mode == ("at most" if value.side > 0 else "at least") else beyond
