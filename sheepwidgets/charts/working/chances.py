"""The probability of an event: the rules that split it up, and the order in which methods are tried."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import Any

from sheepwidgets.charts.amounts import LONG, Count
from sheepwidgets.charts.grid.cases import number_of_cases, places_read, variables_behind
from sheepwidgets.charts.naming import node_name
from sheepwidgets.charts.working.first_step import by_first_step
from sheepwidgets.charts.working.laws import by_geometric_law, by_law
from sheepwidgets.charts.working.lines import Equation, Working, measure, stated
from sheepwidgets.charts.working.shapes import (
    all_of,
    are_independent,
    being,
    chance_of,
    first_stage,
    in_decimals,
    is_put_back,
    joined_by,
    opposite,
    subjects,
    weights_of,
)
from sheepwidgets.charts.working.terms import (
    MOST_TERMS,
    WORDS,
    Term,
    minus,
    numeral,
    numerals,
    over,
    plus,
    ratio,
    times,
)
from sheepwidgets.probability.classroom import Chance, Pick, Spinner
from sheepwidgets.probability.counting import joint
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import (
    Node,
    Operation,
    Reading,
    experiments_of,
    has_equal_cases,
    in_order,
)
from sheepwidgets.probability.limits import Budget
from sheepwidgets.probability.operations import UNDEFINED
from sheepwidgets.probability.summaries import Summary
from sheepwidgets.probability.tail import Tail
from sheepwidgets.probability.walks import Walk
from sheepwidgets.words import Joined, Refusal, Text

_FEW_CASES = 36
"""So few are counted, even where a formula exists."""
_LISTED_CASES = 1_000
_MOST_PARTS = 6
_MOST_NESTED = 40
"""Of the terms of an event, for its parts to get their own working."""


def first_that_suits(methods: Iterable[Callable[[Node], Working | None]], node: Node) -> Working | None:
    """A method may need more counted than the question does. If that is refused, the next is tried."""
    for method in methods:
        with suppress(Refusal):
            if working := method(node):
                return working
    return None


def probability(event: Node, given: Node | None = None) -> Working:
    if given is not None:
        return _conditional(event, given)
    formula = first_that_suits([by_geometric_law, by_first_step, by_law, _product], event)
    if has_equal_cases(event):
        cases = _number_of_cases(event)
        is_neater = formula and (cases > _FEW_CASES or formula.method not in ("binomial", "sequences"))
        if not is_neater and (cases <= _LISTED_CASES or _is_data(event)):
            return counted(event)
    methods = [_given_chance, _complement, _union, _by_stages, counted_if_few, _by_first_part, _by_values]
    return formula or first_that_suits(methods, event) or _by_computer(chance_of(event), event)


def _by_computer(value: Fraction, *nodes: Node) -> Working:
    are_equal = has_equal_cases(*nodes)
    about = WORDS("rule.too_many" if are_equal else "rule.unequal")
    return stated("computer", value, about, as_decimal=in_decimals(*nodes))


def _number_of_cases(*nodes: Node) -> int:
    """Of the dice and draws that are read."""
    return number_of_cases(places_read(nodes))


def _is_data(*nodes: Node) -> bool:
    first, *others = experiments_of(nodes)
    return isinstance(first, Pick) and not others


def counted(event: Node, given: Node | None = None) -> Working:
    """Favourable cases over all cases, which must be equally likely."""
    nodes = [event] if given is None else [event, given]
    weights = weights_of(event, given)
    unread = prod(each.cases for each in experiments_of(nodes)) // _number_of_cases(*nodes)
    ways, kept = weights.get(True, 0) // unread, sum(weights.values()) // unread
    key, whole = "data" if _is_data(*nodes) else "cases", _number_of_cases(*nodes)
    values: dict[str, Text] = {"event": node_name(event), "ways": Count(ways), "whole": Count(whole)}
    if given is None:
        about = WORDS(f"count.{key}", n=whole, **values)
    else:
        about = WORDS(f"count.{key}_given", given=node_name(given), kept=Count(kept), **values)
    return Working("counting", [about], [ratio(ways, kept)])


def counted_if_few(event: Node) -> Working | None:
    return counted(event) if has_equal_cases(event) and _number_of_cases(event) < LONG else None


def _given_chance(event: Node) -> Working | None:
    is_given = isinstance(event, Reading) and isinstance(event.experiment, Chance)
    return (
        stated("given", chance_of(event), WORDS("rule.given"), as_decimal=in_decimals(event))
        if is_given
        else None
    )


def _steps(events: list[Node], whole: Node) -> tuple[list[Text], list[Term]]:
    """The probabilities of some parts, with the working of those that need it."""
    lines: list[Text] = []
    values = []
    for event in events:
        if whole.terms > _MOST_NESTED:
            values.append(chance_of(event))
            continue
        working = probability(event)
        if working.method in ("given", "counting", "values", "computer", "complement"):
            working = replace(working, lines=[])
        lines += working.written("p", event) if working.lines or len(events) < 4 else []
        values.append(working.value)
    return lines, numerals(values, as_decimals=in_decimals(whole))


def _complement(event: Node) -> Working | None:
    if not isinstance(event, Operation) or event.symbol != "~":
        return None
    lines, (other,) = _steps([opposite(event)], event)
    about = WORDS("rule.complement", opposite=node_name(opposite(event)))
    return Working("complement", [about, *lines], [minus(numeral(1), other)])


def _product(event: Node) -> Working | None:
    parts = joined_by("&", event)
    if not 1 < len(parts) <= _MOST_PARTS or not all(part.experiments for part in parts):
        return None
    if are_independent(*parts):
        if has_equal_cases(event) and _number_of_cases(event) <= _FEW_CASES:
            return None
        lines, factors = _steps(parts, event)
        return Working("independent", [*lines, WORDS("rule.independent")], [times(*factors)])
    places = {part.position for part in parts}
    hand, *others = event.experiments
    are_draws = isinstance(hand, Hand) and not others and None not in places and len(places) == len(parts)
    if not are_draws and first_stage(event) is None:
        return None
    parts.sort(key=lambda part: (part.position or 0) if are_draws else len(part.experiments))
    conditions = [all_of(*parts[:n]) if n else None for n in range(len(parts))]
    chances = list(map(chance_of, parts, conditions))
    factors = numerals(chances, as_decimals=in_decimals(event))
    if are_draws and isinstance(hand, Hand):  # 3/5 × 2/4, as the bag empties.
        sizes = [sum(hand.bag.values()) - n for n in range(len(parts))]
        factors = [
            ratio(int(p * size), size) if size % p.denominator == 0 else numeral(p)
            for p, size in zip(chances, sizes, strict=True)
        ]
    names = Joined([measure("p", *pair) for pair in zip(parts, conditions, strict=True)], " × ")
    return Working("product", [WORDS("rule.product", product=names)], [times(*factors)])


def _union(event: Node) -> Working | None:
    parts = joined_by("|", event)
    if not 1 < len(parts) <= _MOST_PARTS or not all(part.experiments for part in parts):
        return None
    if are_independent(*parts):
        lines, chances = _steps(parts, event)
        none = times(*(minus(numeral(1), each) for each in chances))
        return Working("independent, complement", [*lines, WORDS("rule.none")], [minus(numeral(1), none)])
    if len(parts) > 2:
        return None
    lines, (first, second, both) = _steps([*parts, all_of(*parts)], event)
    return Working("union", [*lines, WORDS("rule.union")], [minus(plus(first, second), both)])


def _split(by: Node, event: Node, given: Node | None = None) -> list[tuple[Any, Fraction, Fraction]]:
    """Each value that can lead to the event, its chance, and the event's chance after it."""
    weights: Counter[Any] = Counter()
    hits: Counter[Any] = Counter()
    nodes = list(dict.fromkeys([by, event, given or event]))
    for row, ways in joint(nodes, Budget()).items():
        happens = row[nodes.index(event)]
        if UNDEFINED in row or (happens and isinstance(row[0], Tail)):
            return []
        if given is None or row[nodes.index(given)]:
            weights[row[0]] += ways
            hits[row[0]] += ways * happens
    whole = weights.total()
    return [(v, Fraction(weights[v], whole), Fraction(hits[v], weights[v])) for v in in_order(+hits)]


