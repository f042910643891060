"""A mean or a variance: by its law's formula, by the rules for sums, or value by value."""

from fractions import Fraction
from functools import partial
from math import gcd

from sheepwidgets.charts.naming import node_name
from sheepwidgets.charts.working.chances import first_that_suits
from sheepwidgets.charts.working.first_step import by_first_step
from sheepwidgets.charts.working.laws import success_of
from sheepwidgets.charts.working.lines import Equation, Working, stated
from sheepwidgets.charts.working.shapes import (
    are_independent,
    asked_by,
    bag_of,
    in_decimals,
    is_put_back,
    places_of,
    weights_of,
)
from sheepwidgets.charts.working.terms import (
    MOST_TERMS,
    WORDS,
    Term,
    are_decimals,
    minus,
    numeral,
    over,
    plus,
    power,
    ratio,
    series,
    times,
)
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, has_equal_cases
from sheepwidgets.probability.operations import number
from sheepwidgets.probability.outcomes import Wait
from sheepwidgets.probability.summaries import Summary
from sheepwidgets.probability.tail import Beyond, Tail, mean_of
from sheepwidgets.words import Text

_MOST_NESTED = 8
_MOST_VALUES = 2_000


def moment(ask: str, variable: Node, given: Node | None = None) -> Working:
    """`ask` is "mean" or "variance"."""
    if given is None or are_independent(variable, given):
        methods = [partial(method, ask) for method in (_by_law, _of_like_terms, _of_sum, _of_chain)]
        if working := first_that_suits(methods, variable):
            return working
    return _by_values(ask, variable, given)


def _by_law(ask: str, variable: Node) -> Working | None:
    if not isinstance(variable, Reading) or not (both := success_of(variable)):
        return None
    (p, q), n = both, numeral(len(places_of(variable)))
    if isinstance(variable.experiment, Wait):
        law, term = "geometric", over(numeral(1), p) if ask == "mean" else over(q, power(p, 2))
    elif is_put_back(variable):
        law, term = "binomial", times(n, p) if ask == "mean" else times(n, p, q)
    elif ask == "mean":
        law, term = "draws", times(n, p)
    else:
        return None
    return Working(law, [WORDS(f"{ask}.{law}", of=node_name(variable), n=n.text, p=p.text)], [term])


def _of_chain(ask: str, variable: Node) -> Working | None:
    return by_first_step(variable, "m") if ask == "mean" else None


def _part(ask: str, node: Node) -> tuple[list[Text], Term]:
    if isinstance(node, Constant):
        return [], numeral(number(node.value) if ask == "mean" else 0, as_decimal=True)
    working = moment(ask, node)
    return working.written(ask, node), numeral(working.value, as_decimal=in_decimals(node))


def _of_like_terms(ask: str, variable: Node) -> Working | None:
    """The total of n dice is n times one die."""
    if not isinstance(variable, Reading) or asked_by(variable) != "total" or not bag_of(variable):
        return None
    places, part = places_of(variable), variable.summary.part
    if len(places) < 2 or (part and part.field is not None) or (ask != "mean" and not is_put_back(variable)):
        return None
    lines, one = _part(ask, Reading(variable.experiment, Summary("position", index=places[0]), ""))
    return Working("sum", [*lines, WORDS(f"{ask}.like", n=len(places))], [times(numeral(len(places)), one)])


def _of_sum(ask: str, variable: Node) -> Working | None:
    if (
        not isinstance(variable, Operation)
        or variable.symbol not in ("+", "-", "*")
        or variable.terms > _MOST_NESTED
    ):
        return None
    left, right = sorted(
        variable.operands, key=lambda node: variable.symbol == "*" and bool(node.experiments)
    )
    if variable.symbol == "*":
        if not isinstance(left, Constant):
            return None
        (lines, term), factor = _part(ask, right), numeral(number(left.value), as_decimal=True)
        scaled = times(power(factor, 1 if ask == "mean" else 2), term)
        return Working("sum", [*lines, WORDS(f"{ask}.scaled")], [scaled])
    if ask == "variance" and not are_independent(left, right):
        return None
    (before, first), (after, second) = _part(ask, left), _part(ask, right)
    total = minus(first, second) if ask == "mean" and variable.symbol == "-" else plus(first, second)
    lines = [*before, *(line for line in after if line not in before)]
    return Working("sum", [*lines, WORDS(f"{ask}.sum")], [total])


def _by_values(ask: str, variable: Node, given: Node | None) -> Working:
    weights, nodes = weights_of(variable, given), [variable] if given is None else [variable, given]
    if len(weights) > _MOST_VALUES or any(isinstance(value, Tail | Beyond) for value in weights):
        mean = mean_of(weights, 1, number)
        if ask == "mean":
            return stated("computer", mean, WORDS("mean.endless"), as_decimal=False)
        square = numeral(mean_of(weights, 2, number))
        return Working("computer", [WORDS("variance.endless")], [minus(square, power(numeral(mean), 2))])
    common = gcd(*weights.values())
    weights = {value: ways // common for value, ways in weights.items()}
    whole, are_equal = sum(weights.values()), has_equal_cases(*nodes)
    as_decimal = in_decimals(*nodes) and are_decimals(Fraction(ways, whole) for ways in weights.values())

    def share(ways: int) -> Term:
        is_count = are_equal and 1 < whole < 10**5
        return ratio(ways, whole) if is_count else numeral(Fraction(ways, whole), as_decimal=as_decimal)

    law = sorted((number(value), ways) for value, ways in weights.items())

    def total(exponent: int) -> Term:
        terms = [times(power(numeral(x, as_decimal=True), exponent), share(ways)) for x, ways in law]
        return series(terms, MOST_TERMS)

    lines: list[Text] = [] if given is None else [WORDS("mean.given", given=node_name(given))]
    if ask == "mean":
        return Working("values", [*lines, WORDS("mean.values", of=node_name(variable))], [total(1)])
    sums = total(1), total(2)
    first, second = (numeral(each.value, as_decimal=as_decimal) for each in sums)
    lines += [WORDS("variance.values", of=node_name(variable))]
    lines += [Equation("E(X)", [sums[0], first]), Equation("E(X²)", [sums[1], second])]
    return Working("values", lines, [minus(second, power(first, 2))])
