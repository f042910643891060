"""What a user writes beside an operator or in .count(...), checked and made into part of a question."""

from collections.abc import Collection, Hashable, Iterator
from typing import Any, cast

from sheepwidgets.words import Refusal

from .expression import Constant, Node, Operation, as_typed, operation, show
from .floats import native
from .limits import WORDS
from .near_misses import check_comparison, check_items
from .operations import Unsettled, are_plain, comparable, fixed, operate
from .outcomes import Experiment, Ordered, check_compatible
from .tail import Tail


class EventOrVariable(Unsettled):
    """An event or a variable."""

    def __init__(self, node: Node) -> None:
        if not isinstance(node, Node):
            raise TypeError('Events and variables come from an experiment, as in dice("2d6").total >= 7.')
        self.node = node

    def __repr__(self) -> str:
        return as_typed(self.node)


def join(symbol: str, *operands: Node) -> Operation:
    node = operation(symbol, *operands)
    check_compatible(node.experiments)
    if symbol in ("==", "!="):
        check_comparison(*operands)
    return node


def operand(value: object) -> Node:
    if isinstance(value, EventOrVariable):
        return value.node
    if isinstance(value, Experiment):
        value.misuse()
    if not isinstance(value, Hashable):
        raise TypeError(
            f"A variable is never a {type(value).__name__}. Use one value or a tuple, or .is_in(...)."
        )
    fixed(value)
    return Constant(native(value))


def fixed_values(values: Any) -> frozenset[Hashable]:
    """A collection that a user gave, checked to hold plain values."""
    try:
        if not isinstance(values, str):
            return cast("frozenset[Hashable]", fixed(frozenset(values)))
    except TypeError:
        pass
    raise TypeError(f'Give a list or set of fixed values, such as [7, 11] or ["wolf"], not {show(values)}.')


def counted(series: Ordered, what: Any) -> frozenset[Hashable]:
    """The items that `series.count(what)` counts."""
    is_item = isinstance(what, tuple) or (isinstance(what, frozenset) and what in series.items)
    if isinstance(what, Collection | Iterator) and not isinstance(what, str) and not is_item:
        wanted = fixed_values(what)
    elif callable(what):
        return frozenset(item for item in series.items if what(item))
    else:
        wanted = fixed_values([what])
    check_items(series, wanted)
    if are_plain(wanted) and are_plain(series.items):
        return wanted
    exactly = comparable(wanted)
    for item in series.items:
        if isinstance(item, Tail) and item.settles("is_in", exactly, on_left=True) is None:
            raise Refusal(WORDS("question.long_wait", question=f"count({show(what)})"))
    # An item may be spelt otherwise, as 0.1 for Fraction(1, 10). One that the bag lacks may come in a change.
    found = frozenset(item for item in series.items if operate("is_in", [item, exactly]))
    spelt = set(map(comparable, found))
    return found | {value for value in wanted if comparable(value) not in spelt}


def not_an_event(value: object) -> TypeError:
    return TypeError(
        f"&, | and ~ work on events, and {show(value)} is not one. "
        "Put each comparison in brackets, as in (x > 2) & (y == 6)."
    )
