"""Comparisons that can never hold because of a slip, such as total == "7" or count("Wolf").

An event that just cannot happen is no slip: total == 13 has the probability 0, and so has a wolf from a bag
that has none left.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import chain, islice, product
from math import prod
from numbers import Number
from random import Random
from typing import Any

from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind

from .counting import joint
from .expression import Constant, Node, Operation, Reading, as_typed, show
from .limits import WORDS, Budget
from .operations import UNDEFINED, comparable, operate
from .outcomes import Ordered
from .tail import Tail
from .walks import Walk

_EXAMPLES = 30
"""The outcomes that are tried before all are listed. The first settles most comparisons."""
_MOST_SPELLINGS = 2_000
_ALIKE = 0.75
_NUMBERS = ("total", "highest", "lowest", "count", "steps")


def check_comparison(node: Node, other: Node) -> None:
    """Refuse an == or a != whose two sides could only meet if one were written otherwise."""
    if isinstance(other, Constant):
        return check_values(node, [other.value])
    ours, theirs, slips = _Values.of(node), _Values.of(other), []
    for value in islice(theirs, _MOST_SPELLINGS):
        if (slip := _slip(node, ours, value)) is None:
            return None
        slips.append(slip)
    if slips and theirs.is_whole:
        raise slips[0]
    return None


def check_values(node: Node, wanted: Iterable[Any]) -> None:
    if isinstance(node, Reading) and node.summary.part is not None and node.summary.ask == "pattern":
        for pattern in sorted(wanted, key=show):
            _check_pattern(len(node.summary.part), pattern)
        return
    if isinstance(node, Reading) and isinstance(node.experiment, Ordered) and node.position is not None:
        items = node.experiment.items_at(node.position)  # A game asks about dozens of tiles at each move.
        wanted = [value for value in wanted if not (type(value) is str and value in items)]
    _check(node, _Values.of(node), wanted)


def check_items(series: Ordered, items: Iterator[Any], wanted: Iterable[Any]) -> None:
    _check(series, _Values(items), wanted)


def _check_pattern(size: int, wanted: Any) -> None:
    is_sets = isinstance(wanted, tuple) and all(isinstance(n, int) and n > 0 for n in wanted)
    sets = sorted(wanted, reverse=True) if is_sets and sum(wanted) <= size else [2][: size // 2]
    if wanted != (meant := (*sets, *[1] * (size - sum(sets)))):
        raise Refusal(WORDS("slip.pattern", wanted=show(wanted), size=size, meant=show(meant)))


def _check(subject: Node | Ordered, values: "_Values", wanted: Iterable[Any]) -> None:
    doubtful = [value for value in wanted if not values.allow(value)]
    for value in sorted(doubtful, key=show):
        if slip := _slip(subject, values, value):
            raise slip


class _Values:
    """The values that something can take, found no further than they are needed."""

    def __init__(self, source: Iterator[Any]) -> None:
        self._source = source
        self._has_number = False
        self.found: dict[Any, None] = {}
        self.is_whole = False
        """Whether every value has been found."""

    @classmethod
    def of(cls, node: Node) -> "_Values":
        if isinstance(node, Operation):
            is_number = node.symbol not in ("map", "then", "joint", "[]")
        else:
            is_number = isinstance(node, Reading) and node.summary.kind in _NUMBERS
        return cls(iter([1]) if is_number else _values_of(node))

    def __iter__(self) -> Iterator[Any]:
        yield from list(self.found)
        yield from self._more()

    def _more(self) -> Iterator[Any]:
        try:
            for value in self._source:
                if value not in self.found:
                    self.found[value] = None
                    self._has_number = self._has_number or isinstance(value, Number)
                    yield value
            self.is_whole = self._source is not _GIVEN_UP
        except Exception:  # Too many cases, or a user's function that fails: counting will say so.
            self._source = _GIVEN_UP

    def allow(self, wanted: Any) -> bool:
        """Whether it is one of the values, or a number where there are numbers."""
        more = self._more()
        while not (wanted in self.found or (self._has_number and isinstance(wanted, Number))):
            if next(more, UNDEFINED) is UNDEFINED:
                return False
        return True


_GIVEN_UP: Iterator[Any] = iter(())


def _values_of(node: Node) -> Iterator[Any]:
    if isinstance(node, Constant):
        yield node.value
        return
    if isinstance(node, Operation) and node.symbol in ("map", "[]"):
        argument, function = node.operands
        assert isinstance(function, Constant)
        results = (operate(node.symbol, [value, function.value]) for value in _values_of(argument))
        yield from (result for result in results if result is not UNDEFINED)
        return
    if isinstance(node, Operation) and node.symbol == "then":
        yield from chain.from_iterable(map(_values_of, node.operands[2:]))
        return
    if isinstance(node, Operation) and node.symbol == "joint":  # Two values that never meet are no slip.
        columns = [list(dict.fromkeys(_values_of(operand))) for operand in node.operands]
        Budget().foresee(prod(map(len, columns)))
        yield from product(*columns)
        return
    if isinstance(node, Reading) and isinstance(node.experiment, Walk) and node.summary.kind != "steps":
        yield from node.experiment.states()
        return
    if isinstance(node, Reading) and not isinstance(node.experiment, Ordered):
        yield from node.experiment.absent
    if isinstance(node, Reading) and isinstance(series := node.experiment, Ordered):
        if node.summary.kind == "position":
            yield from series.items_at(node.summary.index)
            yield from series.absent
            return
        luck = Random(0)
        yield from (node.summary.of(series.example(luck)) for _ in range(_EXAMPLES))
    yield from (value for (value,) in joint([node], Budget()) if value is not UNDEFINED)


def _slip(subject: Node | Ordered, values: _Values, wanted: Any) -> Refusal | None:
    if values.allow(wanted) or not values.found:
        return None
    name = repr(subject) if isinstance(subject, Ordered) else as_typed(subject)
    said = {"subject": name, "wanted": show(wanted)}
    for value in islice(values.found, _MOST_SPELLINGS):
        if _is_respelt(wanted, value, loosely=False):
            return WrongKind(WORDS("slip.respelt", meant=show(value), **said))
    if not values.is_whole:
        return None
    if _shape(wanted) not in map(_shape, values.found):
        example = next(iter(values.found))
        kind = "numbers" if isinstance(example, Number) and not isinstance(example, bool) else "kind"
        advice = (
            "slip.several" if isinstance(wanted, Collection) and not isinstance(wanted, str) else "slip.one"
        )
        return WrongKind(
            WORDS(f"slip.{kind}", example=show(example), advice=WORDS(advice, set="{5, 6}"), **said)
        )
    for value in islice(values.found, _MOST_SPELLINGS):
        if _is_respelt(wanted, value, loosely=True):
            listed = f"{{{show(wanted)}: 0, ...}}"
            return Refusal(WORDS("slip.misspelt", meant=show(value), listed=listed, **said))
    return None


def _shape(value: Any) -> object:
    if isinstance(value, tuple):
        return tuple(map(_shape, value))
    if isinstance(value, Number):
        return Number
    return str if isinstance(value, str) and not isinstance(value, Tail) else type(value)


def _is_respelt(wanted: Any, value: Any, *, loosely: bool) -> bool:
    """But for case, accents, spaces and quotes; or, loosely, a typing slip, a plural or an initial."""
    if isinstance(wanted, frozenset) and isinstance(value, frozenset):
        wanted, value = (tuple(sorted(each, key=_letters)) for each in (wanted, value))
    if isinstance(wanted, tuple) and isinstance(value, tuple):
        differing = [
            pair for pair in zip(wanted, value, strict=False) if comparable(pair[0]) != comparable(pair[1])
        ]
        alike = all(_is_respelt(*pair, loosely=loosely) for pair in differing)
        return len(wanted) == len(value) and bool(differing) and alike
    if not isinstance(wanted, str) and not isinstance(value, str):
        return False
    short, long = sorted((_letters(wanted), _letters(value)), key=len)
    if short == long or not loosely:
        return short == long
    # "s12" and "s13" are two cards.
    if not short or re.findall(r"\d+", short) != re.findall(r"\d+", long):
        return False
    is_plural = long.endswith(("s", "x")) and len(short) > 3 and long.startswith(short[:-1])
    return long.startswith(short) or is_plural or SequenceMatcher(None, short, long).ratio() >= _ALIKE


def _letters(value: Any) -> str:
    apart = unicodedata.normalize("NFKD", str(value)[:100].casefold())
    return "".join(sign for sign in apart if not (sign.isspace() or "\u0300" <= sign <= "\u036f"))
