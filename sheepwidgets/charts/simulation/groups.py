"""Which bar a value falls in. The bars are settled before the first trial, so that they stay in place."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from typing import Any, cast

from sheepwidgets.charts.naming import is_game, value_look, value_name
from sheepwidgets.probability import Event, Question
from sheepwidgets.probability.expression import Constant, Operation, Reading, in_order, show
from sheepwidgets.probability.floats import exact
from sheepwidgets.probability.operations import number
from sheepwidgets.probability.tail import Tail
from sheepwidgets.scene.axes import tick_label, ticks
from sheepwidgets.words import Catalogue, Joined, Text, Voice, clipped

WORDS = Catalogue("sheepwidgets.charts.simulation")
MOST_BARS = 40
_MOST_NAMED, _FEW = 11, 20


@dataclass(frozen=True)
class Groups:
    names: Sequence[Text]
    place: Callable[[Any], int]


@dataclass(frozen=True)
class Short:
    """Text that is cut if it is too long for a label."""

    text: Text

    def say(self, voice: Voice) -> str:
        return clipped(voice.say(self.text))


def answer_name(question: Question, value: Any) -> Text:
    return Short(value_look(question.node, value).name)


def are_numbers(values: Iterable[Any]) -> bool:
    """Whether all can be placed on an axis."""
    return all(
        isinstance(value, int | Fraction) and not isinstance(value, bool) and -(10**12) < value < 10**12
        for value in map(exact, values)
    )


def winners_of(question: Question) -> list[Any]:
    """Every value of a question that asks who wins a game, and none for any other question."""
    match question.node:
        case Operation(symbol="[]", operands=(Reading(experiment=game), Constant(value=0))) if is_game(game):
            return [*range(cast("Any", game).players), "tie", "nobody"]
    return []


def groups_for(question: Question, seen: Mapping[Any, int], *, complete: bool) -> Groups:
    """`seen` holds the ways of every value if it is `complete`, and otherwise a first sample."""
    if isinstance(question, Event):
        return Groups([value_name(True), value_name(False)], lambda value: 0 if value else 1)
    if complete and len(seen) <= MOST_BARS:
        places = {value: place for place, value in enumerate(seen)}
        return Groups([answer_name(question, value) for value in seen], places.__getitem__)
    tails = sorted((value for value in seen if isinstance(value, Tail)), key=lambda tail: tail.side)
    numbers = {value: ways for value, ways in seen.items() if not isinstance(value, Tail)}
    if numbers and are_numbers(numbers):
        return _up_to_tails(numbers, tails) if tails else _ranges(seen)
    commonest = in_order(sorted(dict(Counter(seen).most_common(_MOST_NAMED)), key=show))
    places = {value: place for place, value in enumerate(commonest)}
    names = [*(answer_name(question, value) for value in commonest), WORDS("group.other")]
    return Groups(names, lambda value: places.get(value, len(commonest)))


def _up_to_tails(numbers: Iterable[Any], tails: Sequence[Tail]) -> Groups:
    """Runs of as many values each, and a bar for the values past them, such as the longest waits."""
    values = sorted(numbers)
    width = ceil(len(values) / 20)
    runs = [values[start : start + width] for start in range(0, len(values), width)]
    bars = [*([tail] for tail in tails if tail.side < 0), *runs, *([tail] for tail in tails if tail.side > 0)]
    places = {value: place for place, bar in enumerate(bars) for value in bar}
    ends = [(value_name(bar[0]), value_name(bar[-1])) for bar in bars]
    names = [first if first == last else Joined([first, last], "–") for first, last in ends]
    return Groups(names, places.__getitem__)


def _ranges(seen: Mapping[Any, int]) -> Groups:
    """Equal ranges over all but the far tails, which go in an open range at each end."""
    whole, below, likely = sum(seen.values()), 0, []
    for value in sorted(seen):
        if 2000 * (below + seen[value]) > whole and 2000 * (whole - below) > whole:
            likely.append(number(value))
        below += seen[value]
    low, high = likely[0], likely[-1]
    if whole < _FEW:  # So few trials say little of the spread.
        margin = ceil(max(high - low, high, -low, 2) / Fraction(2))
        low, high = low - margin if low < 0 else max(0, low - margin), high + margin
    marks = ticks(float(low), float(high), 20)
    inner: list[Text]
    if all(number(value).denominator == 1 for value in seen):
        width = max(1, ceil(marks[1] - marks[0]))
        starts = range(low // width * width, int(high) + 1, width)
        inner = [start if width == 1 else Joined([start, start + width - 1], "–") for start in starts]
        first, step = Fraction(starts[0]), Fraction(width)
        ends: list[Text] = [starts[0], starts[-1] + width]
    else:
        first = Fraction(str(marks[0]))
        step = Fraction(str(marks[1])) - first or Fraction(1)
        labels = [tick_label(mark) for mark in marks]
        inner = [Joined(labels[n : n + 2], "–") for n in range(len(marks) - 1)]
        ends = [labels[0], labels[-1]]

    def place(value: Any) -> int:
        return max(0, min(len(inner) + 1, floor((number(value) - first) / step) + 1))

    return Groups([Joined(["<", ends[0]]), *inner, Joined(["≥", ends[1]])], place)
