"""What a user writes beside an operator or in .count(...), checked and made into part of a question."""

from collections.abc import Collection, Hashable, Iterator
from itertools import chain, islice
from typing import Any, cast

from sheepwidgets.words import Refusal, Whole
from sheepwidgets.words.refusals import WrongKind

from .expression import Constant, Node, Operation, Reading, as_typed, operation, show
from .floats import native
from .limits import MAX_STEPS, WORDS
from .near_misses import check_comparison, check_items
from .operations import Unsettled, are_plain, comparable, fixed, operate
from .outcomes import Ordered, Unread, Wait, check_compatible
from .parts import Part
from .summaries import Summary
from .tail import Longer, Tail, settles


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
        if isinstance(operands[1], Constant) and names_the_tail(operands[0], operands[1].value):
            return operation(symbol, operands[0], Constant(Longer(operands[1].value)))
    return node


def names_the_tail(node: Node, value: object) -> bool:
    """As in wait == "> 20"."""
    wait = node.experiment if isinstance(node, Reading) else None
    return isinstance(wait, Wait) and isinstance(value, str) and value == f"> {wait.last}"


def operand(value: object) -> Node:
    if isinstance(value, EventOrVariable):
        return value.node
    if isinstance(value, Unread):
        value.misuse()
    if not isinstance(value, Hashable):
        raise TypeError(
            f"A variable is never a {type(value).__name__}. Use one value or a tuple, or .is_in(...)."
        )
    fixed(value)
    return Constant(native(value))


def can_follow(value: object) -> bool:
    """Whether it can be a branch or a step: a plain value, or one that is left to chance."""
    if isinstance(value, EventOrVariable | Unread):
        return True
    return isinstance(value, Hashable) and not isinstance(value, Iterator | range) and not callable(value)


def outcome_node(value: object) -> Node:
    """A branch or a step. One die or one drawn item stands for its value."""
    if isinstance(value, Ordered) and value.length == 1:
        return Reading(value, Summary("position"), f"{value.noun}[0]")
    return operand(value) if isinstance(value, EventOrVariable | Unread) else Constant(fixed(value))


def fixed_values(values: Any) -> frozenset[Hashable]:
    """A collection that a user gave, checked to hold plain values."""
    try:
        listed = None if isinstance(values, str) else list(islice(values, MAX_STEPS + 1))
        if listed is not None and len(listed) <= MAX_STEPS:
            return cast("frozenset[Hashable]", fixed(frozenset(listed)))
    except TypeError:
        listed = None
    if listed:
        raise Refusal(WORDS("limit.values", most=Whole(MAX_STEPS)))
    raise TypeError(f'Give a list or set of fixed values, such as [7, 11] or ["wolf"], not {show(values)}.')


def is_long_range(values: object) -> bool:
    return isinstance(values, range) and bool(values[MAX_STEPS // 30 :])


def counted(series: Ordered, part: Part, what: Any) -> frozenset[Hashable]:
    """The values that `.count(what)` counts in a part of a roll or a hand."""
    items = part.values_among(series.items)
    if series.fields and part.field is None and isinstance(what, str | int):
        raise WrongKind(WORDS("cards.which", kind="count(...)"))
    is_item = isinstance(what, tuple) or (isinstance(what, frozenset) and what in items)
    if is_long_range(what):
        return frozenset(item for item in items if operate("is_in", [item, what]) is True)
    if isinstance(what, Collection | Iterator) and not isinstance(what, str) and not is_item:
        wanted = fixed_values(what)
    elif callable(what):
        return frozenset(item for item in items if what(item))
    else:
        wanted = fixed_values([what])
    check_items(series, chain(items, series.absent), wanted)
    if are_plain(wanted) and are_plain(items):
        return wanted
    exactly = comparable(wanted)
    for item in items:
        if isinstance(item, Tail) and settles(item, "is_in", exactly) is None:
            raise Refusal(WORDS("question.long_wait", question=f"count({show(what)})"))
    # An item may be spelt otherwise, as 0.1 for Fraction(1, 10). One that the bag lacks may come in a change.
    found = frozenset(item for item in items if operate("is_in", [item, exactly]))
    spelt = set(map(comparable, found))
    return found | {value for value in wanted if comparable(value) not in spelt}


def not_an_event(value: object) -> TypeError:
    return TypeError(
        f"&, | and ~ work on events, and {show(value)} is not one. "
        "Put each comparison in brackets, as in (x > 2) & (y == 6)."
    )
