"""The outcomes of dice, of draws from a bag and of weighted experiments, and how many cases each has."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, product
from math import perm, prod
from numbers import Number
from random import Random
from typing import Any, NoReturn

from sheepwidgets.words import Refusal

from .limits import WORDS, Budget
from .summaries import Row, Summaries, Summary, Ways, of_dice, of_draws
from .tail import Beyond, Rest, tail

# For some positions of an outcome, a function that gives all that a question asks of the item there.
Probes = Mapping[int, Callable[[Any], Row]]


class Unread:
    """An experiment, or part of one. It is often written where one of its variables was meant."""

    hint = ""

    def misuse(self, *_: object) -> NoReturn:
        raise TypeError(f"{self!r} is a whole experiment. Say what to read from it: {self.hint}.")

    __lt__ = __le__ = __gt__ = __ge__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = misuse
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Number | str | tuple | list):
            self.misuse()
        return NotImplemented


class Experiment(Unread, ABC):
    """Something left to chance. Its variables depend on each other, and on no other experiment's."""

    length = 1
    """How many dice or draws it has."""
    is_fair = False
    """Whether its `cases` are real ones, each as likely. Otherwise they are only the sum of its weights."""
    is_decimal = False
    """Whether its probabilities were typed as decimals, and are best written so."""
    fields: Sequence[str] = ()
    """The names of the parts of one item, such as a card's rank and suit."""
    absent: Collection[Any] = ()
    """The items that were listed with a count of 0."""

    def __init__(self, name: str, cases: int, source: object = None) -> None:
        self.name = name
        self.cases = cases
        self.source = source
        self.position: object = None
        self.groups: set[str] = set()

    def __repr__(self) -> str:
        return self.name

    def qualify(self, label: str) -> str:
        """The label of a reading, for a question that reads other experiments too."""
        return label

    @abstractmethod
    def outcomes(self, budget: Budget) -> Mapping[Any, int]:
        """Every outcome, with its weight."""

    @abstractmethod
    def possible(self, outcome: Any) -> bool:
        """Whether the experiment can end this way."""


class Weighted(Experiment):
    def __init__(self, weights: Mapping[Hashable, int], name: str, source: object) -> None:
        super().__init__(name, sum(weights.values()), source)
        self.weights = weights
        self.is_fair = self.cases == len(weights)

    def outcomes(self, budget: Budget) -> Mapping[Any, int]:
        budget.spend(len(self.weights))
        return self.weights

    def possible(self, outcome: Any) -> bool:
        return isinstance(outcome, Hashable) and outcome in self.weights


class Endless(Experiment):
    """An experiment that can go on for ever. Its longest runs are counted together, as one `Beyond`."""

    @abstractmethod
    def tally(self, summaries: Sequence[Summary], budget: Budget) -> Ways:
        """The weight of each row of values of the summaries."""


