"""The nodes that read a roll or a hand, whole or in part, and those that read one field of a value."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from numbers import Integral
from typing import Any

from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind

from .expression import Constant, Node, Operation, Reading, operation, show
from .limits import WORDS
from .operands import counted, join
from .operations import operate
from .outcomes import Ordered
from .parts import Ask, Part
from .summaries import Summary
from .tail import Tail


def reading(series: Ordered, part: Part, ask: Ask, label: str, what: Any = None) -> Node:
    """The simplest node that answers it, as those are counted fastest and charts know them best."""
    if ask in ("total", "highest", "lowest"):
        _require_numbers(series, part, ask)
    if ask in ("distinct", "pattern") and any(type(item) is Tail for item in series.items):
        raise Refusal(WORDS("question.long_wait", question=label))
    items = counted(series, part, what) if ask == "count" else frozenset()
    if part.ranks is not None and len(part.ranks) == len(part.places) and ask != "values":
        part = replace(part, ranks=None)
    is_whole = part.ranks is None and len(part) == series.length
    if is_whole and ask == "count":
        if part.field is not None:
            items = frozenset(item for item in series.items if part.value(item) in items)
        return Reading(series, Summary("count", items=items), label)
    if is_whole and part.field is None and ask in ("total", "highest", "lowest"):
        return Reading(series, Summary(ask), label)
    if ask != "values" or part.ranks is not None or not len(part):
        return Reading(series, Summary("part", items=items, part=part, ask=ask), label)
    if part == Part(range(series.length)):
        return Reading(series, Summary("outcome"), label)
    return replace(
        operation("joint", *(item_at(series, part, at, label) for at in range(len(part)))), name=label
    )


def _require_numbers(series: Ordered, part: Part, ask: Ask) -> None:
    if not len(part) and ask != "total":
        raise Refusal(WORDS("question.empty_hand", kind=ask))
    for item in part.values_among(series.items):
        if not isinstance(item, Integral | Fraction):
            key = "cards.which" if series.fields and part.field is None else "question.no_numbers"
            raise WrongKind(WORDS(key, kind=ask, item=show(item)))


def require_order(series: Ordered, part: Part) -> None:
    for pair in pairwise(part.values_among(series.items)):
        operate("<", pair)
        if isinstance(pair[0], frozenset | Tail) or isinstance(pair[1], Tail):
            raise WrongKind(WORDS("value.no_order", a=show(pair[0]), b=show(pair[1])))


def item_at(series: Ordered, part: Part, index: int, label: str) -> Node:
    """`index` is a place of the part, from 0."""
    if part.ranks is not None:
        one = part.sliced(slice(index, index + 1))
        return Reading(series, Summary("part", part=one, ask="highest"), f"{label}[{index}]")
    place = part.places[index]
    item = Reading(series, Summary("position", index=place), f"{series.noun}[{place}]")
    if part.field is None:
        return item
    return replace(operation("[]", item, Constant(part.field)), name=f"{label}[{index}]")


def field_of(node: Node, key: object) -> Operation:
    """`driver["habit"]`, or a place in a tuple."""
    is_row = isinstance(node, Reading) and (
        node.position is not None or not isinstance(node.experiment, Ordered)
    )
    fields = node.experiments[0].fields if is_row else ()
    if isinstance(key, int) and not isinstance(key, bool):
        return join("[]", node, Constant(key))
    if not fields:
        raise WrongKind(WORDS("pick.no_fields", key=f"{show(key):.60}"))
    if not isinstance(key, str) or key not in fields:
        raise Refusal(WORDS("pick.no_field", key=f"{show(key):.60}", fields=", ".join(map(show, fields))))
    field = join("[]", node, Constant(fields.index(key)))
    return field if isinstance(node, Reading) and node.position is not None else replace(field, name=key)
