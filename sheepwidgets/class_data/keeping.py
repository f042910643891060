"""From results to the form in which they are kept, and back."""

from collections.abc import Sequence
from typing import Any

from sheepwidgets.class_data.results import ClassResults, group_name, pooled
from sheepwidgets.class_data.snapshot import KeptResults
from sheepwidgets.class_data.values import Possible, number
from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.snapshot import Drafts, Unfit


def to_keep(results: ClassResults, possible: Possible, drafts: Drafts) -> KeptResults:
    places = {} if possible.is_open else {value: place for place, value in enumerate(possible.values)}
    groups = {name: tuple(places.get(v, str(v)) for v in values) for name, values in results.groups.items()}
    return KeptResults(groups, tuple(sorted(results.unordered)), drafts)


def kept_values(kept: Sequence[int | str], possible: Possible) -> list[Any]:
    """One group's results."""

    def value_of(each: int | str) -> Any:
        if isinstance(each, int):
            return (
                possible.values[each] if not possible.is_open and 0 <= each < len(possible.values) else None
            )
        if possible.is_open:
            return each if number(each) is None else number(each)
        return possible.find(each)

    values = list(map(value_of, kept))
    if None in values:
        raise Unfit("result")
    return values


def kept_results(kept: KeptResults, possible: Possible) -> ClassResults:
    try:
        groups = {group_name(name, ""): kept_values(each, possible) for name, each in kept.groups.items()}
        results = pooled(groups, (), kept.unordered)
        possible.having(results.values)  # refuses too many words
    except BadFile:
        raise Unfit("result") from None
    return results
