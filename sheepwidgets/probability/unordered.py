"""Count slices, sorted rolls and matching sets without listing the orders.

Places that every question treats alike form a zone. The values are taken one by one: how many places of
each zone does this one fill? A table says, for each number of places filled so far, in how many ways the
questions come to each state.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import comb, perm, prod
from operator import add, call, gt, sub
from typing import Any

from .expression import in_order
from .folds import Fold, plain, probed, put_off, ranked
from .limits import Budget
from .outcomes import Ordered, Probes
from .parts import Part
from .summaries import Row, Summary, Ways

Filled = tuple[int, ...]
Table = dict[Filled, dict[Row, int]]
Kind = tuple[Any, int]
"""An item, and how many items of the bag it stands for."""


@dataclass(frozen=True)
class _Reader:
    part: Part
    fold: Fold
    needs_sets: bool = False
    """Whether all the items of one value must reach it together."""
    zones: Sequence[int] = ()

    def share(self, item: Any, takes: Filled) -> Any:
        times = sum(takes[zone] for zone in self.zones)
        return self.fold.share(self.part.value(item), times) if times else None


def tally_parts(series: Ordered, probes: Probes, summaries: Sequence[Summary], budget: Budget) -> Ways:
    """Count the cases by the probes' answers, in order, followed by the summaries."""
    asked = [summary.as_part(series.length) for summary in summaries]
    bag = series.contents()
    budget.spend(len(bag) * (len(probes) + len(asked)))
    ranks = [(part.ranks, len(part.places)) for part, _, _ in asked if part.ranks]
    from_top = max((size - min(kept) for kept, size in ranks), default=0)
    from_bottom = max((max(kept) + 1 for kept, _ in ranks), default=0)
    downwards = from_top <= from_bottom
    readers = [_Reader(Part(range(at, at + 1)), probed(probe)) for at, probe in probes.items()]
    for part, ask, counted in asked:
        is_ranked = part.ranks is not None
        fold = ranked(ask, counted, part, downwards=downwards) if is_ranked else plain(ask, counted)
        readers.append(_Reader(part, fold, is_ranked or ask in ("distinct", "pattern")))
    hand = _Hand(series, readers, budget, downwards=downwards)
    if series.replace and not any(reader.needs_sets for reader in readers):
        table = hand.place_by_place()
    elif (
        hand.is_one_zone and series.replace and [ask for _, ask, _ in asked] == ["distinct"] and hand.is_fair
    ):
        return _different_values(series.length, len(bag), series.cases, budget)
    elif hand.is_one_zone and len(ranks) == len(readers) and not hand.has_two_fields:
        table = hand.from_one_end(min(from_top, from_bottom))
    else:
        table = hand.value_by_value()
    finishes = [reader.fold.finish for reader in hand.readers]
    counts: defaultdict[Row, int] = defaultdict(int)
    for states, ways in table.items():
        row = tuple(map(call, finishes, states))
        counts[sum(row[: len(probes)], ()) + row[len(probes) :]] += ways
    return counts


