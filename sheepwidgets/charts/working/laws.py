"""Events with a formula of their own: the binomial and geometric laws, hands, and matching sets."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, islice, pairwise, product
from typing import Any

from sheepwidgets.charts.naming import node_name
from sheepwidgets.charts.working.lines import Working
from sheepwidgets.charts.working.shapes import (
    asked_by,
    bag_of,
    being,
    in_decimals,
    is_put_back,
    key_of,
    opposite,
    places_of,
    subjects,
    value_at,
)
from sheepwidgets.charts.working.terms import (
    WORDS,
    Term,
    choose,
    falling,
    minus,
    numeral,
    numerals,
    orders,
    over,
    plus,
    power,
    ratio,
    series,
    times,
)
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, parts_of
from sheepwidgets.probability.limits import MAX_DRAWS
from sheepwidgets.probability.outcomes import Wait
from sheepwidgets.words import Listed, Text

_MOST_WRITTEN = 4
_MOST_ROWS = 2_000
_PLAIN_TESTS = {"==", "!=", "<", "<=", ">", ">=", "is_in", "&", "|", "~"}


@dataclass(frozen=True)
class Law:
    """A formula for each row of values of some readings: its probability, or its ways out of `whole`."""

    name: str
    about: Text
    rows: Sequence[tuple[Any, ...]]
    terms: Callable[[Any], Sequence[Term] | None]
    """None for a row that has no short formula."""
    whole: Term | None = None


def success_of(reading: Reading) -> tuple[Term, Term] | None:
    """p and q, if it counts or waits for something that may or may not come."""
    if isinstance(reading.experiment, Wait):
        chance = reading.experiment.chance
    elif asked_by(reading) == "count" and (bag := bag_of(reading)):
        chance = Fraction(sum(bag[item] for item in reading.summary.items), bag.total())
    else:
        return None
    p, q = numerals([chance, 1 - chance], as_decimals=in_decimals(reading))
    return (p, q) if 0 < chance < 1 else None


def _binomial(reading: Reading) -> Law | None:
    n = len(places_of(reading))
    if n < 2 or asked_by(reading) != "count" or not is_put_back(reading) or not (both := success_of(reading)):
        return None
    p, q = both

    def terms(k: int) -> list[Term]:
        return [times(choose(n, k), power(p, k), power(q, n - k)) if 0 < k < n else power(p if k else q, n)]

    about = WORDS("law.binomial", of=node_name(reading), n=n, p=p.text, q=q.text)
    return Law("binomial", about, [(k,) for k in range(n + 1)], lambda row: terms(*row))


def _hand(counts: Sequence[Reading]) -> Law | None:
    """So many of one kind, so many of another, and the rest from what is left."""
    first = counts[0]
    bag, n = bag_of(first), len(places_of(first))
    items = [item for each in counts for item in each.summary.items]
    is_one_hand = len({(each.experiment, each.summary.part) for each in counts}) == 1
    if not bag or n < 2 or is_put_back(first) or not is_one_hand or len(items) > len(set(items)):
        return None
    if any(asked_by(each) != "count" for each in counts) or (n + 1) ** len(counts) > _MOST_ROWS:
        return None
    sizes = [sum(bag[item] for item in each.summary.items) for each in counts]
    rest = bag.total() - sum(sizes)
    rows = [row for row in product(*(range(min(n, size) + 1) for size in sizes)) if 0 <= n - sum(row) <= rest]

    def terms(row: tuple[int, ...]) -> list[Term]:
        return [
            times(
                *(choose(*pair) for pair in [*zip(sizes, row, strict=True), (rest, n - sum(row))] if pair[1])
            )
        ]

    kinds = [
        WORDS("law.kind", size=size, of=node_name(each)) for size, each in zip(sizes, counts, strict=True)
    ]
    about = WORDS("law.hand", n=n, size=bag.total(), kinds=Listed(kinds), rest=rest)
    return Law("combinations", about, rows, terms, choose(bag.total(), n))


def _patterns(n: int, sets: int, largest: int) -> Iterator[tuple[int, ...]]:
    """Each way to split n items into so many matching sets."""
    if sets == 0:
        yield ()
        return
    for size in range(min(largest, n - sets + 1), -(-n // sets) - 1, -1):
        if size == 1:
            yield (1,) * sets
        else:
            yield from ((size, *rest) for rest in _patterns(n - size, sets - 1, size))


def _matching(reading: Reading) -> Law | None:
    """Full houses, flushes and birthdays, from a bag that has as many of each value."""
    bag, n, ask = bag_of(reading), len(places_of(reading)), asked_by(reading)
    if ask not in ("distinct", "pattern") or not bag or len(set(bag.values())) > 1 or n < 2:
        return None
    if (ask == "pattern" and n > 24) or n > 400:
        return None
    values, copies, is_rolled = len(bag), max(bag.values()), is_put_back(reading)
    largest = n if is_rolled else copies
    numbers = range(-(-n // largest), min(n, values) + 1)

    def ways(pattern: tuple[int, ...]) -> Term:
        if is_rolled and len(pattern) == n:
            return falling(values, n)
        factors, left, free = [], values, n
        for size, sets in Counter(pattern).items():
            if is_rolled:  # Each set has its value, and its places among the dice.
                places = (
                    [choose(free - size * done, size) for done in range(sets)] if size > 1 else [orders(sets)]
                )
                factors += [choose(left, sets), *(each for each in places if each.value > 1)]
            else:
                factors += [choose(left, sets), power(choose(copies, size), sets)]
            left, free = left - sets, free - size * sets
        return times(*factors)

    def terms(row: tuple[Any]) -> list[Term] | None:
        found = (
            [row[0]] if ask == "pattern" else list(islice(_patterns(n, row[0], largest), _MOST_WRITTEN + 1))
        )
        return list(map(ways, found)) if len(found) <= _MOST_WRITTEN else None

    rows = (
        numbers if ask == "distinct" else [each for sets in numbers for each in _patterns(n, sets, largest)]
    )
    if is_rolled:
        about, whole = WORDS("law.sequences", n=n, values=values), power(numeral(values), n)
    else:
        about = WORDS("law.sets", n=n, size=bag.total(), values=values, copies=copies)
        whole = choose(bag.total(), n)
    return Law("sequences" if is_rolled else "combinations", about, [(row,) for row in rows], terms, whole)


def law_of(read: Sequence[Reading]) -> Law | None:
    return (_binomial(read[0]) or _matching(read[0]) if len(read) == 1 else None) or _hand(read)


def _sum(law: Law, rows: Sequence[tuple[Any, ...]]) -> Term | None:
    is_run = all(len(row) == 1 and isinstance(row[0], int) for row in rows) and (
        len({b[0] - a[0] for a, b in pairwise(rows)}) == 1
    )
    terms: list[Term] = []
    for row in rows:
        if (more := law.terms(row)) is None or (len(more) > 1 and len(rows) > _MOST_WRITTEN):
            return None
        terms += more
        if not is_run and len(terms) > 2 * _MOST_WRITTEN:
            return None
    return series(terms, _MOST_WRITTEN) if len(terms) == len(rows) and is_run else plus(*terms)


def by_law(event: Node) -> Working | None:
    """The sum of the law's terms, or 1 minus the others if those are fewer."""
    read = subjects(event)
    if not (law := law_of(read)):
        return None
    sides: dict[bool, list[tuple[Any, ...]]] = {True: [], False: []}
    for row in law.rows:
        sides[value_at(event, dict(zip(map(key_of, read), row, strict=True))) is True].append(row)
    hits, misses = len(sides[True]), len(sides[False])
    is_direct = hits <= misses or (misses > _MOST_WRITTEN and hits > _MOST_WRITTEN)
    if not hits or not misses or (ways := _sum(law, sides[is_direct])) is None:
        return None
    steps = [ways if law.whole is None else over(ways, law.whole)]
    if law.whole is not None and numeral(law.whole.value).is_exact:
        steps.append(ratio(int(ways.value), int(law.whole.value)))
    if is_direct:
        return Working(law.name, [law.about], steps)
    other = being(read[0], sides[False][0][0]) if misses == len(read) == 1 else opposite(event)
    lines = [law.about, WORDS("rule.complement", opposite=node_name(other))]
    return Working(f"{law.name}, complement", lines, [minus(numeral(1), step) for step in steps])


def by_geometric_law(event: Node) -> Working | None:
    wait, *others = subjects(event)
    if others or not isinstance(wait.experiment, Wait) or not (both := success_of(wait)):
        return None
    p, q = both
    parts = list(parts_of(event))
    constants = [part.value for part in parts if isinstance(part, Constant)]
    named = [each for value in constants for each in (value if isinstance(value, frozenset) else [value])]
    if any(isinstance(part, Operation) and part.symbol not in _PLAIN_TESTS for part in parts):
        return None
    if not named or not all(isinstance(each, int) and each <= MAX_DRAWS for each in named):
        return None
    endless, terms = max(0, *named) + 1, []  # From there on, every wait gives the same answer.
    for holds, run in groupby(range(1, endless + 1), lambda k: value_at(event, {key_of(wait): k})):
        first, *later = run
        failures = [power(q, first - 1)] if first > 1 else []
        if holds and endless in (first, *later):
            terms.append(times(*failures))
        elif holds:
            terms.append(minus(times(*failures), power(q, later[-1])) if later else times(*failures, p))
    about = WORDS("law.geometric", p=p.text, q=q.text)
    return Working("geometric", [about], [plus(*terms)]) if len(terms) <= 2 * _MOST_WRITTEN else None