class Wait(Weighted, Endless):
    """Trials until an event first happens. In `weights`, the waits longer than `last` are one `Tail`."""

    def __init__(self, chance: Fraction, last: int, name: str, event: object) -> None:
        self.chance, self.last = chance, last
        # Trials have no memory, so the wait starts afresh after each failure.
        self.rest = Rest(lambda: 1 / chance, lambda: (2 - chance) / chance**2)
        weights = self._lengths(last)
        if longer := weights.pop(beyond := Beyond.after(last, self.rest), 0):
            weights[tail(last, {beyond: 1})] = longer
        super().__init__(weights, name, event)
        self.is_fair = False

    def _lengths(self, last: int) -> dict[Hashable, int]:
        hits, whole = self.chance.as_integer_ratio()
        misses = whole - hits
        weights: dict[Hashable, int] = {
            trial: misses ** (trial - 1) * hits * whole ** (last - trial) for trial in range(1, last + 1)
        }
        weights[Beyond.after(last, self.rest)] = misses**last
        return {length: ways for length, ways in weights.items() if ways}

    def tally(self, summaries: Sequence[Summary], budget: Budget) -> Ways:
        last = max(budget.reach, 1 if budget.is_brief else self.last)
        budget.spend(last * (1 + last * self.chance.denominator.bit_length() // 500))
        return {(length,): ways for length, ways in self._lengths(last).items()}


class Ordered(Experiment):
    """An experiment whose outcome is a tuple: the faces rolled, or the items drawn, in order."""

    noun: str
    items: Collection[Any]
    replace = True
    is_fair = True

    def qualify(self, label: str) -> str:
        own = label.startswith(self.noun)
        return self.name + (label.removeprefix(self.noun) if own else f".{label}")

    @abstractmethod
    def tally(self, probes: Probes, summaries: Summaries, budget: Budget) -> Ways:
        """Count the cases by the probes' answers, in order, followed by the summaries."""

    def contents(self) -> Mapping[Any, int]:
        """How many there are of each item."""
        return dict.fromkeys(self.items, 1)

    def items_at(self, index: int) -> Collection[Any]:
        """What can come at a position."""
        return self.items

    @abstractmethod
    def example(self, luck: Random) -> tuple[Any, ...]:
        """Some outcome that can occur, without listing the others."""


def dice_text(sides: Sequence[int]) -> str:
    """As `dice` reads it, with the dice in their order: "2d6 + d8"."""
    runs = [(len(list(run)), size) for size, run in groupby(sides)]
    return " + ".join(f"{number if number > 1 else ''}d{size}" for number, size in runs)


class FairDice(Ordered):
    """A roll of fair dice, each numbered from 1."""

    noun = "roll"
    hint = ".total, .highest, .lowest, .count(6), [0] or .map(...)"

    def __init__(self, sides: Sequence[int]) -> None:
        super().__init__(f"dice({dice_text(sides)!r})", prod(sides))
        self.sides = tuple(sides)
        self.length = len(sides)
        self.items = range(1, max(sides) + 1)

    def outcomes(self, budget: Budget) -> Mapping[Any, int]:
        budget.spend(self.cases * (1 + self.length // 20))
        return dict.fromkeys(product(*(range(1, size + 1) for size in self.sides)), 1)

    def possible(self, outcome: Any) -> bool:
        if not isinstance(outcome, tuple) or len(outcome) != self.length:
            return False
        return all(face in range(1, size + 1) for face, size in zip(outcome, self.sides, strict=True))

    def items_at(self, index: int) -> Collection[Any]:
        return range(1, self.sides[index] + 1)

    def example(self, luck: Random) -> tuple[Any, ...]:
        return tuple(luck.randint(1, size) for size in self.sides)

    def tally(self, probes: Probes, summaries: Summaries, budget: Budget) -> Ways:
        others = [size for index, size in enumerate(self.sides) if index not in probes]
        table = of_dice(others, summaries, budget)
        for index, probe in reversed(list(probes.items())):
            faces = Counter((probe(f), summaries.of_item(f)) for f in range(1, self.sides[index] + 1))
            budget.spend(self.sides[index] + len(table) * len(faces))
            longer: defaultdict[Row, int] = defaultdict(int)
            for row, ways in table.items():
                cut = len(row) - len(summaries.kinds)
                for (answers, added), copies in faces.items():
                    longer[answers + row[:cut] + summaries.merge(row[cut:], added)] += ways * copies
            table = longer
        return table


class BagDraws(Ordered):
    """Items drawn from a bag, one after another."""

    noun = "hand"
    hint = ".count(item), [0] or .map(...)"

    def __init__(self, bag: Mapping[Hashable, int], draws: int, *, replace: bool) -> None:
        size = sum(bag.values())
        name = f"draw({draws} from {size}{', replace=True' if replace else ''})"
        super().__init__(name, size**draws if replace else perm(size, draws))
        self.bag: Mapping[Any, int] = bag
        self.items = bag
        self.length = draws
        self.replace = replace

    def contents(self) -> Mapping[Any, int]:
        return self.bag

    def outcomes(self, budget: Budget) -> Mapping[Any, int]:
        return self._sequences(self.bag, self.length, budget)

    def possible(self, outcome: Any) -> bool:
        if not isinstance(outcome, tuple) or len(outcome) != self.length:
            return False
        return all(
            isinstance(item, Hashable)
            and self.bag.get(item, 0) >= (1 if self.replace else outcome.count(item))
            for item in outcome
        )

    def example(self, luck: Random) -> tuple[Any, ...]:
        items = list(self.bag)
        if self.replace or not self.length:
            return tuple(luck.choices(items, k=self.length))
        return tuple(luck.sample(items, self.length, counts=list(self.bag.values())))

    def tally(self, probes: Probes, summaries: Summaries, budget: Budget) -> Ways:
        """Every order of a draw is as likely, so the probed positions can be drawn first."""
        budget.spend(4 * len(self.bag) * (len(probes) + len(summaries.kinds)))
        pooled: Counter[tuple[Row, Row]] = Counter()
        for item, copies in self.bag.items():
            pooled[tuple(probe(item) for probe in probes.values()), summaries.of_item(item)] += copies
        answers, rows = [answer for answer, _ in pooled], [row for _, row in pooled]
        full_bag = Counter(summaries.classes(self.bag.items()))

        starts: defaultdict[tuple[Row, ...], Counter[Row]] = defaultdict(Counter)
        for start, ways in self._sequences(dict(enumerate(pooled.values())), len(probes), budget, 3).items():
            seen = tuple(value for place, kind in enumerate(start) for value in answers[kind][place])
            starts[tuple(sorted(rows[kind] for kind in start))][seen] += ways

        table: defaultdict[Row, int] = defaultdict(int)
        for drawn, seen_ways in starts.items():
            bag = full_bag if self.replace else full_bag - Counter(drawn)
            rest = of_draws(bag, self.length - len(probes), summaries, budget, replace=self.replace)
            for added in drawn:
                rest = summaries.combine(rest, {added: 1}, budget)
            budget.spend(len(seen_ways) * len(rest))
            for (seen, ways), (row, other_ways) in product(seen_ways.items(), rest.items()):
                table[seen + row] += ways * other_ways
        return table

    def _sequences(self, bag: Mapping[Any, int], length: int, budget: Budget, cost: int = 1) -> Ways:
        table: Ways = {(): 1}
        for drawn in range(length):
            budget.spend(len(table) * len(bag) * cost * (1 + drawn // 20))
            table = {
                (*start, item): ways * left
                for start, ways in table.items()
                for item, copies in bag.items()
                if (left := copies if self.replace else copies - start.count(item))
            }
        return table


def check_compatible(experiments: Sequence[Experiment]) -> None:
    """Raise unless these different experiments can be taken as independent."""
    if len({id(each.position) for each in experiments if each.position is not None}) > 1:
        raise Refusal(WORDS("game.positions"))
    seen: dict[str, Experiment] = {}
    for experiment in experiments:
        for group in sorted(experiment.groups):
            if seen.setdefault(group, experiment) is not experiment:
                raise Refusal(
                    WORDS("game.alternatives", a=repr(seen[group]), b=repr(experiment), group=group)
                )
