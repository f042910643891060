"""How many cases there are, in order or not: the counting of combinatorics."""

from collections import Counter
from math import comb, factorial, perm, prod

from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind

from .counting import joint, require_defined
from .experiments import Event, Question, Selection, Series, Variable
from .expression import as_typed, has_equal_cases, readings, show
from .limits import WORDS, Budget
from .measures import count_cases
from .outcomes import Experiment, Ordered


def cases(of: Experiment | Selection | Question, *, ordered: bool = True) -> int:
    """The number of cases `of` an experiment, or the number in which an event happens.

    With `ordered=False`, cases that differ only in their order are one. The cases of a hand are then still
    equally likely, but those of a roll are not. Alike items of a bag are different cases.

    Examples:
        >>> sw.cases(sw.draw(range(1, 50), 6), ordered=False), sw.cases(sw.dice("2d6").total == 7)
        (13983816, 6)
    """
    if isinstance(of, Series | Selection):
        of = of.selection if isinstance(of, Series) else of
        if of.part.field is not None or of.part.ranks is not None:
            return len(joint([(of.values if ordered else of.sorted.values).node], Budget()))
        _require_equal(of.series.is_fair, repr(of))
        return _of_places(of.series, of.part.places, ordered=ordered)
    if isinstance(of, Experiment):
        _require_equal(of.is_fair, repr(of))
        return of.cases
    if not isinstance(of, Event | Variable):
        raise WrongKind(WORDS("cases.no_experiment", value=f"{show(of):.60}"))
    _require_equal(has_equal_cases(of.node), as_typed(of.node))
    if not isinstance(of, Event):
        return prod(cases(experiment, ordered=ordered) for experiment in of.node.experiments)
    return count_cases(of).favourable if ordered else _unordered(of)


def _require_equal(are_equal: bool, name: str) -> None:
    if not are_equal:
        raise Refusal(WORDS("cases.unequal", subject=name))


def _of_places(series: Ordered, places: range, *, ordered: bool) -> int:
    if not series.replace:
        return (perm if ordered else comb)(sum(series.contents().values()), len(places))
    bag = series.contents()
    sizes = sorted(sum(map(bag.__getitem__, series.items_at(place))) for place in places)
    if ordered or not sizes:
        return prod(sizes)
    if sizes[0] == sizes[-1]:
        return comb(sizes[0] + len(sizes) - 1, len(sizes))
    ending = [1]  # How many sorted rolls of the smallest dice end on each face.
    for size in sizes:
        ending += [0] * (size - len(ending))
        for face in range(1, size):
            ending[face] += ending[face - 1]
    return sum(ending)


def _unordered(event: Event) -> int:
    for reading in readings(event.node):
        series, summary = reading.experiment, reading.summary
        is_slice = summary.part is not None and 0 < len(summary.part.places) < series.length
        if series.length > 1 and (is_slice or summary.kind in ("position", "outcome")):
            raise Refusal(WORDS("cases.order", event=as_typed(event.node)))
    series_read = [each for each in event.node.experiments if isinstance(each, Series)]
    rolls = [each for each in series_read if each.replace and each.length > 1]
    orders = prod(factorial(each.length) for each in series_read if not each.replace)
    if not rolls:
        return count_cases(event).favourable // orders
    table = joint([event.node, *(roll.sorted.values.node for roll in rolls)], Budget())
    require_defined(event.node, [row[0] for row in table])
    alone = [joint([roll.sorted.values.node], Budget()) for roll in rolls]
    found = 0
    for (happens, *faces), ways in table.items():
        # Each roll's orders are divided out. Alike items of its bag then make several cases.
        rolled = list(zip(rolls, faces, alone, strict=True))
        orders_of_rolls = prod(counts[values,] for _, values, counts in rolled)
        copies = [
            (roll.contents()[face], n) for roll, values, _ in rolled for face, n in Counter(values).items()
        ]
        found += happens * ways // orders_of_rolls * prod(comb(size + n - 1, n) for size, n in copies)
    return found // orders
