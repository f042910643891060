"""What a user holds: rolls and hands, the variables read from them, and events, with Python's own operators.

They share a file because each makes the other: `roll.total` is a variable, and `variable.repeated(3)` a hand.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from numbers import Integral
from typing import Any, Literal, NoReturn, Self, cast

from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind

from .expression import Constant, Node, Operation, Reading, show
from .limits import MAX_DRAWS, WORDS, whole_number
from .near_misses import check_values
from .operands import EventOrVariable, counted, fixed_values, join, not_an_event, operand
from .operations import comparable, number
from .outcomes import BagDraws, FairDice, Ordered, Weighted
from .repeats import bag_of_trials, before_a_dot, wait_for
from .summaries import Summary

__all__ = ["Event", "Hand", "Question", "Roll", "Series", "Variable", "Weighted"]


class _Question(EventOrVariable):
    def named(self, name: str) -> Self:
        """The same question about the same experiment, under a `name` for charts and for its repr."""
        from .labels import NAMES  # It loads the drawing layers, which counting does not need.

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
        trials = Hand(bag_of_trials(self.node, times), times, replace=True)
        trials.name, trials.noun = f"{before_a_dot(self.node)}.repeated({times})", "trials"
        trials.hint = ".count(True), [0] or .map(...)" if isinstance(self, Event) else ".total or .count(...)"
        return trials


class Event(_Question):
    """Something that happens or not, such as `roll.total >= 20`. Combine events with &, | and ~.

    Examples:
        >>> six = (sw.dice("d6").total == 6).named("a six")
        >>> sw.P(six.repeated(2).count(True) >= 1), sw.E(six.wait())
        (Fraction(11, 36), Fraction(6, 1))
    """

    def wait(self, *, at_most: int = 20) -> Variable:
        """The number of new, independent trials up to and including the first success.

        Waits longer than `at_most` are the one value "> 20". `E` and `variance` count them in full.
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
    """

    __hash__ = object.__hash__
    __array_ufunc__ = None  # A NumPy number on the left then leaves the operator to us.

    def map(self, function: Callable[[Any], Hashable]) -> Variable:
        """The variable whose value is `function` of this one's."""
        if not callable(function):
            raise TypeError(f".map needs a function, such as lambda x: x % 2, not {show(function)}.")
        return Variable(join("map", self.node, Constant(function)))

    def is_in(self, values: Iterable[Hashable]) -> Event:
        """The event that the value is one of `values`."""
        wanted = fixed_values(values)
        check_values(self.node, wanted)
        return Event(join("is_in", self.node, Constant(comparable(wanted))))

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


class Series(Ordered):
    """A roll or a hand. `roll[0]` is its first die or item, and `roll[-1]` its last.

    Examples:
        >>> roll = sw.dice("2d6")
        >>> sw.E(roll.total), sw.E(roll.highest - roll.lowest), sw.E(roll.count(6)), sw.E(roll.map(max))
        (Fraction(7, 1), Fraction(35, 18), Fraction(1, 3), Fraction(161, 36))
    """

    @property
    def total(self) -> Variable:
        """The sum of the values."""
        return self._of_numbers("total")

    @property
    def highest(self) -> Variable:
        """The largest value."""
        return self._of_numbers("highest")

    @property
    def lowest(self) -> Variable:
        """The smallest value."""
        return self._of_numbers("lowest")

    def count(self, what: Hashable | Collection[Hashable] | Callable[[Any], object]) -> Variable:
        """How many equal `what`, are in it if it is a set, or pass it if it is a function."""
        return self._read(Summary("count", items=counted(self, what)), f"count({show(what)})")

    def map(self, function: Callable[[tuple[Any, ...]], Hashable]) -> Variable:
        """The variable that is `function` of the whole outcome, as a tuple. This lists every case."""
        return self._read(Summary("outcome"), self.noun).map(function)

    def __getitem__(self, index: int) -> Variable:
        if isinstance(index, bool) or not isinstance(index, Integral):
            raise TypeError(f"A position is a whole number, as in {self.noun}[0], not {show(index)}.")
        if not -self.length <= index < self.length:
            allowed = f"Positions go from 0 to {self.length - 1}" if self.length else "Draw an item first"
            raise ValueError(f"{self!r} has no position {index}. {allowed}.")
        place = int(index) % self.length
        return self._read(Summary("position", index=place), f"{self.noun}[{place}]")

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Variable]:
        return (self[index] for index in range(self.length))

    def _read(self, summary: Summary, label: str) -> Variable:
        return Variable(Reading(self, summary, label))

    def _of_numbers(self, kind: Literal["total", "highest", "lowest"]) -> Variable:
        if not self.length and kind != "total":
            raise Refusal(WORDS("question.empty_hand", kind=kind))
        for item in self.items:
            if not isinstance(item, Integral | Fraction):
                raise WrongKind(WORDS("question.no_numbers", kind=kind, item=show(item)))
        return self._read(Summary(kind), kind)


class Roll(Series, FairDice):
    """A roll of fair dice, each numbered from 1."""


class Hand(Series, BagDraws):
    """Items drawn from a bag, one after another."""
