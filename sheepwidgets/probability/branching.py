"""A stage that depends on the one before: the node behind `.then`."""

from collections.abc import Callable, Mapping
from typing import Any

from sheepwidgets.words import Refusal, Whole
from sheepwidgets.words.refusals import WrongKind

from .counting import count_values
from .expression import Constant, Node, Operation, as_typed, show
from .limits import MAX_BRANCHES, WORDS, TooLarge
from .operands import can_follow, join, outcome_node
from .operations import comparable
from .tail import Tail

Branches = Mapping[Any, Any] | Callable[[Any], Any]


def branches_of(first: Node, branches: Branches) -> dict[Any, Any]:
    """What follows each value that the first stage can take, as the user wrote it."""
    if not isinstance(branches, Mapping) and not callable(branches):
        raise WrongKind(WORDS("then.no_branches", value=f"{show(branches):.60}"))
    values, name = count_values(first), as_typed(first)
    if len(values) > MAX_BRANCHES:
        raise TooLarge(WORDS("then.too_many", first=name, most=Whole(MAX_BRANCHES)))
    if any(type(value) is Tail for value in values):
        raise Refusal(WORDS("then.endless", first=name))
    if not isinstance(branches, Mapping):
        found = {value: branches(value) for value in values}
    else:
        written = {comparable(value): branch for value, branch in branches.items()}
        found = {value: written.get(comparable(value)) for value in values}
    for value, branch in found.items():
        if branch is None:
            raise Refusal(
                WORDS("then.missing", first=name, value=show(value), line=f"{{{show(value)}: ...}}")
            )
        if not can_follow(branch):
            raise WrongKind(WORDS("then.no_branch", value=show(value), branch=f"{show(branch):.60}"))
    return found


def staged(first: Node, branches: Mapping[Any, Any]) -> Operation:
    places = {value: place for place, value in enumerate(branches)}
    return join("then", first, Constant(places), *map(outcome_node, branches.values()))
