"""What a user holds: rolls and hands, the variables read from them, and events, with Python's own operators.

They share a file because each makes the other: `roll.total` is a variable, and `variable.repeated(3)` a hand.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from dataclasses import replace
from math import prod
from numbers import Integral, Number
from operator import eq, ge, gt, le, lt, ne
from typing import Any, NoReturn, Self, cast, overload

from sheepwidgets.words.refusals import WrongKind

from .branching import Branches, branches_of, staged
from .expression import Constant, Node, Operation, Reading, experiments_of, has_equal_cases, show
from .floats import native
from .labels import NAMES
from .limits import MAX_DRAWS, WORDS, whole_number
from .near_misses import check_values
from .operands import (
    EventOrVariable,
    fixed_values,
    is_long_range,
    join,
    names_the_tail,
    not_an_event,
    operand,
    outcome_node,
)
from .operations import comparable, number
from .outcomes import BagDraws, FairDice, Ordered, Unread, Weighted
from .parts import Ask, Part
from .repeats import bag_of_trials, before_a_dot, wait_for
from .selecting import field_of, item_at, reading, require_order

__all__ = ["Event", "Hand", "Question", "Roll", "Selection", "Series", "Variable", "Weighted"]


class _Question(EventOrVariable):
    def named(self, name: str) -> Self:
        """The same question about the same experiment, under a `name` for charts and for its repr."""
        if not isinstance(name, str):
            raise TypeError(f'A name is a text, as in .named("a double"), not {show(name)}.')
        if not name.strip():
            raise ValueError('The name is empty. Write one, as in .named("a double").')
        node = replace(cast("Reading | Operation", self.node), name=name)
        NAMES[node] = lambda: name
        return type(self)(node)

    def repeated(self, times: int) -> Hand:
        """A new hand of `times` independent trials. For an event, `.count(True)` counts the successes."""
        times = whole_number(times, WORDS("number.trials"), 1, MAX_DRAWS)
        trials = Hand(bag := bag_of_trials(self.node, times), times, replace=True)
        trials.name, trials.noun = f"{before_a_dot(self.node)}.repeated({times})", "trials"
        trials.hint = ".count(True), [0] or .map(...)" if isinstance(self, Event) else ".total or .count(...)"
        trials.source = self.node
        size = sum(bag.values())
        is_whole = has_equal_cases(self.node) and size == prod(each.cases for each in self.node.experiments)
        trials.is_fair = is_whole or size == len(bag)
        return trials

    def then(self, branches: Branches) -> Any:
        """The next stage, which depends on this one. It is a variable, or an event if every branch is.

        `branches` is a dict or a function. For each value of this stage it gives a variable, an event or a
        plain value. A branch that is made anew is independent of all before it.
        """
        found = branches_of(self.node, branches)
        is_event = all(isinstance(native(branch), Event | bool) for branch in found.values())
        return (Event if is_event else Variable)(staged(self.node, found))


class Event(_Question):
    """Something that happens or not, such as `roll.total >= 20`. Combine events with &, | and ~.

    Examples:
        >>> six = (sw.dice("d6").total == 6).named("a six")
        >>> sw.P(six.repeated(2).count(True) >= 1), sw.E(six.wait())
        (Fraction(11, 36), Fraction(6, 1))
        >>> sw.P(six, given=six.then({True: sw.chance(0.9), False: sw.chance(0.1)}))
        Fraction(9, 14)
    """

    def wait(self, *, at_most: int = 20) -> Variable:
        """The number of new, independent trials up to and including the first success.

        In a distribution, waits longer than `at_most` are the one value "> 20". All else counts them in full.
        """
        return Variable(wait_for(self.node, at_most))

    def __and__(self, other: Event) -> Event:
        return Event(join("&", self.node, _event(other)))

    def __or__(self, other: Event) -> Event:
        return Event(join("|", self.node, _event(other)))

    __rand__ = __and__
    __ror__ = __or__

    def __invert__(self) -> Event:
        return Event(join("~", self.node))

    def __bool__(self) -> NoReturn:
        raise TypeError(
            f"The event {self!r} is neither true nor false yet. Write a & b for 'a and b', a | b for "
            "'a or b', ~a for 'not a', (10 < x) & (x < 20) for '10 < x < 20', and x.is_in([1, 2]) for "
            "'x in [1, 2]'. P(event) gives its probability."
        )


def _comparison(symbol: str) -> Callable[[Variable, object], Event]:
    return lambda self, other: Event(join(symbol, self.node, operand(other)))


def _arithmetic(symbol: str, *, reflected: bool = False) -> Callable[[Variable, object], Variable]:
    def method(self: Variable, other: object) -> Variable:
        node = operand(other)
        if isinstance(node, Constant):
            number(node.value)
        return Variable(join(symbol, node, self.node) if reflected else join(symbol, self.node, node))

    return method


class Variable(_Question):
    """A value that depends on chance, such as `roll.total`. It takes arithmetic; a comparison gives an event.

    Examples:
        >>> parity = sw.dice("d6").total.map(lambda face: face % 2).named("parity")
        >>> sw.P(parity.repeated(3).total.is_in([0, 3]))
        Fraction(1, 4)
        >>> sw.E(parity.then(lambda odd: sw.dice("d8").total if odd else 0))
        Fraction(9, 4)
    """

    __iter__ = None  # Python would otherwise go through variable[0], variable[1], ... for ever.
    __hash__ = object.__hash__
    __array_ufunc__ = None  # A NumPy number on the left then leaves the operator to us.

    def map(self, function: Callable[[Any], Hashable]) -> Variable:
        """The variable whose value is `function` of this one's."""
        if not callable(function):
            raise TypeError(f".map needs a function, such as lambda x: x % 2, not {show(function)}.")
        return Variable(join("map", self.node, Constant(function)))

    def is_in(self, values: Iterable[Hashable]) -> Event:
        """The event that the value is one of `values`."""
        if is_long_range(values):
            return Event(join("is_in", self.node, Constant(values)))
        wanted = fixed_values(values)
        check_values(self.node, wanted)
        tails = {value for value in wanted if names_the_tail(self.node, value)}
        event = Event(join("is_in", self.node, Constant(comparable(wanted - tails))))
        return event | (self == tails.pop()) if tails else event

    def __getitem__(self, field: str | int) -> Variable:
        node = field_of(self.node, field)
        return Variable(node).named(node.name) if node.name else Variable(node)

    __eq__ = _comparison("==")  # type: ignore[assignment]
    __ne__ = _comparison("!=")  # type: ignore[assignment]
    __lt__ = _comparison("<")
    __le__ = _comparison("<=")
    __gt__ = _comparison(">")
    __ge__ = _comparison(">=")
    __add__ = _arithmetic("+")
    __sub__ = _arithmetic("-")
    __mul__ = _arithmetic("*")
    __truediv__ = _arithmetic("/")
    __floordiv__ = _arithmetic("//")
    __mod__ = _arithmetic("%")
    __pow__ = _arithmetic("**")
    __radd__ = _arithmetic("+", reflected=True)
    __rsub__ = _arithmetic("-", reflected=True)
    __rmul__ = _arithmetic("*", reflected=True)
    __rtruediv__ = _arithmetic("/", reflected=True)
    __rfloordiv__ = _arithmetic("//", reflected=True)
    __rmod__ = _arithmetic("%", reflected=True)
    __rpow__ = _arithmetic("**", reflected=True)

    def __neg__(self) -> Variable:
        return Variable(join("negative", self.node))

    def __abs__(self) -> Variable:
        return Variable(join("abs", self.node))

    def __and__(self, other: object) -> NoReturn:
        raise not_an_event(self)

    __rand__ = __or__ = __ror__ = __and__

    def __invert__(self) -> NoReturn:
        raise not_an_event(self)

    def __bool__(self) -> NoReturn:
        raise TypeError(f"{self!r} has no value yet. Compare it to make an event, and give that to P(...).")