def _total(by: Node | None, event: Node, given: Node | None = None, *, fewest: int = 1) -> Working | None:
    """The law of total probability. The value of `by` must settle any condition."""
    if by is None or not fewest <= len(paths := _split(by, event, given)) <= MOST_TERMS:
        return None
    paths = paths[::-1] if isinstance(paths[0][0], bool) else paths
    chances = numerals([p for _, *both in paths for p in both], as_decimals=in_decimals(event))
    products = list(map(times, chances[::2], chances[1::2]))
    lines: list[Text] = [WORDS("rule.total", by=node_name(by))]
    if len(paths) <= _MOST_PARTS:
        for (value, _, _), product in zip(paths, products, strict=True):
            stage = being(by, value)
            names = Joined([measure("p", stage, given), "×", measure("p", event, stage)])
            lines.append(Equation(names, [product]))
    return Working("total", lines, [plus(*products)])


def _by_stages(event: Node) -> Working | None:
    return _total(first_stage(event), event)


def _by_first_part(event: Node) -> Working | None:
    """The first of several experiments, or a chain's first step, is a first stage too."""
    first, *others = subjects(event)
    if isinstance(first.experiment, Walk):
        step = Reading(first.experiment, Summary("after", index=1), "after(1)")
        is_known = first.summary == step.summary and not others
        return None if is_known or first.experiment.play is not None else _total(step, event, fewest=2)
    is_apart = bool(others) and (len(event.experiments) > 1 or is_put_back(first))
    return _total(first, event, fewest=2) if is_apart else None


