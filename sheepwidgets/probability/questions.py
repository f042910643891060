"""Events and random variables, written with Python's own operators."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NoReturn, Self, cast

from .expression import Constant, Node, Operation, Reading, describe, operation, show
from .operations import exact, number
from .positions import check_compatible

if TYPE_CHECKING:
    from .experiments import Hand


class _Question:
    def __init__(self, node: Node) -> None:
        if not isinstance(node, Node):
            raise TypeError('Events and variables come from an experiment, as in dice("2d6").total >= 7.')
        self.node = node

    def __repr__(self) -> str:
        return describe(self.node, qualified=len(self.node.experiments) > 1)

    def named(self, name: str) -> Self:
        """The same question about the same experiment, under a name for charts and for its repr."""
        from .labels import NAMES  # It loads the drawing layers, which counting does not need.

        if not isinstance(name, str):
            raise TypeError(f'A name is a text, as in .named("a double"), not {show(name)}.')
        if not name.strip():
            raise ValueError('The name is empty. Write one, as in .named("a double").')
        node = replace(cast("Reading | Operation", self.node), name=name)
        NAMES[node] = lambda: name
        return type(self)(node)

    def repeated(self, times: int) -> Hand:
        """A new series of independent trials. For an event, `.count(True)` is the number of successes."""
        from .repeats import repeated  # It is built on this module.

        return repeated(cast("Question", self), times)


class Event(_Question):
    """Something that happens or not, such as `roll.total >= 20`. Combine events with &, | and ~."""

    def wait(self, *, at_most: int = 20) -> Variable:
        """The number of new, independent trials up to and including the first success.

        Waits longer than `at_most` are the one value "> 20". `E` and `variance` count them in full.
        """
        from .repeats import wait  # It is built on this module.

        return wait(self, at_most)

    def __and__(self, other: Event) -> Event:
        return Event(_join("&", self.node, _event(other)))

    def __or__(self, other: Event) -> Event:
        return Event(_join("|", self.node, _event(other)))

    __rand__ = __and__
    __ror__ = __or__

    def __invert__(self) -> Event:
        return Event(_join("~", self.node))

    def __bool__(self) -> NoReturn:
        raise TypeError(
            f"The event {self!r} is neither true nor false yet. Write a & b for 'a and b', a | b for "
            "'a or b', ~a for 'not a', (10 < x) & (x < 20) for '10 < x < 20', and x.is_in([1, 2]) for "
            "'x in [1, 2]'. P(event) gives its probability."
        )


def _arithmetic(symbol: str, *, reflected: bool = False) -> Callable[[Variable, object], Variable]:
    def method(self: Variable, other: object) -> Variable:
        operand = _operand(other)
        if isinstance(operand, Constant):
            number(operand.value)
        return Variable(_join(symbol, operand, self.node) if reflected else _join(symbol, self.node, operand))

    return method


class Variable(_Question):
    """A value that depends on chance, such as `roll.total`. Comparing it gives an event."""

    __hash__ = object.__hash__
    __array_ufunc__ = None  # A NumPy number on the left then leaves the operator to us.

    def map(self, function: Callable[[Any], Hashable]) -> Variable:
        """The variable whose value is `function` of this one's."""
        if not callable(function):
            raise TypeError(f".map needs a function, such as lambda x: x % 2, not {show(function)}.")
        return Variable(_join("map", self.node, Constant(function)))

    def is_in(self, values: Iterable[Hashable]) -> Event:
        """The event that the value is one of `values`."""
        return Event(_join("is_in", self.node, Constant(frozenset(map(exact, fixed_values(values))))))

    def __eq__(self, other: object) -> Event:  # type: ignore[override]
        return Event(_join("==", self.node, _operand(other)))

    def __ne__(self, other: object) -> Event:  # type: ignore[override]
        return Event(_join("!=", self.node, _operand(other)))

    def __lt__(self, other: object) -> Event:
        return Event(_join("<", self.node, _operand(other)))

    def __le__(self, other: object) -> Event:
        return Event(_join("<=", self.node, _operand(other)))

    def __gt__(self, other: object) -> Event:
        return Event(_join(">", self.node, _operand(other)))

    def __ge__(self, other: object) -> Event:
        return Event(_join(">=", self.node, _operand(other)))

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
        return Variable(_join("negative", self.node))

    def __abs__(self) -> Variable:
        return Variable(_join("abs", self.node))

    def __and__(self, other: object) -> NoReturn:
        raise _not_an_event(self)

    __rand__ = __or__ = __ror__ = __and__

    def __invert__(self) -> NoReturn:
        raise _not_an_event(self)

    def __bool__(self) -> NoReturn:
        raise TypeError(f"{self!r} has no value yet. Compare it to make an event, and give that to P(...).")


Question = Event | Variable


class NeedsReading:
    """Base of experiments, which are often written where one of their variables was meant."""

    hint = ""

    def misuse(self, *_: object) -> NoReturn:
        raise TypeError(f"{self!r} is a whole experiment. Say what to read from it: {self.hint}.")

    __lt__ = __le__ = __gt__ = __ge__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = misuse


def fixed_values(values: Any) -> frozenset[Hashable]:
    """A collection that a user gave, checked to hold plain values."""
    try:
        if not isinstance(values, str):
            found = frozenset(values)
            if not any(isinstance(value, _Question) for value in found):
                return found
    except TypeError:
        pass
    raise TypeError(f'Give a list or set of fixed values, such as [7, 11] or ["wolf"], not {show(values)}.')


def _join(symbol: str, *operands: Node) -> Operation:
    node = operation(symbol, *operands)
    check_compatible(node.experiments)
    return node


def _operand(value: object) -> Node:
    if isinstance(value, _Question):
        return value.node
    if isinstance(value, NeedsReading):
        value.misuse()
    if isinstance(value, float) and math.isnan(value):
        raise ValueError("nan is not a number. Use a number, such as 7 or 3.5.")
    if not isinstance(value, Hashable):
        raise TypeError(
            f"A variable is never a {type(value).__name__}. Use one value or a tuple, or .is_in(...)."
        )
    return Constant(value)


def _event(value: object) -> Node:
    if not isinstance(value, Event):
        raise _not_an_event(value)
    return value.node


def _not_an_event(value: object) -> TypeError:
    return TypeError(
        f"&, | and ~ work on events, and {show(value)} is not one. "
        "Put each comparison in brackets, as in (x > 2) & (y == 6)."
    )