Question = Event | Variable


def _event(value: object) -> Node:
    if not isinstance(value, Event):
        raise not_an_event(value)
    return value.node


def joint(*questions: Any) -> Variable:
    """The variable whose values are tuples, with one place for each of the `questions`.

    Examples:
        >>> rain, strike = sw.chance(0.3, "rain"), sw.chance(0.1, "strike")
        >>> sw.P(sw.joint(rain, strike).then(lambda both: sw.chance(0.8 if any(both) else 0.1)))
        Fraction(359, 1000)
    """
    nodes = list(map(outcome_node, questions))
    if not experiments_of(nodes):
        raise WrongKind(WORDS("then.no_questions"))
    return Variable(join("joint", *nodes))


def _of_items(compare: Callable[[Any, Any], Any]) -> Callable[[Items, object], Any]:
    """One die or one item stands for its value, and several can be compared with a tuple or a list."""

    def method(self: Items, other: object) -> Any:
        is_equality = compare in (eq, ne)
        if is_equality and not isinstance(other, Number | str | tuple | list):
            return NotImplemented
        if is_equality and isinstance(other, tuple | list) and (len(self) != 1 or len(other) == 1):
            return compare(self.values, tuple(other))
        return compare(self[0], other) if len(self) == 1 else self.misuse()

    return method