def _by_values(event: Node) -> Working | None:
    by, *others = variables_behind(event)
    paths = [] if others or by is event else _split(by, event)
    if not 0 < len(paths) <= MOST_TERMS or (len(paths) == 1 and not isinstance(by.experiments[0], Spinner)):
        return None
    chances = numerals([p * after for _, p, after in paths], as_decimals=in_decimals(event))
    return Working("values", [WORDS("rule.values", by=node_name(by))], [plus(*chances)])


def _conditional(event: Node, given: Node) -> Working:
    if has_equal_cases(event, given) and (
        _number_of_cases(event, given) <= _LISTED_CASES or _is_data(event, given)
    ):
        return counted(event, given)
    if are_independent(event, given):
        alone = probability(event)
        return replace(alone, lines=[WORDS("rule.no_news", given=node_name(given)), *alone.lines])
    if working := first_that_suits([lambda _: _after_first_stage(event, given)], event):
        return working
    return first_that_suits([lambda _: _quotient(event, given)], event) or _by_computer(
        chance_of(event, given), event, given
    )


def _after_first_stage(event: Node, given: Node) -> Working | None:
    """A condition on the first stage alone leaves some of the tree's branches."""
    stage = first_stage(event)
    if stage is None or not (left := _split(stage, given)) or any(after < 1 for _, _, after in left):
        return None
    if len(left) > 1:
        return _total(stage, event, given)
    about = WORDS("rule.branch", given=node_name(given))
    return stated("given", chance_of(event, given), about, as_decimal=in_decimals(event))


def _quotient(event: Node, given: Node) -> Working:
    cause, both = first_stage(given), all_of(event, given)
    if cause is not None and set(event.experiments) <= set(cause.experiments) and chance_of(event):
        lines, (below,) = _steps([given], both)
        before, after = numerals([chance_of(event), chance_of(given, event)], as_decimals=in_decimals(event))
        rule = WORDS(
            "rule.bayes",
            prior=measure("p", event),
            sign=measure("p", given, event),
            whole=measure("p", given),
        )
        return Working("bayes", [*lines, rule], [over(times(before, after), below)])
    lines, (below, above) = _steps([given, both], both)
    lines = [line for n, line in enumerate(lines) if line not in lines[:n]]
    return Working("conditional", [*lines, WORDS("rule.conditional")], [over(above, below)])