def _different_values(draws: int, values: int, cases: int, budget: Budget) -> Ways:
    """The birthday problem: each draw repeats one of the k values seen, or is one of the others."""
    budget.spend(draws * min(draws, values) // 4)
    ways = [cases // values**draws]
    for _ in range(draws):
        pairs = zip([*ways, 0][: values + 1], [0, *ways], strict=False)
        ways = [repeat * k + new * (values - k + 1) for k, (repeat, new) in enumerate(pairs)]
    return {(k,): count for k, count in enumerate(ways) if count}


class _Hand:
    """One roll or hand, with the questions that are asked of it."""

    def __init__(self, series: Ordered, readers: list[_Reader], budget: Budget, *, downwards: bool) -> None:
        self.bag, self.budget, self.replace = series.contents(), budget, series.replace
        zones: defaultdict[Row, list[int]] = defaultdict(list)
        for place in range(series.length):
            zones[len(series.items_at(place)), *(place in each.part.places for each in readers)].append(place)
        firsts = [places[0] for places in zones.values()]
        self.sizes = tuple(map(len, zones.values()))
        self.allowed = [series.items_at(place) for place in firsts]
        self.readers = [
            replace(reader, zones=[zone for zone, place in enumerate(firsts) if place in reader.part.places])
            for reader in readers
        ]
        self.is_one_zone = len(zones) == 1 and all(reader.zones for reader in self.readers)
        self.is_fair = len(set(self.bag.values())) == 1 and all(
            each.part.field is None and each.part.ranks is None for each in readers
        )
        self.cost = 1 + len(readers) // 3 + series.cases.bit_length() // 1000
        self.downwards = downwards
        fields = {reader.part.field for reader in readers if reader.needs_sets}
        self.has_two_fields = len(fields) > 1
        self.has_sets = bool(fields)
        self.field = max(fields, key=lambda field: len(self._values(field)), default=None)

    def _values(self, field: int | None) -> list[Any]:
        values = in_order(Part(range(0), field).values_among(self.bag))
        return values[::-1] if self.downwards else values

    def _start(self) -> Table:
        return {(0,) * len(self.sizes): {tuple(reader.fold.empty for reader in self.readers): 1}}

    def _fillings(self, copies: int, times: int) -> int:
        return copies**times if self.replace else perm(copies, times)

    def place_by_place(self) -> Ways:
        """Dice, and items that are put back, are independent."""
        (table,) = self._start().values()
        for zone, size in enumerate(self.sizes):
            one = tuple(int(other == zone) for other in range(len(self.sizes)))
            shares: Counter[Row] = Counter()
            for item in self.allowed[zone]:
                shares[tuple(reader.share(item, one) for reader in self.readers)] += self.bag[item]
            for _ in range(size):
                table = self._merged(self.readers, table, shares, 1, {})
        return table

    def from_one_end(self, depth: int) -> Ways:
        """Only the first `depth` items of the sorted hand matter, so the others are counted in one go."""
        (size,), (start,) = self.sizes, self._start().values()
        copies_of: Counter[Any] = Counter()
        examples = {}
        for item, copies in self.bag.items():
            copies_of[value := self.readers[0].part.value(item)] += copies
            examples[value] = item
        tables: list[dict[Row, int]] = [start, *({} for _ in range(depth))]
        later = sum(copies_of.values())
        for value in self._values(self.field):
            copies, item = copies_of[value], examples[value]
            later -= copies
            for filled in reversed(range(depth)):
                left, wanted = size - filled, depth - filled
                some = [comb(left, times) * self._fillings(copies, times) for times in range(wanted)]
                too_few = sum(ways * self._fillings(later, left - times) for times, ways in enumerate(some))
                for times, ways in enumerate([*some[1:], self._fillings(copies + later, left) - too_few], 1):
                    if ways and tables[filled]:
                        shares = {tuple(reader.share(item, (times,)) for reader in self.readers): 1}
                        self._merged(self.readers, tables[filled], shares, ways, tables[filled + times])
        return tables[depth]

    def value_by_value(self) -> Ways:
        """Values that no question tells apart are taken together: choose how many of them come up."""
        if not any(self.sizes):
            return self._start()[self.sizes]
        loose, groups = self._groups()
        table = self._start()
        for kinds, alike in groups:
            options, power = self._options(loose, kinds), table
            table = {filled: dict(rows) for filled, rows in table.items()}
            for present in range(1, min(alike, sum(self.sizes)) + 1):
                power, choices = self._joined(self.readers, power, options), comb(alike, present)
                for filled, rows in power.items():
                    sums = table.setdefault(filled, {})
                    for row, ways in rows.items():
                        sums[row] = sums.get(row, 0) + choices * ways
        return table.get(self.sizes, {})

    def _groups(self) -> tuple[dict[int, _Reader], list[tuple[list[Kind], int]]]:
        """The readers that take items one by one; and each value's kinds, with how many are like it."""
        others = [
            at for at, each in enumerate(self.readers) if each.needs_sets and each.part.field != self.field
        ]
        singles = [each for each in self.readers if not each.needs_sets]
        is_sorted = any(reader.part.ranks is not None for reader in self.readers)
        value_of: Callable[[Any], Any] = Part(range(0), self.field).value if self.has_sets else lambda _: None
        by_value: dict[Any, dict[Row, Kind]] = {}
        for item, copies in self.bag.items():
            look = (
                tuple(each.fold.share(each.part.value(item), 1) for each in singles),
                tuple(item in allowed for allowed in self.allowed),
                tuple(self.readers[at].part.value(item) for at in others),
            )
            kinds = by_value.setdefault(value_of(item), {})
            kinds[look] = item, copies + kinds.get(look, (item, 0))[1]
        loose = {at: each for at, each in enumerate(self.readers) if not each.needs_sets}
        is_even = all(len({look[0] for look in kinds}) == 1 for kinds in by_value.values())
        for at in others:
            reader = self.readers[at]
            values = self._values(reader.part.field)
            are_alike = is_even and len(others) == 1 and reader.part.ranks is None and self.field is not None
            loose[at] = replace(reader, fold=put_off(reader.fold, values))
            self.readers[at] = replace(reader, fold=put_off(reader.fold, values, are_alike=are_alike))
        if is_sorted:
            return loose, [(list(by_value[value].values()), 1) for value in self._values(self.field)]
        alike: dict[Row, tuple[list[Kind], int]] = {}
        for kinds in by_value.values():
            shape = tuple((look, copies) for look, (_, copies) in kinds.items())
            alike[shape] = list(kinds.values()), 1 + alike.get(shape, ([], 0))[1]
        return loose, list(alike.values())

    def _options(self, loose: Mapping[int, _Reader], kinds: list[Kind]) -> Table:
        """The ways in which one value can fill at least one place, by each reader's share."""
        readers, nothing = list(loose.values()), (0,) * len(self.sizes)
        table: Table = {nothing: {tuple(reader.fold.empty for reader in readers): 1}}
        kinds = sorted(kinds, key=lambda kind: kind[1])
        for item, copies in kinds:
            rooms = [
                (size if self.replace else min(size, copies)) if item in allowed else 0
                for size, allowed in zip(self.sizes, self.allowed, strict=True)
            ]
            if (
                not self.has_sets and item is kinds[-1][0]
            ):  # No other value is left, so it fills what remains.
                rests = [tuple(map(sub, self.sizes, filled)) for filled in table]
                choices: Iterable[Filled] = [takes for takes in rests if not any(map(gt, takes, rooms))]
            else:
                self.budget.spend(2 * prod(room + 1 for room in rooms))
                choices = product(*(range(room + 1) for room in rooms))
            own = {
                takes: {tuple(reader.share(item, takes) for reader in readers): ways}
                for takes in choices
                if (ways := self._fillings(copies, sum(takes)))
            }
            table = self._joined(readers, table, own)
        options: Table = {}
        for takes, rows in table.items():
            shares = [
                None if at in loose else each.share(kinds[0][0], takes)
                for at, each in enumerate(self.readers)
            ]
            for row, ways in rows.items() if takes != nothing else ():
                for at, share in zip(loose, row, strict=True):
                    shares[at] = share
                options.setdefault(takes, {})[tuple(shares)] = ways
        return options

    def _joined(self, readers: Sequence[_Reader], table: Table, options: Table) -> Table:
        self.budget.spend(len(table) * len(options) // 2)
        joined: Table = {}
        for (filled, rows), (takes, shares) in product(table.items(), options.items()):
            now = tuple(map(add, filled, takes))
            if not any(map(gt, now, self.sizes)):
                self._merged(readers, rows, shares, prod(map(comb, now, takes)), joined.setdefault(now, {}))
        return joined

    def _merged(
        self, readers: Sequence[_Reader], rows: Ways, shares: Ways, times: int, sums: dict[Row, int]
    ) -> dict[Row, int]:
        self.budget.spend(self.cost * len(rows) * len(shares))
        for share, ways in shares.items():
            merges = [
                _keep if own is None else each.fold.merge for each, own in zip(readers, share, strict=True)
            ]
            weight = ways * times
            for row, so_far in rows.items():
                merged = tuple(map(call, merges, row, share))
                sums[merged] = sums.get(merged, 0) + so_far * weight
        return sums


def _keep(state: Any, _: None) -> Any:
    return state