class Items(Unread):
    """A roll or a hand. `roll[0]` is its first die or item, `roll[-1]` its last, and `roll[:2]` a roll.

    Examples:
        >>> roll = sw.dice("2d6")
        >>> sw.E(roll.total), sw.E(roll.highest - roll.lowest), sw.E(roll.count(6)), sw.E(roll.map(max))
        (Fraction(7, 1), Fraction(35, 18), Fraction(1, 3), Fraction(161, 36))
        >>> roll = sw.dice("4d6")
        >>> sw.E(roll.sorted[-3:].total), sw.P(roll.distinct == 4), sw.P(roll.pattern == (2, 2))
        (Fraction(15869, 1296), Fraction(5, 18), Fraction(5, 72))
    """

    __hash__ = object.__hash__
    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = map(_of_items, (eq, ne, lt, le, gt, ge))  # type: ignore[assignment]

    @property
    def selection(self) -> Selection:
        raise NotImplementedError

    @property
    def total(self) -> Variable:
        """The sum of the values."""
        return self._read("total", "total")

    @property
    def highest(self) -> Variable:
        """The largest value."""
        return self._read("highest", "highest")

    @property
    def lowest(self) -> Variable:
        """The smallest value."""
        return self._read("lowest", "lowest")

    @property
    def distinct(self) -> Variable:
        """How many different values there are."""
        return self._read("distinct", "distinct")

    @property
    def pattern(self) -> Variable:
        """The sizes of the matching sets, largest first: `(3, 2)` is a full house."""
        return self._read("pattern", "pattern")

    @property
    def sorted(self) -> Selection:
        """The same values from the smallest to the largest, read like a roll. Its `.map` lists no orders."""
        whole = self.selection
        require_order(whole.series, whole.part)
        return Selection(whole.series, whole.part.in_order(), f"{whole.label}.sorted")

    def count(self, what: Hashable | Collection[Hashable] | Callable[[Any], object]) -> Variable:
        """How many equal `what`, are in it if it is a set, or pass it if it is a function."""
        return self._read("count", f"count({show(what)})", what)

    def map(self, function: Callable[[tuple[Any, ...]], Hashable]) -> Variable:
        """The variable that is `function` of all the values, as a tuple. This lists every case."""
        return self.values.map(function)

    @property
    def values(self) -> Variable:
        whole = self.selection
        return Variable(reading(whole.series, whole.part, "values", whole.label))

    def then(self, branches: Branches) -> Any:
        """As for a variable, where there is one die or one item."""
        return self[0].then(branches) if len(self) == 1 else self.misuse()

    @overload
    def __getitem__(self, index: int) -> Variable: ...
    @overload
    def __getitem__(self, index: slice) -> Selection: ...
    def __getitem__(self, index: int | slice) -> Variable | Selection:
        whole, length = self.selection, len(self)
        if isinstance(index, slice):
            ends = [index.start, index.stop, *([] if index.step is None else [index.step])]
            cut = ":".join("" if end is None else show(end) for end in ends)
            return Selection(whole.series, whole.part.sliced(index), f"{whole.label}[{cut}]")
        if isinstance(index, bool) or not isinstance(index, Integral):
            raise TypeError(f"A position is a whole number, as in {whole.label}[0], not {show(index)}.")
        if not -length <= index < length:
            allowed = f"Positions go from 0 to {length - 1}" if length else "Draw an item first"
            raise ValueError(f"{self!r} has no position {index}. {allowed}.")
        return Variable(item_at(whole.series, whole.part, int(index) % length, whole.label))

    def __len__(self) -> int:
        return len(self.selection.part)

    def __iter__(self) -> Iterator[Variable]:
        return (self[index] for index in range(len(self)))

    def _read(self, ask: Ask, name: str, what: Any = None) -> Variable:
        whole = self.selection
        label = name if whole.label == whole.series.noun else f"{whole.label}.{name}"
        return Variable(reading(whole.series, whole.part, ask, label, what))


class Selection(Items):
    """Some of a roll or a hand: a slice, the ranks or suits of cards, or the values in order."""

    hint = ".total, .count(...), .distinct, .pattern, [0] or .map(...)"

    def __init__(self, series: Series, part: Part, label: str) -> None:
        self.series, self.part, self.label = series, part, label

    def __repr__(self) -> str:
        return self.series.qualify(self.label)

    @property
    def selection(self) -> Selection:
        return self

    @property
    def ranks(self) -> Selection:
        return self._field("rank")

    @property
    def suits(self) -> Selection:
        return self._field("suit")

    def _field(self, name: str) -> Selection:
        if name not in self.series.fields or self.part.field is not None or self.part.ranks is not None:
            raise WrongKind(WORDS("cards.no_field", subject=repr(self), field=f"{name}s"))
        part = replace(self.part, field=self.series.fields.index(name))
        return Selection(self.series, part, f"{self.label}.{name}s")


class Series(Items, Ordered):
    """A whole roll or hand."""

    @property
    def selection(self) -> Selection:
        return Selection(self, Part(range(self.length)), self.noun)


class Roll(Series, FairDice):
    """A roll of fair dice, each numbered from 1."""


class Hand(Series, BagDraws):
    """Items drawn from a bag, one after another."""
